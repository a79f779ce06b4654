"""What a mode decides. Each mode is a subclass, and each instance is one thing to play in it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ..engine.attempt import Attempt, Status
from ..engine.field import Field
from ..engine.moves import Act, Move
from ..engine.squares import Square
from ..formats.errors import Unreadable
from ..logic.work import Work
from ..progress.moment import Moment
from ..progress.plays import SavedPlay, key_of
from ..text.speech import SILENCE, Speech
from .player import Player

if TYPE_CHECKING:
    from ..text.proofs.explanation import Explanation


class SessionView(Protocol):
    """What a mode may read of a session."""

    game_id: str
    attempt: Attempt
    counts: bool  # False for a second try on known mines
    begun_on: str
    notes: dict[str, str]  # saved with the game, for whatever its moves cannot hold
    unscored: Moment | None  # when it ended, while it is being scored

    @property
    def running(self) -> bool: ...

    @property
    def clock_ms(self) -> int: ...

    @property
    def last_square(self) -> Square | None: ...


class Standing(NamedTuple):
    """How a goal stands during play."""

    text: str
    still_possible: bool


class Rival(NamedTuple):
    """A finished game to keep pace with."""

    name: str
    attempt: Attempt


class NotOpen(Unreadable):
    """A challenge that cannot be played yet. `instead` is the link to show with the reason."""

    def __init__(self, reason: str, instead: str = "") -> None:
        super().__init__(reason)
        self.instead = instead


class Challenge:
    """The defaults are those of a plain game on a fixed field, which earns nothing."""

    mode: str  # names the tab that is lit
    link: str
    field_name = ""  # as its author gave it
    size_name = ""  # which of the size buttons is lit
    next_link = ""  # where "next-field" and "next-puzzle" lead
    tools: tuple[str, ...] = ("share",)  # the buttons beside the title
    fuse_s: int | None = None
    rival: Rival | None = None  # a race, whose progress shows whatever the settings say
    start_comes_first = False  # not even a flag may come before the marked start
    deals = False  # its mines wait for the first open
    is_timed = True  # if not, no clock is shown and the board is never hidden by a pause
    counts_slips = False  # a click that the mode objects to goes into the attempt as a slip
    shows_old_result = False  # a new arrival finds a finished game, and not a new field

    @property
    def title(self) -> str:
        raise NotImplementedError

    def title_of(self, counts: bool) -> str:
        """Of one of its games, which may be a second try."""
        return self.title

    @property
    def key(self) -> str:
        """What its games are found by on the shelf."""
        return key_of(self.link, self.field)

    # The field

    @property
    def field(self) -> Field:
        """What a new game begins with."""
        raise NotImplementedError

    @property
    def mine_total(self) -> int:
        return self.field.mine_total

    def first_moves(self, player: Player) -> list[Move]:
        """Those that a new game has from the outset."""
        return []

    def deal(self, start: Square, player: Player) -> Work[Field | str]:
        """If it `deals`: a field, or the sentence that says why there is none."""
        raise NotImplementedError

    def is_coached(self, session: SessionView, player: Player) -> bool:
        return False

    def owns(self, saved: SavedPlay) -> bool:
        """Whether a game saved under its key is on its field."""
        return saved.attempt.field == self.field

    # Coming to it

    def admit(self, player: Player) -> None:
        """Raises NotOpen if the player may not play it yet."""

    def looking_ahead(self) -> Work[None]:
        """Works out, before it is shown, whatever its first words need."""
        yield from ()

    def address(self, player: Player) -> str:
        """The link as the address bar shows it."""
        return self.link

    def on_return(self, player: Player) -> "Challenge":
        """What to open for a player who left off here, and asks for nothing by name."""
        return self

    # Playing it

    def prompt(self, session: SessionView, player: Player) -> Speech:
        """What is said unasked before the first move, and after every other."""
        return SILENCE

    def pondering(self, session: SessionView, act: Act, square: Square) -> Work[None] | None:
        """Any long work that must be done before `objection` can answer at once."""
        return None

    def aside(self, session: SessionView, player: Player) -> Speech:
        """Buttons that go with whatever is said unasked, and words for when no clock runs."""
        return SILENCE

    def objection(
        self, session: SessionView, act: Act, square: Square, player: Player
    ) -> Speech | None:
        """Why a click is not to be made. None lets it through."""
        return None

    def commands(
        self, session: SessionView, player: Player
    ) -> Mapping[str, Callable[[], "Speech | Explanation"]]:
        """What is said in answer to the buttons that only this mode offers."""
        return {}

    def standing(self, session: SessionView) -> Standing | None:
        return None

    def best_game(self, player: Player) -> Rival | None:
        """What the pace panel compares with. It must tell nothing of this field's mines."""
        return None

    def on_new_day(self, session: SessionView, player: Player) -> str:
        """What to say if the date changes while it is on the board."""
        return ""

    # What it earns

    def note_save(self, session: SessionView, player: Player) -> None:
        """Before each save of a game."""
        if session.attempt.assisted or session.attempt.status is Status.LOST:
            self.note_spoiling(player)

    def note_spoiling(self, player: Player) -> None:
        """A game has shown its mines, or has had help."""

    def note_ending(self, session: SessionView, player: Player) -> list[str]:
        """Enters the game in the mode's records. Gives sentences on what that changed.

        It may be called again for the same game, and must then change nothing.
        """
        return []

    def result(self, session: SessionView, plain: Speech) -> Speech:
        """Adds to what is said of any win or loss."""
        return plain
