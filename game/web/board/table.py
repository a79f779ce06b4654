"""The board with all that stands around it. It draws what it is given, and decides nothing."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING

from ...engine.shape import Shape
from ...engine.squares import Square, only
from ...play.picture import Picture
from ...play.voice import Voice
from ...progress.progress import Progress
from ...progress.settings import Settings
from ...text.speech import SILENCE, Marks, Speech
from ..platform import dom
from ..platform.timers import Chores
from .aids import AidsView
from .counters import Counters
from .grid import Board
from .menu import Menu
from .message_bar import MessageBar
from .pointing import Pointing
from .rule_view import RuleView
from .tokens import rings_of
from .tools import Tools
from .update_button import UpdateButton
from .viewport import Viewport

if TYPE_CHECKING:
    from ...play.proof_pager import ProofPager


class Table:
    def __init__(self, chores: Chores, progress: Progress) -> None:
        self._chores = chores
        self.board = Board(chores)
        self.viewport = Viewport(self.board, chores)
        self.counters = Counters()
        self.message_bar = MessageBar(chores, self.board.place, on_focus_lost=self.focus)
        self.aids = AidsView(self.board, self.message_bar.announce)
        self.aids.on_grouping = self._follow_grouping
        self.pointing = Pointing(self.board)
        self.rule = RuleView(progress)
        self.tools = Tools(chores, on_focus_lost=self.focus)
        self._menu = Menu()
        self.board.on_turn = self._follow_turn
        self.update_button = UpdateButton()
        self.on_live: Callable[[], None] = lambda: None  # squares have appeared, or woken
        self._voice = Voice()
        self._status: tuple[object, ...] | None = None
        self._is_paused = self._is_in_play = False

    @property
    def commands(self) -> dict[str, Callable[[], None]]:
        """The pencil's, and those that turn the pages of a proof given to `explain`."""
        turns = {name: partial(self._turn, turn) for name, turn in self._voice.commands.items()}
        pencil = {
            "pencil": self.aids.switch_pencil,
            "erase": self.aids.erase,
            "group": self.aids.switch_group,
            "group-count": self.aids.count_group,
        }
        return {**turns, **pencil} if self._is_in_play else {**turns}

    def lay(
        self, title: str, tools: Collection[str], shape: Shape, start: Square | None = None
    ) -> None:
        """A covered board under a new heading."""
        if shape != self.board.shape:
            self.viewport.reset_zoom()
        self.message_bar.head(title, tools)
        self.tools.show_size("", title)
        self._voice.say(SILENCE)  # it spoke of another board
        self.pointing.rest_on(None)
        self.board.lay(shape, start)
        self.rule.begin()
        self.aids.begin()
        self.on_live()
        if start is not None:
            self.look_at(start)

    def follow_settings(self, settings: Settings) -> None:
        self.viewport.set_usual_size(settings.square_px)
        self.board.allow_turning(settings.turn_fields)
        self.aids.follow_settings(settings)

    def draw(self, picture: Picture, mines_left: int, origin: Square | None = None) -> None:
        self.board.draw(picture, origin)
        self.aids.draw()
        self.pointing.follow_board()
        self.rule.follow(picture)
        self.counters.show_mines(mines_left)

    def show_status(
        self, status: str, assisted: bool, *, can_hint: bool = False, can_pause: bool = False
    ) -> None:
        """Everything that follows from the board's status, the buttons that work included."""
        picture = self.board.picture
        is_untouched = status == "ready" and not (assisted or picture.opened or picture.rules)
        shown = status, assisted, can_hint, can_pause, is_untouched
        if shown == self._status:
            return
        self._status, self._is_paused = shown, status == "paused"
        self.board.show_status(status, assisted)
        self.counters.show_status(status)
        dom.by_id("paused").hidden = not self._is_paused
        self.update_button.follow_status(status)
        self.tools.show_stage("untouched" if is_untouched else status, can_hint, can_pause)
        was_in_play, self._is_in_play = self._is_in_play, status in ("ready", "playing")
        if self._is_in_play and not was_in_play:
            self.on_live()
        self.aids.follow_status(self._is_in_play)

    def say(self, speech: Speech) -> None:
        self._voice.say(speech)
        self._show(speech)

    def explain(self, pager: "ProofPager") -> None:
        self._turn(partial(self._voice.explain, pager))

    def look_at(self, square: Square) -> None:
        """Put the tab stop there, and bring into view as much as an opening usually takes."""
        self.board.point_at(square, take_focus=self.board.has_focus)
        spread = self.board.shape.spread
        self._chores.add(lambda: self.viewport.reveal(spread(spread(spread(only(square))))))

    def focus(self) -> None:
        """A paused board is hidden, so the button over it takes the focus instead."""
        if self._is_paused:
            dom.focus(dom.by_id("resume"))
        else:
            self.board.point_at(self.board.cursor)

    def _follow_turn(self) -> None:
        """Rows, columns and outlines are all as shown, so what was said is drawn afresh."""
        self.pointing.rest_on(None)
        self.aids.draw()
        self.board.mark(Marks())
        self.message_bar.forget()
        self._show(self._voice.speech)

    def _follow_grouping(self, has_begun: bool) -> None:
        if has_begun:
            self.rule.introduce(["groups"])
        else:
            self.rule.put_away()

    def _turn(self, turn: Callable[[], None]) -> None:
        turn()
        self._show(self._voice.speech)

    def _show(self, speech: Speech) -> None:
        self.board.mark(speech.marks, rings_of(speech.text))
        self.message_bar.say(speech)
        self.tools.follow_offers(speech.offers)
        if speech.marks.subject:
            self.pointing.rest_on(None)
            self._chores.add(self._reveal_marks)

    def _reveal_marks(self) -> None:
        self.viewport.reveal(self.board.marks.subject)
