"""What practice and lessons share: one question after another, each timed and marked."""

from collections.abc import Callable
from functools import partial

from ....engine.position import Position
from ....engine.squares import Square, Squares, holds, only
from ....modes.player import Player
from ....modes.practice.drills import Drill, mark, show_solution
from ....play.gesture import Gesture, Intent
from ....play.proof_pager import ProofPager
from ....text.speech import Speech
from ...platform import browser
from ...shell.screen import Commands
from ...shell.sounds import Sounds
from ...shell.window import Window
from .screen import StudyScreen

_LONGEST_COUNTED_MS = 120_000  # beyond this the player has walked away


class DrillScreen(StudyScreen):
    name = "practice"
    _tools: tuple[str, ...]

    def __init__(self, window: Window, player: Player, sounds: Sounds) -> None:
        super().__init__(window, player)
        self._sounds = sounds
        self._drill: Drill | None = None  # until it is answered
        self._missed: tuple[Drill, Square] | None = None  # while a wrong answer is on show
        self._advice = ""
        self._asked_ms = 0.0

    @property
    def takes_gestures(self) -> bool:
        return self._drill is not None

    @property
    def commands(self) -> Commands:
        commands = dict.fromkeys(("new-field", "next-drill"), self._next)
        if self._drill:
            commands["hint"] = self._give_up
        elif self._missed:
            commands["next-proof"] = partial(self._show_solution, *self._missed)
        return commands

    def gesture(self, gesture: Gesture) -> None:
        """Where a mine is asked for, a flag is an answer too."""
        intent, square = gesture
        if not (self._drill and self._drill.asks_for_mine):
            super().gesture(gesture)
        elif intent is not Intent.CHORD and not holds(self._position.opened | self._flags, square):
            self._choose(square)

    def rest(self) -> Callable[[], None]:
        """Time spent in a dialog is not time spent on the drill."""
        spent_ms = self._spent_ms()

        def carry_on() -> None:
            self._asked_ms = max(self._asked_ms, browser.now_ms() - spent_ms)

        return carry_on

    def _next(self) -> None:
        raise NotImplementedError

    def _count(self, right: bool, time_ms: int) -> None:
        raise NotImplementedError

    def _spent_ms(self) -> int:
        return min(int(browser.now_ms() - self._asked_ms), _LONGEST_COUNTED_MS)

    def _lay(self, title: str, position: Position, flags: Squares) -> None:
        self._drill = self._missed = None
        self._position, self._flags = position, flags
        self._table.lay(title, self._tools, position.shape)

    def _pose(self, title: str, drill: Drill, advice: str) -> None:
        self._lay(title, drill.position, drill.flags)
        self._drill, self._advice, self._asked_ms = drill, advice, browser.now_ms()
        self._ask()

    def _ask(self) -> None:
        if self._drill:
            self._draw()
            self._table.say(Speech(f"{self._drill.question} {self._advice}".strip()))

    def _choose(self, square: Square) -> None:
        if drill := self._drill:
            right, told = mark(drill, square)
            self._score(drill, right)
            self._table.board.tag_all("data-cursor", only(square))
            self._missed = None if right else (drill, square)
            offers = (
                ("next-drill",) if right or drill.asks_for_mine else ("next-proof", "next-drill")
            )
            self._table.explain(ProofPager(told, offers, "won" if right else "lost"))
            self._sounds.play("star" if right else "unflag")

    def _give_up(self) -> None:
        if drill := self._drill:
            self._score(drill, right=False)
            self._show_solution(drill)

    def _show_solution(self, drill: Drill, near: Square | None = None) -> None:
        self._missed = None
        self._table.explain(ProofPager(show_solution(drill, near), ("next-drill",)))

    def _score(self, drill: Drill, right: bool) -> None:
        self._drill = None
        self._count(right, self._spent_ms())
        self._flags = drill.flags  # those that the proof counts on
        self._draw()
        self._table.show_status("won" if right else "lost", False, can_hint="hint" in self.commands)
