"""Puzzles in the real game, with no browser."""

from random import Random

import pytest

from game.engine.clues import clues_in
from game.engine.squares import each, first, holds, only
from game.formats.own.field_text import read_field_text
from game.formats.own.sharing import field_link
from game.logic.solve.exact import Solver, proven
from game.logic.work import finish
from game.modes.challenge import NotOpen
from game.modes.puzzles import guide, packs, reasoned, slips
from game.modes.puzzles.packs import NAMED_PACKS, PACKS
from game.play.gesture import Gesture, Intent
from game.play.review.commentary import account, in_hindsight
from game.play.review.review import Remark, Review

from ..play.tabs import Tab


def provable(tab):
    return proven(tab.attempt.position())


def lucky_square(tab):
    return first(tab.attempt.field.safe & ~tab.attempt.state.opened & ~provable(tab).safe)


def solve(tab):
    while tab.status != "won":
        tab.tap(first(provable(tab).safe))
    return tab.says


def test_a_puzzle_solved_by_proof_alone_is_perfect_and_leads_to_the_next_unsolved():
    tab = Tab()
    tab.progress.puzzles.solved(3, 18, perfect=False)
    tab.go("puzzle/3/17")
    assert (tab.status, tab.game.challenge.title) == ("ready", "Puzzle 3-17")
    assert solve(tab) == "Perfect: no slip and no hint."
    assert tab.reloaded().progress.puzzles.results(3) == {17: True, 18: False}
    assert "next-puzzle" in tab.game.speech.offers
    assert tab.game.challenge.next_link == "puzzle/3/19"


@pytest.mark.parametrize(
    ("key", "number"), [(1, 100), (3, 100), (5, 100), *((pack.key, 20) for pack in NAMED_PACKS)]
)
def test_just_the_unproven_moves_are_slips_and_a_layout_or_a_proof_refutes_each(key, number):
    tab, rng = Tab(f"puzzle/{key}/{number}"), Random(number)
    slips, square = 0, None
    while tab.status != "won":
        before, position, known = tab.attempt.state, tab.attempt.position(), provable(tab)
        squares = list(each(position.covered & ~before.flags))
        square = rng.choice([other for other in squares if other != square] or squares)
        flags = rng.random() < 0.4
        tab.tap(square, Intent.MARK if flags else Intent.TAP)
        is_slip = not holds(known.mined if flags else known.safe, square)
        slips += is_slip
        assert (tab.attempt.slips, tab.attempt.state == before) == (slips, is_slip)
        if not is_slip or slips > 12:
            continue
        assert ("the clues prove" in tab.says) == holds(known.known.squares, square)
        tab.do("why")
        marks = tab.game.speech.marks
        if holds(known.known.squares, square):
            assert holds(marks.safe if flags else marks.mined, square)
        else:
            layout = marks.supposed_mines | before.flags
            assert holds(layout, square) != flags
            assert not layout & ~position.covered
            assert all(clue.allows(layout) for clue in clues_in(position).values())
    assert tab.says == f"Solved, with {slips} slips."
    assert tab.progress.puzzles.results(key) == {number: False}
    review = Review(tab.attempt)
    finish(review.judge_all())
    assert list(review.remarks.values()) == [Remark.SLIP] * slips


def test_a_double_click_is_one_slip():
    tab = Tab("puzzle/2/5")
    square = lucky_square(tab)
    tab.tap(square)
    tab.tap(square)
    assert tab.attempt.slips == 1
    assert "slip" in tab.says


def test_a_lesson_has_a_title_and_keeps_its_tip_and_a_win_shows_the_pack():
    tab = Tab("puzzle/liar/2")
    assert tab.game.challenge.title == "Liar 2: Too high"
    tip = tab.says
    tab.tap(first(provable(tab).safe))
    assert tab.says == tip != Tab("puzzle/liar/4").says
    solve(tab)
    assert tab.game.speech.card.progress == ("Liar", 1, 50)
    assert tab.game.challenge.next_link == "puzzle/liar/3"


@pytest.mark.parametrize(
    ("link", "title"),
    [
        ("puzzle/mixed/21", "Mixed 21"),
        ("puzzle/mixed/22", "Mixed 22 · Knight’s move"),
        ("puzzle/quad/9", "Quad 9"),
        (field_link(read_field_text("rules: quad/*G/.*/.Q")), "Shared field · Quad"),
    ],
)
def test_the_title_names_once_each_rule_that_the_board_does_not_show(link, title):
    assert Tab(link).game.session.title == title


def test_an_unfinished_puzzle_comes_back_without_its_packs_file(monkeypatch, tmp_path):
    tab = Tab("puzzle/quad/9")
    tab.tap(first(provable(tab).safe))
    monkeypatch.setattr(packs, "data_file", lambda name: tmp_path / name)
    other = tab.another()
    other.show(other.game.go_back_to(other.progress.shelf.current("puzzle/quad/9")))
    assert other.attempt.state == tab.attempt.state
    assert solve(other).startswith("Perfect")


def authored(text, **labels):
    return Tab(field_link(read_field_text(text), **labels))


def test_a_field_with_rules_is_a_puzzle_with_its_authors_words_and_may_need_a_guess():
    tab = authored("row: 0,0/G.-*./..-..", name="<b>Gap", author="A & B", about="Go <on>.")
    at = tab.attempt.field.shape.at
    assert tab.game.challenge.title == "<b>Gap"
    assert tab.says.startswith("By A & B. Go <on>.") and "needs a guess" in tab.says
    tab.tap(at(4, 0))
    assert tab.attempt.slips == 1
    for place in [(1, 0), (3, 1), (4, 1)]:
        tab.tap(at(*place))
    assert tab.says.endswith("You may guess.") and "Go <on>." in tab.says
    tab.tap(at(3, 0))
    assert (tab.status, tab.attempt.slips) == ("lost", 1)
    tab.do("rewind")
    tab.tap(at(4, 0))
    assert tab.status == "won"


def test_flags_and_slips_are_kept_before_any_square_is_open():
    tab = authored("row: 0,0/row: 0,1/**/.*/..")
    assert tab.status == "ready"
    tab.flag(tab.attempt.field.shape.at(0, 0))
    tab.tap(tab.attempt.field.shape.at(0, 1))
    tab = tab.reloaded()
    assert (tab.status, tab.attempt.state.flags, tab.attempt.slips) == ("playing", 1, 1)


def test_the_start_of_a_field_with_rules_is_no_slip():
    tab = authored("row: 0,1/S.*/..*/*..")
    tab.tap(tab.attempt.field.start)
    assert (tab.status, tab.attempt.slips) == ("playing", 0)


def test_a_long_check_runs_in_slices_and_takes_no_other_move_meanwhile(monkeypatch):
    monkeypatch.setattr(reasoned, "_SLICES_AT_ONCE", 0)
    tab = Tab("puzzle/lines/50")
    outcome = tab.game.press(Gesture(Intent.TAP, lucky_square(tab)))
    assert outcome.work and tab.game.busy and not tab.game.takes_gestures
    tab.show(outcome)
    assert (tab.attempt.slips, tab.game.busy) == (1, False)


def test_at_the_work_limit_a_move_is_allowed_and_the_game_says_so(monkeypatch):
    tab = Tab("puzzle/lines/50")
    square = lucky_square(tab)
    monkeypatch.setattr(slips, "WORK_LIMIT", 0)
    counting = Solver._counting_with
    monkeypatch.setattr(Solver, "_counting_with", lambda solver, _: counting(solver, 0))
    tab.tap(square)
    assert holds(tab.attempt.state.opened, square) and not tab.attempt.slips
    assert "too much work" in tab.says


@pytest.mark.parametrize(
    ("link", "words", "instead"),
    [("puzzle/liar/51", "1 to 50", "puzzle/liar"), ("puzzle/lair/1", "no such pack", "puzzle")],
)
def test_a_pack_or_a_number_that_does_not_exist_is_refused(link, words, instead):
    with pytest.raises(NotOpen, match=words) as refusal:
        Tab(link)
    assert refusal.value.instead == instead


def test_a_slip_outlasts_a_reload_and_no_pause_hides_the_board():
    tab = Tab("puzzle/2/5")
    assert tab.tap(lucky_square(tab)).heard == "Slips: 1"
    tab = tab.another("puzzle/2/5", returning=True)
    assert (tab.status, tab.attempt.slips) == ("playing", 1)
    assert "pause" not in tab.game.commands
    tab.do("hint")
    hint = tab.says
    tab.game.pause()
    assert (tab.status, tab.says) == ("playing", hint)


def test_hints_alone_solve_a_puzzle_with_no_slip_and_it_may_be_perfected_later():
    tab = Tab("puzzle/4/1")
    while tab.status != "won":
        tab.do("do-it" if "do-it" in tab.game.commands else "hint")
    assert (tab.says, tab.progress.puzzles.results(4)) == ("Solved, with hints.", {1: False})
    tab.do("new-field")
    solve(tab)
    assert tab.progress.puzzles.results(4) == {1: True}


def test_the_first_puzzle_teaches_given_and_quiet_squares():
    tab = Tab("puzzle/1/1")
    assert "given" in tab.says
    assert tab.game.speech.marks.clues.bit_count() == 2
    quiet = first(provable(tab).safe & tab.attempt.field.quiet)
    assert tab.game.picture.state(quiet) == "covered"
    assert tab.tap(quiet).heard == "1 opened: quiet"
    assert "quiet" in tab.says
    assert tab.game.picture.state(quiet) == "quiet"


def test_an_opened_quiet_square_takes_no_gesture():
    tab = Tab("field/*QG./*...")
    quiet = tab.attempt.field.shape.at(1, 0)
    for intent in (Intent.TAP, Intent.TAP, Intent.CHORD):
        tab.tap(quiet, intent)
    assert len(tab.attempt.moves) == 1
    assert tab.game.picture.numbered & only(quiet) == 0


def test_a_slip_is_marked_in_the_review_with_the_proof_that_it_passed_by():
    tab = Tab("puzzle/2/5")
    tab.tap(lucky_square(tab))
    solve(tab)
    review = Review(tab.attempt)
    finish(review.judge_all())
    assert (review.remarks, review.wasted_clicks) == ({0: Remark.SLIP}, 0)
    assert review.state(0).opened == tab.attempt.field.given
    assert "slip" in account(review, 0)
    told = finish(in_hindsight(review, 0, finish(review.proving(0))))
    assert "proof was there" in told.summary.text


def test_a_slip_becomes_one_drill_at_once():
    tab = Tab("puzzle/2/5")
    tab.tap(lucky_square(tab))
    assert tab.another().progress.practice.next().position == tab.attempt.position()
    solve(tab)
    finish(tab.game.drills.rest_of_it())
    assert tab.progress.practice.waiting() == 1


@pytest.mark.parametrize("link", ["puzzle/0/1", "puzzle/6/1", "puzzle/1/0", "puzzle/5/201"])
def test_a_puzzle_that_does_not_exist_is_refused(link):
    with pytest.raises(NotOpen, match="levels 1 to 5, with puzzles 1 to 200"):
        Tab(link)


@pytest.mark.parametrize(
    ("level", "perfect", "better"),
    [(2, "11111", 3), (2, "1111", None), (5, "11111", None), (2, "1000", 1), (1, "000", None)],
)
def test_another_level_is_suggested(level, perfect, better):
    record = Tab().progress.puzzles
    for number, sign in enumerate(perfect, 1):
        record.solved(level, number, sign == "1")
    assert guide.better_level(record, level) == better


def test_the_next_puzzle_goes_round_the_level_and_then_on_to_another():
    record = Tab().progress.puzzles
    for number in range(2, 200):
        record.solved(5, number, perfect=True)
    assert guide.next_puzzle(record, PACKS[5], after=200).link == "puzzle/5/1"
    record.solved(5, 1, perfect=True)
    assert guide.next_puzzle(record, PACKS[5], after=200).link == "puzzle/1/1"
