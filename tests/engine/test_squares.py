import pytest

from game.engine.squares import each, first, gather, holds, only


@pytest.mark.parametrize("members", [[0], [5], [0, 1, 31, 32, 63, 64, 10_099]])
def test_a_set_gives_back_its_squares_in_reading_order(members):
    squares = gather(members[::-1] + members)
    assert list(each(squares)) == members
    assert first(squares) == members[0]
    assert [square for square in range(10_100) if holds(squares, square)] == members


def test_the_smallest_sets():
    assert gather([]) == 0
    assert list(each(0)) == []
    assert list(each(only(40))) == [40]
