import json
import re
from pprint import pformat

import pytest

from game.engine.attempt import Status
from game.play.groups import GroupPencil
from game.play.picture import picture_of
from game.progress.categories import category_of
from game.progress.history.tops import Measure
from game.progress.plays import key_of
from game.progress.settings import Settings
from game.text.files import progress as say

from .frozen import BACKUP_1, BACKUP_2, BACKUP_3, SAVE_1, SAVE_2, SAVE_3
from .helpers import (
    BEGINNER,
    CUSTOM,
    DAY,
    FIELD,
    Clock,
    FakeStorage,
    Killed,
    Tab,
    begun,
    drill,
    everything,
    lost,
    restore_backup,
    size_of,
    well_travelled_player,
    won,
)

LEDGER = "surefoot:table:9x9/10/certified"


def from_save(storage=None, day="2027-01-07"):
    return Tab(storage or FakeStorage(SAVE_1), clock=Clock(day))


def from_backup():
    restore_backup(tab := Tab(clock=Clock("2027-01-07")), BACKUP_1)
    return tab


def classic_game(tab):
    return tab.shelf.load(tab.shelf.current(BEGINNER.link))


def old_release_writes(storage, key, change):
    data = json.loads(storage.texts[key])["data"]
    change(data)
    storage.texts[key] = json.dumps({"version": 1, "data": data})


@pytest.mark.parametrize("opened", [from_save, from_backup])
def test_version_1_opens_whole(opened):
    tab = opened().reloaded()
    settings = tab.settings._replace(language="", offer_language=False)
    assert settings == Settings("midnight", 600, sound=False, last_link="classic/beginner")

    play = classic_game(tab)
    assert (play.attempt.field, play.attempt.moves) == (FIELD, begun().moves)
    assert play[3:6] == (2500, True, DAY)
    assert not tab.shelf.current(key_of("field", FIELD)).counts

    assert (tab.counts(), tab.counts(CUSTOM)) == ((5, 3, 1, 2), (1, 1, 0, 0))
    assert [(score.date, score.time_ms, score.bbbv) for score in tab.history.scores()] == [
        (DAY, 40_000, 4),
        ("2027-01-05", 31_500, 4),
        ("2027-01-06", 50_000, 0),
    ]
    assert (tab.top_times(), tab.top_times(flags=False)) == ([31_500, 40_000, 50_000], [40_000])
    fastest = tab.history.top(BEGINNER, Measure.SPEED)[0]
    assert tab.kept_replays.attempt(fastest.id).moves == won(31_500, flagged=True).moves
    (loss,) = [kept for kept in tab.kept_replays.latest() if not kept.won]
    assert (loss.link, loss.date) == ("campaign/2", DAY)
    assert tab.kept_replays.attempt(loss.id).moves == lost().moves

    assert tab.campaign.results() == {1: (True, True, True, 12_000), 7: (True, False, False, None)}
    assert (
        tab.kept_replays.attempt(tab.kept_replays.campaign_bests()["campaign/1"].id).moves
        == won(12_000).moves
    )
    assert tab.daily.results() == {
        "2027-01-02": (70_000, 2, None),
        "2027-01-04": (61_000, 0, 60),
        "2027-01-05": (None, 0, 60),
    }
    assert tab.practice.next() == (drill(), 1, 1)
    assert tab.practice.tallies() == {"compare": (2, 1, 10_000)}
    assert tab.told == []


def test_version_1_keeps_fields_that_are_lost_or_not_begun():
    shelf = from_save().shelf
    assert shelf.current("campaign/2").status is Status.LOST
    assert shelf.current("daily/2027-01-07").status is Status.READY


def test_two_wins_of_version_1_with_one_date_and_time_stay_two():
    storage = FakeStorage(SAVE_1)
    old_release_writes(storage, LEDGER, lambda it: it[7].append(["2027-01-06", 5, 50_000]))
    assert from_save(storage).top_times() == [31_500, 40_000, 50_000, 50_000]


def test_a_daily_lost_in_version_1_is_spoilt():
    lost_daily = SAVE_1["surefoot:play:campaign"].replace("campaign/2", "daily/2027-01-07")
    tab = from_save(FakeStorage({"surefoot:play:daily": lost_daily}))
    assert tab.daily.is_spoilt("2027-01-07")


@pytest.mark.parametrize("opened", [from_save, from_backup])
def test_a_game_begun_in_version_1_counts_once_and_the_streak_goes_on(opened):
    tab = opened()
    tab.end(classic_game(tab), won())
    assert tab.counts() == (5, 4, 2, 2)
    tab.win()
    assert not restore_backup(tab, BACKUP_1).changed
    assert tab.counts() == (6, 5, 3, 3)
    assert tab.elsewhere().take_from(tab).is_whole


def test_a_migration_cut_short_at_any_write_is_finished_by_the_next_start():
    whole = from_save()
    for writes in range(sum(call in ("set", "remove") for call, _ in whole.storage.calls)):
        storage = FakeStorage(SAVE_1)
        storage.writes_left = writes
        with pytest.raises(Killed):
            from_save(storage)
        assert everything(from_save(storage)) == everything(whole)


@pytest.mark.parametrize("spare", [0, 400, 1200])
def test_with_a_full_store_it_opens_whole_at_every_start_and_nothing_old_is_touched(spare):
    storage = FakeStorage(SAVE_1)
    storage.room = size_of(SAVE_1) + spare
    for day in ("2027-01-07", "2027-06-01", "2027-12-01"):
        assert everything(tab := from_save(storage, day)) == everything(from_save())
        assert tab.told == [say.CANNOT_SAVE()]
    assert SAVE_1.items() <= storage.texts.items()


def test_a_backup_of_version_1_ends_no_streak_of_its_own_last_day_or_later():
    backup, tab = json.loads(BACKUP_1), Tab(clock=Clock("2027-01-06"))
    backup["data"]["table:9x9/10/certified"][4] = [9, 0]
    tab.win(), tab.win()
    restore_backup(tab, json.dumps(backup).encode())
    assert tab.counts() == (7, 5, 2, 2)


def test_the_old_keys_go_once_they_are_imported():
    assert LEDGER not in (tab := from_save()).storage.texts
    assert everything(from_save(tab.storage, "2027-03-01")) == everything(from_save())


def test_a_game_begun_in_version_1_counts_after_a_reset():
    (tab := from_save()).reset_statistics()
    tab.end(classic_game(tab), lost())
    tab.win()
    assert tab.reloaded().counts() == (2, 1, 1, 1)


def timeless(tab):
    """Each release looks at the clock a different number of times."""
    return re.sub(r"179906400\d{4}", "", pformat(everything(tab), sort_dicts=False))


def test_version_2_opens_whole():
    restore_backup(restored := Tab(), BACKUP_2)
    for tab in (Tab(FakeStorage(SAVE_2)), restored):
        assert (tab.counts(), tab.counts(CUSTOM)) == ((7, 3, 1, 2), (65, 31, 2, 5))
        assert timeless(tab) == timeless(well_travelled_player())
        assert (tab.settings.language, tab.told) == ("en", [])


def test_version_3_opens_whole():
    restore_backup(restored := Tab(), BACKUP_3)
    saved = Tab(FakeStorage(SAVE_3))
    assert everything(restored) == everything(saved)
    for tab in (saved, restored):
        assert (tab.counts(), tab.counts(CUSTOM)) == ((7, 3, 1, 2), (65, 31, 2, 5))
        assert tab.top_times(category_of("luck/100x100/2000/triangles-wrap")) == [900_000]
        assert tab.daily_puzzle.results() == {DAY: (8000, 0, 0)}
        assert (tab.puzzles.results("liar"), tab.practice.mastered()) == (
            {30: True},
            {"1-2-1": 9000},
        )
        assert (tab.has_met("grid:hexagons"), tab.settings.custom_size) == (True, "20x12/50 8x8/9")
        assert tab.drafts.get() == ("S..*\n....", ("waits",), ("binned",))

        play = tab.shelf.load(tab.shelf.current("puzzle/liar/1"))
        field = play.attempt.field
        assert (field.shape.grid.name, field.rules.liar) == ("hexagons", True)
        assert (len(play.attempt.moves), play.clock_ms) == (2, 4000)
        (group,) = GroupPencil(play.notes, "groups").shown(picture_of(play.attempt)).values()
        assert group == (1 << field.shape.at(2, 0) | 1 << field.shape.at(3, 0), 1)
        assert tab.told == []
