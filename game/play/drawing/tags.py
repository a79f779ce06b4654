"""The attributes by which the styles draw marks and special clues on squares."""

from collections.abc import Mapping
from typing import TypeAlias

from ...engine.squares import Square, Squares, each
from ...text.speech import Marks
from ..picture import Picture

# One attribute's value on each square that has it.
Tags: TypeAlias = Mapping[Square, str]


def mark_tags(marks: Marks, board: Squares) -> dict[str, Tags]:
    """A clue may also lie off the `board`."""
    hints = _named(clue=marks.clues & board, safe=marks.safe, mine=marks.mined)
    return {
        "data-hint": hints | dict.fromkeys(each(marks.wrong_flag), "wrong-flag"),
        "data-suppose": _named(safe=marks.supposed_safe, mine=marks.supposed_mines),
        "data-ghost": dict.fromkeys(each(marks.ghosts), ""),
        "data-shared": {
            square: str(shading)
            for shading, group in enumerate(marks.groups, 1)
            for square in each(group)
        },
        "data-best": dict.fromkeys(each(marks.best), ""),
    }


def outlined(marks: Marks, picture: Picture) -> list[Squares]:
    """What is to be looked at as a whole, and the squares of each clue that lies off the board."""
    sets = [marks.outline] if marks.outline else []
    if picture.rules:
        places = each(marks.clues & ~picture.numbered)
        sets += filter(None, map(picture.counted_by, places))
    return sets


def clue_tags(picture: Picture) -> dict[str, Tags]:
    rules, colours = picture.rules, {}
    if rules.totals:
        from .totals import colours_of

        colours = colours_of(rules.totals)
    return {
        "data-colour": colours,
        "data-run": _named(
            together=rules.marked & ~picture.apart, apart=rules.marked & picture.apart
        ),
        "data-given": dict.fromkeys(each(rules.given_mines), ""),
        "data-reading": {at: str(picture.readings[at]) for at in each(rules.counting_mines)},
    }


def board_tags(picture: Picture) -> dict[str, bool]:
    """Those of the board as a whole. A 0 that opens nothing is a number like any other."""
    rules = picture.rules
    return {"data-zeros": rules.liar or rules.no_flood, "data-liars": rules.liar}


def _named(**sets: Squares) -> dict[Square, str]:
    return {square: name for name, squares in sets.items() for square in each(squares)}
