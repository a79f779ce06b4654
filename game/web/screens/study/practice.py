"""The drill screen: the player's own mistakes, and fresh positions by kind of reasoning."""

from collections.abc import Callable
from functools import partial

from ....engine.position import Position
from ....engine.shape import Shape
from ....engine.squares import Square, Squares, only
from ....logic.work import Work
from ....modes.player import Player
from ....modes.practice.course import MISTAKES, MIXED, Course, Question
from ....modes.practice.drills import Drill, mark, solution
from ....play.drill_queue import DrillQueue
from ....play.proof_pager import ProofPager
from ....text.modes import practice as drill_say
from ....text.proofs.explanation import explain
from ....text.screens import study as say
from ....text.speech import SILENCE, Speech
from ...platform import browser
from ...shell.app import App
from ...shell.screen import Commands
from ...shell.sounds import Sounds
from ...shell.window import Window
from .drill_menu import DrillMenu
from .screen import StudyScreen

_OFFERS = "drills", "share"
_WAITING_BOARD = Position(Shape(8, 8), 0, 0, {})
_LONGEST_SEARCH_MS = 3000


def show(app: App) -> None:
    app.window.show(_screen_of(app))


def show_mistakes(app: App) -> None:
    show_course(app, MISTAKES)


def show_course(app: App, name: str) -> None:
    _screen_of(app).open_course(name)


def _screen_of(app: App) -> "PracticeScreen":
    return app.view(PracticeScreen, app.window, app.player, app.game.drills, app.sounds)


class PracticeScreen(StudyScreen):
    name = "practice"

    def __init__(self, window: Window, player: Player, queue: DrillQueue, sounds: Sounds) -> None:
        super().__init__(window, player)
        self._queue = queue
        self._sounds = sounds
        self._menu = DrillMenu(window, player.progress.practice, self._take_up)
        self._course = self._new_course(MIXED)
        self._question: Question | None = None  # until it is answered
        self._missed: tuple[Drill, Square] | None = None  # while a wrong answer is on show
        self._asked_ms = 0.0

    @property
    def takes_gestures(self) -> bool:
        return self._question is not None

    @property
    def commands(self) -> Commands:
        commands = dict.fromkeys(("new-field", "next-drill"), self._next)
        commands["drills"] = lambda: self._menu.open(self._course.name)
        if self._question:
            commands["hint"] = self._give_up
        elif self._missed:
            commands["next-proof"] = partial(self._show_solution, *self._missed)
        return commands

    def open_course(self, name: str) -> None:
        self._course = self._new_course(name)
        self._window.show(self)
        self._table.focus()

    def enter(self) -> None:
        """Each visit begins with a mistake, if any is waiting."""
        self._window.name_place("practice", "practice")
        self._question = None
        self._lay(say.PRACTICE(), _WAITING_BOARD, 0)
        self._draw()
        self._table.say(SILENCE)
        self._take_up(self._course.name)

    def rest(self) -> Callable[[], None]:
        """Time spent in a dialog is not time spent on the drill."""
        spent_ms = browser.now_ms() - self._asked_ms

        def carry_on() -> None:
            self._asked_ms = max(self._asked_ms, browser.now_ms() - spent_ms)

        return carry_on

    def _new_course(self, name: str) -> Course:
        return Course(name, self._player.progress.practice, browser.random_bytes)

    def _take_up(self, name: str) -> None:
        self._course, self._question = self._new_course(name), None
        self._next()

    def _next(self) -> None:
        if self._question:
            self._course.skip(self._question)
        self._question = self._missed = None
        self._window.worker.run(self._find_question(), self._pose)

    def _find_question(self) -> Work[Question]:
        deadline_ms = browser.now_ms() + _LONGEST_SEARCH_MS
        for _ in self._queue.rest_of_it():
            if browser.now_ms() > deadline_ms:
                break
            yield
        return (yield from self._course.next_question())

    def _lay(self, title: str, position: Position, flags: Squares) -> None:
        self._position, self._flags = position, flags
        self._table.lay(title, _OFFERS, position.shape)

    def _pose(self, question: Question) -> None:
        self._question, (drill, missed) = question, question
        title = say.YOUR_MISTAKE() if missed else say.PRACTICE_TITLE(kind=drill.kind.label)
        self._lay(title, drill.position, drill.flags)
        self._ask()
        self._menu.count_mistakes()  # it may have been opened while they were being found
        self._asked_ms = browser.now_ms()

    def _ask(self) -> None:
        if not self._question:
            return
        drill, missed = self._question
        if missed:
            advice = say.ONCE_MORE() if missed.solved else say.BACK_AGAIN()
        else:
            advice = say.NO_MISTAKES_LEFT() if self._course.name == MISTAKES else drill.kind.blurb
        self._draw()
        self._table.say(Speech(f"{drill_say.QUESTION()} {advice}"))

    def _choose(self, square: Square) -> None:
        if question := self._question:
            right, told = mark(question.drill, square)
            self._score(question, right)
            self._table.board.tag_all("data-cursor", only(square))
            self._missed = None if right else (question.drill, square)
            offers = ("next-drill",) if right else ("next-proof", "next-drill")
            self._table.explain(ProofPager(told, offers, "won" if right else "lost"))
            self._sounds.play("star" if right else "unflag")

    def _give_up(self) -> None:
        if question := self._question:
            self._score(question, right=False)
            self._show_solution(question.drill)

    def _show_solution(self, drill: Drill, near: Square | None = None) -> None:
        self._missed = None
        told = explain(solution(drill, near)).led_by(say.SHOWN())
        self._table.explain(ProofPager(told, ("next-drill",)))

    def _score(self, question: Question, right: bool) -> None:
        self._course.answer(question, right, int(browser.now_ms() - self._asked_ms))
        self._question = None
        self._flags = question.drill.flags  # those that the proof counts on
        self._draw()
        self._table.show_status("won" if right else "lost", False, can_hint="hint" in self.commands)
