import gc
import subprocess
import sys
from pathlib import Path

import pytest

from game.engine.attempt import Attempt, Status
from game.engine.field import Field
from game.engine.moves import Act, Move
from game.engine.rows import field_from_rows
from game.progress import plays
from game.progress.plays import SavedPlay, key_of
from game.progress.shelf import MOST_ASIDE, MOST_UNFINISHED
from game.progress.store import Part

from .helpers import (
    BEGINNER,
    DAY,
    FIELD,
    Tab,
    begun,
    click,
    lost,
    size_of,
    well_travelled_player,
    won,
)


def play_of(attempt, clock_ms=0, game_id="one-game"):
    return SavedPlay("classic/beginner", game_id, attempt, clock_ms, True, DAY, {"slips": "1"})


def current(tab, key="classic/beginner"):
    return tab.shelf.load(tab.shelf.current(key))


@pytest.mark.parametrize("attempt", [begun(), lost(), won(), won(hinted=True)])
def test_a_reload_comes_back_to_the_same_board(attempt):
    tab = Tab()
    tab.shelf.save(play_of(attempt, 50_000))
    loaded = current(tab.reloaded())
    assert loaded._replace(attempt=attempt) == play_of(attempt, 50_000)
    assert vars(loaded.attempt) == vars(attempt)
    assert current(tab, "classic/expert") is None


def test_early_flags_move_from_the_stand_in_to_the_dealt_field():
    tab = Tab()
    attempt = Attempt(Field(FIELD.shape, 0), [click(Act.FLAG, 3, 0)])
    tab.shelf.save(SavedPlay("classic/beginner", "one-game", attempt))
    assert current(tab.reloaded()).attempt.state == attempt.state
    dealt = Attempt(FIELD, [*attempt.moves, click(Act.OPEN, 0, 0)])
    assert tab.shelf.save(play_of(dealt))
    assert vars(current(tab.reloaded()).attempt) == vars(dealt)


def test_a_restart_of_the_same_field_replaces_the_old_attempt():
    tab = Tab()
    tab.shelf.save(play_of(lost(), 1000))
    assert tab.shelf.save(play_of(begun(), 0, "new-game"))
    loaded = current(tab.reloaded())
    assert (loaded.attempt.moves, loaded.clock_ms) == (begun().moves, 0)


def test_a_move_packs_itself_alone_and_touches_one_key(monkeypatch):
    tab, attempt = well_travelled_player(), begun()
    tab.shelf.save(play_of(attempt))
    packed, pack_moves = [], plays.pack_moves
    monkeypatch.setattr(
        plays, "pack_moves", lambda moves, since: packed.extend(moves) or pack_moves(moves, since)
    )
    for second in range(1, 50):
        attempt.play(click(Act.FLAG if second % 2 else Act.UNMARK, 3, 1, second * 1000))
        tab.storage.calls.clear()
        tab.shelf.save(play_of(attempt))
        assert {key for _, key in tab.storage.calls} == {"surefoot:shelf:one-game"}
    assert packed == attempt.moves[1:]
    assert current(tab.reloaded()).attempt.moves == attempt.moves


def test_a_tab_left_behind_cannot_undo_a_loss():
    behind = Tab()
    behind.shelf.save(play_of(begun()))
    behind.reloaded().shelf.save(play_of(lost()))
    assert not behind.shelf.save(play_of(begun(), 3000))
    assert not behind.shelf.save(play_of(won()))
    assert current(behind).attempt.status is Status.LOST


def test_a_tab_left_behind_cannot_win_time():
    behind = Tab()
    behind.reloaded().shelf.save(play_of(begun(), 9000))
    behind.shelf.save(play_of(begun(), 2000))
    assert current(behind).clock_ms == 9000


@pytest.mark.parametrize("move", [click(Act.OPEN, 3, 0, 5000), Move(Act.HINT, None, 5000)])
def test_full_storage_is_no_way_to_undo_a_loss_or_a_hint(move):
    tab, attempt = Tab(), begun()
    tab.shelf.save(play_of(attempt))
    tab.storage.room = size_of(tab.storage.texts)
    attempt.play(move)
    tab.shelf.save(play_of(attempt, 5000))
    assert current(tab).attempt.moves == attempt.moves
    assert current(tab.reloaded()) is None


def test_a_linked_field_has_one_key_and_keeps_its_given_and_quiet_squares():
    tab, field = Tab(), field_from_rows(["GQ.*", "...."])
    tab.begin("field/gq.*/....", Attempt(field, [Move(Act.OPEN, field.shape.at(2, 0))]))
    assert current(tab.reloaded(), key_of("field2abc", field)).attempt.field == field
    assert current(tab, key_of("field2abc", FIELD)) is None


def test_a_full_shelf_gives_up_its_least_advanced_old_game_but_no_daily_of_the_streak():
    tab, further = Tab(), begun()
    further.play(click(Act.OPEN, 4, 0))
    spared = [tab.begin(f"daily/{day}") for day in ("2027-01-03", DAY)]
    spared.append(tab.begin("campaign/1", further))
    least = tab.begin()
    spared += [tab.begin(f"campaign/{n}") for n in range(2, MOST_UNFINISHED - 2)]
    assert tab.shelf.find(least.game_id)
    spared.append(tab.begin("daily/2026-01-01"))
    assert set(tab.reloaded().shelf.unfinished()) == {play.link for play in spared}
    assert [score.result for score in tab.history.scores(BEGINNER)] == ["abandoned"]


def test_quick_restarts_neither_fill_the_shelf_nor_cost_the_game_that_had_come_far():
    tab, further = Tab(), begun()
    further.play(click(Act.OPEN, 4, 0))
    tab.shelf.put_aside(far := tab.begin(attempt=further).game_id)
    for _ in range(10):
        tab.shelf.put_aside(tab.begin().game_id)
    assert (len(tab.shelf.plays()), tab.counts()[0]) == (MOST_ASIDE, 11)
    assert tab.shelf.find(far)


@pytest.mark.skipif(sys.platform == "emscripten", reason="needs a second process")
def test_a_start_imports_none_of_the_records():
    script = "import sys, game.progress.progress; print(*sys.modules)"
    root = Path(__file__).parents[2]
    modules = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=root, text=True)
    names = {module.rpartition(".")[2] for module in modules.split()}
    assert "shelf" in names
    assert not names & {"history", "migration", "replays", "daily", "practice", "backup"}


def test_games_that_have_left_the_shelf_take_no_memory():
    def parts_after(scores):
        for number in scores:
            tab.shelf.find(f"never-{number}")
            tab.shelf.save(play_of(lost(), game_id=f"game-{number}"))
        gc.collect()
        return sum(isinstance(it, Part) for it in gc.get_objects())

    tab = Tab()
    assert parts_after(range(5)) == parts_after(range(5, 50))


def test_a_first_save_that_finds_no_room_beside_another_tabs_game_is_not_lost():
    tab = Tab()
    Tab(tab.storage).shelf.save(play_of(begun(), game_id="their-game"))
    tab.storage.refused.add("set")
    tab.shelf.save(play_of(begun()))
    assert tab.shelf.find("one-game")
    tab.storage.refused.clear()
    tab.shelf.save(play_of(won()))
    assert Tab(tab.storage).shelf.find("one-game").status is Status.WON
