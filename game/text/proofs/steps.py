"""The words for a step of the four rules."""

from ...engine.squares import Squares
from ...logic.solve.clues import Demand, union
from ...logic.solve.steps import PATTERNS, Rule, Step
from ..message import Message, Plural
from .scene import Scene

# Translators: {safe} and {mines} are pictures of covered squares; the count is how many.
SO_SAFE = Plural("So {safe} is safe.", "So {safe} are safe.")
SO_MINES = Plural("So {mines} is a mine.", "So {mines} are mines.")
SO_SAFE_IF = Plural("So {safe} would be safe.", "So {safe} would be safe.")
SO_MINES_IF = Plural("So {mines} would be a mine.", "So {mines} would be mines.")

# Translators: {number} is a picture of an opened square, such as a 2.
BLANK = Message("The {number} touches no mines.")
SATISFIED = Plural(
    "The {number} already touches its mine: {mines}.",
    "The {number} already touches its {count} mines: {mines}.",
)
FULL = Plural(
    "The {number} touches only {count} covered square.",
    "The {number} touches only {count} covered squares.",
)
FULL_REST = Plural(
    "The {number} still needs {count} mine, and has only {count} square left.",
    "The {number} still needs {count} mines, and has only {count} squares left.",
)
# Translators: {numbers} is a row of pictures of two or more opened squares.
ALL_SATISFIED = Message("Each of {numbers} already touches all its mines.")
ALL_FULL = Message("Each of {numbers} has just enough squares left for its mines.")

NEEDS = Plural("The {number} needs {count} mine.", "The {number} needs {count} mines.")
NEEDS_MORE = Plural(
    "The {number} needs {count} more mine.", "The {number} needs {count} more mines."
)
# Translators: {shared} is a picture of the squares that two numbers both touch.
NEEDS_AMONG = Plural(
    "The {number} needs {count} mine, in one of {shared}.",
    "The {number} needs {count} mines, all among {shared}.",
)
NEEDS_MORE_AMONG = Plural(
    "The {number} needs {count} more mine, in one of {shared}.",
    "The {number} needs {count} more mines, all among {shared}.",
)
ALLOWS = Plural(
    "The {number} allows only {count} mine in {shared}.",
    "The {number} allows only {count} mines in {shared}.",
)
ALLOWS_MORE = Plural(
    "The {number} allows only {count} more mine in {shared}.",
    "The {number} allows only {count} more mines in {shared}.",
)
# Translators: this follows "So … is a mine", and speaks of the first number's remaining mines.
REST_AMONG = Plural("The other is in one of {shared}.", "The other {count} are among {shared}.")
COMPLETES = Message("That gives the {number} all its mines.")

# Translators: {pattern} is 1-2-1 or 1-2-2-1.
PATTERN = Message("This is the {pattern} pattern.")
HIDDEN_PATTERN = Message("Take away the known mines, and this is the {pattern} pattern.")
SIDE_BY_SIDE = Message("Side by side, they would be too many for the {first} or the {last}.")
SHARES_ONE = Message(
    "The {second} needs 2 mines, and can share only 1 with the {first}. "
    "The same goes for the {third} and the {last}."
)
SHARES_ONE_MORE = Message(
    "The {second} needs 2 more mines, and can share only 1 with the {first}. "
    "The same goes for the {third} and the {last}."
)
COMPLETES_BOTH = Message("That gives the {first} and the {last} their mines.")

NO_MINES = Message("This field has no mines.")
ALL_FOUND = Plural("The field’s only mine is found.", "All {count} of the field’s mines are found.")
ALL_MINES = Plural(
    "The field has {count} mine left, and only {count} square to hold it.",
    "The field has {count} mines left, and only {count} squares to hold them.",
)


def so(scene: Scene, safe: Squares = 0, mined: Squares = 0, supposing: bool = False) -> str:
    """The conclusion about either sort of square."""
    if safe:
        return (SO_SAFE_IF if supposing else SO_SAFE)(safe.bit_count(), safe=scene.squares(safe))
    sentence = SO_MINES_IF if supposing else SO_MINES
    return sentence(mined.bit_count(), mines=scene.squares(mined))


def needs(scene: Scene, clue: Demand) -> str:
    return _of_missing(scene, clue, NEEDS, NEEDS_MORE)


def allows(scene: Scene, clue: Demand) -> str:
    return _of_missing(scene, clue, ALLOWS, ALLOWS_MORE)


def tell_steps(scene: Scene, steps: tuple[Step, ...], mines: Squares) -> list[str]:
    if len(steps) == 1:
        return tell_step(scene, steps[0], mines)
    reason = ALL_SATISFIED if steps[0].safe else ALL_FULL
    safe, mined = union(step.safe for step in steps), union(step.mined for step in steps)
    return [reason(numbers=scene.numbers(scene.marks.clues)), so(scene, safe, mined)]


def tell_step(scene: Scene, step: Step, mines: Squares, supposing: bool = False) -> list[str]:
    """`mines` are those known before the step."""
    if step.pattern:
        return _pattern(scene, step, step.pattern)
    if step.rule is Rule.COMPARE:
        return _comparison(scene, step, supposing)
    reason = _single(scene, step.numbers[0], mines) if step.numbers else _counter(scene, step)
    return [reason, so(scene, step.safe, step.mined, supposing)]


def _single(scene: Scene, clue: Demand, mines: Squares) -> str:
    position, number = scene.position, scene.number(clue.square)
    around, shown = position.shape.neighbours(clue.square), position.numbers[clue.square]
    if clue.missing:
        untouched = around & position.covered == clue.unknowns
        return (FULL if untouched else FULL_REST)(clue.missing, number=number)
    if not shown:
        return BLANK(number=number)
    return SATISFIED(shown, number=number, mines=scene.squares(around & mines))


def _counter(scene: Scene, step: Step) -> str:
    if step.mined:
        return ALL_MINES(step.mined.bit_count())
    return ALL_FOUND(total) if (total := scene.position.mine_total) else NO_MINES()


def _comparison(scene: Scene, step: Step, supposing: bool) -> list[str]:
    needy, other = step.numbers
    if step.mined:
        told = [needs(scene, needy), allows(scene, other), so(scene, 0, step.mined, supposing)]
        if not step.safe:
            return told
        told.append(REST_AMONG(other.missing, shared=scene.shared))
    else:
        told = [_of_missing(scene, needy, NEEDS_AMONG, NEEDS_MORE_AMONG)]
    return [*told, COMPLETES(number=scene.number(other.square)), so(scene, step.safe, 0, supposing)]


def _pattern(scene: Scene, step: Step, pattern: str) -> list[str]:
    shown = tuple(scene.position.numbers[clue.square] for clue in step.numbers)
    first, *middle, last = (scene.number(clue.square) for clue in step.numbers)
    told = [(PATTERN if shown == PATTERNS[pattern] else HIDDEN_PATTERN)(pattern=pattern)]
    if len(middle) == 1:
        told += needs(scene, step.numbers[1]), SIDE_BY_SIDE(first=first, last=last)
    else:
        shares = SHARES_ONE if shown[1] == 2 else SHARES_ONE_MORE
        told.append(shares(first=first, second=middle[0], third=middle[1], last=last))
    completes = COMPLETES_BOTH(first=first, last=last)
    return [*told, so(scene, mined=step.mined), completes, so(scene, step.safe)]


def _of_missing(scene: Scene, clue: Demand, all_of_them: Plural, the_rest: Plural) -> str:
    sentence = all_of_them if clue.missing == scene.position.numbers[clue.square] else the_rest
    return sentence(clue.missing, number=scene.number(clue.square), shared=scene.shared)
