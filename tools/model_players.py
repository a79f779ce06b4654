"""Model players, who measure the campaign. They decide from the position alone, never the mines."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.engine.attempt import Attempt
from game.engine.field import Field
from game.engine.moves import Act, Move
from game.engine.position import Position, position_of
from game.engine.squares import Squares, each, only
from game.logic.solve.clues import Known, demands_of
from game.logic.solve.rules import follow_rules
from game.modes.campaign.chords import chords

# An estimate of an ordinary pace on a phone, the looking included.
PACE_MS = {Act.OPEN: 1500, Act.CHORD: 1500, Act.FLAG: 2000}
COMPARISON_MS = 10_000


class Comparison(NamedTuple):
    numbers: Squares
    safe: Squares
    mined: Squares


class Stall(NamedTuple):
    """Where single numbers settle nothing more. With no comparisons, it takes the counter."""

    position: Position
    mines: Squares
    comparisons: list[Comparison]


def stalls(field: Field) -> Iterator[Stall]:
    """Every comparison on offer is made at each stall, so no player gets by with fewer stalls."""
    assert field.start is not None
    opened, mines = follow_rules(field, only(field.start), easy=True)
    while opened != field.safe:
        position = position_of(field, opened)
        found = _comparisons(position, mines)
        yield Stall(position, mines, found)
        if not found:
            return
        for _, safe, mined in found:
            opened |= safe
            mines |= mined
        opened, mines = follow_rules(field, opened, mines, easy=True)


def comparisons_needed(field: Field) -> int:
    return sum(bool(stall.comparisons) for stall in stalls(field))


def play(field: Field, random: Random, *, chording: bool) -> Attempt:
    """Clear a certified field, choosing at random among the moves in sight.

    The chording player takes any chord that saves clicks, else one that breaks even, with no
    look ahead. The other never flags.
    """
    attempt = Attempt(field, [Move(Act.OPEN, field.start)])
    safe = mines = clock_ms = 0
    while not attempt.over:
        position = attempt.position()
        mines |= _full(position, mines, safe)
        in_sight = chords(position, mines, attempt.state.flags)
        for chord in in_sight:
            safe |= chord.opens
        if not safe & position.covered:
            _, proven_safe, proven_mined = _think_harder(position, mines, random)
            safe |= proven_safe
            mines |= proven_mined
            clock_ms += COMPARISON_MS
            continue
        saving = [chord for chord in in_sight if chord.clicks_saved > 0]
        fair = saving or [chord for chord in in_sight if chord.clicks_saved == 0]
        if chording and fair:
            chord = random.choice(fair)
            clicks = [(Act.FLAG, mine) for mine in each(chord.to_flag)]
            clicks.append((Act.CHORD, chord.number))
        else:
            clicks = [(Act.OPEN, random.choice(list(each(safe & position.covered))))]
        for act, square in clicks:
            clock_ms += PACE_MS[act]
            if not attempt.over:
                attempt.play(Move(act, square, clock_ms))
    return attempt


def _full(position: Position, mines: Squares, safe: Squares) -> Squares:
    for _, unknown, missing, *_ in demands_of(position, Known(mined=mines)):
        if (unknown & ~safe).bit_count() == missing:
            mines |= unknown & ~safe
    return mines


def _comparisons(position: Position, mines: Squares) -> list[Comparison]:
    clues = demands_of(position, Known(mined=mines))
    return [
        Comparison(only(a) | only(b), of_b & ~of_a, of_a & ~of_b)
        for a, of_a, a_misses, *_ in clues
        for b, of_b, b_misses, *_ in clues
        if of_a & of_b and of_a != of_b and a_misses - b_misses == (of_a & ~of_b).bit_count()
    ]


def _think_harder(position: Position, mines: Squares, random: Random) -> Comparison:
    if found := _comparisons(position, mines):
        return random.choice(found)
    if mines.bit_count() != position.mine_total:
        raise ValueError("the field is not certified")
    return Comparison(numbers=0, safe=position.covered & ~mines, mined=0)
