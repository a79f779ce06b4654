"""Which puzzle to play next, and when to try another level."""

from collections.abc import Iterable
from typing import NamedTuple

from ...progress.puzzles import PuzzleRecord
from ...text.modes import puzzles as say
from .packs import LEVELS, NAMED_PACKS, PACKS, Pack

_PERFECT_TO_MOVE_UP = 5
_FLAWED_TO_MOVE_DOWN = 3


class Numbered(NamedTuple):
    pack: Pack
    number: int

    @property
    def link(self) -> str:
        return self.pack.link(self.number)


def next_unsolved(record: PuzzleRecord, pack: Pack, after: int = 0) -> int | None:
    """On from a number and round again, leaving that one out."""
    solved = record.results(pack.key)
    numbers = (*pack.numbers[after:], *pack.numbers[: max(0, after - 1)])
    return next((number for number in numbers if number not in solved), None)


def next_puzzle(record: PuzzleRecord, pack: Pack, after: int = 0) -> Numbered | None:
    """In this pack, or else in the next that has any left: of its own sort first."""
    levels = [PACKS[level] for level in LEVELS]
    alike, others = (levels, NAMED_PACKS) if pack.level else (NAMED_PACKS, levels)
    at = alike.index(pack)
    for other in (*alike[at:], *alike[:at], *others):
        if number := next_unsolved(record, other, after if other == pack else 0):
            return Numbered(other, number)
    return None


def usual_pack(record: PuzzleRecord, played: list[Numbered]) -> Pack:
    """Failing that of the latest puzzle played, the last with one solved."""
    tried = [pack for pack in PACKS.values() if record.results(pack.key)]
    return played[0].pack if played else tried[-1] if tried else PACKS[1]


def puzzles_in(links: Iterable[str]) -> list[Numbered]:
    """Among some stored links."""
    packs = {pack.link(): pack for pack in PACKS.values()}
    parts = (link.rpartition("/") for link in links)
    return [
        Numbered(packs[head], int(tail))
        for head, _, tail in parts
        if head in packs and tail.isdecimal() and int(tail) in packs[head].numbers
    ]


def better_level(record: PuzzleRecord, level: int) -> int | None:
    """Judged by the hardest puzzles solved here. A level already tried is not urged from below."""
    perfect = [perfect for _, perfect in sorted(record.results(level).items())]
    if perfect[-_PERFECT_TO_MOVE_UP:] == [True] * _PERFECT_TO_MOVE_UP:
        return level + 1 if level + 1 in LEVELS and not record.results(level + 1) else None
    if perfect[-_FLAWED_TO_MOVE_DOWN:] == [False] * _FLAWED_TO_MOVE_DOWN:
        return level - 1 if level > 1 and next_unsolved(record, PACKS[level - 1]) else None
    return None


def advice(record: PuzzleRecord, level: int) -> str:
    better = better_level(record, level)
    return (say.MOVE_UP if better > level else say.MOVE_DOWN)(level=better) if better else ""
