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


def test_a_move_packs_itself_alone_and_touches_one_key(monkeypatch):
    tab, attempt = well_travelled_player(), begun()
    tab.shelf.save(play_of(attempt))
    packed, pack_moves = [], plays.pack_moves
    monkeypatch.setattr(
        plays, "pack_moves", lambda moves, since: packed.extend(moves) or pack_moves(moves, since)
    )
    for second in range(1, 40):
        attempt.play(click(Act.FLAG if second % 2 else Act.UNMARK, 3, 1, second * 1000))
        tab.storage.calls.clear()
        assert tab.shelf.save_tail(play_of(attempt))
        assert [key for call, key in tab.storage.calls if call != "get"] == [
            "surefoot:tail:one-game"
        ]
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
def test_with_storage_full_a_reload_finds_the_game_as_it_was_last_saved(move):
    tab, attempt = Tab(), begun()
    tab.shelf.save(play_of(attempt))
    tab.storage.room = size_of(tab.storage.texts)
    attempt.play(move)
    tab.shelf.save(play_of(attempt, 5000))
    assert current(tab).attempt.moves == attempt.moves
    assert current(tab.reloaded()).attempt.moves == begun().moves


def test_a_linked_field_has_one_key_and_keeps_its_given_and_quiet_squares():
    tab, field = Tab(), field_from_rows(["GQ.*", "...."])
    tab.begin("field/gq.*/....", Attempt(field, [Move(Act.OPEN, field.shape.at(2, 0))]))
    assert current(tab.reloaded(), key_of("field2abc", field)).attempt.field == field
    assert current(tab, key_of("field2abc", FIELD)) is None


def test_no_number_of_other_games_pushes_one_out():
    tab = Tab()
    links = [BEGINNER.link, *(f"campaign/{number}" for number in range(120))]
    for link in links:
        tab.begin(link)
    assert set(tab.reloaded().shelf.unfinished()) == set(links)
    assert tab.history.scores() == []


@pytest.mark.skipif(sys.platform == "emscripten", reason="needs a second process")
def test_a_start_imports_none_of_the_records():
    script = "import sys, game.progress.progress; print(*sys.modules)"
    root = Path(__file__).parents[2]
    modules = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=root, text=True)
    names = {module.rpartition(".")[2] for module in modules.split()}
    assert "shelf" in names
    assert not names & {"scores", "migration", "kept_replays", "daily", "practice", "backup"}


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
