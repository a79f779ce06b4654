"""The words for an argument by contradiction, a step on each page."""

from collections.abc import Iterator

from ...engine.squares import Squares
from ...logic.prove.arguments import Argument, Clash
from ...logic.prove.counting import LayoutCount, Leftover
from ...logic.prove.reasons import Hint
from ...logic.solve.clues import NOTHING, Known, squares_of
from ..message import Message, Plural
from ..speech import Marks, Speech
from . import counting
from .scene import Scene
from .steps import allows, needs, so, tell_step

# Translators: {safe} and {mines} are pictures of covered squares; the count is how many.
IS_SAFE = Plural("The square {safe} is safe.", "The squares {safe} are safe.")
IS_MINE = Plural("The square {mines} is a mine.", "The squares {mines} are mines.")
# Translators: {number} is a picture of an opened square, such as a 2.
OR_TOO_MANY = Message("Otherwise the {number} would get too many mines.")
OR_TOO_FEW = Message("Otherwise the {number} would run short of mines.")
OR_MISCOUNT = Message("Otherwise the field’s mines would not add up.")
OR_NO_LAYOUT = Message("Otherwise the marked numbers could not all be right.")

# Translators: {square} is a picture of one covered square.
SUPPOSE_MINE = Message("Suppose {square} is a mine.")
SUPPOSE_SAFE = Message("Suppose {square} is safe.")
TWO_CASES = Message("Now there are two cases.")
CASE_FAILS = Message("That case fails.")
CANNOT_BE = Message("What we supposed cannot be true.")
SAME_FOR = Message("The same goes for {squares}.")

TOO_MANY = Plural(
    "But now the {number} touches {count} mine.", "But now the {number} touches {count} mines."
)
ROOM_ELSEWHERE = Plural(
    "But the {number} has only {count} other square.",
    "But the {number} has only {count} other squares.",
)
NO_ROOM_ELSEWHERE = Message("But the {number} has no other square.")

NO_LAYOUT = Message("Then every way to place the mines breaks one of the marked numbers.")
WRONG_TOTALS = Message("Every way to satisfy the marked numbers takes too many or too few.")
AT_LEAST = Plural(
    "This part takes at least {count} mine, as shown.",
    "This part takes at least {count} mines, as shown.",
)
AT_MOST = Plural(
    "This part takes at most {count} mine, as shown.",
    "This part takes at most {count} mines, as shown.",
)
ALL_AT_LEAST = Plural(
    "The marked numbers take at least {count} mine.",
    "The marked numbers take at least {count} mines.",
)
ALL_AT_MOST = Plural(
    "The marked numbers take at most {count} mine.",
    "The marked numbers take at most {count} mines.",
)


def tell_claim(scene: Scene, hint: Hint, argument: Argument | LayoutCount) -> list[str]:
    """What the pages will show."""
    if hint.safe:
        claim = IS_SAFE(hint.safe.bit_count(), safe=scene.squares(hint.safe))
    else:
        claim = IS_MINE(hint.mined.bit_count(), mines=scene.squares(hint.mined))
    if hint.counts_mines:
        return [claim, OR_MISCOUNT()]
    if isinstance(argument, LayoutCount) or argument.clash is None:
        return [claim, OR_NO_LAYOUT()]
    square, _, missing, *_ = argument.clash.numbers[0]
    return [claim, (OR_TOO_MANY if missing < 0 else OR_TOO_FEW)(number=scene.number(square))]


def tell_conclusion(scene: Scene, hint: Hint, supposed: Known) -> list[str]:
    square = supposed.squares
    told = [CANNOT_BE(), so(scene, hint.safe & square, hint.mined & square)]
    if alike := (hint.safe | hint.mined) & ~square:
        told.append(SAME_FOR(squares=scene.squares(alike)))
    return told


class Supposing:
    """The pages up to the contradiction. Each marks all that is supposed so far."""

    def __init__(self, hint: Hint) -> None:
        self._hint = hint

    def pages(self, argument: Argument | LayoutCount) -> Iterator[Speech]:
        scene = self._scene(self._hint.clues, argument.supposed)
        yield scene.say(_suppose(scene, argument.supposed))
        yield from (
            self._tally(argument) if isinstance(argument, LayoutCount) else self._line(argument)
        )

    def _scene(self, clues: Squares, supposed: Known, shared: Squares = 0) -> Scene:
        hint = self._hint
        marks = Marks(
            clues,
            hint.given.safe,
            hint.given.mined & ~hint.flags,
            shared,
            supposed_safe=supposed.safe,
            supposed_mines=supposed.mined,
            counter=hint.counts_mines,
        )
        return Scene(hint.position, marks, hint.flags)

    def _line(self, argument: Argument, known: Known = NOTHING) -> Iterator[Speech]:
        known = known.plus(*argument.supposed)
        for step in argument.steps:
            mines, known = known.mined | self._hint.given.mined, known.plus(step.safe, step.mined)
            scene = self._scene(step.clues, known, step.shared)
            yield scene.say(*tell_step(scene, step, mines, supposing=True))
        if argument.clash:
            yield self._clash(argument.clash, known)
            return
        for case in argument.cases:
            scene = self._scene(0, known.plus(*case.supposed))
            if case is argument.cases[0]:
                yield scene.say(TWO_CASES(), _suppose(scene, case.supposed))
            else:
                yield scene.say(CASE_FAILS(), so(scene, *case.supposed, supposing=True))
            yield from self._line(case, known)

    def _clash(self, clash: Clash, known: Known) -> Speech:
        if clash.rest:
            scene = self._scene(squares_of(clash.numbers), known)
            return scene.say(*counting.tell_miscount(scene, Leftover(clash.numbers, clash.rest)))
        clue, other = clash.numbers[0], clash.numbers[-1]
        shared = 0 if other is clue else clue.unknowns & other.unknowns
        scene = self._scene(squares_of(clash.numbers), known, shared)
        number, room = scene.number(clue.square), (clue.unknowns & ~shared).bit_count()
        if clue.missing < 0:
            touched = scene.position.numbers[clue.square] - clue.missing
            return scene.say(TOO_MANY(touched, number=number))
        if not shared:
            return scene.say(needs(scene, clue), counting.room_left(room))
        ending = ROOM_ELSEWHERE(room, number=number) if room else NO_ROOM_ELSEWHERE(number=number)
        return scene.say(needs(scene, clue), allows(scene, other), ending)

    def _tally(self, tally: LayoutCount) -> Iterator[Speech]:
        shown, left = tally.supposed, counting.mines_left(tally.left)
        for clues, mines in tally.groups:
            shown = shown.plus(mined=mines)
            takes = AT_LEAST if tally.room is None else AT_MOST
            yield self._scene(clues, shown).say(takes(mines.bit_count()))
        scene = self._scene(self._hint.clues, shown)
        taken = (shown.mined & ~tally.supposed.mined).bit_count()
        if not tally.groups:
            yield scene.say(left, WRONG_TOTALS()) if tally.counts_mines else scene.say(NO_LAYOUT())
        elif tally.room is None:
            yield scene.say(left, ALL_AT_LEAST(taken), counting.TOO_MANY())
        else:
            yield scene.say(left, ALL_AT_MOST(taken), counting.no_room_for_the_rest(tally.room))


def _suppose(scene: Scene, supposed: Known) -> str:
    sentence = SUPPOSE_MINE if supposed.mined else SUPPOSE_SAFE
    return sentence(square=scene.squares(supposed.squares))
