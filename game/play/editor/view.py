"""How each square of a draft looks and reads. The board's own styles draw it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import compress, count
from operator import ne

from ...engine.field import Field
from ...engine.position import Position, position_of
from ...engine.rows import NUMBER_SIGNS
from ...engine.rule_checks import BrokenRule
from ...engine.squares import Square, Squares, each, holds
from ...text.board import clues, squares
from ...text.screens import editor as say
from ...text.tokens import COMMA
from ..drawing.tags import Tags, clue_tags
from ..picture import Picture
from .draft import Draft

_STATES = {"*": "mine", "-": "hole", "F": "flag", "Q": "quiet"} | dict.fromkeys("#.S", "covered")


class View:
    def __init__(self, draft: Draft, marked: Squares = 0, changed: Squares = 0) -> None:
        """Reasoning stops or clues clash at the `marked` squares. Mend has `changed` the others."""
        self.shape = draft.shape
        self.is_position = draft.is_position
        self._signs = " ".join(draft.rows)
        self._numbers = b""
        if draft.is_position:
            self.picture = self._picture_of(draft.snapshot.position)
        else:
            field = _as_far_as_it_holds(draft)
            self._numbers = field.numbers
            shown = position_of(field, field.safe if field.rules else 0, field.mines)
            rules = shown.rules._replace(given_mines=field.rules.given_mines)
            self.picture = self._picture_of(shown._replace(rules=rules))
        self._tags: dict[str, Tags] = clue_tags(self.picture) | {
            "data-marked": dict.fromkeys(each(marked), "true"),
            "data-changed": dict.fromkeys(each(changed), ""),
        }

    def changes_from(self, other: "View") -> set[Square]:
        """Of two views of one size."""
        if self.picture.rules.liar != other.picture.rules.liar:
            return set(each(self.shape.squares | self.shape.holes))
        found = {*_unlike(self._signs, other._signs), *_unlike(self._numbers, other._numbers)}
        for name, tags in self._tags.items():
            found.update(square for square, _ in {*tags.items()} ^ {*other._tags[name].items()})
        return {at for at in found if at < len(self._signs) and self._signs[at] != " "}

    def attributes(self, square: Square) -> dict[str, str | None]:
        """As in a game, except that mines, quiet squares and numbers to come all show."""
        sign, tags = self._signs[square], {name: it.get(square) for name, it in self._tags.items()}
        number = self._numbers[square] if sign in ".SG" else NUMBER_SIGNS.find(sign)
        state = _STATES.get(sign) or str(number)
        if tags["data-given"] is not None or tags["data-reading"] is not None:
            state = "flag"
        return tags | {
            "data-state": state,
            "data-sign": sign,
            "data-number": self._numeral(number, tags["data-run"]) if sign == "." else None,
            "aria-label": self._label(square, self._name(sign, state, number), tags),
        }

    def _picture_of(self, position: Position) -> Picture:
        """With nothing opened or flagged, every total shows its whole count."""
        rules, readings, apart = position.rules, position.readings, position.apart
        return Picture(self.shape, rules=rules, readings=readings, apart=apart)

    def _numeral(self, number: int, run: str | None) -> str:
        if run:
            return f"{{{number}}}" if run == "together" else f"-{number}-"
        return f"{number}±" if self.picture.rules.liar else str(number or "")

    def _name(self, sign: str, state: str, number: int) -> str:
        if sign in say.SAFE_SQUARES:
            return say.SAFE_SQUARES[sign](number=number)
        return squares.state_name(state)

    def _label(self, square: Square, name: str, tags: dict[str, str | None]) -> str:
        if (reading := tags["data-reading"]) is not None:
            name = clues.COUNTING_MINE(number=reading)
        elif holds(self.picture.rules.given_mines, square):
            name = clues.GIVEN_MINE()
        if run := tags["data-run"]:
            name = clues.RUNS[run](state=name)
        if colour := tags["data-colour"]:
            name = COMMA().join([name, clues.COLOUR_NAMES[int(colour)]()])
        if tags["data-marked"]:
            name = (say.CLASHING if self.is_position else say.UNDECIDED)(state=name)
        if tags["data-changed"] is not None:
            name = say.CHANGED(state=name)
        x, y = self.shape.xy(square)
        return squares.SQUARE(state=name, row=y + 1, column=x + 1)


def _as_far_as_it_holds(draft: Draft) -> Field:
    """The rules for blocks draw nothing, and the mines may not keep them yet."""
    with suppress(BrokenRule):
        return draft.with_rule("quad", False).with_rule("no-three", False).field
    return draft.bare_field


def _unlike(these: str | bytes, those: str | bytes) -> Iterator[Square]:
    return map(Square, compress(count(), map(ne, these, those)))
