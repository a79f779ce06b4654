"""The words for an argument by contradiction, a step on each page."""

from collections.abc import Iterator
from itertools import groupby
from typing import TypeAlias

from ...engine.squares import Squares, only
from ...logic.prove.arguments import Argument, Deduction
from ...logic.prove.layouts import LayoutCount
from ...logic.prove.reasons import ClueIndex, Hint
from ...logic.solve.clues import NOTHING, Known
from ..message import Message, Plural
from ..speech import Marks, Speech
from .clues import mines_left, so, tell_unmet
from .counting import TOO_MANY
from .scene import Scene
from .steps import shading_of, tell_step

# Translators: {safe} and {mines} are pictures of covered squares; the count is how many.
IS_SAFE = Plural("The square {safe} is safe.", "The squares {safe} are safe.")
IS_MINE = Plural("The square {mines} is a mine.", "The squares {mines} are mines.")
OR_FAILS = Message("Otherwise the {number} could not be right.")
OR_MISCOUNT = Message("Otherwise the field’s mines would not add up.")
OR_NO_LAYOUT = Message("Otherwise the marked clues could not all be right.")

# Translators: {square} is a picture of one covered square.
SUPPOSE_MINE = Message("Suppose {square} is a mine.")
SUPPOSE_SAFE = Message("Suppose {square} is safe.")
# Translators: {numbers} is a row of pictures of two or more opened squares.
ALL_SATISFIED = Message("Each of {numbers} already touches all its mines.")
ALL_FULL = Message("Each of {numbers} has just enough squares left for its mines.")
TWO_CASES = Message("Now there are two cases.")
CASE_FAILS = Message("That case fails.")
NOT_A_MINE = Message("So {square} cannot be a mine.")
NOT_SAFE = Message("So {square} cannot be safe.")
SAME_FOR = Message("The same goes for {squares}.")

NO_LAYOUT = Message("Then every way to place the mines breaks one of the marked clues.")
WRONG_TOTALS = Message("Every way to satisfy the marked clues takes too many or too few.")
OTHERS_HOLD = Plural(
    "The rest do not fit in the {count} square that remains.",
    "The rest do not fit in the {count} squares that remain.",
)
NO_OTHER_SQUARE = Message("The rest have nowhere to go.")
AT_LEAST = Plural(
    "This part takes at least {count} mine, as shown.",
    "This part takes at least {count} mines, as shown.",
)
AT_MOST = Plural(
    "This part takes at most {count} mine, as shown.",
    "This part takes at most {count} mines, as shown.",
)
ALL_AT_LEAST = Plural(
    "The marked clues take at least {count} mine.",
    "The marked clues take at least {count} mines.",
)
ALL_AT_MOST = Plural(
    "The marked clues take at most {count} mine.",
    "The marked clues take at most {count} mines.",
)

# A page whose sentences may yet be added to.
_Draft: TypeAlias = tuple[Scene, list[str]]


def tell_claim(scene: Scene, hint: Hint) -> list[str]:
    """What the pages will show."""
    mines, safe = hint.mined.bit_count(), hint.safe.bit_count()
    told = [IS_MINE(mines, mines=scene.squares(hint.mined))] if mines else []
    told += [IS_SAFE(safe, safe=scene.squares(hint.safe))] if safe else []
    if not hint.suppositions:
        return told
    clash = hint.reason.clash if isinstance(hint.reason, Argument) else None
    if clash and len(clash.numbers) == 1 and clash.clues & hint.places:
        return [*told, OR_FAILS(number=scene.number(clash.numbers[0].square))]
    return [*told, OR_MISCOUNT() if hint.counts_mines else OR_NO_LAYOUT()]


class Supposing:
    """The pages of an argument. Each marks all that is supposed so far."""

    def __init__(self, hint: Hint) -> None:
        self._hint = hint
        self._counter = only(ClueIndex(hint.position).counter)

    def pages(self, argument: Argument | LayoutCount) -> list[Speech]:
        """The supposition opens the first, and the last ends by taking it back."""
        drafts = list(
            self._line(argument) if isinstance(argument, Argument) else self._tally(argument)
        )
        supposed, (scene, told) = argument.supposed, drafts[0]
        told.insert(0, _suppose(scene, supposed))
        scene, told = drafts[-1]
        denial = NOT_A_MINE if supposed.mined else NOT_SAFE
        told.append(denial(square=scene.squares(supposed.squares)))
        if alike := (self._hint.safe | self._hint.mined) & ~supposed.squares:
            told.append(SAME_FOR(squares=scene.squares(alike)))
        return [scene.say(*told) for scene, told in drafts]

    def _scene(self, places: Squares, supposed: Known, groups: tuple[Squares, ...] = ()) -> Scene:
        hint = self._hint
        ghosts = hint.given.mined & ~hint.flags
        marks = Marks(
            places & ~self._counter,
            hint.given.safe,
            ghosts,
            groups,
            supposed_safe=supposed.safe,
            supposed_mines=supposed.mined,
            counter=bool(places & self._counter),
            ghosts=ghosts,
        )
        return Scene(hint.position, marks, hint.flags, hint.given.mined)

    def _line(self, argument: Argument, known: Known = NOTHING) -> Iterator[_Draft]:
        known = known.plus(*argument.supposed)
        for _, (step, *alike) in groupby(argument.steps, self._likeness):
            known = known.plus(step.safe, step.mined)
            if not alike:
                yield self._step(step, known)
                continue
            places, found = step.clues, Known(step.safe, step.mined)
            for other in alike:
                places, found = places | other.clues, found.plus(other.safe, other.mined)
            known = known.plus(*found)
            scene, reason = self._scene(places, known), ALL_SATISFIED if step.safe else ALL_FULL
            yield scene, [reason(numbers=scene.numbers(places)), *so(scene, *found)]
        if (clash := argument.clash) and clash.givers:
            yield self._step(clash, known)
        elif clash:
            scene = self._scene(clash.clues, known)
            yield scene, tell_unmet(scene, clash.numbers[0])
        for case in argument.cases:
            scene = self._scene(0, known.plus(*case.supposed))
            if case is argument.cases[0]:
                yield scene, [TWO_CASES(), _suppose(scene, case.supposed)]
            else:
                yield scene, [CASE_FAILS(), *so(scene, *case.supposed)]
            yield from self._line(case, known)

    def _likeness(self, step: Deduction) -> object:
        """Plain numbers that are met one after another share a page, as do those that are full."""
        is_plain = step.clues.bit_count() == 1 and step.clues & self._hint.position.plain_numbers
        return step.rule if is_plain else step

    def _step(self, step: Deduction, known: Known) -> _Draft:
        scene = self._scene(step.clues, known, shading_of(step))
        return scene, tell_step(scene, step)

    def _tally(self, tally: LayoutCount) -> Iterator[_Draft]:
        shown, left = tally.supposed, mines_left(tally.left)
        if tally.groups:
            yield self._scene(0, shown), []
        for clues, mines in tally.groups:
            shown = shown.plus(mined=mines)
            takes = AT_LEAST if tally.room is None else AT_MOST
            yield self._scene(clues, shown), [takes(mines.bit_count())]
        scene = self._scene(self._hint.places | self._counter * self._hint.counts_mines, shown)
        taken = (shown.mined & ~tally.supposed.mined).bit_count()
        if not tally.groups:
            yield scene, [left, WRONG_TOTALS()] if tally.counts_mines else [NO_LAYOUT()]
        elif tally.room is None:
            yield scene, [left, ALL_AT_LEAST(taken), TOO_MANY()]
        else:
            no_room = OTHERS_HOLD(tally.room) if tally.room else NO_OTHER_SQUARE()
            yield scene, [left, ALL_AT_MOST(taken), no_room]


def _suppose(scene: Scene, supposed: Known) -> str:
    sentence = SUPPOSE_MINE if supposed.mined else SUPPOSE_SAFE
    return sentence(square=scene.squares(supposed.squares))
