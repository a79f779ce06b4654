"""Work is counted and never timed, so it pauses and gives up alike on every machine."""

from ...engine.shape import Shape
from ..work import Work

_SLICE = 2_500
_ENDLESS = 1 << 60
ITEMS_IN_A_SLICE = 256  # of numbers, boxes and the like, which only a huge position has so many of
_MULTIPLIED_BITS_PER_UNIT = 200_000


class OutOfWork(Exception):
    """The work limit is reached."""


class Budget:
    """A unit is about one step of a sweep, or what the rules spend on opening one square."""

    def __init__(self, units: int = _ENDLESS) -> None:
        self.units = self._paused_at = units

    def is_pause_due(self) -> bool:
        if is_due := self._paused_at - self.units > _SLICE:
            self._paused_at = self.units
        return is_due

    def spend(self, units: int) -> None:
        if units > self.units:
            raise OutOfWork
        self.units -= units

    def spending(self, units: int) -> Work[None]:
        """Spend, and then pause if that is due."""
        self.spend(units)
        if self.is_pause_due():
            yield

    def spend_on_products(self, count: int, bits: int, other_bits: int) -> None:
        self.spend(count + count * bits * other_bits // _MULTIPLIED_BITS_PER_UNIT)


def overhead(shape: Shape) -> int:
    """The units in one look over the whole shape, however little it finds."""
    return 30 + shape.width * shape.height // 32
