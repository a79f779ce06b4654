"""All that the player keeps, behind one object.

Every read looks at storage first, so there is no cache to drop when another tab writes. A start
needs settings and the shelf; each other record is imported on first use.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from ..logic.work import Work
from .moment import Moment
from .parts import kind_of
from .settings import Choices, Settings, checked, settings_from
from .shelf import Shelf
from .storage import Storage
from .store import Part, Store
from .turns import Turns
from .version1 import is_old_part

if TYPE_CHECKING:
    from .campaign import CampaignRecord
    from .daily import DailyRecord, DayResults
    from .drafts import Drafts
    from .history.history import History
    from .history.kept_replays import KeptReplays
    from .practice import PracticeRecord
    from .puzzles import PuzzleRecord
    from .reasoning import ReasoningRecord


class Progress:
    def __init__(
        self,
        storage: Storage,
        tell: Callable[[str], None],
        random_bytes: Callable[[int], bytes],
        now: Callable[[], Moment],
    ) -> None:
        """`tell` gets each sentence about trouble with the save, once."""
        self.now = now
        self.store = store = Store(storage, kind_of, tell, random_bytes)
        self.choices: Part[Choices] = store.part("settings")
        self.unjudged: Part[list[str]] = store.part("unjudged")
        self._turns = Turns(store, now)
        self.shelf = Shelf(store, self._turns)
        if any(map(is_old_part, store.names(""))):
            from .version1.migration import migrate

            migrate(store, self.shelf, self.history)

    @property
    def settings(self) -> Settings:
        return settings_from(self.choices.get())

    def change_settings(self, **changes: object) -> Settings:
        """An unknown name or a value out of range raises ValueError, and changes nothing."""
        chosen = checked(changes)
        self.choices.change(lambda choices: choices | chosen)
        return self.settings

    def has_met(self, name: str) -> bool:
        """Whether something that is shown only once, such as "grid:hexagons", has been shown."""
        return name in self.store.part("once").get()

    def meet(self, name: str) -> bool:
        """Notes that it is shown now. True the first time only."""
        if is_new := not self.has_met(name):
            self.store.part("once").add([name])
        return is_new

    def new_game_id(self) -> str:
        return self.store.new_id()

    def looking_over(self) -> Work[None]:
        """Reads every part, so that damage is found now, and no dialog has to read them at once."""
        for name in self.store.names(""):
            if kind_of(name):
                self.store.part(name).get()
            yield

    def tidying(self) -> Work[None]:
        """Keeps the history and the replays within their room."""
        if self.store.names("replay:") or self.store.names("games:"):
            yield from self.history.tidying()

    def reset_statistics(self) -> None:
        """Games under way stay, and count when they end."""
        for name in filter(is_old_part, self.store.names("")):  # if there was no room to import
            if not name.startswith("play:"):
                self.store.write(name, None)
        self.history.reset()
        self.reasoning.reset()

    @property
    def drafts(self) -> "Part[Drafts]":
        return self.store.part("draft")

    @cached_property
    def history(self) -> "History":
        from .history.history import History

        return History(self.store, self.shelf, self._turns)

    @property
    def kept_replays(self) -> "KeptReplays":
        return self.history.kept_replays

    @cached_property
    def campaign(self) -> "CampaignRecord":
        from .campaign import CampaignRecord

        return CampaignRecord(self.store)

    @cached_property
    def daily(self) -> "DailyRecord":
        from .daily import DailyRecord

        return DailyRecord(self.store)

    @cached_property
    def daily_puzzle(self) -> "DayResults":
        from .daily import DayResults

        return DayResults(self.store.part("daily-puzzle"))

    @cached_property
    def practice(self) -> "PracticeRecord":
        from .practice import PracticeRecord

        return PracticeRecord(self.store)

    @cached_property
    def puzzles(self) -> "PuzzleRecord":
        from .puzzles import PuzzleRecord

        return PuzzleRecord(self.store)

    @cached_property
    def reasoning(self) -> "ReasoningRecord":
        from .reasoning import ReasoningRecord

        return ReasoningRecord(self.store)
