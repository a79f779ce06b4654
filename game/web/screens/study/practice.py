"""The practice screen: the player's own mistakes, and fresh positions by kind of reasoning."""

from collections.abc import Sequence

from ....engine.position import Position
from ....engine.shape import Shape
from ....formats.own.links import PracticeLink
from ....formats.own.sharing import position_link
from ....logic.work import Work
from ....modes.player import Player
from ....modes.practice.course import COURSES, MISTAKES, MIXED, Course, Question
from ....play.drill_queue import DrillQueue
from ....text.screens import study as say
from ....text.speech import SILENCE
from ...platform import browser
from ...shell.app import App
from ...shell.screen import Commands
from ...shell.sounds import Sounds
from ...shell.window import Window
from .drill_menu import DrillMenu
from .drill_screen import DrillScreen

_WAITING_BOARD = Position(Shape(8, 8), 0, 0, {})
_LONGEST_SEARCH_MS = 3000


def show(app: App, link: PracticeLink) -> None:
    name = link.course if link.course in COURSES else MIXED
    _screen_of(app).open(name, begin_with=link.position)


def show_mistakes(app: App, positions: Sequence[Position]) -> None:
    """These come before any that were waiting."""
    _screen_of(app).open(MISTAKES, positions)
    app.window.table.focus()


def _screen_of(app: App) -> "PracticeScreen":
    return app.view(PracticeScreen, app.window, app.player, app.game.drills, app.sounds)


class PracticeScreen(DrillScreen):
    _tools = "drills", "learn", "share"

    def __init__(self, window: Window, player: Player, queue: DrillQueue, sounds: Sounds) -> None:
        super().__init__(window, player, sounds)
        self._queue = queue
        self._menu = DrillMenu(window, player.progress)
        self._course = Course(MIXED, player.progress.practice, browser.random_bytes)
        self._question: Question | None = None

    @property
    def commands(self) -> Commands:
        return {**super().commands, "drills": lambda: self._menu.open(self._course.name)}

    def open(
        self, name: str, mistakes: Sequence[Position] = (), begin_with: Position | None = None
    ) -> None:
        record = self._player.progress.practice
        self._course = Course(name, record, browser.random_bytes, mistakes, begin_with)
        self._window.show(self)

    def enter(self) -> None:
        self._name_place()
        self._lay(say.PRACTICE(), _WAITING_BOARD, 0)
        self._draw()
        self._table.say(SILENCE)
        self._next()

    def _name_place(self, fresh: Position | None = None) -> None:
        """A fresh drill is part of the exact link, so that a reload brings it back."""
        link = f"practice/{self._course.name}" + (f"/{position_link(fresh)}" if fresh else "")
        self._window.name_place("practice", link, "practice")

    def _next(self) -> None:
        if self._drill and self._question:
            self._course.skip(self._question)
        self._drill = self._missed = None
        self._window.worker.run(self._find_question(), self._pose_question)

    def _find_question(self) -> Work[Question]:
        deadline_ms = browser.now_ms() + _LONGEST_SEARCH_MS
        for _ in self._queue.rest_of_it():
            if browser.now_ms() > deadline_ms:
                break
            yield
        return (yield from self._course.next_question())

    def _pose_question(self, question: Question) -> None:
        self._question, (drill, missed) = question, question
        if missed:
            advice = say.ONCE_MORE if missed.solved else say.BACK_AGAIN
            self._pose(say.YOUR_MISTAKE(), drill, advice())
        else:
            words = say.NO_MISTAKES_LEFT() if self._course.name == MISTAKES else drill.kind.blurb
            self._pose(say.PRACTICE_TITLE(kind=drill.kind.label), drill, words)
        self._name_place(None if missed else drill.position)
        self._menu.count_mistakes()  # it may have been opened while they were being found

    def _count(self, right: bool, time_ms: int) -> None:
        if self._question:
            self._course.answer(self._question, right, time_ms)
        self._name_place()
