"""The drill screen: the player's own mistakes, and fresh positions by kind of reasoning."""

from itertools import cycle

from ...engine.position import Position
from ...engine.squares import Square, first, only
from ...logic.sentences import practice as drill_say
from ...logic.sentences import review as say
from ...logic.work import Work
from ...modes.drills import Drill, DrillKind, drill_from, mark
from ...modes.practice import fresh_drill
from ...progress.practice import SOLVES_NEEDED
from .. import browser
from ..app import App
from ..screen import Commands
from .drill_menu import MISTAKES, MIXED, DrillMenu
from .study import StudyScreen

_LONGEST_COUNTED_MS = 120_000  # beyond this the player has walked away


class PracticeScreen(StudyScreen):
    name = "practice"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._record = app.page.progress.practice
        self._menu = DrillMenu(app.page, self._take_up)
        self._course = MIXED
        self._kinds = cycle(DrillKind)
        self._drill: Drill | None = None  # until it is answered
        self._missed: Position | None = None  # as it is stored, if this drill is one coming back
        self._asked_ms = 0.0

    @property
    def mode(self) -> str:
        return "practice"

    @property
    def takes_gestures(self) -> bool:
        return self._drill is not None

    @property
    def commands(self) -> Commands:
        commands = dict.fromkeys(("new-field", "next-drill"), self._next)
        commands["drills"] = lambda: self._menu.open(self._course)
        if self._drill:
            commands["hint"] = self._give_up
        return commands

    def enter(self) -> None:
        self._page.set_address("practice")
        self._missed = None
        self._next()

    def _take_up(self, course: str) -> None:
        self._course, self._missed = course, None
        self._next()

    def _next(self) -> None:
        self._drill = None
        self._page.worker.run(self._find_drill(), self._ask)

    def _find_drill(self) -> Work[Drill]:
        """In a mixed course, mistakes and fresh drills take turns."""
        yield from self._app.play.homework.rest_of_it()
        wanted = self._course == MISTAKES or (self._course == MIXED and self._missed is None)
        self._missed = None
        while wanted and (missed := self._record.next()):
            try:
                drill = drill_from(missed.position, missed.shown + 1)
            except ValueError:  # only a damaged backup brings such a drill
                for _ in range(SOLVES_NEEDED):
                    self._record.answer(missed.position, right=True)
            else:
                self._missed = missed.position
                return drill
        is_kind = self._course not in (MIXED, MISTAKES)
        kind = DrillKind(self._course) if is_kind else next(self._kinds)
        return (yield from fresh_drill(kind, browser.random_bytes))

    def _ask(self, drill: Drill) -> None:
        self._drill, self._position, self._flags = drill, drill.position, drill.flags
        title = say.YOUR_MISTAKE if self._missed else say.PRACTICE_TITLE
        offers = "drills", "share"
        self._page.lay_table(title.format(kind=drill.kind.label), offers, drill.position.shape)
        self._draw()
        advice = say.BACK_AGAIN if self._missed else drill.kind.blurb
        self._page.talk.say(f"{drill_say.QUESTION} {advice}")
        self._asked_ms = browser.now_ms()

    def _choose(self, square: Square) -> None:
        if drill := self._drill:
            right, text, proof = mark(drill, square)
            self._score(drill, right)
            self._page.board.tag_all("data-cursor", only(square))
            self._page.explainer.explain(proof, ["next-drill"], text, "won" if right else "lost")
            self._page.sound("star" if right else "unflag")

    def _give_up(self) -> None:
        if drill := self._drill:
            self._score(drill, right=False)
            proof = mark(drill, first(drill.answers)).proof
            self._page.explainer.explain(proof, ["next-drill"], say.SHOWN)

    def _score(self, drill: Drill, right: bool) -> None:
        time_ms = min(int(browser.now_ms() - self._asked_ms), _LONGEST_COUNTED_MS)
        self._record.count_try(drill.kind.value, right, time_ms)
        if self._missed:
            self._record.answer(self._missed, right)
        elif not right:
            self._record.add(drill.position)
        self._drill = None
        self._page.show_status("won" if right else "lost")
