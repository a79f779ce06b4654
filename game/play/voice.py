"""What is being said now: one speech, or one turn of a proof."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ..text.speech import SILENCE, Speech

if TYPE_CHECKING:
    from .proof_pager import ProofPager


class Voice:
    def __init__(self) -> None:
        self.say(SILENCE)

    @property
    def commands(self) -> dict[str, Callable[[], None]]:
        """Those that turn the pages of a proof."""
        if not (pager := self._pager):
            return {}
        turns = pager.turns_from(self._turn)
        return {name: partial(self.explain, pager, to) for name, to in turns.items()}

    def say(self, speech: Speech) -> None:
        self.speech = speech
        self._pager: ProofPager | None = None
        self._turn = 0

    def explain(self, pager: "ProofPager", turn: int = 0) -> None:
        self.speech, self._pager, self._turn = pager.speech(turn), pager, turn
