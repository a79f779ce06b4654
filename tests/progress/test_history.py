import random

import pytest

from game.engine.moves import Act, Move
from game.logic.deal.kinds import Kind
from game.logic.work import finish
from game.progress.history import history, kept_replays
from game.progress.moment import Moment
from tools.bench.histories import enter, made_up_scores

from .helpers import (
    BEGINNER,
    CUSTOM,
    DAY,
    Tab,
    click,
    lost,
    restore_backup,
    size_of,
    won,
    write_backup,
)


def names(records):
    return [(record.measure, record.flags) for record in records]


def test_a_game_keeps_its_figures_and_its_local_time():
    tab = Tab()
    play = tab.begin()._replace(attempt=won(40_000, flagged=True))
    tab.history.enter(play, Moment(1_800_000_000_000, -570))
    (score,) = tab.reloaded().history.scores()
    assert (score.id, score.category, score.result) == (play.game_id, BEGINNER, "won")
    assert str(score.local_time) == "2027-01-14 22:30:00"
    assert (score.time_ms, score.bbbv, score.left, score.right, score.chord) == (40_000, 4, 4, 1, 0)
    assert (score.bbbv_per_s, score.efficiency, score.flagged) == (0.1, 0.8, True)


def test_only_a_better_result_is_a_record_and_it_knows_the_former():
    tab = Tab()
    assert len(tab.win(40_000)) == 4
    assert tab.win(40_000) == tab.win(41_000) == []
    assert names(tab.win(30_000, flagged=True)) == [("time", None), ("speed", None)]
    (record,) = tab.win(35_000)
    assert (record.measure, record.flags, record.former.time_ms) == ("time", False, 40_000)


def test_a_loss_and_an_assisted_win_are_in_no_top_ten():
    tab = Tab()
    tab.win(40_000)
    assert tab.win(1000, hinted=True) == []
    assert tab.counts() == (2, 2, 1, 1)
    tab.lose()
    assert (tab.top_times(), tab.counts()) == ([40_000], (3, 2, 0, 1))


def test_a_loss_taken_back_counts_once_and_still_ends_the_streak():
    tab = Tab()
    tab.win(), tab.win()
    tab.end(play := tab.begin(), attempt := lost())
    attempt.play(Move(Act.REWIND, None, 1000))
    tab.shelf.save(play._replace(attempt=attempt))
    assert tab.counts() == (3, 2, 0, 2)
    for y in range(3):
        attempt.play(click(Act.OPEN, 4, y, 2000))
    assert tab.end(play, attempt) == []
    assert tab.counts() == (3, 3, 0, 2)
    assert [kept.won for kept in tab.kept_replays.all()] == [True] * 3


def test_two_tabs_add_to_each_others_results_and_count_one_game_once():
    other = (one := Tab()).reloaded()
    one.win(), other.win(), one.win()
    play = other.begin()
    assert (bool(one.end(play, won(1000))), other.end(play, won(1000))) == (True, [])
    assert one.counts() == other.counts() == (4, 4, 4, 4)


def test_each_size_and_kind_has_a_table_of_its_own():
    tab, hard = Tab(), BEGINNER._replace(kind=Kind.HARD)
    tab.lose(CUSTOM), tab.win(category=hard), tab.win()
    assert tab.reloaded().history.categories() == [BEGINNER, hard, CUSTOM]
    assert (tab.counts(hard), tab.counts(CUSTOM)) == ((1, 1, 1, 1), (1, 0, 0, 0))


@pytest.mark.parametrize(("lost_on", "won_on"), [(DAY, "2027-01-02"), ("2028-01-04", DAY)])
def test_the_order_is_that_of_play_whatever_the_clock_says(lost_on, won_on):
    tab = Tab()
    tab.clock.day = lost_on
    tab.lose()
    tab.clock.day = won_on
    for _ in range(5):
        tab.reloaded().win()
    assert tab.counts() == (6, 5, 5, 5)
    assert [score.date for score in tab.history.scores()] == [lost_on, *[won_on] * 5]
    assert [kept.won for kept in tab.kept_replays.latest()] == [True] * 5 + [False]


def test_a_game_under_way_is_no_loss():
    tab = Tab()
    tab.win(), tab.begin()
    assert tab.history.summary(BEGINNER).win_rate == 1


def test_the_oldest_replays_make_room_but_none_with_a_pin_or_a_record(monkeypatch):
    monkeypatch.setattr(kept_replays, "ROOM", 29 * 2000)
    tab = Tab()
    tab.end(tab.begin("campaign/1"), won(5000))
    tab.end(pinned := tab.begin(), lost())
    tab.kept_replays.pin(pinned.game_id, True)
    for second in range(1, 36):
        tab.win(second * 1000)
    for _ in range(25):
        tab.lose()
    finish(tab.tidying())
    kept = tab.reloaded().kept_replays.all()
    seconds = sorted(it.time_ms // 1000 for it in kept if it.won and it.link == BEGINNER.link)
    assert seconds == [*range(1, 11), *range(31, 36)]
    assert sum(not kept.won for kept in kept) == 25 + 1
    assert tab.kept_replays.attempt(pinned.game_id).moves == lost().moves
    tab.reset_statistics()
    assert tab.kept_replays.all() == [tab.kept_replays.campaign_bests()["campaign/1"]]
    assert (tab.reloaded().history.categories(), tab.top_times()) == ([], [])


@pytest.mark.parametrize("seed", range(3))
def test_folding_changes_no_figure_and_no_backup_counts_a_game_twice(seed, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SCORES", 4)
    monkeypatch.setattr(history, "ROOM", 500)
    chance, tab, backups, outcomes = random.Random(seed), Tab(), [], ""
    tab.win(500), tab.win(category=CUSTOM), tab.win(category=CUSTOM)
    for _ in range(40):
        outcomes += chance.choice("wwwl")
        tab.win(chance.randint(1, 9) * 1000) if outcomes[-1] == "w" else tab.lose()
        finish(tab.tidying())
        backups.append(write_backup(tab))
    runs = [len(run) for run in f"w{outcomes}".split("l")]
    elsewhere = Tab()
    for backup in chance.sample(backups, len(backups)):
        restore_backup(elsewhere, backup)
    for device in (tab, elsewhere):
        assert device.counts() == (41, sum(runs), runs[-1], max(runs))
        assert device.counts(CUSTOM) == (2, 2, 2, 2)
        assert 0 < device.history.only_counted() == 43 - len(device.history.scores())
        assert device.top_times()[0] == 500


def test_thirty_thousand_games_are_all_kept_and_one_more_writes_little():
    tab = Tab()
    enter(tab, made_up_scores(30_000, BEGINNER))
    finish(tab.tidying())
    assert size_of(tab.storage.texts) < history.ROOM
    assert (len(tab.history.scores()), tab.history.only_counted()) == (30_000, 0)

    tab, before = tab.reloaded(), dict(tab.storage.texts)
    tab.storage.calls.clear()
    tab.win()
    assert sum(key.startswith("surefoot:games:") for _, key in set(tab.storage.calls) if key) <= 3
    assert size_of(dict(tab.storage.texts.items() - before.items())) < 3000
