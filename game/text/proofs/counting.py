"""The words for proofs that count the mines left on the whole field."""

from ...engine.squares import Squares, first
from ...logic.prove.counting import Leftover
from ...logic.solve.clues import squares_of
from ..message import Message, Plural
from .scene import Scene
from .steps import needs, so

MINES_LEFT = Plural("The field has {count} mine left.", "The field has {count} mines left.")
NONE_LEFT = Message("The field has no mines left.")
# Translators: "it" is the last mine. {numbers} is a row of pictures of two or more opened squares.
MUST_TOUCH = Message("It must touch the {number}.")
MUST_TOUCH_ALL = Message("It must touch each of {numbers}.")
NEED_TOGETHER = Plural(
    "The numbers {numbers} share no square, and together need {count} mine.",
    "The numbers {numbers} share no square, and together need {count} mines.",
)
# Translators: {safe} is a picture of covered squares; the count is how many.
NONE_FOR = Plural(
    "That leaves none for {safe}, so it is safe.", "That leaves none for {safe}, so they are safe."
)
ONE_EACH = Plural(
    "That leaves {count} mine for the only other square.",
    "That leaves {count} mines for the {count} other squares.",
)

OVER_THE_COUNT = Message("But that is more mines than the field has.")
TOO_MANY = Message("That is too many.")
OTHERS_HOLD = Plural(
    "The rest do not fit in the {count} square that remains.",
    "The rest do not fit in the {count} squares that remain.",
)
NO_OTHER_SQUARE = Message("The rest have nowhere to go.")
ONLY_ROOM_FOR = Plural(
    "But it has only {count} square left.", "But it has only {count} squares left."
)
NO_ROOM = Message("But it has no square left.")


def mines_left(count: int) -> str:
    return MINES_LEFT(count) if count else NONE_LEFT()


def room_left(count: int) -> str:
    return ONLY_ROOM_FOR(count) if count else NO_ROOM()


def no_room_for_the_rest(room: int) -> str:
    return OTHERS_HOLD(room) if room else NO_OTHER_SQUARE()


def tell_last_mine(scene: Scene, clues: Squares, safe: Squares) -> list[str]:
    if clues.bit_count() == 1:
        place = MUST_TOUCH(number=scene.number(first(clues)))
    else:
        place = MUST_TOUCH_ALL(numbers=scene.numbers(clues))
    return [MINES_LEFT(1), place, NONE_FOR(safe.bit_count(), safe=scene.squares(safe))]


def tell_share(scene: Scene, share: Leftover) -> list[str]:
    rest, mines = share.rest.unknowns, share.rest.missing
    told = _demands(scene, share)
    if mines:
        return [*told, ONE_EACH(mines), so(scene, mined=rest)]
    return [*told, NONE_FOR(rest.bit_count(), safe=scene.squares(rest))]


def tell_miscount(scene: Scene, share: Leftover) -> list[str]:
    """The count of mines fails, in an argument."""
    rest, mines = share.rest.unknowns, share.rest.missing
    if not share.clues:
        return [MINES_LEFT(mines), room_left(rest.bit_count())] if mines > 0 else [OVER_THE_COUNT()]
    ending = no_room_for_the_rest(rest.bit_count()) if mines > 0 else TOO_MANY()
    return [*_demands(scene, share), ending]


def _demands(scene: Scene, share: Leftover) -> list[str]:
    if len(share.clues) == 1:
        demand = needs(scene, share.clues[0])
    else:
        demand = NEED_TOGETHER(share.needed, numbers=scene.numbers(squares_of(share.clues)))
    return [mines_left(share.needed + share.rest.missing), demand]
