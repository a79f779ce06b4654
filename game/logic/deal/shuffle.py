"""Fair draws and the Fisher–Yates shuffle, from a source of random bytes that is passed in."""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain, compress, islice, repeat
from typing import TypeAlias

from ...engine.squares import Square, Squares, spell_out

RandomBytes: TypeAlias = Callable[[int], bytes]

_WORD_VALUES = 1 << 16
_BATCH_BYTES = 1024  # a call to the browser's source costs far more than its bytes do


class Dice:
    """Draws by taking a 16-bit word modulo a bound.

    Words count round the bound in laps. The last lap is short and would favour low results, so a
    word that falls in it is thrown away.
    """

    def __init__(self, random_bytes: RandomBytes) -> None:
        batches = map(random_bytes, repeat(_BATCH_BYTES))
        self._words = chain.from_iterable(memoryview(batch).cast("H") for batch in batches)

    def below(self, bound: int) -> int:
        whole_laps = _WORD_VALUES - _WORD_VALUES % bound
        while (word := next(self._words)) >= whole_laps:
            pass
        return word % bound

    def one_of(self, squares: Squares) -> Square:
        passed_over = self.below(squares.bit_count())
        bits_after = f"{squares:b}".split("1", passed_over + 1)[-1]
        return Square(len(bits_after))

    def shuffle_out(self, deck: list[Squares], count: int) -> Squares:
        """Fisher–Yates, stopped once `count` squares are placed. The deck can be used again."""
        last = len(deck)
        surely_fair = _WORD_VALUES - last
        for word in islice(self._words, count):
            index = word % last
            if word > surely_fair and word - index + last > _WORD_VALUES:  # in the short lap
                index = self.below(last)
            last -= 1
            deck[index], deck[last] = deck[last], deck[index]
        return sum(deck[last:])


def deck_of(squares: Squares) -> list[Squares]:
    """Each square as a set of its own. For a whole field this is quicker than `each`."""
    bits = spell_out(squares)
    return list(compress(_cards(len(bits) | 127), bits))


@lru_cache(maxsize=4)
def _cards(count: int) -> list[Squares]:
    return [1 << square for square in range(count)]
