"""Classic: a field of a chosen size and kind, dealt around the first square opened."""

from functools import cached_property

from ..engine.attempt import Status
from ..engine.field import Field
from ..engine.grid import SQUARES, Grid
from ..engine.shape import Shape
from ..engine.squares import Square
from ..formats.own.links import ClassicLink
from ..logic.deal.kinds import Kind
from ..logic.deal.refusals import CannotDeal
from ..logic.deal.sizes import NAMED_SIZES, Size, suited_name, suited_size
from ..logic.work import Work
from ..progress import categories
from ..progress.categories import Category
from ..progress.history.tops import Measure
from ..progress.plays import SavedPlay
from ..text.board import play as say
from ..text.board.dealing import refusal
from ..text.board.pace import BEST_GAME
from ..text.speech import SILENCE, Speech
from .challenge import Challenge, Rival, SessionView
from .player import Player

_FIRST = Category(NAMED_SIZES["beginner"], Kind.CERTIFIED)
_NEXT_SIZES = {"beginner": "intermediate", "intermediate": "expert"}
_WINS_TO_STEP_UP = range(3, 8)  # who stays after these is not asked again


class Classic(Challenge):
    mode = "classic"
    deals = True
    tools = ("sizes", "choose", "share")

    def __init__(
        self, size: Size = _FIRST.size, kind: Kind = _FIRST.kind, grid: Grid = SQUARES
    ) -> None:
        self.category = Category(size, kind, grid)
        self.link = self.category.link
        self.size_name = suited_name(size, grid)
        self._step_up: Classic | None = None

    @property
    def title(self) -> str:
        size, kind, grid = self.category
        name = say.SIZE_NAMES.get(self.size_name, say.CUSTOM_SIZE)(**size._asdict())
        title = say.CLASSIC_TITLES[kind](size=name)
        if grid is SQUARES:
            return title
        on_grid = say.ON_WRAPPING_GRID if grid.wraps else say.ON_GRID
        return on_grid(title=title, grid=say.GRID_NAMES[grid.cells]())

    @cached_property
    def field(self) -> Field:
        """Until the deal, an empty field stands in to hold any early flags."""
        size, _, grid = self.category
        return Field(Shape(size.width, size.height, grid=grid), 0)

    @property
    def mine_total(self) -> int:
        return self.category.size.mines

    def deal(self, start: Square, player: Player) -> Work[Field | str]:
        from ..logic.deal.dealing import deal

        kind, random_bytes = self.category.kind, player.world.random_bytes
        try:
            return (yield from deal(self.field.shape, self.mine_total, start, kind, random_bytes))
        except CannotDeal as refused:
            return refusal(refused)

    def owns(self, saved: SavedPlay) -> bool:
        return saved.attempt.field.shape == self.field.shape

    def prompt(self, session: SessionView, player: Player) -> Speech:
        if session.attempt.status is not Status.READY:
            return SILENCE
        is_new = not player.settings.welcomed
        speech = Speech(offers=("welcome",) if is_new else (), tone="idle")
        if not session.counts:
            return speech._replace(text=say.OPEN_AGAIN(), tone="plain")
        if self.category.kind is Kind.LUCK:
            return speech._replace(text=say.OPEN_LUCK())
        if is_new:
            tone = "welcome" if self.category == _FIRST else "idle"
            return speech._replace(tone=tone).headed(say.PROMISE(), say.WELCOME())
        return speech._replace(text=say.OPEN_ANYWHERE())

    def best_game(self, player: Player) -> Rival | None:
        progress = player.progress
        top = progress.history.top(self.category, Measure.TIME)
        attempt = progress.kept_replays.attempt(top[0].id) if top else None
        return Rival(BEST_GAME(), attempt) if attempt else None

    def resized(self, name: str) -> "Classic":
        _, kind, grid = self.category
        return Classic(suited_size(name, grid), kind, grid)

    def note_ending(self, session: SessionView, player: Player) -> list[str]:
        """A few clean wins here, and none on the next field up, make a player ready for that."""

        def clean_wins(classic: Classic) -> int:
            return len(player.progress.history.top(classic.category, Measure.TIME))

        is_clean = session.attempt.status is Status.WON and not session.attempt.assisted
        above = self._next_up() if is_clean else None
        is_ready = above and clean_wins(self) in _WINS_TO_STEP_UP and not clean_wins(above)
        self._step_up = above if is_ready else None
        self.next_link = above.link if above else ""
        return [say.READY_FOR_MORE()] if is_ready else []

    def result(self, session: SessionView, plain: Speech) -> Speech:
        if session.attempt.status is not Status.WON:
            return plain.offering("try-again")
        if self._step_up is None:
            return plain.offering("deal-next", "try-again")
        label = say.STEP_UP(title=self._step_up.title)
        return plain.offering("step-up", "deal-next").carding(step_up=label)

    def _next_up(self) -> "Classic | None":
        size, kind, grid = self.category
        if name := _NEXT_SIZES.get(self.size_name):
            return self.resized(name)
        if self.size_name != "expert" or kind is Kind.LUCK:
            return None
        return (
            Classic(suited_size("evil", grid), kind, grid)
            if kind is Kind.HARD
            else Classic(size, Kind.HARD, grid)
        )


def classic_for(link: ClassicLink, player: Player, shown: SavedPlay | None) -> Classic:
    """A bare "classic" goes back to the Classic game on the board, or else to the latest saved.

    An unfinished game comes before a finished one, and before an untouched board.
    """
    if link.size or link.kind is not Kind.CERTIFIED:
        return Classic(link.size or _FIRST.size, link.kind, link.grid)
    shelved = [play for play in player.progress.shelf.plays() if categories.category_of(play.link)]
    unfinished = [play for play in shelved if play.unfinished and not play.binned]
    on_board = [shown] if shown and (shown.attempt.moves or not unfinished) else []
    links = [play.link for play in on_board] + [play.link for play in unfinished + shelved]
    named = map(categories.category_of, links)
    found = Classic(*next(filter(None, named), _FIRST))
    found.shows_old_result = True
    return found


def latest_category(shown: Challenge | None, player: Player) -> Category:
    """That of the game on the board, or else of the Classic game last played."""
    if isinstance(shown, Classic):
        return shown.category
    return classic_for(ClassicLink(None, Kind.CERTIFIED), player, None).category


def starting_category(challenge: Challenge) -> Category:
    """The size and kind that a chooser or the statistics should begin with."""
    return challenge.category if isinstance(challenge, Classic) else _FIRST
