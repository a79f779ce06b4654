from random import Random

import pytest

from game.engine.attempt import Attempt, Status
from game.engine.field import Field
from game.engine.metrics import bbbv, figures
from game.engine.moves import Act, Move
from game.engine.packing import Unpacker, pack_field
from game.engine.rows import field_from_rows, field_rows, position_rows
from game.engine.squares import each, gather
from game.engine.zini import zini
from game.logic.deal.grades import Grade, grade
from game.logic.solve.rules import certified

from .random_fields import small_fields


def played(picture, *clicks):
    field = field_from_rows(picture.split())
    return Attempt(field, [Move(act, field.shape.at(x, y)) for act, x, y in clicks])


def seen(attempt):
    return " ".join(position_rows(attempt.position(), attempt.state.flags))


def test_given_squares_alone_are_open_and_the_game_is_ready_until_its_first_move():
    attempt = played("G.G* ....")
    assert (seen(attempt), attempt.status) == ("0#1# ####", Status.READY)
    assert played("G.G* ....", (Act.FLAG, 3, 0)).status is Status.PLAYING


def test_a_quiet_square_opens_nothing_and_shows_as_a_hole():
    assert seen(played("Q..* ....", (Act.OPEN, 0, 0))) == "-### ####"


def test_a_blank_opens_a_quiet_square_and_stops_there():
    assert seen(played(".Q..*", (Act.OPEN, 0, 0))) == "0-###"


def test_a_quiet_square_cannot_be_chorded():
    assert seen(played("*Q.", (Act.OPEN, 1, 0), (Act.FLAG, 0, 0), (Act.CHORD, 1, 0))) == "F-#"
    assert seen(played("*Q*.", (Act.OPEN, 1, 0), (Act.FLAG_CHORD, 1, 0))) == "#-##"


def test_given_squares_cost_no_click_and_each_quiet_one_costs_its_own():
    attempt = played("GQQ*G")
    assert (bbbv(attempt.field), zini(attempt.field), figures(attempt).solved_bbbv) == (2, 2, 0)


@pytest.mark.parametrize(
    ("picture", "expected"), [("G..*", Grade.EASY), ("GQ.*", Grade.LUCK), ("SQ.*", Grade.LUCK)]
)
def test_a_grade_reads_no_quiet_number(picture, expected):
    field = field_from_rows([picture])
    assert (grade(field), certified(field)) == (expected, expected is Grade.EASY)


def test_pinned_packing():
    assert pack_field(field_from_rows(["*GQ", "..S"])).hex(" ") == "03 02 00 01 87 80 01 02 04"


def test_they_come_back_from_rows_and_bytes_and_the_field_can_be_won():
    rng = Random(14)
    for plain in small_fields(rng, 200, longest=8):
        free = [square for square in each(plain.safe) if square != plain.start]
        given = gather(square for square in free[1:] if rng.random() < 0.3)
        quiet = gather(square for square in free if rng.random() < 0.3) & ~given
        field = Field(plain.shape, plain.mines, plain.start, given, quiet)
        assert field_from_rows(field_rows(field)) == Unpacker(pack_field(field)).field() == field
        attempt = Attempt(field)
        for square in [*each(field.blanks), *each(field.safe)]:
            if not attempt.state.opened >> square & 1:
                attempt.play(Move(Act.OPEN, square))
        assert len(attempt.moves) == bbbv(field) == figures(attempt).solved_bbbv
        assert bool(zini(field)) == bool(attempt.moves)


@pytest.mark.parametrize(("start", "given", "quiet"), [(None, 1, 0), (1, 0, 2)])
def test_a_square_is_one_thing(start, given, quiet):
    plain = field_from_rows(["*.."])
    with pytest.raises(ValueError, match="given"):
        Field(plain.shape, plain.mines, start, given, quiet)
