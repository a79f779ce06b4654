"""Decides what is being said about one session. Nothing here makes a move."""

from collections.abc import Callable
from copy import copy
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ..engine.attempt import Status
from ..modes.player import Player
from ..text.speech import Speech
from . import speeches
from .session import Session
from .voice import Voice

if TYPE_CHECKING:
    from ..text.proofs.explanation import Explanation
    from .hinting import Hints


class Narrator:
    def __init__(self, session: Session, player: Player) -> None:
        self._session = session
        self._player = player
        self.voice = Voice()
        self.can_bring_back = False
        self.looks_back = False  # at the board as it was before the losing move
        self._held: Voice | None = None
        self._remarks: list[str] = []
        self._is_record = False

    @cached_property
    def hints(self) -> "Hints":
        from .hinting import Hints  # most games need neither a hint nor the solvers behind it

        return Hints()

    @property
    def commands(self) -> dict[str, Callable[[], None]]:
        """Those that change only what is said."""
        session = self._session
        commands: dict[str, Callable[[], None]] = {
            "why": partial(self._show_why, 0),
            "next-proof": partial(self._show_why, 1),
        }
        for name, speak in session.challenge.commands(session, self._player).items():
            commands[name] = partial(self._answer, speak)
        return commands | self.voice.commands

    def tell(self, news: str = "") -> None:
        """Says what stands. `news` is said instead, or after a win."""
        self.looks_back = False
        if self._session.attempt.over:
            speech = self._result(news)
        else:
            speech = speeches.prompt(self._session, self._player, news)
        self.voice.say(speech.offering("bring-back") if self.can_bring_back else speech)

    def tell_result(self, records: list[str], remarks: list[str]) -> None:
        self._remarks, self._is_record = records + remarks, bool(records)
        self.tell()

    def tell_pause(self) -> None:
        """A hint waits behind the pause."""
        self._held = copy(self.voice) if self.voice.speech.tone == "hint" else None
        self.tell()

    def tell_resuming(self) -> None:
        self.tell()
        self.voice, self._held = self._held or self.voice, None

    def _result(self, news: str) -> Speech:
        session, attempt = self._session, self._session.attempt
        if attempt.status is Status.WON:
            remarks = [*self._remarks, news] if news else self._remarks
            speech = speeches.win(session, remarks, self._is_record)
        elif attempt.burnt_out:
            speech = speeches.burn_out()
        else:
            speech = speeches.loss(self.hints.tell_verdict(attempt))
        offers = session.challenge.aside(session, self._player).offers
        return session.challenge.result(session, speech.offering("review", *offers))

    def _answer(self, speak: Callable[[], "Speech | Explanation"]) -> None:
        if isinstance(answer := speak(), Speech):
            self.voice.say(answer)
        else:
            from .proof_pager import ProofPager

            self.voice.explain(ProofPager(answer, ("proofs-done",)))

    def _show_why(self, index: int) -> None:
        self.looks_back = True
        self.hints.show_why(self._session.attempt, index, self.voice)
