"""The words for what one clue says, of whichever kind: what it needs, allows and proves alone."""

from ...engine.clues import Clue, ClueKind
from ...engine.squares import Squares
from ...logic.solve.clues import Demand
from ..message import Message, Plural
from .scene import Scene

# Translators: {safe} and {mines} are pictures of covered squares; the count is how many.
SO_SAFE = Plural("So {safe} is safe.", "So {safe} are safe.")
SO_MINES = Plural("So {mines} is a mine.", "So {mines} are mines.")
SO_SAFE_IF = Plural("So {safe} would be safe.", "So {safe} would be safe.")
SO_MINES_IF = Plural("So {mines} would be a mine.", "So {mines} would be mines.")
# Translators: this follows "So … is a mine".
AND_SAFE = Plural("And {safe} is safe.", "And {safe} are safe.")
AND_SAFE_IF = Plural("And {safe} would be safe.", "And {safe} would be safe.")

# Translators: in every proof, {number} is a picture of a clue: an opened square such as a 2, or a
# small label such as “row” or “block”. {numbers} is a row of two or more such pictures.
BLANK = Message("The {number} touches no mines.")
HAS_NONE = Message("The {number} has no mines.")
SATISFIED = Plural(
    "The {number} already touches its mine: {mines}.",
    "The {number} already touches its {count} mines: {mines}.",
)
HAS_ALL = Plural(
    "The {number} already has its mine: {mines}.",
    "The {number} already has its {count} mines: {mines}.",
)
FULL = Plural(
    "The {number} touches only {count} covered square.",
    "The {number} touches only {count} covered squares.",
)
FULL_REST = Plural(
    "The {number} still needs {count} mine, and has only {count} square left.",
    "The {number} still needs {count} mines, and has only {count} squares left.",
)
NEEDS = Plural("The {number} needs {count} mine.", "The {number} needs {count} mines.")
NEEDS_MORE = Plural(
    "The {number} needs {count} more mine.", "The {number} needs {count} more mines."
)
NEEDS_AT_LEAST = Plural(
    "The {number} still needs at least {count} mine.",
    "The {number} still needs at least {count} mines.",
)
TAKES_AT_MOST = Plural(
    "The {number} can still take at most {count} mine.",
    "The {number} can still take at most {count} mines.",
)
TOO_MANY = Plural(
    "But now the {number} touches {count} mine.", "But now the {number} touches {count} mines."
)
OVERFILLED = Message("But that gives the {number} too many mines.")
ONLY_ROOM_FOR = Plural(
    "But it has only {count} square left.", "But it has only {count} squares left."
)
NO_ROOM = Message("But it has no square left.")

MINES_LEFT = Plural("The field has {count} mine left.", "The field has {count} mines left.")
NONE_LEFT = Message("The field has no mines left.")
NO_MINES = Message("This field has no mines.")
ALL_FOUND = Plural("The field’s only mine is found.", "All {count} of the field’s mines are found.")
ALL_MINES = Plural(
    "The field has {count} mine left, and only {count} square to hold it.",
    "The field has {count} mines left, and only {count} squares to hold them.",
)
OVER_THE_COUNT = Message("But that is more mines than the field has.")

# Translators: a liar shows one mine too many or one too few. {low} and {high} count mines.
LIES = Plural("The {number} has {low} or {count} mine.", "The {number} has {low} or {count} mines.")
ZERO_LIES = Message("The {number} can only mean 1.")
LIES_HIGH = Message("The {number} has no room for {high}, so it means {low}.")
LIES_LOW = Message("The {number} is past {low} already, so it means {high}.")
LIE_FAILS = Message("But now it cannot have that many.")

QUAD = Message("Every 2×2 block has a mine.")
QUAD_FULL = Message("The {number} has none yet, and only one square left.")
QUAD_FAILS = Message("But that leaves the {number} without a mine.")
NO_THREE = Message("No three mines lie side by side in a line.")
NO_THREE_FULL = Message("The {number} has two already: {mines}.")
NO_THREE_FAILS = Message("But that puts three mines in a line: {mines}.")
COUNTS_FAR = Message("The {number} counts the mines within two steps of it.")

# Translators: a run is an unbroken line or arc of mines. "Its mines" are those of a clue.
TOGETHER = Message("Its mines lie together, in one run.")
APART = Message("Its mines lie apart, not all in one run.")
RUN_COVERS = Message("Every run that fits covers {mines}.")
RUN_MISSES = Message("No run that fits reaches {safe}.")
WOULD_JOIN = Plural(
    "A mine on {safe} would make one run.", "A mine on any of {safe} would make one run."
)
ONLY_BREAK = Message("Every way to keep them apart uses {mines}.")
THAT_IS_SAFE = Plural("So that square is safe.", "So those squares are safe.")
THAT_IS_A_MINE = Plural("So that square is a mine.", "So those squares are mines.")
NOT_TOGETHER = Message("But now the mines of the {number} cannot lie together.")
NOT_APART = Message("But now the mines of the {number} cannot lie apart.")

_TOUCHING = (ClueKind.NUMBER, ClueKind.LIAR)


def so(scene: Scene, safe: Squares = 0, mined: Squares = 0) -> list[str]:
    """The conclusions, mines first."""
    mines, safes = SO_MINES, AND_SAFE if mined else SO_SAFE
    if scene.is_supposing:
        mines, safes = SO_MINES_IF, AND_SAFE_IF if mined else SO_SAFE_IF
    told = [mines(mined.bit_count(), mines=scene.squares(mined))] if mined else []
    return [*told, safes(safe.bit_count(), safe=scene.squares(safe))] if safe else told


def mines_left(count: int) -> str:
    return MINES_LEFT(count) if count else NONE_LEFT()


def has_some(scene: Scene, demand: Demand) -> bool:
    """Whether some of its mines are known."""
    return bool(scene.mines_of(demand))


def introduce(scene: Scene, demand: Demand) -> list[str]:
    """The rule behind a clue that is not a plain number or total, once in a scene."""
    clue = scene.clues[demand.square]
    match clue.kind:
        case ClueKind.LIAR:
            return scene.once(_lie(scene, clue, demand))
        case ClueKind.COUNTING_MINE:
            return scene.once(COUNTS_FAR(number=scene.number(clue.place)))
        case ClueKind.QUAD | ClueKind.NO_THREE:
            return scene.once(QUAD() if clue.kind is ClueKind.QUAD else NO_THREE())
        case _:
            return []


def needs(scene: Scene, demand: Demand) -> list[str]:
    """The fewest mines that a clue still asks for."""
    if demand.square == scene.clues.counter:
        return [mines_left(demand.missing)]
    told, more = introduce(scene, demand), has_some(scene, demand)
    if not demand.missing and scene.clues[demand.square].kind is ClueKind.LIAR:
        return told
    sentence = NEEDS_AT_LEAST if demand.leeway else NEEDS_MORE if more else NEEDS
    return [*told, sentence(demand.missing, number=scene.number(demand.square))]


def limit(scene: Scene, demand: Demand) -> list[str]:
    """The most mines that a clue still allows, unless its number says that at a glance."""
    kind, more = scene.clues[demand.square].kind, has_some(scene, demand)
    if kind is ClueKind.NUMBER or (kind is ClueKind.LIAR and not more):
        return introduce(scene, demand)
    if not demand.leeway:
        return needs(scene, demand)
    most = TAKES_AT_MOST(demand.most, number=scene.number(demand.square))
    return [*introduce(scene, demand), most]


def tell_alone(scene: Scene, demand: Demand, safe: Squares, mined: Squares) -> list[str]:
    """What a clue proves by itself."""
    if demand.runs is not None and demand.most and demand.to_spare:
        return _run(scene, demand, safe, mined)
    told = introduce(scene, demand)
    return [*told, _full(scene, demand) if mined else _met(scene, demand), *so(scene, safe, mined)]


def tell_unmet(scene: Scene, demand: Demand) -> list[str]:
    """Why a clue cannot hold, under what is supposed."""
    clue, mines = scene.clues[demand.square], scene.mines_of(demand)
    found, room = mines.bit_count(), demand.unknowns.bit_count()
    is_over = not clue.counts >> found
    if clue.kind is ClueKind.NO_THREE:
        return [NO_THREE_FAILS(mines=scene.squares(mines))]
    if clue.kind is ClueKind.COUNTER and is_over:
        return [OVER_THE_COUNT()]
    number = scene.number(clue.place)
    if clue.kind is ClueKind.QUAD:
        return [QUAD_FAILS(number=number)]
    if clue.counts >> found & (2 << room) - 1:
        return [(NOT_APART if clue.apart else NOT_TOGETHER)(number=number)]
    if clue.kind is ClueKind.LIAR:
        ending = TOO_MANY(found, number=number) if is_over or (found and not room) else LIE_FAILS()
        return [_either(scene, clue), ending]
    if is_over:
        is_number = clue.kind is ClueKind.NUMBER
        return [TOO_MANY(found, number=number) if is_number else OVERFILLED(number=number)]
    lacking = Demand(clue.place, demand.unknowns, (clue.number or 0) - found)
    return [*needs(scene, lacking), ONLY_ROOM_FOR(room) if room else NO_ROOM()]


def _met(scene: Scene, demand: Demand) -> str:
    kind, mines = scene.clues[demand.square].kind, scene.mines_of(demand)
    if kind is ClueKind.COUNTER:
        return ALL_FOUND(total) if (total := scene.position.mine_total) else NO_MINES()
    number = scene.number(demand.square)
    if not mines:
        return (
            ""
            if kind is ClueKind.LIAR
            else (BLANK if kind in _TOUCHING else HAS_NONE)(number=number)
        )
    if kind is ClueKind.NO_THREE:
        return NO_THREE_FULL(number=number, mines=scene.squares(mines))
    sentence = SATISFIED if kind in _TOUCHING else HAS_ALL
    return sentence(mines.bit_count(), number=number, mines=scene.squares(mines))


def _full(scene: Scene, demand: Demand) -> str:
    clue = scene.clues[demand.square]
    if clue.kind is ClueKind.COUNTER:
        return ALL_MINES(demand.missing)
    number = scene.number(clue.place)
    if clue.kind is ClueKind.QUAD:
        return QUAD_FULL(number=number)
    untouched = clue.kind in _TOUCHING and clue.squares & scene.position.covered == demand.unknowns
    return (FULL if untouched else FULL_REST)(demand.missing, number=number)


def _run(scene: Scene, demand: Demand, safe: Squares, mined: Squares) -> list[str]:
    told = [*needs(scene, demand), APART() if demand.apart else TOGETHER()]
    if mined:
        reason = ONLY_BREAK if demand.apart else RUN_COVERS
        told += reason(mines=scene.squares(mined)), THAT_IS_A_MINE(mined.bit_count())
    if safe:
        count, squares = safe.bit_count(), scene.squares(safe)
        told.append(WOULD_JOIN(count, safe=squares) if demand.apart else RUN_MISSES(safe=squares))
        told.append(THAT_IS_SAFE(count))
    return told


def _lie(scene: Scene, clue: Clue, demand: Demand) -> str:
    shown, number = clue.number or 0, scene.number(clue.place)
    if demand.leeway or not shown:
        return _either(scene, clue)
    means = scene.mines_of(demand).bit_count() + demand.missing
    return (LIES_HIGH if means < shown else LIES_LOW)(number=number, low=shown - 1, high=shown + 1)


def _either(scene: Scene, clue: Clue) -> str:
    shown, number = clue.number or 0, scene.number(clue.place)
    return LIES(shown + 1, number=number, low=shown - 1) if shown else ZERO_LIES(number=number)
