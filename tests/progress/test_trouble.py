"""Storage that is blocked, full, damaged or from a newer release."""

import json

import pytest

from game.logic.work import finish
from game.progress.packed import pack_attempt
from game.progress.settings import Settings
from game.text.files import progress as say

from .frozen import SAVE_3
from .helpers import (
    BEGINNER,
    FakeStorage,
    Tab,
    begun,
    everything,
    lost,
    size_of,
    well_travelled_player,
    won,
    write_backup,
)

DAMAGE = [
    "",
    '{"version":1,"da',
    "null",
    "[]",
    '{"version":1}',
    '{"version":true,"data":{}}',
    '{"version":0,"data":{}}',
    '{"version":1,"data":-7}',
    '{"version":1,"data":{"1":NaN}}',
    '{"version":1,"data":["\\ud800"]}',
    '{"version":1,"data":' + "9" * 5000 + "}",
    '{"version":1,"data":' + "[" * 100_000 + "]" * 100_000 + "}",
]


def full_save():
    return dict(SAVE_3)


def set_aside(storage):
    return [text for key, text in storage.texts.items() if key.startswith("surefoot:damaged:")]


@pytest.mark.parametrize("refused", [{"get", "set", "remove", "keys"}, {"set"}, {"get"}])
def test_with_storage_blocked_progress_lives_in_memory(refused):
    tab = Tab()
    tab.storage.refused = refused
    tab.change_settings(theme="ember")
    tab.store.write_note("ember")
    tab.begin("campaign/1")
    tab.win()
    tab.win()
    assert tab.settings.theme == "ember"
    assert tab.shelf.load(tab.shelf.current("campaign/1")).attempt.moves == begun().moves
    assert (tab.history.categories(), tab.counts()) == ([BEGINNER], (2, 2, 2, 2))
    assert tab.told == [say.CANNOT_SAVE()]
    elsewhere = Tab()
    elsewhere.take_from(tab)
    assert everything(elsewhere) == everything(tab)


@pytest.mark.parametrize("refused", ["set", "get"])
def test_results_wait_for_storage_and_then_join_another_tabs(refused):
    one = Tab()
    one.win()
    one.storage.refused = {refused}
    one.win()
    one.storage.refused = set()
    one.reloaded().win()
    one.store.flush()
    assert one.reloaded().counts() == (3, 3, 3, 3)


def test_a_write_that_works_takes_along_what_has_waited_longest():
    tab = Tab()
    tab.storage.room = 0
    tab.campaign.cleared(1, won(), True)
    tab.storage.room = None
    tab.change_settings(sound=False)
    assert tab.reloaded().campaign.total_stars() == 3


def test_what_could_not_be_read_is_not_overwritten():
    tab = Tab(FakeStorage(full_save()))
    tab.storage.refused = {"get"}
    tab.win()
    assert tab.storage.texts == full_save()


@pytest.mark.parametrize("key", {key.split(":")[1]: key for key in SAVE_3}.values())
def test_a_damaged_part_is_set_aside_and_the_rest_loads(key):
    sound = full_save()
    rest = {other: text for other, text in sound.items() if other != key}
    expected = everything(Tab(FakeStorage(rest)))
    for damage in DAMAGE:
        tab = Tab(FakeStorage(rest | {key: damage}))
        finish(tab.looking_over())
        assert everything(tab) == expected
        tab.lose()
        assert (tab.told, set_aside(tab.storage)) == ([say.DAMAGED_PART()], [damage])
        write_backup(later := tab.reloaded())
        assert later.told == []


def test_a_second_damage_does_not_replace_the_first():
    storage = FakeStorage()
    for damage in ("one", "two"):
        storage.texts["surefoot:settings"] = damage
        assert Tab(storage).settings == Settings()
    assert set_aside(storage) == ["one", "two"]


def test_damage_stays_in_place_until_there_is_room_to_copy_it():
    damage = "?" * 500
    tab = Tab(FakeStorage({"surefoot:settings": damage}))
    tab.storage.room = size_of(tab.storage.texts)
    assert tab.change_settings(sound=False) == Settings(sound=False)
    assert tab.storage.texts == {"surefoot:settings": damage}
    tab.storage.room = None
    tab.change_settings(coach=False)
    assert set_aside(tab.storage) == [damage]
    assert tab.reloaded().settings == Settings(sound=False, coach=False)


@pytest.mark.parametrize(
    ("prefix", "fetch"),
    [
        ("shelf", lambda tab, game_id: tab.shelf.load(tab.shelf.find(game_id))),
        ("replay", lambda tab, game_id: tab.kept_replays.attempt(game_id)),
    ],
)
def test_a_move_after_the_end_is_damage(prefix, fetch):
    tab, attempt = Tab(), lost()
    tab.end(play := tab.begin(), attempt)
    texts, key = tab.storage.texts, f"surefoot:{prefix}:{play.game_id}"
    moves = pack_attempt(attempt).moves
    attempt.moves.append(attempt.moves[-1])
    texts[key] = damaged = texts[key].replace(moves, pack_attempt(attempt).moves)
    assert fetch(tab, play.game_id) is None
    assert (tab.told, set_aside(tab.storage)) == ([say.DAMAGED_PART()], [damaged])
    assert tab.counts() == (1, 0, 0, 0)


def test_a_newer_releases_save_is_left_untouched():
    newer = dict.fromkeys(full_save(), json.dumps({"version": 99, "anything": []}))
    tab = Tab(FakeStorage(newer))
    tab.reset_statistics()
    tab.change_settings(theme="ember")
    tab.campaign.cleared(1, won(), True)
    tab.win()
    assert (tab.settings.theme, tab.counts()) == ("ember", (1, 1, 1, 1))
    tab.take_from(well_travelled_player())
    assert newer.items() <= tab.storage.texts.items()
    assert tab.told == [say.NEWER_PART()]


def test_keys_that_mean_nothing_here_are_left_alone():
    foreign = {"table:9x9/10/luck": "?", "surefoot:weather": "?"}
    tab = Tab(FakeStorage(foreign))
    finish(tab.looking_over()), tab.reset_statistics()
    assert (tab.history.categories(), tab.storage.texts, tab.told) == ([], foreign, [])


def test_looking_over_the_save_finds_garbled_and_newer_parts_and_touches_no_other():
    storage = well_travelled_player().storage
    newer = '{"version":99,"data":"of another form"}'
    storage.texts |= {"surefoot:daily": '{"vers', "surefoot:totals": newer, "surefoot:note": "hi"}
    before = dict(storage.texts)
    tab = Tab(storage)
    finish(tab.looking_over())
    assert tab.told == [say.DAMAGED_PART(), say.NEWER_PART()]
    (aside,) = storage.texts.keys() - before.keys()
    before[aside] = before.pop("surefoot:daily")
    assert storage.texts == before


def test_the_loaders_note_gives_way_to_a_save():
    tab = Tab()
    tab.storage.room = 1000
    tab.store.write_note("x" * 950)
    tab.change_settings(theme="ember")
    assert (list(tab.storage.texts), tab.told) == (["surefoot:settings"], [])
