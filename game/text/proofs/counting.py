"""The words for a sum of clues, be it a comparison of two or a count of many."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.squares import Squares
from ...logic.prove.bounds import Bound, Telling, telling_of
from ...logic.prove.sums import Sum
from ...logic.solve.clues import Demand, squares_of, union, unknowns_of
from ..message import Message, Plural
from ..tokens import SHADINGS
from .clues import has_some, introduce, limit, needs, so
from .scene import Scene

# Translators: {shared} is a picture of a shaded group of squares, which two clues both count.
NEEDS_AMONG = Plural(
    "The {number} needs {count} mine, in one of {shared}.",
    "The {number} needs {count} mines, all among {shared}.",
)
NEEDS_MORE_AMONG = Plural(
    "The {number} needs {count} more mine, in one of {shared}.",
    "The {number} needs {count} more mines, all among {shared}.",
)
# Translators: this follows "The 3 needs 3 mines".
AT_LEAST = Plural(
    "At least {count} of them is in {shared}.", "At least {count} of them are in {shared}."
)
PUTS_AT_LEAST = Plural(
    "The {number} needs at least {count} mine in {shared}.",
    "The {number} needs at least {count} mines in {shared}.",
)
EACH_PUTS = Plural(
    "Each of {numbers} must put at least {count} mine in its part of {shared}.",
    "Each of {numbers} must put at least {count} mines in its part of {shared}.",
)
ALL_PUT = Plural(
    "Together, {numbers} must put at least {count} mine in {shared}.",
    "Together, {numbers} must put at least {count} mines in {shared}.",
)
NEED_TOGETHER = Plural(
    "The numbers {numbers} share no square, and together need {count} mine.",
    "The numbers {numbers} share no square, and together need {count} mines.",
)
ALLOWS = Plural(
    "The {number} allows only {count} mine in {shared}.",
    "The {number} allows only {count} mines in {shared}.",
)
ALLOWS_MORE = Plural(
    "The {number} allows only {count} more mine in {shared}.",
    "The {number} allows only {count} more mines in {shared}.",
)
LEAVES_ONLY = Plural(
    "That leaves the {number} at most {count} mine for {shared}.",
    "That leaves the {number} at most {count} mines for {shared}.",
)
# Translators: "it" is the clue that needs mines, which was named just before.
EACH_GIVES = Plural(
    "Each of {numbers} gives it at most {count} mine, in {shared}.",
    "Each of {numbers} gives it at most {count} mines, in {shared}.",
)
TAKES_ALL = Message("The {number} has no other squares, so it takes all the mines of {numbers}.")
ALSO_TAKES_ALL = Message("The {number} also takes all the mines of {numbers}.")
ALL_ALLOW = Plural(
    "Together, {numbers} allow only {count} mine in {shared}.",
    "Together, {numbers} allow only {count} mines in {shared}.",
)
# Translators: this follows "So … is a mine", and speaks of the first number's remaining mines.
REST_AMONG = Plural("The other is in one of {shared}.", "The other {count} are among {shared}.")
COMPLETES = Message("That gives the {number} all its mines.")
NO_MORE_FIT = Message("No more mines fit in the shaded squares.")
# Translators: the sentences before gave each group a least or a most.
EXACT = Message("Each shaded group must then hold exactly that many.")
# Translators: {safe} is a picture of covered squares; the count is how many.
NONE_FOR = Plural(
    "That leaves none for {safe}, so it is safe.", "That leaves none for {safe}, so they are safe."
)
ONE_EACH = Plural(
    "That leaves {count} mine for the only other square.",
    "That leaves {count} mines for the {count} other squares.",
)

# Translators: the mines that two clues need, added up.
ADDED = Plural("Added up, {numbers} need {count} mine.", "Added up, {numbers} need {count} mines.")
ADDED_GIVE = Plural(
    "Added up, {numbers} give them at most {count} mine, in {shared}.",
    "Added up, {numbers} give them at most {count} mines, in {shared}.",
)
TWICE = Message("A mine counts twice where two clues of one sum overlap.")
# Translators: the mines that are needed, less those that can be given.
STILL_LACKING = Plural(
    "That leaves {count} mine to find, and only {mines} can give it.",
    "That leaves {count} mines to find, and only {mines} can give them.",
)
JUST_ENOUGH = Message("That is only just enough.")

ROOM_ELSEWHERE = Plural(
    "But the {number} has only {count} other square.",
    "But the {number} has only {count} other squares.",
)
NO_ROOM_ELSEWHERE = Message("But the {number} has no other square.")
TOO_MANY = Message("That is too many.")
TOO_MANY_FOR = Message("But that is too many for the {number}.")


class Count(NamedTuple):
    """The sentences that set out a sum, and those that draw from it."""

    premises: list[str]
    ending: list[str]


def groups_of(total: Sum) -> tuple[Squares, ...]:
    """The groups to shade. If they are too many to tell apart, they are one."""
    if not total.givers:
        return ()
    telling = telling_of(total)
    if telling is None:
        return (unknowns_of(total.needy) & unknowns_of(total.givers),)
    groups = tuple(bound.group for bound in telling.bounds)
    return groups if len(groups) <= SHADINGS else (union(groups),)


def tell_sum(scene: Scene, total: Sum) -> Count:
    telling = telling_of(total)
    if telling is None:
        return _ring(scene, total)
    if telling.is_chain:
        return _chain(scene, total, telling)
    return (_taking if telling.is_needy else _filling)(scene, total, telling)


def _taking(scene: Scene, total: Sum, telling: Telling) -> Count:
    """One clue needs all that the others can give."""
    premises = [*needs(scene, telling.last), *_bounds(scene, telling.bounds)]
    if total.slack:
        number, room = scene.number(telling.last.square), telling.rest.bit_count()
        short = ROOM_ELSEWHERE(room, number=number) if room else NO_ROOM_ELSEWHERE(number=number)
        return Count(premises, [short])
    ending = so(scene, mined=total.mined)
    if total.mined and (len(total.givers) > SHADINGS or scene.marks.counter):
        ending.insert(0, ONE_EACH(total.mined.bit_count()))
    if not total.safe:
        return Count(premises, ending)
    if len(total.givers) == 1:
        giver = total.givers[0]
        ending += (
            REST_AMONG(giver.most, shared=scene.shared),
            *_completing(scene, giver, total.safe),
        )
        return Count(premises, ending)
    takes = ALSO_TAKES_ALL if total.mined else TAKES_ALL
    number = scene.number(telling.last.square)
    ending.append(takes(number=number, numbers=scene.numbers(squares_of(total.givers))))
    return Count(premises, [*ending, *so(scene, total.safe)])


def _filling(scene: Scene, total: Sum, telling: Telling) -> Count:
    """The others give one clue all that it can take."""
    last = telling.last
    premises = [*limit(scene, last), *_bounds(scene, telling.bounds)]
    if total.slack:
        return Count(premises, [TOO_MANY_FOR(number=scene.number(last.square))])
    ending = _completing(scene, last, total.safe)
    if total.mined:
        ending += NO_MORE_FIT(), *so(scene, mined=total.mined)
    return Count(premises, ending)


def _chain(scene: Scene, total: Sum, telling: Telling) -> Count:
    first, *others = telling.bounds
    premises = _bound(scene, first)
    for bound in others:
        premises += _bound(scene, bound, is_linked=True)
    last, is_whole = telling.last, telling.rest == total.squares
    if telling.is_needy:
        ending = [*needs(scene, last), *([] if is_whole else [JUST_ENOUGH()])]
    else:
        ending = [*limit(scene, last), COMPLETES(number=scene.number(last.square))]
    return Count(
        premises, [*ending, "" if is_whole else EXACT(), *so(scene, total.safe, total.mined)]
    )


def _ring(scene: Scene, total: Sum) -> Count:
    needy, givers = total.needy, total.givers
    wanted, allowed = sum(clue.missing for clue in needy), sum(clue.most for clue in givers)
    premises = [
        *_introductions(scene, total.numbers),
        ADDED(wanted, numbers=scene.numbers(squares_of(needy))),
        ADDED_GIVE(allowed, numbers=scene.numbers(squares_of(givers)), shared=scene.shared),
        TWICE() if any(one.unknowns & other.unknowns for one, other in (needy, givers)) else "",
    ]
    lacking = (
        STILL_LACKING(wanted - allowed, mines=scene.squares(total.mined)) if total.mined else ""
    )
    return Count(premises, [lacking, JUST_ENOUGH(), *so(scene, total.safe, total.mined)])


def _completing(scene: Scene, giver: Demand, safe: Squares) -> list[str]:
    if safe and giver.square == scene.clues.counter:
        return [NONE_FOR(safe.bit_count(), safe=scene.squares(safe))]
    return [COMPLETES(number=scene.number(giver.square)), *so(scene, safe)]


def _bounds(scene: Scene, bounds: tuple[Bound, ...]) -> list[str]:
    """Those of a star. Many, or several that are alike, go in one sentence."""
    clues, counts = [bound.clue for bound in bounds], [bound.mines for bound in bounds]
    places, is_needy = squares_of(clues), bounds[0].is_needy
    are_plain = not places & ~scene.position.plain_numbers
    are_whole = all(bound.group == bound.clue.unknowns for bound in bounds)
    if len(bounds) > 1 and scene.marks.counter and are_plain and are_whole:
        return [NEED_TOGETHER(sum(counts), numbers=scene.numbers(places))]
    if len(bounds) > SHADINGS:
        told, sentence = _introductions(scene, clues), ALL_PUT if is_needy else ALL_ALLOW
        return [*told, sentence(sum(counts), numbers=scene.numbers(places), shared=scene.shared)]
    if len(bounds) > 1 and are_plain and len(set(counts)) == 1 and not (is_needy and are_whole):
        sentence = EACH_PUTS if is_needy else EACH_GIVES
        return [sentence(counts[0], numbers=scene.numbers(places), shared=scene.shared)]
    return [sentence for bound in bounds for sentence in _bound(scene, bound)]


def _bound(scene: Scene, bound: Bound, is_linked: bool = False) -> list[str]:
    """One that `is_linked` rests on the bound before it."""
    clue, is_needy, group, count = bound
    more = has_some(scene, clue)
    if is_needy and group != clue.unknowns:
        return [*needs(scene, clue), AT_LEAST(count, shared=scene.shaded(group))]
    told = (needs if clue.square == scene.clues.counter else introduce)(scene, clue)
    is_whole = group == clue.unknowns and not clue.leeway
    if is_linked and not is_needy:
        sentence = LEAVES_ONLY
    elif is_needy and clue.leeway:
        sentence = PUTS_AT_LEAST
    elif is_needy or (is_whole and (scene.marks.counter or len(scene.marks.groups) > 1)):
        sentence = NEEDS_MORE_AMONG if more else NEEDS_AMONG
    else:
        sentence = ALLOWS_MORE if more else ALLOWS
    return [*told, sentence(count, number=scene.number(clue.square), shared=scene.shaded(group))]


def _introductions(scene: Scene, clues: Sequence[Demand]) -> list[str]:
    return [sentence for clue in clues for sentence in introduce(scene, clue)]
