import pytest

from game.engine.attempt import Status
from game.engine.moves import Act

from .games import played, seen

OPEN, CHORD, FLAG = Act.OPEN, Act.CHORD, Act.FLAG
CORNER_MINE = "*.. ... ..."


def test_a_number_opens_alone():
    assert seen(played(CORNER_MINE, (OPEN, 1, 1))) == "### #1# ###"


def test_a_blank_opens_its_region_and_the_numbers_round_it():
    assert seen(played("..*.. ..*.. ..*..", (OPEN, 0, 0))) == "02### 03### 02###"


def test_a_blank_does_not_spread_over_a_hole():
    assert seen(played("..-.*", (OPEN, 0, 0))) == "00-##"


def test_a_flag_protects_its_square_from_a_click():
    assert played(CORNER_MINE, (FLAG, 0, 0), (OPEN, 0, 0)).status is Status.READY


def test_a_flag_stops_a_spreading_blank_until_it_is_lifted():
    steps = (FLAG, 2, 0), (OPEN, 0, 0), (Act.UNMARK, 2, 0), (OPEN, 2, 0)
    assert seen(played(".....*", *steps[:2])) == "00F###"
    assert seen(played(".....*", *steps[:3])) == "00####"
    assert seen(played(".....*", *steps)) == "00001#"


def test_a_question_mark_protects_nothing_and_goes_when_its_square_opens():
    attempt = played("....*", (Act.QUESTION, 2, 0), (OPEN, 0, 0))
    assert (seen(attempt), attempt.state.questions) == ("0001#", 0)


def test_a_square_has_one_mark_at_a_time():
    questioned = played(CORNER_MINE, (FLAG, 0, 0), (Act.QUESTION, 0, 0)).state
    flagged = played(CORNER_MINE, (Act.QUESTION, 0, 0), (FLAG, 0, 0)).state
    assert (questioned.flags, questioned.questions) == (0, 1)
    assert (flagged.flags, flagged.questions) == (1, 0)


@pytest.mark.parametrize("act", [OPEN, CHORD, FLAG, Act.QUESTION, Act.UNMARK, Act.FLAG_CHORD])
def test_a_click_on_a_number_with_nothing_to_do_changes_nothing(act):
    before = played(CORNER_MINE, (OPEN, 1, 1))
    assert played(CORNER_MINE, (OPEN, 1, 1), (act, 1, 1)).state == before.state


def test_a_chord_opens_the_other_neighbours_and_their_blanks_spread():
    attempt = played("*.... ..... .....", (OPEN, 1, 1), (FLAG, 0, 0), (CHORD, 1, 1))
    assert seen(attempt) == "F1000 11000 00000"


def test_a_chord_needs_exactly_as_many_flags_as_its_number():
    attempt = played(CORNER_MINE, (OPEN, 1, 1), (FLAG, 0, 0), (FLAG, 1, 0), (CHORD, 1, 1))
    assert seen(attempt) == "FF# #1# ###"


def test_a_chord_on_a_covered_square_does_nothing():
    assert seen(played(CORNER_MINE, (FLAG, 0, 0), (CHORD, 1, 1))) == "F## ### ###"


def test_a_chord_with_wrong_flags_hits_every_mine_that_it_uncovers():
    attempt = played("*.* ... ...", (OPEN, 1, 1), (FLAG, 0, 2), (FLAG, 2, 2), (CHORD, 1, 1))
    assert attempt.status is Status.LOST
    assert attempt.state.hit == attempt.field.mines


def test_a_flag_chord_flags_the_neighbours_of_a_full_number():
    attempt = played("..*. ..*.", (OPEN, 0, 0), (Act.FLAG_CHORD, 1, 0))
    assert seen(attempt) == "02F# 02F#"


def test_a_flag_chord_on_a_covered_square_gives_nothing_away():
    assert seen(played(".*.", (Act.FLAG_CHORD, 0, 0))) == "###"
