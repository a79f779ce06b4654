"""Hands the game its intents, and draws what comes of them."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ....engine.attempt import Status
from ....formats.contents import Replay, Snapshot
from ....play.game import Game
from ....play.gesture import Gesture
from ....play.outcome import Outcome
from ....text.speech import Speech
from ...platform import browser, dom
from ...platform.timers import IdleWorker
from ...shell.screen import Commands, Screen
from ...shell.sounds import Sounds
from ...shell.window import Window
from .clock import Clock
from .nudge import Nudge

if TYPE_CHECKING:
    from .afterword import Afterword
    from .pace_panel import PacePanel


class PlayScreen(Screen):
    name = "play"

    def __init__(self, window: Window, game: Game, sounds: Sounds) -> None:
        self._window = window
        self._table = window.table
        self._game = game
        self._sounds = sounds
        self._clock = Clock(window.table, sounds, lambda: self.show(game.tick()))
        self._idle = IdleWorker(game.idle_work, lambda: not game.session.running)
        self._idle.start()  # for games that ended just before the page last closed
        self._nudge = Nudge(game, self.refresh)
        self._said: Speech | None = None
        self._has_pace: bool | None = None

    @property
    def takes_gestures(self) -> bool:
        return self._game.takes_gestures

    @property
    def finished(self) -> Replay | None:
        replay = self._game.finished
        return replay and replay.ended_at(browser.moment().ms)

    @property
    def snapshot(self) -> Snapshot:
        return self._game.snapshot

    @property
    def field_name(self) -> str:
        return self._game.challenge.field_name

    @property
    def commands(self) -> Commands:
        return {name: partial(self._do, name) for name in self._game.commands}

    def open(self, outcome: Outcome) -> None:
        """Shows an outcome, and brings this screen forward if another has the window."""
        if self._window.screen is self:
            self.show(outcome)
        else:
            self._window.show(self)

    def show(self, outcome: Outcome) -> None:
        if self._window.screen is not self:
            return
        if outcome.work:
            self._window.worker.run(outcome.work, self._after_work)
        elif outcome.new_board:
            self._window.worker.cancel()
            self.enter()
        else:
            self._draw(outcome)

    def gesture(self, gesture: Gesture) -> None:
        self.show(self._game.press(gesture))

    def enter(self) -> None:
        table, session, challenge = self._table, self._game.session, self._game.challenge
        had_focus = dom.by_id("frame").contains(dom.document.activeElement)
        table.lay(session.title, challenge.tools, session.attempt.field.shape, session.marked_start)
        had_focus = had_focus or table.board.has_focus  # from a button that went
        table.aids.begin(session.notes, keep=lambda: self._game.saves.save_notes(session))
        table.tools.show_size(challenge.size_name, session.title)
        shown_as = challenge.address(self._game.player)
        self._window.name_place(challenge.mode, challenge.link, shown_as)
        if (last := session.last_square) is not None:
            table.look_at(last)
        self._said = None
        self._clock.stop()
        dom.by_id("cheer").hidden = True
        dom.set_attribute(dom.by_id("table"), "data-untimed", not challenge.is_timed)
        table.board.element.removeAttribute("data-slips")
        self._draw(Outcome())
        if had_focus:
            table.focus()

    def leave(self) -> None:
        self._game.leave()
        self._nudge.stop()
        dom.by_id("cheer").hidden = True
        self._clock.stop()
        dom.by_id("table").removeAttribute("data-untimed")
        self._table.board.element.removeAttribute("data-slips")

    def rest(self) -> Callable[[], None] | None:
        if not (session := self._game.session).running:
            return None
        had_focus = self._table.board.has_focus
        self.show(self._game.pause())
        if had_focus:
            self._table.focus()

        def carry_on() -> None:
            if self._window.screen is self and self._game.session is session:
                self._do("resume")

        return carry_on

    def refresh(self, news: str = "") -> None:
        self.show(self._game.refresh(news))

    def recover(self) -> None:
        self._game.drop_work()
        self._game.refresh()
        self.enter()

    def remind(self) -> None:
        if self._game.speech.tone == "coach":
            self.refresh()

    def _do(self, name: str) -> None:
        """The focus follows a pause, and never stays on a button that goes."""
        was_paused, focused = self._game.session.paused, dom.document.activeElement
        if name == "do-it" and focused.closest("#actions"):
            dom.focus(dom.by_id("hint"))
        self.show(self._game.do(name))
        is_paused = self._game.session.paused
        if is_paused != was_paused and (is_paused or focused == dom.by_id("resume")):
            self._table.focus()

    def _after_work(self, outcome: Outcome) -> None:
        self.show(outcome)
        if self._window.is_covered:  # the player left while it ran
            self.rest()

    def _draw(self, outcome: Outcome) -> None:
        """Settling is queued first, so that no fault in drawing can stop a save."""
        game, table, session = self._game, self._table, self._game.session
        if not game.is_settled:
            self._window.chores.add(self._settle)
        self._keep_pace()
        table.draw(game.picture, session.mines_left, outcome.origin)
        table.show_status(
            session.status,
            session.attempt.assisted,
            can_hint=game.takes_gestures,
            can_pause=game.can_pause,
        )
        table.board.show_busy(game.busy)
        if session.challenge.counts_slips:
            table.board.element.setAttribute("data-slips", session.attempt.slips)
        self._clock.show(session, game.player.settings.hide_clock)
        if game.speech is not self._said:
            self._said = game.speech
            table.say(game.speech)
            if game.speech.card:
                for onward in dom.document.querySelectorAll("a[data-do^=next-], #step-up"):
                    onward.setAttribute("href", f"#{session.challenge.next_link}")
                if session.attempt.status is Status.WON:
                    self._afterword.show()
            self._beckon(outcome)
        if outcome.heard:
            table.message_bar.announce(outcome.heard)
        self._sounds.play(outcome.sound)
        self._nudge.follow()
        if outcome.sound == "win":
            dom.by_id("cheer").hidden = False

    def _keep_pace(self) -> None:
        """The panel takes its room at once, and is filled in after the paint."""
        game = self._game
        is_asked_for = game.player.settings.pace and game.challenge.is_timed
        is_wanted = is_asked_for or game.challenge.rival is not None
        if is_wanted != self._has_pace:
            self._has_pace = is_wanted
            dom.set_attribute(dom.root, "data-pace", is_wanted)
        if is_wanted:
            self._window.chores.add(self._show_pace)

    def _show_pace(self) -> None:
        self._pace_panel.show(self._game.session)

    @cached_property
    def _pace_panel(self) -> "PacePanel":
        from .pace_panel import PacePanel

        return PacePanel(self._game.player)

    @cached_property
    def _afterword(self) -> "Afterword":
        from .afterword import Afterword

        return Afterword(self._game)

    def _beckon(self, outcome: Outcome) -> None:
        """The mark comes a frame after it goes, so that its animation starts again."""
        board = self._table.board
        board.tag_all("data-beckon", 0)
        if outcome.beckons:
            self._window.chores.add(partial(board.tag_all, "data-beckon", outcome.beckons))
            self._table.viewport.reveal(outcome.beckons)

    def _settle(self) -> None:
        outcome, attempt = self._game.settle(), self._game.session.attempt
        if outcome.new_board or attempt.over:
            self.show(outcome)
            self._idle.start()
        if attempt.status is Status.WON:
            browser.ask_to_keep_storage()
