from contextlib import suppress
from itertools import combinations
from random import Random

import pytest

from game.engine.field import Field
from game.engine.rows import field_from_rows, field_rows
from game.engine.shape import Shape
from game.engine.squares import each, gather, only
from game.logic.deal.dealing import deal
from game.logic.deal.grades import Grade, grade
from game.logic.deal.kinds import Kind
from game.logic.deal.refusals import CannotDeal
from game.logic.deal.repair import Footing, repair
from game.logic.deal.shuffle import Dice
from game.logic.deal.sizes import NAMED_SIZES, mine_range
from game.logic.solve.effort import Budget, OutOfWork
from game.logic.solve.rules import Headway, certified
from game.logic.work import finish
from game.text.board.dealing import refusal

from ..engine.random_fields import small_fields
from .fairness import looks_uniform
from .plain_rules import clears


def dealt(shape, mine_total, start, kind, rng):
    field = finish(deal(shape, mine_total, start, kind, rng.randbytes))
    assert (field.shape, field.mine_total, field.start) == (shape, mine_total, start)
    assert not field.mines & shape.spread(only(start))
    return field


def telling_starts(shape):
    """Two corners, an edge, one square in from a corner, and the centre."""
    right, bottom = shape.width - 1, shape.height - 1
    places = (0, 0), (right, bottom), (right // 2, 0), (1, 1), (right // 2, bottom // 2)
    return [shape.at(x, y) for x, y in places]


def assert_plain_rules_clear(field):
    assert clears(field_rows(field)), "\n".join(field_rows(field))


@pytest.mark.parametrize(
    "size",
    [*NAMED_SIZES.values(), (5, 5, 1), (5, 24, 30), (30, 5, 37), (30, 24, 1), (30, 24, 180)],
    ids=str,
)
def test_the_plain_rules_clear_certified_fields(size):
    width, height, mines = size
    shape, rng = Shape(width, height), Random(8)
    for start in telling_starts(shape):
        assert_plain_rules_clear(dealt(shape, mines, start, Kind.CERTIFIED, rng))


def test_the_smallest_field_is_dealt_with_any_mines_from_any_square():
    shape, rng = Shape(5, 5), Random(9)
    for mines in mine_range(5, 5, Kind.CERTIFIED):
        for start in each(shape.squares):
            assert_plain_rules_clear(dealt(shape, mines, start, Kind.CERTIFIED, rng))


def test_custom_sizes_are_dealt_at_their_densest():
    rng = Random(10)
    for _ in range(40):
        shape = Shape(rng.randint(5, 30), rng.randint(5, 24))
        mines = mine_range(shape.width, shape.height, Kind.CERTIFIED)[-1]
        start = rng.choice(list(each(shape.squares)))
        assert_plain_rules_clear(dealt(shape, mines, start, Kind.CERTIFIED, rng))


@pytest.mark.parametrize("kind", [Kind.EASY, Kind.MEDIUM, Kind.HARD])
@pytest.mark.parametrize("name", NAMED_SIZES)
def test_every_grade_is_dealt_at_every_standard_size(name, kind):
    width, height, mines = NAMED_SIZES[name]
    shape, rng = Shape(width, height), Random(11)
    for start in telling_starts(shape):
        field = dealt(shape, mines, start, kind, rng)
        assert grade(field) == kind
        assert clears(field_rows(field), easy=True) == (kind is Kind.EASY)
        assert clears(field_rows(field)) == (kind is not Kind.HARD)


@pytest.mark.parametrize("kind", [Kind.EASY, Kind.MEDIUM, Kind.HARD])
def test_every_grade_is_dealt_on_the_densest_field(kind):
    shape = Shape(30, 24)
    assert grade(dealt(shape, 180, shape.at(0, 0), kind, Random(12))) == kind


@pytest.mark.parametrize("kind", [Kind.CERTIFIED, Kind.EASY])
def test_the_largest_shape_is_dealt_with_a_quarter_mined(kind):
    shape = Shape(100, 100)
    assert certified(dealt(shape, 2500, shape.at(50, 50), kind, Random(13)))


@pytest.mark.parametrize(
    ("picture", "mines"),
    [
        pytest.param("S", 0, id="one square"),
        pytest.param("S....", 1, id="one row"),
        pytest.param("S....... ........ ..----.. ..----.. ........ ........", 10, id="a ring"),
        pytest.param("S....-.... .....-.... .....-.... .....-.... .....-....", 6, id="islands"),
    ],
)
def test_other_shapes_are_dealt(picture, mines):
    empty, rng = field_from_rows(picture.split()), Random(14)
    for _ in range(5):
        assert_plain_rules_clear(dealt(empty.shape, mines, empty.start, Kind.CERTIFIED, rng))


@pytest.mark.parametrize("level", [Grade.EASY, Grade.MEDIUM])
def test_whatever_repair_returns_is_cleared_from_the_start(level):
    dice, mended = Dice(Random(15).randbytes), 0
    for broken in small_fields(Random(16), 200, longest=12):
        field = None
        with suppress(OutOfWork):
            footing = Footing(broken, Headway(broken.outset), broken.shape.spread(broken.outset))
            field = finish(repair(footing, level, dice, Budget(3000)))
        if field:
            assert (field.mine_total, field.start) == (broken.mine_total, broken.start)
            assert clears(field_rows(field), easy=level is Grade.EASY)
            mended += field != broken
    assert mended > 40


@pytest.mark.parametrize("kind", [Kind.CERTIFIED, Kind.LUCK])
def test_every_field_of_the_kind_is_equally_likely(kind):
    shape, rng = Shape(4, 4), Random(17)
    start = shape.at(0, 0)
    room = list(each(shape.squares & ~shape.spread(only(start))))
    fields = [Field(shape, gather(mines), start) for mines in combinations(room, 3)]
    wanted = [field for field in fields if kind is Kind.LUCK or clears(field_rows(field))]
    assert looks_uniform([dealt(shape, 3, start, kind, rng) for _ in range(5000)], wanted)


def test_certified_expert_is_the_first_shuffle_that_passes():
    """Neither repair nor the search for coin tosses has any say in it."""
    shape = Shape(30, 16)
    for seed, start in enumerate(telling_starts(shape) * 10):
        dice = Dice(Random(seed).randbytes)
        deck = [only(square) for square in each(shape.squares & ~shape.spread(only(start)))]
        while not certified(shuffled := Field(shape, dice.shuffle_out(deck, 99), start)):
            pass
        assert dealt(shape, 99, start, Kind.CERTIFIED, Random(seed)) == shuffled


def test_a_luck_field_can_mine_all_but_the_first_block():
    shape = Shape(5, 5)
    assert dealt(shape, 16, shape.at(2, 2), Kind.LUCK, Random(18)).safe.bit_count() == 9


@pytest.mark.parametrize(
    ("picture", "mines", "kind", "words"),
    [
        ("..... ..... ..S.. ..... .....", 17, Kind.LUCK, "room for 16"),
        ("..... ..... ..S.. ..... .....", 1, Kind.HARD, "No hard field"),
        ("S..", 1, Kind.MEDIUM, "No medium field"),
        ("S.-..", 1, Kind.EASY, "No easy field"),
        ("S.. ...", 1, Kind.CERTIFIED, "without a guess"),
    ],
)
def test_what_cannot_be_dealt_is_refused_with_a_reason(picture, mines, kind, words):
    empty = field_from_rows(picture.split())
    with pytest.raises(CannotDeal) as refused:
        dealt(empty.shape, mines, empty.start, kind, Random(19))
    assert words in refusal(refused.value)


@pytest.mark.parametrize("start", [-1, 1, 3, 99])
def test_a_start_off_the_field_is_refused(start):
    shape = field_from_rows([".-.", "..."]).shape
    with pytest.raises(CannotDeal, match="START_OFF_THE_FIELD"):
        dealt(shape, 1, start, Kind.LUCK, Random(20))


def test_a_long_deal_pauses_often_and_ends():
    shape, pauses = Shape(30, 24), 0
    with pytest.raises(CannotDeal):
        for _ in deal(shape, 1, shape.at(0, 0), Kind.HARD, Random(21).randbytes):
            pauses += 1
    assert 100 < pauses <= 200
