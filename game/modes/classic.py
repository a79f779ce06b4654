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
from ..logic.deal.sizes import NAMED_SIZES, Size, size_name
from ..logic.work import Work
from ..progress.history import categories
from ..progress.history.categories import Category
from ..progress.history.tops import Measure
from ..progress.plays import SavedPlay
from ..text.board import play as say
from ..text.board.dealing import refusal
from ..text.board.pace import BEST_GAME
from ..text.speech import SILENCE, Speech
from .challenge import Challenge, Rival, SessionView
from .player import Player

_FIRST = Category(NAMED_SIZES["beginner"], Kind.CERTIFIED)


class Classic(Challenge):
    mode = "classic"
    tools = ("choose", "share")

    def __init__(
        self, size: Size = _FIRST.size, kind: Kind = _FIRST.kind, grid: Grid = SQUARES
    ) -> None:
        self.category = Category(size, kind, grid)
        self.link = self.category.link

    @property
    def title(self) -> str:
        size, kind, grid = self.category
        name = say.SIZE_NAMES.get(size_name(size, grid), say.CUSTOM_SIZE)(**size._asdict())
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

    def needs_deal(self, session: SessionView) -> bool:
        return not session.attempt.field.mines

    def deal(self, start: Square, player: Player) -> Work[Field | str]:
        from ..logic.deal.dealing import deal

        kind, random_bytes = self.category.kind, player.world.random_bytes
        try:
            return (yield from deal(self.shape, self.mine_total, start, kind, random_bytes))
        except CannotDeal as refused:
            return refusal(refused)

    def marked_start(self, session: SessionView) -> Square | None:
        return None if session.counts else session.attempt.field.start

    def owns(self, saved: SavedPlay) -> bool:
        return saved.attempt.field.shape == self.shape

    def prompt(self, session: SessionView, player: Player) -> Speech:
        if session.attempt.status is not Status.READY:
            return SILENCE
        is_new = not player.settings.welcomed
        if not session.counts:
            introduction = say.OPEN_AGAIN
        elif is_new and self.category == _FIRST:
            introduction = say.WELCOME
        else:
            introduction = say.OPEN_LUCK if self.category.kind is Kind.LUCK else say.OPEN_ANYWHERE
        is_routine = introduction in (say.OPEN_ANYWHERE, say.OPEN_LUCK)
        offers = ("welcome",) if is_new else ()
        return Speech(introduction(), offers, tone="idle" if is_routine else "plain")

    def best_game(self, player: Player) -> Rival | None:
        progress = player.progress
        top = progress.history.top(self.category, Measure.TIME)
        attempt = progress.kept_replays.attempt(top[0].id) if top else None
        return Rival(BEST_GAME(), attempt) if attempt else None

    def result(self, session: SessionView, plain: Speech) -> Speech:
        return plain.offering("try-again")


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
