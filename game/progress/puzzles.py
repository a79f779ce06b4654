"""Which puzzles are solved, and which of those were perfect. A pack is a level, or has a name."""

from typing import TypeAlias

from .store import Part, Store

Results: TypeAlias = dict[int, bool]  # a solved puzzle's number, and whether it was perfect


class PuzzleRecord:
    def __init__(self, store: Store) -> None:
        self._store = store

    def results(self, pack: int | str) -> Results:
        return dict(self._part(pack).get())

    def solved(self, pack: int | str, number: int, perfect: bool) -> None:
        """A puzzle that was once perfect stays so."""
        self._part(pack).add({number: perfect})

    def _part(self, pack: int | str) -> Part[Results]:
        return self._store.part(f"puzzles:{pack}")
