"""The help is static text, so these tests are what keeps it true."""

import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import fmean
from xml.etree import ElementTree

import pytest

from game.engine.metrics import bbbv
from game.engine.rows import field_from_rows, position_from_rows, squares_signed
from game.engine.shape import Shape
from game.engine.squares import each, gather
from game.logic.advise.advice import advise, grade
from game.logic.deal.sizes import NAMED_SIZES
from game.logic.solve.clues import ImpossiblePosition
from game.logic.solve.exact import analyse
from game.logic.work import finish
from game.modes.campaign.rewards import THEME_PRICES
from tools.guessing import study
from tools.site.page import expand

MARKUP = expand(Path(__file__).parent.parent, "static/views/help.html")
HELP = ElementTree.fromstring(MARKUP.replace("&nbsp;", " "))
TEXT = " ".join("".join(HELP.itertext()).split())
SIGNS = {"covered": "#", "question": "?", "flag": "F", "mine": "*"}


class Diagram:
    """A whole small field. Its claims must hold for any mine total, unless it gives one."""

    def __init__(self, element):
        self.element = element
        states = [[square.get("data-shows") for square in row] for row in element]
        self.rows = ["".join(SIGNS.get(state, state) for state in row) for row in states]
        self.placed = squares_signed(self.rows, "F") | squares_signed(self.rows, "*")
        self.position = position_from_rows([re.sub(r"[?*]", "#", row) for row in self.rows], 0)

    def marked(self, attribute, value):
        return gather(
            self.position.shape.at(x, y)
            for y, row in enumerate(self.element)
            for x, square in enumerate(row)
            if square.get(attribute) == value
        )

    def analyses(self, position):
        given = self.element.get("data-mines")
        found = []
        for total in [int(given)] if given else range(position.covered.bit_count() + 1):
            with suppress(ImpossiblePosition):
                found.append(analyse(position._replace(mine_total=total)))
        assert found, "no layout of mines fits"
        return found

    def proven(self, position):
        safe = mined = position.covered
        for analysis in self.analyses(position):
            safe &= analysis.safe
            mined &= analysis.mined
        return safe, mined

    def with_clues_alone(self):
        """The other numbers become holes, and so do flags, which come off the clues they touch."""
        shape, _, opened, numbers, *_ = self.position
        clues = self.marked("data-mark", "clue")
        return self.position._replace(
            shape=Shape(shape.width, shape.height, opened & ~clues | self.placed),
            opened=clues,
            numbers={
                clue: numbers[clue] - (shape.neighbours(clue) & self.placed).bit_count()
                for clue in each(clues)
            },
        )


DIAGRAMS = [Diagram(element) for element in HELP.iterfind(".//*[@role='img']")]


def for_diagrams(wanted=lambda diagram: True):
    chosen = list(filter(wanted, DIAGRAMS))
    assert chosen
    return pytest.mark.parametrize("diagram", chosen, ids=lambda diagram: "/".join(diagram.rows))


@for_diagrams()
def test_a_diagram_could_be_met_in_play_and_all_that_it_marks_is_proven(diagram):
    shape, _, _, numbers, *_ = position = diagram.position
    blanks = gather(square for square, number in numbers.items() if not number)
    assert not shape.spread(blanks) & position.covered
    safe, mined = diagram.proven(position)
    assert not diagram.marked("data-mark", "safe") & ~safe
    assert not (diagram.marked("data-mark", "mine") | diagram.placed) & ~mined


@for_diagrams(lambda diagram: diagram.marked("data-mark", "clue"))
def test_the_clues_alone_prove_exactly_what_is_marked(diagram):
    claim = diagram.marked("data-mark", "safe"), diagram.marked("data-mark", "mine")
    assert any(claim)
    assert diagram.proven(diagram.with_clues_alone()) == claim


@for_diagrams(lambda diagram: diagram.marked("data-mark", "shared"))
def test_shaded_squares_are_those_that_two_clues_share(diagram):
    one, other = map(diagram.position.shape.neighbours, each(diagram.marked("data-mark", "clue")))
    assert diagram.marked("data-mark", "shared") == one & other & diagram.position.covered


@for_diagrams(lambda diagram: diagram.marked("data-shows", "question"))
def test_question_marks_are_a_true_fifty_fifty(diagram):
    for safe, _, odds, _ in diagram.analyses(diagram.position):
        assert not safe
        assert [odds[s] for s in each(diagram.marked("data-shows", "question"))] == [0.5, 0.5]


@for_diagrams(lambda diagram: diagram.rows == ["?###", "?#2#"])
def test_the_toss_that_is_better_than_the_safest_square(diagram):
    position = diagram.position._replace(mine_total=int(diagram.element.get("data-mines")))
    advice, toss = finish(advise(position)), diagram.marked("data-shows", "question")
    others = (finish(grade(position, square)) for square in each(position.covered & ~toss))
    assert advice.squares == toss
    assert f"other squares run a {100 * advice.least_risk:.0f} % risk" in TEXT
    assert f"first wins {100 * advice.win_chance:.0f} %" in TEXT
    assert f"start wins {100 * max(other.win_chance for other in others):.0f} % at best" in TEXT


@for_diagrams(lambda diagram: diagram.element.get("data-bbbv"))
def test_the_worked_3bv(diagram):
    field = field_from_rows([re.sub(r"\d", ".", row) for row in diagram.rows])
    assert int(diagram.element.get("data-bbbv")) == bbbv(field)
    assert f"the 3BV is {bbbv(field)}." in TEXT


@for_diagrams()
def test_the_text_alternative_reads_out_every_square(diagram):
    def spoken(square):
        state, hint = square.get("data-shows"), square.get("data-mark")
        if hint:
            return f"clue {state}" if hint == "clue" else hint
        return {"0": "blank", "question": "question mark"}.get(state, state)

    rows = (", ".join(map(spoken, row)) for row in diagram.element)
    expected = " ".join(f"Row {n}: {row}." for n, row in enumerate(rows, 1))
    assert diagram.element.get("aria-label") == expected


def test_nothing_passes_for_a_square_of_the_board_or_breaks_the_policy():
    assert not re.search(r"gridcell|data-(x|y|state|hint)=|style=", MARKUP)


def test_the_contents_list_every_topic_and_every_link_lands():
    topics = ["#" + heading.get("id") for heading in HELP.iter("h3")]
    assert [link.get("href") for link in HELP.find(".//nav")] == topics
    assert {link.get("href") for link in HELP.iter("a")} <= {*topics, "#help-contents", "#learn"}


def test_the_sizes_are_those_of_the_game():
    for name, (width, height, mines) in NAMED_SIZES.items():
        assert f"{name.title()} {width}×{height}, {mines} mines" in TEXT


def test_the_themes_cost_what_the_game_asks():
    for theme, stars in THEME_PRICES.items():
        assert f"{theme.title()} at {stars}" in TEXT


@pytest.fixture(scope="module")
def findings():
    samples = defaultdict(list)
    for seed in range(300):
        for question, answer in study(seed):
            samples[question].append(answer)
    return samples


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("first guess: the largest of several groups holds a safest square", "square (..) % of"),
        ("first guess: risk by tradition", "ran a (..) % risk"),
        ("first guess: risk of the safest", "against (..) % for the safest"),
        ("safe loose guess, corner: is a blank", "(..) % of the time in a corner"),
        ("safe loose guess, wall: is a blank", "(..) % at a wall"),
        ("safe loose guess, middle: is a blank", "(..) % in the middle"),
        ("a stuck front comes free by waiting", "without a guess (..) %"),
        ("wins: anywhere", "Any undecided square(..) %"),
        ("wins: largest group, away from walls", "away from walls(..) %"),
        ("wins: safest, fewest undecided neighbours", "The safest square(..) %"),
    ],
)
def test_a_short_run_of_the_guessing_trial_agrees_with_the_help(findings, question, words):
    stated, answers = int(re.search(words, TEXT)[1]) / 100, findings[question]
    standard_error = (stated * (1 - stated) / len(answers)) ** 0.5
    assert fmean(answers) == pytest.approx(stated, abs=3 * standard_error)
