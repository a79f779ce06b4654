from random import Random

import pytest

from game.engine.metrics import bbbv, count_clicks
from game.engine.squares import each, first, holds
from game.logic.solve.exact import proven
from game.modes.campaign.chapters import stage
from game.modes.campaign.coach import Coach
from game.modes.campaign.mode import Campaign
from game.play.gesture import Intent
from game.text.tokens import tokens_in
from tests.logic.checks import as_seen, check_tokens
from tests.play.tabs import Tab
from tools.model_players import COMPARISON_MS

YARD = range(1, 7)
WORD_MS = 300  # 200 words a minute
MOVE_MS = 2000


def lesson(number, device="touch"):
    tab = Tab()
    tab.player.device = device
    for earlier in range(1, number):
        tab.player.change_settings(coach=False)
        tab.begin(f"campaign/{earlier}").win()
    tab.player.change_settings(coach=True)
    return tab.begin(f"campaign/{number}")


def says(tab):
    return as_seen(tab.says)


def answer(tab, random):
    """What the coach has in mind, as a player who always sees it would do it."""
    coach: Coach = tab.game.challenge._coach
    task = coach._task(tab.session.last_square)
    squares = {"CHORD": task.hint.clues, "UNMARK": task.hint.wrong_flag}.get(task.act.name)
    square = random.choice(list(each(squares or task.hint.mined or task.hint.safe)))
    tab.tap(square, Intent.MARK if task.act.name in ("FLAG", "UNMARK") else Intent.TAP)


def follow(number, seed, device="touch", stray=0.0, shown=False):
    """Answer the coach, reading each new line; with `stray`, now and then tap or flag anywhere."""
    tab, random, heard = lesson(number, device), Random(seed), []
    while tab.status == "playing":
        assert len(heard) < 300
        if shown and "show-me" in tab.game.commands:
            tab.do("show-me")
        speech, position = tab.game.speech, tab.attempt.position()
        check_tokens(position, speech, tab.attempt.state.flags)
        known = proven(position)
        assert not (speech.marks.safe & ~known.safe or speech.marks.mined & ~known.mined)
        if not heard or speech.text != heard[-1].text:
            tab.world.ms += WORD_MS * len(says(tab).split())
        tab.world.ms += MOVE_MS + COMPARISON_MS * bool(speech.marks.shared)
        heard.append(speech)
        if random.random() < stray:
            square = random.choice(list(each(position.shape.squares)))
            tab.tap(square, random.choice([Intent.TAP, Intent.MARK]))
        else:
            answer(tab, random)
    return tab, heard


@pytest.mark.parametrize("number", YARD)
@pytest.mark.parametrize("shown", [False, True])
def test_following_the_coach_wins_all_three_stars_at_reading_pace(number, shown):
    tab, _ = follow(number, 0, shown=shown)
    assert tab.game.speech.stars == (True, True, True)


def test_following_the_chord_lesson_leaves_clicks_to_spare():
    for seed in range(5):
        tab, _ = follow(3, seed)
        assert count_clicks(tab.attempt.moves).total <= bbbv(stage(3).field) - 3


@pytest.mark.parametrize("number", YARD)
def test_it_leads_home_a_player_who_taps_anywhere(number):
    for seed in range(3):
        tab, _ = follow(number, seed, stray=0.4)
        assert tab.status == "won" and not tab.attempt.assisted


def test_before_the_start_it_gives_the_aim_and_the_goal():
    tab = Tab("campaign/1")
    assert "Open all the others to win" in tab.says and "bonus star" in tab.says
    assert tokens_in(tab.says)[0].squares == stage(1).field.outset


def test_lesson_one_outlines_eight_neighbours_and_asks_before_it_tells():
    tab = lesson(1)
    marks, shape = tab.game.speech.marks, tab.attempt.field.shape
    assert "eight squares around it, corners too" in tab.says
    assert "Which square must be the mine?" in tab.says
    assert marks.outline.bit_count() == 9 and not marks.answer
    tab.tap(first(shape.spread(marks.clues) & tab.attempt.field.mines))
    assert says(tab).startswith("Right: [m] is a mine") and "must be safe?" in tab.says
    assert len(tab.attempt.moves) == 1 and not tab.game.speech.marks.safe


def test_a_wrong_tap_or_flag_costs_nothing_and_a_second_brings_the_answer():
    tab = lesson(2)
    tab.tap(tab.a_mine)
    assert "No harm done" in tab.says and "?" in tab.says
    tab.flag(tab.a_safe_square)
    assert "No harm done" in tab.says and "So [" in says(tab)
    assert (tab.status, len(tab.attempt.moves), tab.attempt.assisted) == ("playing", 1, False)


def test_a_lucky_open_is_called_that():
    tab = lesson(1)
    unproven = tab.attempt.field.safe & tab.attempt.position().covered
    unproven &= ~proven(tab.attempt.position()).safe
    tab.tap(first(unproven))
    assert holds(tab.attempt.state.opened, first(unproven)) and "lucky" in tab.says


def test_with_the_coach_off_a_mine_goes_off():
    tab = lesson(1)
    tab.do("coach-off")
    tab.lose()


def test_it_fades_as_the_answers_come_right():
    _, heard = follow(2, 0)
    texts = [speech.text for speech in heard]
    assert "?" in texts[0] and "Hold to flag" in texts[0]
    assert any(speech.marks.clues and not speech.marks.outline for speech in heard)
    assert not heard[-1].marks.clues and "Carry on" in texts[-1]


@pytest.mark.parametrize(
    ("number", "idea"), [(3, "A chord opens"), (4, "1-2-1"), (5, "1-2-2-1"), (6, "mine counter")]
)
def test_each_lesson_brings_its_idea(number, idea):
    assert any(idea in speech.text for speech in follow(number, 1)[1])


@pytest.mark.parametrize(
    ("device", "gestures"),
    [
        ("mouse", ("Right-click to flag", "Click the number")),
        ("touch", ("Hold to flag", "Tap the number")),
        ("keyboard", ("Press F", "Enter on the number")),
    ],
)
def test_it_names_the_devices_gestures(device, gestures):
    heard = " ".join(speech.text for speech in follow(3, 0, device)[1])
    assert all(gesture in heard for gesture in gestures)


@pytest.mark.parametrize(("key", "words"), [("q", "Press Q to"), ("", "Right-click to")])
def test_the_gesture_follows_the_players_keys(key, words):
    tab = lesson(2, "keyboard")
    tab.player.change_settings(keys={"flag": key})
    assert words in tab.game.session.challenge.prompt(tab.session, tab.player).text


def test_a_fuse_that_is_switched_off_is_not_described():
    tab = Tab()
    tab.player.change_settings(fuse=False)
    assert "switched off" in Campaign(13).prompt(tab.session, tab.player).text


def test_the_gesture_follows_flag_mode():
    tab = lesson(2)
    tab.player.change_settings(flag_mode=True)
    tab.game.refresh()
    assert "Tap to flag" in tab.says
