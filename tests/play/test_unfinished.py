"""Only the player deletes a game, and the Unfinished list reaches every other."""

import pytest

from game.engine.grid import SQUARES
from game.engine.rows import field_from_rows
from game.logic.work import finish
from game.play import bin as bin_
from game.play.editor.editor import Editor
from game.play.take_over import challenge_on
from game.play.unfinished import emptying_bin, listing
from game.progress.plays import STRAY_CLICKS

from ..progress.helpers import Killed, restore_backup, write_backup
from .tabs import CLASSIC, LINKED, Tab

EXPERT = "classic/expert"


def come_far(tab):
    """Gives the game's id and moves."""
    for _ in range(STRAY_CLICKS):
        tab.flag(tab.a_mine)
    return shown(tab)


def shown(tab):
    return tab.session.game_id, list(tab.attempt.moves)


def reachable(tab, binned=(False, True)):
    """Takes up each game in the list, on a copy of the save."""
    found = []
    for place, waiting in enumerate(finish(listing(tab.game))):
        if waiting.binned in binned:
            copy = tab.copied()
            copy.show(finish(listing(copy.game))[place].take_up())
            found.append(shown(copy))
    return found


@pytest.mark.parametrize("link", [EXPERT, "daily", LINKED])
def test_a_new_field_by_mistake_and_an_unlucky_click_cost_nothing(link):
    game = come_far(tab := Tab().begin(link))
    tab.begin().lose()
    tab = tab.reloaded()
    tab.do("bring-back")
    assert shown(tab) == game


def test_every_game_that_was_put_aside_can_be_reached():
    tab = Tab(EXPERT)
    games = [come_far(tab.begin()) for _ in range(6)]
    assert reachable(tab) == games[::-1]
    assert reachable(tab, binned=[False]) == games[-1:]


def test_opening_many_linked_fields_pushes_no_game_out():
    game = come_far(tab := Tab().begin(EXPERT))
    for length in range(45):
        tab.begin("field/S.*." + "." * (length % 9) + "*" * (length // 9))
    assert shown(tab.another(EXPERT)) == game


def test_a_game_that_another_device_abandoned_stays_here():
    game = come_far(here := Tab().begin(CLASSIC))
    there = Tab(world=here.world)
    restore_backup(there.progress, write_backup(here.progress))
    there.go(CLASSIC)
    there.begin().win()
    restore_backup(here.progress, write_backup(there.progress))
    here = here.reloaded()
    assert shown(here) == game
    here.do("resume")
    assert "abandoned" in here.win(1000)
    assert here.counts()[:2] == (2, 2)
    assert here.progress.top_times() == [10_000]


def test_a_paused_game_outlasts_a_new_field_in_another_tab():
    game = come_far(one := Tab().begin(CLASSIC))
    one.do("pause")
    one.another(CLASSIC).begin().win()
    assert shown(one.reloaded()) == game


def test_try_again_after_a_loss_can_be_undone():
    (tab := Tab().begin(CLASSIC)).lose()
    game = shown(tab)
    tab.do("try-again"), tab.do("bring-back")
    assert shown(tab) == game
    assert "rewind" in tab.game.commands


@pytest.mark.parametrize("link", [CLASSIC, "campaign/1", "daily"])
def test_a_win_is_scored_once_wherever_the_page_is_stopped(link):
    def earned(tab):
        progress = tab.progress
        return progress.counts(), progress.campaign.results(), progress.daily.results()

    tab = Tab().begin(link)
    while (tab.attempt.field.safe & ~tab.attempt.state.opened).bit_count() > 1:
        before = tab.copied()
        tab.wait(500), tab.tap(tab.a_safe_square)
        if tab.status == "won":
            tab = before
            break
    (whole := tab.copied(link)).do("resume")
    whole.win(0)
    for writes in range(1, 99):
        (stopped := tab.copied(link)).do("resume")
        stopped.progress.storage.writes_left = writes
        try:
            stopped.win(0)
        except Killed:
            if (back := stopped.another(link)).status == "paused":  # the move itself was not saved
                back.do("resume"), back.win(0)
            assert earned(back.another()) == earned(whole)
        else:
            break
    assert writes > 3


def test_the_bin_holds_the_latest_and_quick_restarts_push_out_no_real_game(monkeypatch):
    monkeypatch.setattr(bin_, "BIN_SIZE", 3)
    tab = Tab(CLASSIC)
    games = [come_far(tab.begin()) for _ in range(5)]
    for _ in range(25):
        tab.begin()
    assert [game for game in reachable(tab) if game in games] == games[:1:-1]
    assert tab.counts()[0] == 30


def test_emptying_the_bin_counts_its_games_and_spares_the_rest():
    tab = Tab(CLASSIC)
    *_, last = [come_far(tab.begin()) for _ in range(3)]
    finish(emptying_bin(tab.game))
    assert reachable(tab) == [last]
    assert [score.result for score in tab.progress.history.scores()] == ["abandoned"] * 2


def test_a_draft_waits_in_the_list_when_another_board_comes_in():
    editor = Editor((tab := Tab()).progress.drafts)
    editor.take_in(field_from_rows(["S.*", "..."]), "Orchard")
    editor.take_in(field_from_rows(["*..", "..S"]))
    for width in range(4, 29):
        editor.resize(width, 2)
    tab = tab.another()
    (waiting,) = [it for it in finish(listing(tab.game)) if it.title == "Orchard"]
    waiting.take_up()
    assert Editor(tab.progress.drafts).draft.field == field_from_rows(["S.*", "..."])
    assert len(finish(listing(tab.game))) == 2


def test_a_game_taken_over_keeps_its_title_through_a_reload():
    attempt = Tab().begin(LINKED).attempt
    tab = Tab()
    tab.show(tab.game.play_on(challenge_on(attempt.field), attempt.moves))
    assert tab.reloaded().session.title == tab.session.title


@pytest.mark.parametrize(
    "link", ["classic/9x9/10/hexagons", "luck/10x10/14/triangles-wrap", "luck/100x100/1500/knight"]
)
def test_a_game_on_another_grid_is_kept_and_counted_apart(link):
    game = come_far(tab := Tab().begin(link))
    restore_backup((there := Tab()).progress, write_backup(tab.progress))
    assert reachable(there) == [game]
    tab.lose()
    (category,) = tab.progress.history.categories()
    assert category.grid.name == link.rpartition("/")[2]
    assert (tab.counts()[0], tab.progress.counts(category._replace(grid=SQUARES))[0]) == (1, 0)


def test_a_flag_on_the_last_safe_square_is_pointed_at():
    tab = Tab("field/S...*/.....")
    tab.flag(flagged := tab.attempt.field.shape.at(1, 1))
    tab.begin().tap(tab.attempt.field.shape.at(4, 1))
    assert (tab.status, tab.game.speech.marks.wrong_flag) == ("playing", 1 << flagged)
