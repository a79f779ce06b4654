"""The editor's work. A draft is a line of text, which only the editor reads."""

from collections.abc import Iterable
from typing import NamedTuple

from .shelf import BIN_SIZE
from .validators import list_of, row, text


class Drafts(NamedTuple):
    """The latest is first in each list."""

    steps: str = ""  # the open draft is the last line, after the steps that led to it
    waiting: tuple[str, ...] = ()
    binned: tuple[str, ...] = ()

    @property
    def open_draft(self) -> str:
        return self.steps.rpartition("\n")[2]

    def keeping(self, draft: str) -> "Drafts":
        return Drafts(self.steps, _once([draft, *self.waiting]), _once(self.binned, draft))

    def binning(self, draft: str) -> "Drafts":
        binned = _once([draft, *self.binned])[:BIN_SIZE]
        return Drafts(self.steps, _once(self.waiting, draft), binned)

    def at(self, steps: str) -> "Drafts":
        """A draft that is opened again leaves its list."""
        draft = steps.rpartition("\n")[2]
        return Drafts(steps, _once(self.waiting, draft), _once(self.binned, draft))

    def merged(self, theirs: "Drafts") -> "Drafts":
        steps = self.steps or theirs.steps
        known = "", *steps.split("\n"), *self.binned
        waiting = _once([*self.waiting, *_once([theirs.open_draft, *theirs.waiting], *known)])
        return Drafts(steps, waiting, self.binned + _once(theirs.binned, *known, *waiting))


def _once(drafts: Iterable[str], *but: str) -> tuple[str, ...]:
    left_out = set(but)
    return tuple(draft for draft in dict.fromkeys(drafts) if draft not in left_out)


def _read_list(found: object) -> tuple[str, ...]:
    return _once(list_of(text)(found))


read_drafts = row(Drafts, text, _read_list, _read_list)
