import json
import random
from itertools import product

import pytest

from game.engine.attempt import Attempt, Status
from game.engine.field import Field
from game.engine.moves import Act, Move
from game.engine.shape import Shape
from game.formats.errors import IsBackup
from game.formats.files import read_file
from game.progress.backup import BackupError
from game.progress.drafts import Drafts
from game.progress.envelope import DEEPEST
from game.progress.packed import pack_attempt
from game.text.files import progress as say

from .frozen import BACKUP_1, BACKUP_2, BACKUP_3, SAVE_1, SAVE_2, SAVE_3
from .helpers import (
    BEGINNER,
    CUSTOM,
    DAY,
    Clock,
    FakeStorage,
    Tab,
    begun,
    click,
    drill,
    everything,
    lost,
    restore_backup,
    size_of,
    well_travelled_player,
    won,
    write_backup,
)

BACKUP = write_backup(well_travelled_player())


def edited(name, data):
    backup = json.loads(BACKUP)
    backup["data"][name] = data
    return json.dumps(backup).encode()


def further():
    attempt = begun()
    attempt.play(click(Act.OPEN, 4, 0, 3000))
    return attempt


def unfinished(tab):
    return {play.game_id for play in tab.shelf.plays() if play.unfinished}


def test_a_new_phone_gets_everything_and_is_told_so():
    old, new = well_travelled_player(), Tab()
    assert new.take_from(old) == (
        True,
        True,
        f"{say.BACKUP_MERGED()} It added 6 finished games. It brought 2 unfinished games.",
    )
    assert (everything(new.reloaded()), new.settings) == (everything(old), old.settings)


def test_the_same_file_twice_changes_nothing():
    tab = Tab()
    tab.win()
    restore_backup(tab, BACKUP)
    tab.lose()
    tab.change_settings(theme="classic")
    before = everything(tab), tab.settings
    assert restore_backup(tab, BACKUP) == (False, True, say.BACKUP_ADDS_NOTHING())
    assert (everything(tab), tab.settings) == before


def test_a_devices_own_backup_adds_nothing():
    tab = well_travelled_player()
    assert not tab.take_from(tab).changed


def test_counts_add_up_and_bests_stay_best_on_a_round_trip():
    desktop = (phone := Tab()).elsewhere()
    phone.win(30_000, flagged=True)
    desktop.win(50_000)
    desktop.take_from(phone)
    desktop.lose()
    phone.lose()
    phone.take_from(desktop)
    desktop.take_from(phone)
    for tab in (phone, desktop):
        assert tab.counts() == (4, 2, 0, 2)
        assert (tab.top_times(), tab.top_times(flags=False)) == ([30_000, 50_000], [50_000])
        assert len(tab.kept_replays.all()) == 4


@pytest.mark.parametrize("forget", [lambda tab: tab.storage.texts.clear(), Tab.reset_statistics])
def test_games_before_and_after_a_wipe_or_reset_add_up(forget):
    tab = Tab()
    tab.win()
    tab.win()
    backup = write_backup(tab)
    forget(tab)
    tab.lose()
    restore_backup(tab, backup)
    assert tab.counts() == (3, 2, 0, 2)


def test_an_earlier_backup_neither_ends_a_streak_nor_pushes_out_newer_games():
    later = (earlier := Tab()).elsewhere()
    earlier.win()
    for _ in range(25):
        earlier.lose()
    later.lose(), later.win(), later.win()
    ours = later.kept_replays.all()
    later.take_from(earlier)
    assert later.counts() == (29, 3, 2, 2)
    assert later.kept_replays.latest()[:3] == ours


def test_settings_chosen_here_stand_and_the_backup_fills_in_the_rest():
    tab = Tab()
    tab.change_settings(theme="auto")
    restore_backup(tab, BACKUP)
    assert (tab.settings.theme, tab.settings.hold_ms) == ("auto", 600)


@pytest.mark.parametrize("link", ["classic/expert", "classic/beginner"])
def test_an_unfinished_game_joins_the_one_that_is_here_and_stays_behind_it(link):
    there = (here := Tab()).elsewhere()
    ours, theirs = here.begin(), there.begin(link)
    here.take_from(there)
    assert unfinished(here) == {ours.game_id, theirs.game_id}
    assert here.shelf.current(ours.link).game_id == ours.game_id


def test_of_two_states_of_one_game_the_later_stands():
    other = (one := Tab()).elsewhere()
    play, earlier = one.begin(), write_backup(one)
    restore_backup(other, earlier)
    other.shelf.save(play._replace(attempt=further()))
    assert one.take_from(other).changed
    assert not restore_backup(one, earlier).changed
    assert one.shelf.load(one.shelf.current(play.link)).attempt.moves == further().moves


@pytest.mark.parametrize("link", ["classic/beginner", "campaign/1"])
def test_a_backup_is_no_way_to_undo_a_loss(link):
    tab = Tab()
    play, before_the_loss = tab.begin(link), write_backup(tab)
    tab.end(play, lost())
    restore_backup(tab, before_the_loss)
    assert tab.shelf.current(link).status is Status.LOST

    tab.end(tab.begin(link), won())
    restore_backup(elsewhere := Tab(), before_the_loss)
    elsewhere.take_from(tab)
    for device in (tab, elsewhere):
        restore_backup(device, before_the_loss)
        assert unfinished(device) == set()


def test_a_game_won_on_both_devices_counts_once():
    desktop = (phone := Tab()).elsewhere()
    play = phone.begin()
    desktop.take_from(phone)
    phone.end(play, won(20_000)), desktop.end(play, won(30_000))
    phone.take_from(desktop)
    assert (phone.counts(), phone.top_times()) == ((1, 1, 1, 1), [20_000])


def test_a_restore_pushes_nothing_out_and_says_what_it_does_not_know():
    tab = Tab()
    tab.drafts.replace(Drafts("S*"))
    ours = {tab.begin(f"campaign/{number}").game_id for number in range(50)}
    restored = restore_backup(tab, edited("weather", "fine"))
    assert restored.sentence.endswith(f"{say.BACKUP_UNFINISHED(2)} {say.BACKUP_UNKNOWN_PARTS()}")
    assert not restored.is_whole
    assert ours < unfinished(tab)
    assert tab.drafts.get() == ("S*", ("....",), ())


def test_an_older_backup_and_then_a_newer_one_leave_every_replay():
    older, newer, tab = Tab(), Tab(clock=Clock("2027-02-01")), Tab()
    for number in range(20):
        older.win(9000 + number), older.lose(), newer.win(5000 + number), newer.lose()
    tab.take_from(older), tab.take_from(newer)
    assert tab.kept_replays.ids() == older.kept_replays.ids() | newer.kept_replays.ids()
    assert len(tab.kept_replays.ids()) == 80


def test_the_longest_streak_outlasts_another_devices_loss_in_the_middle_of_it():
    other = (tab := Tab()).elsewhere()
    tab.win(), other.lose(), tab.win(), tab.win(), tab.win()
    theirs = write_backup(other)
    other.take_from(tab), restore_backup(tab, theirs)
    assert tab.reloaded().counts() == other.counts() == (5, 4, 3, 4)


def test_a_game_with_damaged_moves_is_left_out_alone_and_named():
    tab, elsewhere = Tab(), Tab()
    bad, good = tab.begin("campaign/1", further()), tab.begin("campaign/2")
    tab.win()
    backup = write_backup(tab).replace(tab.shelf.find(bad.game_id).attempt.moves.encode(), b"BwA=")
    restored = restore_backup(elsewhere, backup)
    assert restored.sentence.endswith(say.BACKUP_DAMAGED(name="campaign/1"))
    assert (unfinished(elsewhere), elsewhere.counts()) == ({good.game_id}, (1, 1, 1, 1))


def test_a_backup_holds_twelve_long_games_of_the_largest_size():
    tab, shape = Tab(), Shape(100, 100)
    field = Field(shape, sum(1 << shape.at(x, y) for x in range(100) for y in range(1, 100, 2)))
    attempt = Attempt(field, [Move(Act.OPEN, shape.at(n, 0), n * 900) for n in range(100)])
    for number in range(4000):
        attempt.play(
            Move(Act.UNMARK if number % 2 else Act.FLAG, shape.at(9, 9), 10**5 * (number + 1))
        )
    ids = {tab.begin("classic/100x100/5000", attempt).game_id for _ in range(12)}
    parts = json.loads(write_backup(tab))["data"]
    assert {name.removeprefix("shelf:") for name in parts} == ids
    assert {tuple(part[2]) for part in parts.values()} == {pack_attempt(attempt)}


@pytest.mark.parametrize("refused", [set(), {"get", "set", "remove", "keys"}])
def test_a_restore_that_cannot_be_saved_says_so_and_is_written_once_there_is_room(refused):
    tab = Tab()
    tab.storage.room, tab.storage.refused = size_of(tab.storage.texts) + 300, refused
    for _ in range(2):
        assert restore_backup(tab, BACKUP)[1:] == (False, say.BACKUP_NOT_SAVED())
    tab.storage.room, tab.storage.refused = None, set()
    tab.store.flush()
    assert everything(tab.reloaded()) == everything(well_travelled_player())


def play_at_random(tab, chance):
    date, category = f"2027-01-{chance.randint(1, 6):02}", chance.choice([BEGINNER, CUSTOM])
    attempt = won(chance.randint(1, 9) * 1000, chance.random() < 0.5, chance.random() < 0.3)
    tab.end(tab.begin(category.link), attempt if chance.random() < 0.6 else lost())
    tab.campaign.cleared(chance.randint(1, 4), attempt, chance.random() < 0.5)
    tab.puzzles.solved(3, chance.randint(1, 4), chance.random() < 0.5)
    tab.clear_day(date, attempt, "", chance.choice([date, "2027-01-06"]))
    tab.practice.add(drill(chance.randrange(5)))
    tab.practice.answer(drill(chance.randrange(5)), chance.random() < 0.7)
    tab.practice.count_try(chance.choice(["full", "deep"]), True, 1000)


@pytest.mark.parametrize("seed", range(4))
def test_three_devices_agree_in_whatever_order_they_merge(seed):
    chance = random.Random(seed)
    devices = [Tab(seed=f"{seed} {name}") for name in "abc"]
    for _ in range(60):
        play_at_random(chance.choice(devices), chance)
        if chance.random() < 0.2:
            chance.choice(devices).take_from(chance.choice(devices))
    backups = [write_backup(device) for device in devices]
    for device in devices:
        for backup in chance.sample(backups, 3):
            restore_backup(device, backup)
        assert not any(restore_backup(device, backup).changed for backup in backups)
    for device, other in product(devices, repeat=2):  # each has seen its own longest streak
        device.take_from(other)
    first, second, third = map(everything, devices)
    assert first == second == third
    assert sum(summary.played for summary in first["tables"].values()) == 60
    assert sum(tally.tried for tally in devices[0].practice.tallies().values()) == 60
    assert all(score.id in devices[0].kept_replays.ids() for top in first["tops"] for score in top)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_backup_saved_by_an_editor_reads_the_same(encoding):
    indented = json.dumps(json.loads(BACKUP, parse_int=float), indent=4, sort_keys=True)
    data = f"\n{indented}\n\n".replace("\n", "\r\n").encode(encoding)
    tab = Tab()
    with pytest.raises(IsBackup):
        read_file(data)
    restore_backup(tab, data)
    assert everything(tab) == everything(well_travelled_player())


REFUSALS = {
    "empty": (b" \r\n", say.BACKUP_EMPTY()),
    "large": (b" " * (10 * 2**20 + 1), say.BACKUP_TOO_LARGE(megabytes=10)),
    "other json": (b'{"name": "some-package", "version": 3}', say.NOT_A_BACKUP()),
    "a picture": (b"\x89PNG\r\n\x1a\n", say.NOT_A_BACKUP()),
    "deep": (b'{"a":' * 100_000, say.BACKUP_TOO_DEEP(levels=DEEPEST)),
    "cut off": (BACKUP[:60], say.BACKUP_UNREADABLE(line=2)),
    "newer": (BACKUP.replace(b'"version":3', b'"version":4'), say.BACKUP_NEWER()),
    "no version": (BACKUP.replace(b'"version":3,', b""), say.BACKUP_BAD_HEADING()),
}
DAMAGED_PARTS = {
    "daily": {"2027-02-29": [1, 0, 0]},
    "campaign": {"1": [True, True, True, -1]},
    "totals": {"page": {"0": [1, 1, 1, 1, 1]}},
    "games:page": "AAAA",
    "drills": {"AQEA": [1, 0, 0]},
}


@pytest.mark.parametrize(("name", "data"), DAMAGED_PARTS.items())
def test_a_damaged_part_costs_that_part_alone(name, data):
    restored = restore_backup(tab := Tab(), edited(name, data))
    assert restored.sentence.endswith(say.BACKUP_DAMAGED(name=name))
    assert (restored.is_whole, tab.puzzles.results(3)) == (False, {17: True, 18: False})


@pytest.mark.parametrize(("data", "sentence"), REFUSALS.values(), ids=REFUSALS)
def test_a_refused_file_says_why_and_changes_nothing(data, sentence):
    tab = Tab()
    with pytest.raises(BackupError) as refusal:
        restore_backup(tab, data)
    assert str(refusal.value) == sentence
    assert (tab.storage.texts, everything(tab)) == ({}, everything(Tab()))


def mutated(value, chance):
    """The JSON with one of its values, at any depth, swapped for an odd one."""
    if isinstance(value, dict | list) and value and chance.random() < 0.9:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = mutated(value[key], chance)
        return value
    return chance.choice([None, True, -1, 0, 2**53 - 1, 2**53, 1.5, "", "AAAA", DAY, [], {}, [[]]])


def play_on(tab):
    """Whatever was let in, the game goes on, and what it then stores can be read back."""
    everything(tab)
    write_backup(tab)
    play_at_random(tab, random.Random(0))
    later = tab.reloaded()
    Tab().take_from(later)
    assert later.told == []


@pytest.mark.parametrize("backup", [BACKUP_1, BACKUP_2, BACKUP_3], ids=["1", "2", "3"])
def test_a_mutated_backup_is_merged_or_refused_whole(backup):
    chance, refusals = random.Random(1), 0
    for _ in range(100):
        tab = Tab()
        try:
            restore_backup(tab, json.dumps(mutated(json.loads(backup), chance)).encode())
        except BackupError:
            refusals += 1
            assert tab.storage.texts == {}
        else:
            play_on(tab)
    assert 0 < refusals < 100


@pytest.mark.parametrize("sound", [SAVE_1, SAVE_2, SAVE_3], ids=["1", "2", "3"])
def test_a_mutated_save_never_stops_the_game(sound):
    chance = random.Random(2)
    for _ in range(100):
        key = chance.choice(sorted(sound))
        text = json.dumps(mutated(json.loads(sound[key]), chance))
        tab = Tab(FakeStorage(sound | {key: text}))
        write_backup(tab)
        if say.NEWER_PART() not in tab.told:
            play_on(tab)
