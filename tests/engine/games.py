"""Short games for the tests of the engine."""

from game.engine.attempt import Attempt
from game.engine.moves import CLICKS, Act, Move
from game.engine.rows import field_from_rows, position_rows
from game.engine.squares import each


def played(picture, *steps):
    """A step is an act, or an act with its x and y. They come a second apart, from time 0."""
    attempt = Attempt(field_from_rows(picture.split()))
    for seconds, step in enumerate(steps):
        act, *place = step if isinstance(step, tuple) else (step,)
        attempt.play(Move(act, attempt.field.shape.at(*place) if place else None, seconds * 1000))
    return attempt


def seen(attempt):
    return " ".join(position_rows(attempt.position(), attempt.state.flags))


def random_attempt(rng, field, most_moves=40):
    attempt, squares = Attempt(field), list(each(field.shape.squares))
    while len(attempt.moves) < most_moves and (attempt.can_rewind or not attempt.over):
        act = Act.REWIND if attempt.can_rewind else rng.choice([*sorted(CLICKS), Act.HINT])
        square = rng.choice(squares) if act in CLICKS else None
        attempt.play(Move(act, square, attempt.time_ms + rng.choice((0, 90, 128, 70_000))))
    return attempt
