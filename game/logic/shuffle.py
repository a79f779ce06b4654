"""Fair draws and the Fisher–Yates shuffle, from a source of random bytes that is passed in."""

import struct
from collections.abc import Callable, Iterator
from itertools import chain, repeat
from typing import TypeAlias

from ..engine.squares import Square, Squares

RandomBytes: TypeAlias = Callable[[int], bytes]

_WORD_VALUES = 1 << 16
_BATCH_WORDS = 1024  # a call to the browser's source costs far more than its bytes do


class Dice:
    def __init__(self, random_bytes: RandomBytes) -> None:
        batches = map(random_bytes, repeat(2 * _BATCH_WORDS))
        unpack = struct.Struct(f"<{_BATCH_WORDS}H").unpack
        self._words: Iterator[int] = chain.from_iterable(map(unpack, batches))

    def below(self, bound: int) -> int:
        """Each of `range(bound)` is equally likely: words past its last whole lap are dropped."""
        whole_laps = _WORD_VALUES - _WORD_VALUES % bound
        while (word := next(self._words)) >= whole_laps:
            pass
        return word % bound

    def one_of(self, squares: Squares) -> Square:
        return _nth(squares, self.below(squares.bit_count()))

    def shuffle_out(self, deck: list[Square], count: int) -> Squares:
        """Fisher–Yates, stopped once `count` squares are placed. The deck can be used again."""
        drawn = 0
        below = self.below
        for last in range(len(deck) - 1, len(deck) - 1 - count, -1):
            index = below(last + 1)
            deck[index], deck[last] = deck[last], deck[index]
            drawn |= 1 << deck[last]
        return drawn


def listed(squares: Squares) -> list[Square]:
    return [Square(i) for i, bit in enumerate(reversed(f"{squares:b}")) if bit == "1"]


def _nth(squares: Squares, index: int) -> Square:
    """The square with `index` others after it."""
    return Square(
        squares.bit_length() - 1 - len(f"{squares:b}".replace("1", "0", index).partition("1")[0])
    )
