"""All that the player keeps, behind one object.

Every read looks at storage first, so there is no cache to drop when another tab writes. A start
needs settings and the shelf; each other record is a door, imported on first use.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from .moment import Moment
from .plays import PackedPlay
from .settings import (
    Choices,
    Settings,
    checked,
    read_choices,
    read_choices_before_languages,
    settings_from,
)
from .shelf import Shelf
from .storage import Storage
from .store import Part, Store
from .validators import identifier, list_of, text
from .version1.keys import OldKeys

if TYPE_CHECKING:
    from .campaign import CampaignRecord
    from .daily import DailyRecord
    from .history.history import History
    from .history.kept_replays import KeptReplays
    from .practice import PracticeRecord
    from .puzzles import PuzzleRecord
    from .reasoning import ReasoningRecord

# The long history and the replays are checked when they are read.
_LOOKED_OVER = ("campaign", "daily", "drills", "tallies", "tries", "totals", "top", "puzzles")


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
        self.store = store = Store(storage, tell, random_bytes)
        self.choices: Part[Choices] = store.part(
            "settings", read_choices, {}, read_choices_before_languages
        )
        self.draft = store.part("draft", text, "")  # what the editor holds
        self.unjudged: Part[list[str]] = store.part("unjudged", list_of(identifier), [])
        self.shelf = Shelf(store, now, self._abandon)
        self._old_keys = OldKeys(store, now)
        self.catch_up()

    @property
    def settings(self) -> Settings:
        return settings_from(self.choices.get())

    def change_settings(self, **changes: object) -> Settings:
        """An unknown name or a value out of range raises ValueError, and changes nothing."""
        chosen = checked(changes)
        self.choices.change(lambda choices: choices | chosen)
        return self.settings

    def new_game_id(self) -> str:
        return self.store.new_id()

    def catch_up(self) -> None:
        """Take in whatever a release of version 1 has written since the last look."""
        if self._old_keys.have_news():
            from .version1.migration import migrate

            migrate(self)
            self._old_keys.note_taken_in()

    def look_over(self) -> None:
        """Finds garbled and newer parts now, and not only on the day that each is first used."""
        for name in self.store.names(""):
            if name.partition(":")[0] in _LOOKED_OVER:
                self.store.glance_at(name)

    def keep_first_paint(self, text: str) -> None:
        """A disposable note for the loader, which paints before Python runs."""
        self.store.write("first-paint", text)

    def reset_statistics(self) -> None:
        """Games under way stay, and count when they end."""
        self._old_keys.remove()
        self.history.reset()
        self.reasoning.reset()

    def _abandon(self, play: PackedPlay) -> None:
        if saved := self.shelf.load(play):
            self.history.enter(saved, play.touched)

    @cached_property
    def history(self) -> "History":
        from .history.history import History

        return History(self.store, self.shelf)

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
