"""For each kind of reasoning, how it went in the latest games that called for it."""

from typing import NamedTuple, TypeAlias

from .merging import plus, united
from .store import Part, Store
from .validators import count, dict_of, iso_date, list_of, row, text

GAMES_KEPT = 100  # for each kind


class Showing(NamedTuple):
    """One kind of reasoning in one game."""

    right: int
    wrong: int
    usual_ms: int  # the median of the right steps


class Entry(NamedTuple):
    date: str
    turn: int  # orders the games of one day
    game_id: str
    showing: Showing


Entries: TypeAlias = dict[str, list[Entry]]  # by kind, oldest first

read_reasoning = dict_of(
    text, list_of(row(Entry, iso_date, count, text, row(Showing, count, count, count)))
)


class ReasoningRecord:
    def __init__(self, store: Store) -> None:
        self.part: Part[Entries] = store.part("reasoning")

    def add(self, game_id: str, date: str, showings: dict[str, Showing]) -> None:
        """A game counts once, however often it is judged."""

        def added(entries: Entries) -> Entries:
            turn = plus(max((old.turn for kept in entries.values() for old in kept), default=0))
            new = {kind: [Entry(date, turn, game_id, one)] for kind, one in showings.items()}
            return merge_reasoning(entries, new)

        self.part.change(added)

    def showings(self, kind: str) -> list[Showing]:
        """Oldest first."""
        return [entry.showing for entry in self.part.get().get(kind, [])]

    def reset(self) -> None:
        self.part.clear()


def merge_reasoning(ours: Entries, theirs: Entries) -> Entries:
    return {kind: _latest(both) for kind, both in united(ours, theirs, list.__add__).items()}


def _latest(entries: list[Entry]) -> list[Entry]:
    first_of_each_game = {entry.game_id: entry for entry in sorted(entries, reverse=True)}
    return sorted(first_of_each_game.values())[-GAMES_KEPT:]
