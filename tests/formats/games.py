"""Seeded games with every kind of move in them."""

import random

from game.engine.attempt import Attempt
from game.engine.field import Field
from game.engine.moves import CLICKS, Act, Move
from game.engine.shape import Shape
from game.engine.squares import each, gather


def random_game(seed, holes=False):
    stream = random.Random(seed)
    shape = Shape(stream.randint(3, 12), stream.randint(3, 12))
    if holes:
        shape = Shape(shape.width, shape.height, gather(stream.sample([*each(shape.squares)], 3)))
    squares = list(each(shape.squares))
    start, *mines = stream.sample(squares, 2 + len(squares) // 6)
    attempt = Attempt(Field(shape, gather(mines), start), [Move(Act.OPEN, start)])
    rewinds = stream.random() < 0.5
    for _ in range(stream.choice([5, 500, 500])):
        time_ms = attempt.time_ms + stream.choice([0, 90, 256, 3000, 70_000])
        if attempt.can_rewind and rewinds:
            attempt.play(Move(Act.REWIND, None, time_ms))
        if attempt.over:
            break
        if stream.random() < 0.6:
            square = stream.choice([*each(attempt.field.safe & ~attempt.state.opened)])
            attempt.play(Move(Act.UNMARK, square, time_ms))
            attempt.play(Move(Act.OPEN, square, time_ms))
        else:
            act = stream.choice([*sorted(CLICKS), Act.HINT])
            attempt.play(Move(act, stream.choice(squares) if act in CLICKS else None, time_ms))
    return attempt
