"""No way of leaving a game loses it, and none dodges a loss."""

import pytest

from game.engine.attempt import Attempt
from game.logic.deal.kinds import Kind
from game.logic.deal.sizes import NAMED_SIZES
from game.logic.work import finish
from game.modes.classic import Classic
from game.play.take_over import challenge_on
from game.progress.plays import STRAY_CLICKS

from ..progress.helpers import restore_backup, write_backup
from .tabs import CLASSIC, LINKED, Tab

EXPERT = Classic(NAMED_SIZES["expert"], Kind.CERTIFIED)


def state(tab):
    return tab.session.game_id, list(tab.attempt.moves), tab.session.clock_ms


def on_a_streak():
    tab = Tab(CLASSIC)
    tab.begin().win()
    tab.begin().wait(3_000)
    return tab


def results(tab):
    return [game.result for game in tab.progress.history.scores()]


@pytest.mark.parametrize("link", [CLASSIC, "campaign/1", "daily", LINKED])
@pytest.mark.parametrize("stray_move", [False, True])
def test_a_new_field_is_undone_also_after_a_stray_move_and_a_reload(link, stray_move):
    tab = Tab().begin(link)
    tab.wait(3_000)
    assert "bring-back" not in tab.game.commands
    before = state(tab)
    tab.do("new-field"), tab.do("new-field")
    assert tab.status == "ready"
    if stray_move:
        tab.begin()
    tab = tab.reloaded()
    tab.do("bring-back")
    assert (state(tab), tab.status) == (before, "paused")
    assert "bring-back" not in tab.game.commands
    assert state(tab.reloaded()) == before


def test_a_game_brought_back_counts_as_never_left():
    tab = on_a_streak()
    tab.begin().do("bring-back")
    tab.do("resume")
    tab.win()
    assert (tab.counts(), tab.attempt.assisted) == ((2, 2, 2, 2), False)


def test_a_game_put_aside_is_abandoned_once_its_successor_ends_and_only_once():
    tab = on_a_streak()
    tab.begin()
    assert tab.counts() == (3, 1, 1, 1)
    tab.lose(), tab.do("rewind")
    tab.win()
    assert "bring-back" not in tab.game.commands
    assert results(tab) == ["won", "abandoned", "won"]
    assert tab.reloaded().counts() == (3, 2, 0, 1)


def test_bringing_back_drops_no_game_that_has_come_on():
    tab = on_a_streak()
    tab.begin()
    for _ in range(STRAY_CLICKS):
        tab.flag(tab.a_mine)
    second = state(tab)
    tab.do("bring-back"), tab.do("resume"), tab.flag(tab.a_mine)
    for _ in range(STRAY_CLICKS):
        tab.flag(tab.a_mine)
    tab.do("bring-back")
    assert state(tab) == second
    tab.do("resume")
    tab.win()
    assert (results(tab), tab.counts()) == (["won", "won"], (3, 2, 2, 2))
    assert tab.another(CLASSIC).status == "paused"


def test_two_restarts_with_a_stray_move_between_are_undone_one_by_one():
    tab = on_a_streak()
    before = state(tab)
    tab.begin().do("new-field")
    tab.do("bring-back"), tab.do("bring-back")
    assert state(tab) == before


def test_another_size_leaves_a_game_waiting_and_choosing_its_size_again_goes_on_with_it():
    tab = on_a_streak()
    before = state(tab)
    tab.show(tab.game.start(EXPERT))
    tab.do("bring-back")
    assert state(tab) == before
    tab.show(tab.game.start(EXPERT))
    tab.begin().lose()
    tab.show(tab.game.start(Classic()))
    assert (state(tab), tab.counts()) == (before, (2, 1, 1, 1))


def test_games_of_one_mode_are_all_kept():
    tab, kept = Tab(), {}
    for link in ("daily", "daily/2026-12-30", "campaign/1", "campaign/7", "classic/expert", LINKED):
        kept[link] = state(tab.begin(link))
    assert {link: state(tab.another(link)) for link in kept} == kept


def test_taking_over_on_a_shared_field_puts_ones_own_game_there_aside():
    tab = Tab().begin(LINKED)
    before, attempt = state(tab), Attempt(tab.attempt.field, tab.attempt.moves)
    tab.go(CLASSIC)
    tab.show(tab.game.play_on(challenge_on(attempt.field), attempt.moves))
    tab.do("bring-back")
    assert state(tab) == before


def test_a_new_field_in_another_tab_leaves_this_ones_game_alone():
    expert = Tab().begin("classic/expert")
    expert.another(CLASSIC).begin().begin().lose()
    assert state(expert.reloaded()) == state(expert)
    assert state(expert.another("classic")) == state(expert)


def test_a_restore_brings_a_game_to_an_idle_board_and_offers_it_on_a_busy_one():
    there = Tab().begin(CLASSIC)
    idle, busy = Tab("classic/expert"), Tab().begin(CLASSIC)
    for tab in (idle, busy):
        restore_backup(tab.progress, write_backup(there.progress))
        tab.show(tab.game.look_for_unfinished())
    assert (state(idle), busy.status) == (state(there), "playing")
    ours = state(busy)
    busy.do("bring-back")
    assert state(busy) == state(there)
    busy.do("resume"), busy.win()
    assert state(busy.another(CLASSIC)) == ours


def test_a_mistake_becomes_a_drill_after_a_quick_restart_and_a_reload():
    tab = Tab().begin(LINKED)
    tab.lose()
    tab.begin()
    later = tab.reloaded()
    assert later.progress.practice.waiting() == 0
    finish(later.game.drills.rest_of_it())
    assert (later.progress.practice.waiting(), later.progress.unjudged.get()) == (1, [])
