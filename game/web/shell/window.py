"""Which screen is shown, and under what address."""

from collections.abc import Callable

from ...modes.player import Player
from ...play.gesture import Gesture
from ..board.table import Table
from ..platform import dom
from ..platform.address import Address
from ..platform.timers import Chores, Worker
from .screen import Screen


class Window:
    def __init__(self, player: Player) -> None:
        self._player = player
        self.chores = Chores()
        self.table = Table(self.chores, player.progress)
        self.worker = Worker(self.table.board.show_busy)
        self.address = Address()
        self.screen = Screen()
        self.place = "", ""  # the lit tab, and the link
        self.before_first_screen: Callable[[], None] = lambda: None

    @property
    def is_covered(self) -> bool:
        """By a dialog, or by another tab or program."""
        return bool(dom.document.hidden or dom.document.querySelector("dialog[open]"))

    def show(self, screen: Screen) -> None:
        if self.screen.name:
            self.chores.finish()
        else:
            self.before_first_screen()
        self.worker.cancel()
        self.screen.leave()
        self.screen = screen
        dom.root.removeAttribute("data-away")
        dom.by_id("main").setAttribute("data-screen", screen.name)
        screen.enter()
        dom.set_attribute(dom.root, "data-away", bool(dom.by_id("table").hidden))

    def rescue_focus(self) -> None:
        """A link that was followed may have gone with its menu, and the focus with it."""
        focused = dom.document.activeElement
        is_lost = focused == dom.document.body or not focused.offsetWidth
        if is_lost and not dom.by_id("table").hidden:
            self.table.focus()

    def gesture(self, gesture: Gesture) -> None:
        """The pencil has it, or else the screen. A number that did nothing shows its neighbours."""
        aids, board = self.table.aids, self.table.board
        before = board.picture
        if aids.is_pencil_on and self.screen.takes_pencil:
            aids.write(gesture)
        else:
            self.screen.gesture(gesture)
        if board.picture == before:
            self.chores.add(lambda: self.table.pointing.show(gesture.square, briefly=True))

    def name_place(self, tab: str, link: str = "", shown_as: str = "") -> None:
        """Lights a tab. With a link, that is the address, and where the next visit begins."""
        for anchor in dom.by_id("modes").children:
            is_current = anchor.getAttribute("data-mode") == tab
            dom.set_attribute(anchor, "aria-current", is_current and "page")
        if link:
            self.place = tab, link
            self.address.show(link, shown_as or link)
            self._player.change_settings(last_link=link)
