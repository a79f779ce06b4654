"""What the game says at one moment: its words, the squares that they point at, and its buttons."""

from typing import Any, NamedTuple

from ..engine.squares import Square, Squares, holds

_BY_WEIGHT = ("wrong_flag", "mined", "safe", "supposed_mines", "supposed_safe", "best", "clues")


class Marks(NamedTuple):
    """What a hint, the coach or a review points at."""

    clues: Squares = 0
    safe: Squares = 0
    mined: Squares = 0
    groups: tuple[Squares, ...] = ()  # each is shaded in its own way
    wrong_flag: Squares = 0
    supposed_safe: Squares = 0
    supposed_mines: Squares = 0
    best: Squares = 0
    counter: bool = False  # the count of mines left is a clue too
    outline: Squares = 0  # a number with its neighbours, to look at as a whole
    ghosts: Squares = 0  # of the `mined`, those that the proof only rests on

    @property
    def shared(self) -> Squares:
        return sum(self.groups)

    @property
    def subject(self) -> Squares:
        """The squares to scroll into view."""
        return self.best or self.clues | self.answer | self.outline

    @property
    def spoken(self) -> Squares:
        """The squares whose mark a screen reader names."""
        return self.clues | self.answer | self.supposed_safe | self.supposed_mines

    @property
    def answer(self) -> Squares:
        """The squares to act on."""
        return self.safe | self.mined | self.wrong_flag | self.best

    def name_at(self, square: Square) -> str | None:
        """The mark on a square that matters most."""
        if not any(self):
            return None
        return next((name for name in _BY_WEIGHT if holds(getattr(self, name), square)), None)


class Card(NamedTuple):
    """What is shown of a finished game, beside its words."""

    figure: str = ""  # the part of the headline that is set largest
    emblem: str = ""  # a picture of styles/board/result.css
    progress: tuple[str, int, int] | None = None  # a bar's label, how much is done, and of what
    step_up: str = ""  # the label of the "step-up" button


class Speech(NamedTuple):
    text: str = ""
    offers: tuple[str, ...] = ()  # the commands whose buttons go with it
    where: str = ""  # for screen readers, the places that others see marked
    tone: str = "plain"
    marks: Marks = Marks()
    stars: tuple[bool, ...] = ()
    headline: str = ""  # the words that the text begins with, which are set large
    card: Card | None = None

    def headed(self, headline: str, *sentences: str) -> "Speech":
        """With these words in place of its own."""
        return self._replace(headline=headline, text=" ".join(filter(None, (headline, *sentences))))

    def carding(self, **changes: Any) -> "Speech":
        return self._replace(card=(self.card or Card())._replace(**changes))

    def offering(self, *more: str) -> "Speech":
        return self._replace(offers=self.offers + more) if more else self


# What most moves are answered with. The page knows it by identity, and draws nothing.
SILENCE = Speech()
