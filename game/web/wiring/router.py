"""From a link to a screen. A link that cannot be followed says why, and changes nothing."""

from collections.abc import Callable

import js

from ...formats.errors import Unreadable
from ...formats.own import links
from ...logic.work import Work
from ...modes.challenge import NotOpen
from ...modes.registry import challenge_for, first_challenge
from ...text.files import links as say
from ..board.message_bar import close_notice, show_notice
from ..platform import dom
from ..platform.timers import Timer, Worker
from ..shell.app import App

_PATIENCE_MS = 400  # before it says that it is reading


class Router:
    """A large link or file is read in slices, and the next one to arrive takes its turn."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._window = app.window
        self._reader = Worker(self._show_busy)
        self._patience = Timer(lambda: show_notice(say.READING(), good=True))
        self._is_reading = False
        self._on_first_screen: Callable[[], None] | None = None
        dom.listen(js.window, "popstate", lambda _: self.run(self._following_address()))
        dom.listen(dom.document, "click", self._on_click)

    def start(self, on_first_screen: Callable[[], None]) -> None:
        self._on_first_screen = on_first_screen
        self.run(self._following_address())

    def run(self, arrival: Work[None]) -> None:
        if self._window.screen.name:
            close_notice()
        self._reader.run(self._arriving(arrival), lambda _: self._after_arrival())

    def opening(
        self, link: links.Link, text: str, returning: bool = False, by_name: bool = True
    ) -> Work[None]:
        app, window = self._app, self._window
        shown = app.game.session.saved() if window.screen is app.play else None
        if challenge := challenge_for(link, text, app.player, shown):
            yield from challenge.looking_ahead()
        if window.screen.name and not isinstance(link, links.HelpLink):
            dom.close_dialogs()
        if challenge:
            window.chores.finish()
            challenge = challenge if by_name else challenge.on_return(app.player)
            app.play.open(app.game.take_up(challenge, returning))
        else:
            yield from _opening_view(app, link, text)

    def _stop_waiting(self) -> None:
        self._patience.stop()
        if dom.by_id("notice-text").textContent == say.READING():
            close_notice()

    def _on_click(self, event: dom.Event) -> None:
        anchor = event.target.closest("a[href^='#']")
        if anchor and not (event.ctrlKey or event.metaKey or event.shiftKey):
            event.preventDefault()
            self.run(self._stepping(anchor.getAttribute("href")[1:]))

    def _stepping(self, text: str) -> Work[None]:
        address = self._window.address
        address.adds_entry = True
        try:
            yield from self._following(text)
        finally:
            address.adds_entry = False
        self._window.chores.add(self._window.rescue_focus)

    def _arriving(self, arrival: Work[None]) -> Work[None]:
        """With no link, or one that fails, a visit begins where the game was left."""
        app, window = self._app, self._window
        yield from self._unless_refused(arrival)
        if not window.screen.name:
            last = self._following(app.player.settings.last_link, returning=True, by_name=False)
            yield from self._unless_refused(last)
        if not window.screen.name:
            app.play.open(app.game.take_up(first_challenge(), returning=True))

    def _after_arrival(self) -> None:
        if not self._window.address.returned_to:
            self._window.address.restore()
        on_first_screen, self._on_first_screen = self._on_first_screen, None
        if on_first_screen:
            on_first_screen()

    def _unless_refused(self, arrival: Work[None]) -> Work[None]:
        try:
            yield from arrival
        except Unreadable as refusal:
            if isinstance(refusal, NotOpen) and refusal.instead:
                yield from self._following(refusal.instead)
            show_notice(str(refusal))

    def _following_address(self) -> Work[None]:
        address = self._window.address
        if exact_link := address.returned_to:
            return self._following(exact_link, True, by_name=address.arrived_at == exact_link)
        return self._following(address.arrived_at)

    def _following(self, text: str, returning: bool = False, by_name: bool = True) -> Work[None]:
        if text:
            link = yield from links.reading_link(text)
            yield from self.opening(link, text, returning, by_name)

    def _show_busy(self, busy: bool) -> None:
        if busy != self._is_reading:
            self._is_reading = busy
            dom.set_attribute(dom.by_id("main"), "aria-busy", busy and "true")
            if busy:
                self._patience.start(_PATIENCE_MS)
            else:
                self._stop_waiting()


def _opening_view(app: App, link: links.Link, text: str) -> Work[None]:
    """Each view is imported when it is first opened."""
    match link:
        case links.CampaignLink():
            from ..screens import campaign_map

            campaign_map.show(app)
        case links.PuzzleLink(key) | links.PackLink(key):
            from ..screens import puzzles

            puzzles.show(app, key)
        case links.EditorLink():
            from ..screens.editor import screen as editor

            editor.show(app)
        case links.HelpLink(topic):
            from ..dialogs import help

            help.show(app, topic)
        case links.PracticeLink():
            from ..screens.study import practice

            practice.show(app, link)
        case links.LearnLink(""):
            from ..screens.learn import pattern_list

            pattern_list.show(app)
        case links.LearnLink(pattern):
            from ..screens.learn import lesson

            lesson.show(app, pattern)
        case links.ReplayLink(replay):
            from ..screens.review import screen as review

            yield  # a huge board takes a slice of its own to lay
            review.show_replay(app, replay, link=text)
        case links.PositionLink(snapshot):
            from ..screens.study import analysis

            analysis.show(app, snapshot, text)
