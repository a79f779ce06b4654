import pytest

from game.engine.squares import only
from game.modes.campaign.chapters import stage
from game.modes.challenge import NotOpen
from game.play.gesture import Gesture, Intent
from game.text.board import play as say

from .tabs import CLASSIC, FUSED, LINKED, Tab

FUSE_MS = stage(13).fuse_s * 1000


def test_the_clock_runs_from_the_first_open_to_the_last_and_not_while_paused():
    tab = Tab(CLASSIC)
    corner = tab.attempt.field.shape.at(8, 8)
    tab.flag(corner)
    tab.wait(60_000)
    assert (tab.status, tab.session.clock_ms, tab.session.mines_left) == ("ready", 0, 9)
    tab.begin().flag(corner)
    tab.wait(1_234)
    tab.do("pause")
    tab.wait(60_000)
    assert (tab.status, tab.session.clock_ms) == ("paused", 1_234)
    tab.do("resume")
    tab.win(after_ms=1_000_000)
    tab.wait(60_000)
    assert (tab.session.clock_ms, tab.session.mines_left) == (1_001_234, 0)


def test_a_paused_or_finished_game_takes_no_press_and_no_hint():
    tab = Tab().begin(CLASSIC)
    for stop in (lambda: tab.do("pause"), lambda: (tab.do("resume"), tab.lose())):
        stop()
        moves = list(tab.attempt.moves)
        tab.tap(tab.a_safe_square)
        tab.game.do("hint")
        assert tab.attempt.moves == moves


def test_a_rewind_starts_the_clock_again_where_the_mine_stopped_it():
    tab = Tab().begin(CLASSIC)
    assert "rewind" not in tab.game.commands
    tab.lose(after_ms=3_000)
    tab.wait(60_000)
    tab.do("rewind")
    tab.wait(500)
    assert (tab.status, tab.session.clock_ms, tab.attempt.assisted) == ("playing", 3_500, True)


def test_only_an_open_that_no_flag_blocks_deals_the_field():
    tab = Tab(CLASSIC)
    middle = tab.attempt.field.shape.at(4, 4)
    tab.flag(middle)
    tab.tap(middle)
    assert not tab.session.dealt
    tab.do("hint")
    tab.do("do-it")
    assert (tab.status, tab.attempt.field.start, tab.attempt.assisted) == ("playing", middle, False)


def test_no_press_is_taken_while_a_field_is_dealt():
    tab = Tab(CLASSIC)
    dealing = tab.game.press(Gesture(Intent.TAP, 0))
    assert tab.game.busy
    assert tab.game.press(Gesture(Intent.TAP, 5)).work is None
    tab.show(dealing)
    assert ([move.square for move in tab.attempt.moves], tab.game.busy) == ([0], False)


def test_a_marked_start_comes_first_and_in_the_campaign_even_before_a_flag():
    tab = Tab(LINKED)
    assert tab.tap(tab.a_mine).beckons == only(tab.attempt.field.start)
    assert (tab.attempt.moves, tab.says) == ([], say.START_HERE())
    assert tab.flag(tab.a_mine).sound == "flag"
    tab.go(FUSED)
    assert tab.flag(tab.a_mine).beckons
    assert tab.attempt.moves == []


def test_hints_clear_a_field_and_mark_it_once_for_each_position():
    tab = Tab().begin("classic/intermediate")
    tab.do("hint")
    moves = len(tab.attempt.moves)
    tab.do("hint")
    assert len(tab.attempt.moves) == moves
    while tab.status == "playing":
        tab.do("hint")
        tab.do("do-it")
    assert (tab.status, tab.attempt.assisted) == ("won", True)


def test_a_hint_waits_behind_a_pause():
    tab = Tab().begin(CLASSIC)
    tab.do("hint")
    hint = tab.game.speech
    tab.do("pause")
    assert (tab.says, "do-it" in tab.game.commands) == (say.PAUSED(), False)
    tab.do("resume")
    assert tab.game.speech == hint


def test_the_proof_after_a_loss_is_shown_on_the_board_as_it_was():
    tab = Tab().begin(CLASSIC)
    tab.lose()
    assert tab.game.picture.mines
    tab.do("why")
    assert not tab.game.picture.mines | tab.game.picture.hit
    tab.do("put-away")
    assert tab.game.picture.hit


@pytest.mark.parametrize("late", ["tick", "tap", "hint"])
def test_whatever_comes_after_the_fuse_is_spent_is_the_burning_out(late):
    tab = Tab().begin(FUSED)
    tab.wait(FUSE_MS - 1)
    assert tab.session.fuse_left_s == 1
    tab.world.ms += 5_000
    opened = tab.attempt.state.opened
    {
        "tick": lambda: tab.wait(0),
        "tap": lambda: tab.tap(tab.a_safe_square),
        "hint": lambda: tab.do("hint"),
    }[late]()
    assert (tab.status, tab.session.clock_ms, tab.attempt.state.opened) == ("lost", FUSE_MS, opened)
    assert "rewind" not in tab.game.commands
    tab.do("fuse-off")
    assert (tab.status, tab.session.fuse_s) == ("ready", None)


def test_a_rewind_gives_no_fuse_back_and_a_fuse_switched_off_stays_off():
    tab = Tab().begin(FUSED)
    tab.lose(after_ms=FUSE_MS - 10_000)
    tab.do("rewind")
    assert tab.session.fuse_left_s == 10
    tab.do("pause")
    tab.do("fuse-off")
    assert tab.reloaded().session.fuse_s is None


def test_the_fuse_setting_can_be_taken_back_until_the_first_move():
    tab = Tab(FUSED)
    for wanted in (False, True):
        tab.player.change_settings(fuse=wanted)
        tab.game.refresh()
        assert (bool(tab.session.fuse_s), tab.attempt.assisted) == (wanted, not wanted)


@pytest.mark.parametrize("link", ["campaign/2", "campaign/25", "daily/2027-01-05"])
def test_a_field_that_is_not_open_is_refused_and_the_game_plays_on(link):
    tab = Tab().begin(CLASSIC)
    with pytest.raises(NotOpen):
        tab.go(link)
    assert (tab.game.challenge.link, tab.status) == (CLASSIC, "playing")


def test_only_the_player_turns_flag_mode_off_and_a_start_opens_in_it():
    tab = Tab().begin(CLASSIC)
    tab.player.change_settings(flag_mode=True)
    other = tab.another("daily")
    tab.go("daily"), tab.go(CLASSIC), tab.do("new-field"), tab.do("bring-back")
    assert tab.player.settings.flag_mode
    assert other.player.settings.flag_mode
    other.flag(other.attempt.field.start)
    assert other.begin().attempt.state.flags == 0


def test_flag_mode_does_not_follow_another_tab():
    tab = Tab().begin(CLASSIC)
    tab.player.change_settings(flag_mode=True)
    tab.another("daily").player.change_settings(sound=False)
    tab.player.change_settings()
    assert (tab.player.settings.flag_mode, tab.player.settings.sound) == (True, False)


def test_a_tick_saves_the_clock_unless_a_move_has_just_done_so():
    tab = Tab("classic/expert")
    tab.begin()
    tab.wait(600)
    assert tab.another("classic/expert").session.clock_ms == 0
    tab.wait(1000)
    assert tab.another("classic/expert").session.clock_ms == 1600
