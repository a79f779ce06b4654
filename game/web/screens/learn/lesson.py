"""A lesson's screen: the idea over its example, and then fresh positions that call for it."""

from functools import partial

from ....engine.squares import Square
from ....logic.patterns.catalogue import PATTERNS
from ....logic.patterns.examples import example_of
from ....modes.challenge import NotOpen
from ....modes.learn.lesson import RUN, PatternRun, idea_and_proof, next_to_learn
from ....modes.player import Player
from ....modes.practice.drills import Drill
from ....play.proof_pager import ProofPager
from ....text.modes import patterns as say
from ....text.speech import Speech
from ....text.units import tenths_name
from ...platform import browser, dom
from ...platform.timers import Timer
from ...shell.app import App
from ...shell.screen import Commands
from ...shell.sounds import Sounds
from ...shell.window import Window
from ..study.drill_screen import DrillScreen

_WAYS_IN = "begin-lesson", "time-lesson"


def show(app: App, name: str) -> None:
    if name not in PATTERNS:
        raise NotOpen(say.NO_SUCH_LESSON(name=name), instead="learn")
    app.view(LessonScreen, app.window, app.player, app.sounds).open(name)


class LessonScreen(DrillScreen):
    _tools = ("learn",)

    def __init__(self, window: Window, player: Player, sounds: Sounds) -> None:
        super().__init__(window, player, sounds)
        self._record = player.progress.practice
        self._pattern = next(iter(PATTERNS.values()))
        self._lesson: PatternRun | None = None
        self._ticker = Timer(self._show_clock)

    @property
    def commands(self) -> Commands:
        begin = {name: partial(self._begin, name == "time-lesson") for name in _WAYS_IN}
        return {**super().commands, **begin}

    def open(self, name: str) -> None:
        self._pattern = PATTERNS[name]
        self._window.show(self)

    def enter(self) -> None:
        self._lesson = None
        self._window.name_place("practice", f"learn/{self._pattern.name}")
        position, given, *_ = example_of(self._pattern).inference
        self._lay(say.pattern_label(self._pattern.name), position, given.mined)
        self._draw()
        self._table.explain(ProofPager(idea_and_proof(self._pattern), _WAYS_IN))

    def leave(self) -> None:
        super().leave()
        self._ticker.stop()

    def _begin(self, is_timed: bool) -> None:
        self._lesson = PatternRun(self._pattern, is_timed, self._record, browser.random_bytes)
        self._next()

    def _next(self) -> None:
        lesson = self._lesson
        if lesson is None or lesson.is_done:
            self._begin(lesson is not None and lesson.is_timed)
        elif self._drill:  # or a run could be picked from the easy ones
            self._give_up()
        else:
            self._missed = None
            self._window.worker.run(lesson.next_drill(), partial(self._pose_drill, lesson))

    def _pose_drill(self, lesson: PatternRun, drill: Drill) -> None:
        name = self._pattern.name
        self._pose(say.pattern_label(name), drill, "" if lesson.right else say.IDEAS[name]())
        self._table.message_bar.show_goal(say.IN_A_ROW(right=lesson.right, total=RUN))

    def _count(self, right: bool, time_ms: int) -> None:
        if lesson := self._lesson:
            lesson.answer(right, time_ms)
            self._table.message_bar.show_goal(say.IN_A_ROW(right=lesson.right, total=RUN))

    def _choose(self, square: Square) -> None:
        super()._choose(square)
        if (lesson := self._lesson) and lesson.is_done:
            self._say_mastered(lesson)

    def _say_mastered(self, lesson: PatternRun) -> None:
        name, told = self._pattern.name, [say.DONE(RUN)]
        if lesson.is_timed and (best_ms := self._record.mastered()[name]):
            told.append(say.DONE_IN(time=tenths_name(lesson.time_ms), best=tenths_name(best_ms)))
        following = next_to_learn(self._record, name)
        dom.by_id("next-lesson").setAttribute("href", f"#learn/{following}")
        offers = ("next-lesson", "time-lesson") if following else ("time-lesson",)
        self._table.say(Speech(" ".join(told), offers, tone="won", marks=self._table.board.marks))

    def _draw(self) -> None:
        super()._draw()
        self._show_clock()

    def _show_clock(self) -> None:
        if (lesson := self._lesson) and lesson.is_timed:
            time_ms = lesson.time_ms + (self._spent_ms() if self._drill else 0)
            if not self._window.is_covered:
                self._table.counters.show_clock(time_ms)
            if self._drill:
                self._ticker.start(1000 - time_ms % 1000)
