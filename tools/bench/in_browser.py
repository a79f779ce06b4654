"""Timings taken inside the page's own Python, on the game as shipped. page.py sends this in."""

import json
from collections.abc import Callable
from functools import partial
from time import perf_counter

from game.engine.grid import GRIDS
from game.engine.position import Position
from game.engine.rows import position_from_rows
from game.engine.shape import Shape
from game.formats.own.field_text import read_field_text
from game.logic.advise.advice import advise
from game.logic.deal.dealing import deal
from game.logic.deal.kinds import Kind
from game.logic.prove.hints import hints_through, next_hint
from game.logic.solve.exact import analyse
from game.logic.solve.steps import deduce
from game.logic.work import finish
from game.web.platform.browser import random_bytes


def time_ms(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return (perf_counter() - began) * 1000


def time_deals(width: int, height: int, mines: int, kind: str, count: int, grid: str) -> str:
    shape = Shape(width, height, grid=GRIDS[grid])
    centre = shape.at(width // 2, height // 2)
    deals = (deal(shape, mines, centre, Kind(kind), random_bytes) for _ in range(count))
    return json.dumps([time_ms(partial(finish, work)) for work in deals])


def time_hints(positions: str) -> str:
    hints = (partial(next_hint, each, deduce(each).mined, 0) for each in read(positions))
    return json.dumps([time_ms(hint) for hint in hints])


def time_puzzles(texts: str) -> str:
    times = []
    for text in json.loads(texts):
        began = perf_counter()
        for _ in hints_through(read_field_text(text), nearby=True):
            times.append((perf_counter() - began) * 1000)
            began = perf_counter()
    return json.dumps(times)


def time_advice(positions: str) -> str:
    return json.dumps([time_ms(partial(finish, advise(position))) for position in read(positions)])


def time_odds(positions: str) -> str:
    return json.dumps([time_ms(partial(analyse, position)) for position in read(positions)])


def read(positions: str) -> list[Position]:
    return [position_from_rows(rows, mine_total) for rows, mine_total in json.loads(positions)]
