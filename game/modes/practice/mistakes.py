"""Drills from a player's own game: a slip, or a guess while another square was provably safe."""

from typing import NamedTuple

from ...engine.attempt import Attempt
from ...engine.field import Field
from ...engine.moves import OPENING_ACTS, Act, State, targets
from ...engine.position import Position, position_of
from ...engine.squares import Square, Squares, each, first
from ...logic.prove.tracker import Onlooker
from ...logic.solve.clues import Known
from ...logic.solve.exact import proven
from ...logic.work import Work
from .drills import Drill, drill_of, solution
from .reshaping import cropped

_MOST_MISTAKES = 3
_CROP_SIDES = (9, 11)
_CROPS_TRIED = 4


class _Guess(NamedTuple):
    square: Square
    before: State
    passed_over: Squares


def mistakes(attempt: Attempt) -> Work[list[Position]]:
    """The last few, the last first."""
    field = attempt.field
    found: list[Position] = []
    drilled = 0
    for guess in reversed((yield from _needless_guesses(attempt))):
        if guess.passed_over & drilled:  # a run of guesses past the same proof is one mistake
            continue
        if drill := drill_of(position_of(field, guess.before.opened, guess.before.flags)):
            drilled |= guess.passed_over
            yield
            found.append((yield from _shortened(field, drill, guess.square)))
            if len(found) == _MOST_MISTAKES:
                break
    return found


def _needless_guesses(attempt: Attempt) -> Work[list[_Guess]]:
    onlooker = Onlooker(attempt.field)
    guesses = []
    hit = 0
    for before, (act, square, _), _ in attempt.history():
        hit |= before.hit
        if square is None or not before.opened:
            continue
        if act is Act.SLIP:
            safe = proven(position_of(attempt.field, before.opened, before.flags)).safe
            guesses.append(_Guess(square, before, safe))
        elif act not in OPENING_ACTS:
            continue
        elif doubt := onlooker.doubt(before, targets(attempt.field, before, act, square)):
            safe = proven(doubt.position).safe
            # A mine that was hit and rewound may prove more, though no drill could show it.
            known = proven(doubt.position, Known(mined=hit)).safe if hit else safe
            if safe and (unproven := doubt.uncovered & ~known):
                guesses.append(_Guess(first(unproven), before, safe))
        yield
    return guesses


def _shortened(field: Field, drill: Drill, guessed: Square) -> Work[Position]:
    """A small part of the position that takes the same kind of reasoning, else all of it."""
    position = drill.position
    proof = solution(drill, guessed)
    centres = [*each(proof.clues), *each(proof.safe)][:_CROPS_TRIED]
    for side in _CROP_SIDES:
        for centre in centres:
            yield
            part = cropped(field, position, centre, side)
            if (shorter := drill_of(part)) and shorter.kind is drill.kind:
                return part
    return position
