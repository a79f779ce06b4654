"""Missed drills that are to come back, accuracy and time for each skill, and what is mastered."""

from typing import NamedTuple, TypeAlias

from ..engine.packing import Unpacker, pack_position
from ..engine.position import Position
from .budget import within
from .merging import plus, united
from .packed import to_bytes, to_text
from .store import Part, Store
from .validators import count, dict_of, row, text

MOST_DRILLS = 50
SOLVES_NEEDED = 2
_WAITING_BUDGET = 60_000  # characters
_DONE_BUDGET = 20_000


class MissedDrill(NamedTuple):
    position: Position
    solved: int
    shown: int


class Tally(NamedTuple):
    tried: int = 0
    right: int = 0
    total_ms: int = 0


class _Standing(NamedTuple):
    turn: int  # grows with every change, so the larger of two copies is the later
    solved: int = 0
    shown: int = 0


class Tallies(NamedTuple):
    device: str  # this device's name here
    by_device: dict[str, dict[str, Tally]]

    def merged(self, other: "Tallies") -> "Tallies":
        by_device = united(self.by_device, other.by_device, lambda a, b: united(a, b, max))
        return self._replace(by_device=by_device)


Lessons: TypeAlias = dict[str, int]  # by mastered pattern, the best time of a timed run, or 0
Drills: TypeAlias = dict[str, _Standing]  # by packed position


class PracticeRecord:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.drills_part: Part[Drills] = store.part("drills")
        self.tallies_part: Part[Tallies] = store.part("tallies")
        self._lessons_part: Part[Lessons] = store.part("lessons")

    def add(self, position: Position) -> None:
        """Keeps a missed drill, unless it is already waiting. The stalest makes room."""
        key = _pack(position)

        def added(drills: Drills) -> Drills:
            if key in _waiting(drills):
                return drills
            stalest = _waiting(drills)[MOST_DRILLS - 1 :][-1:]
            rest = {old: drills[old] for old in drills if old not in stalest}
            return _bounded(rest | {key: _Standing(_next_turn(drills))})

        self.drills_part.change(added)

    def answer(self, position: Position, right: bool) -> None:
        """Takes the position as `next` gave it, however it was turned for the player."""
        key = _pack(position)

        def answered(drills: Drills) -> Drills:
            if key not in _waiting(drills):
                return drills
            _, solved, shown = drills[key]
            standing = _Standing(_next_turn(drills), solved + right, plus(shown))
            return _bounded(drills | {key: standing})

        self.drills_part.change(answered)

    def next(self) -> MissedDrill | None:
        """The drill that has waited longest."""
        drills = self.drills_part.get()
        if not (waiting := _waiting(drills)):
            return None
        _, solved, shown = drills[waiting[-1]]
        return MissedDrill(_unpack(waiting[-1]), solved, shown)

    def waiting(self) -> int:
        return len(_waiting(self.drills_part.get()))

    def count_try(self, kind: str, right: bool, time_ms: int) -> None:
        new_device = self._store.new_id()
        one_try = {kind: Tally(1, int(right), max(0, int(time_ms)))}

        def counted(tallies: Tallies) -> Tallies:
            device = tallies.device or new_device
            ours = united(tallies.by_device.get(device, {}), one_try, _sum)
            return Tallies(device, tallies.by_device | {device: ours})

        self.tallies_part.change(counted)

    def tallies(self) -> dict[str, Tally]:
        """By kind, over all devices."""
        total: dict[str, Tally] = {}
        for tallies in self.tallies_part.get().by_device.values():
            total = united(total, tallies, _sum)
        return total

    def master(self, pattern: str, time_ms: int | None) -> None:
        self._lessons_part.add({pattern: time_ms or 0})

    def mastered(self) -> Lessons:
        return self._lessons_part.get()


def merge_lessons(ours: Lessons, theirs: Lessons) -> Lessons:
    return united(ours, theirs, lambda one, other: min(one, other) or max(one, other))


def merge_drills(ours: Drills, theirs: Drills) -> Drills:
    return _bounded(united(ours, theirs, max))


def _sum(one: Tally, other: Tally) -> Tally:
    return Tally(*map(plus, one, other))


def _next_turn(drills: Drills) -> int:
    return plus(max((standing.turn for standing in drills.values()), default=0))


def _latest_first(drills: Drills) -> list[str]:
    return sorted(drills, key=lambda key: (drills[key].turn, key), reverse=True)


def _waiting(drills: Drills) -> list[str]:
    return [key for key in _latest_first(drills) if drills[key].solved < SOLVES_NEEDED]


def _bounded(drills: Drills) -> Drills:
    """Done drills are remembered for a while, so that an old backup does not bring them back."""
    done = [key for key in _latest_first(drills) if drills[key].solved >= SOLVES_NEEDED]
    kept = within(_WAITING_BUDGET, _waiting(drills), len)
    return {key: drills[key] for key in kept + within(_DONE_BUDGET, done, len)}


def _pack(position: Position) -> str:
    return to_text(pack_position(position))


def _unpack(packed: str) -> Position:
    return Unpacker(to_bytes(packed)).position()


def read_drills(found: object) -> Drills:
    drills = dict_of(text, row(_Standing, count, count, count))(found)
    if sum(map(len, drills)) > _WAITING_BUDGET + _DONE_BUDGET:
        raise ValueError("more drills than are ever kept")
    # Packed afresh, since `answer` finds a drill by its one right spelling.
    return {_pack(_unpack(key)): standing for key, standing in drills.items()}


read_tallies = row(Tallies, text, dict_of(text, dict_of(text, row(Tally, count, count, count))))
