"""Where a gesture becomes a move, and how a move's outcome sounds and reads aloud."""

from ..engine.moves import Act, State
from ..engine.squares import Square, Squares, first, holds, only
from ..progress.settings import Settings
from ..text.board import squares as say
from .gesture import Gesture, Intent
from .picture import Picture

_SMALLEST_CASCADE = 9


def act_for(gesture: Gesture, picture: Picture, settings: Settings) -> Act | None:
    intent, square = gesture
    if holds(picture.opened, square):
        return None if holds(picture.quiet, square) else _act_on_number(gesture, picture, settings)
    if intent is Intent.CHORD:
        return Act.CHORD
    if intent is Intent.TAP and not settings.flag_mode:
        return Act.OPEN
    if holds(picture.flags, square):
        return Act.QUESTION if settings.question_marks else Act.UNMARK
    return Act.UNMARK if holds(picture.questions, square) else Act.FLAG


def _act_on_number(gesture: Gesture, picture: Picture, settings: Settings) -> Act | None:
    intent, square = gesture
    if intent is Intent.MARK:  # most often the first half of a two-button chord
        return None
    if picture.rules.liar:  # it cannot be chorded
        return None
    covered = picture.shape.neighbours(square) & ~picture.opened
    all_mines = covered.bit_count() == picture.number(square)
    if settings.flag_chords and all_mines and covered & ~picture.flags:
        return Act.FLAG_CHORD
    return Act.CHORD if intent is Intent.CHORD or settings.click_chords else Act.OPEN


def intent_of_hold(square: Square, picture: Picture, settings: Settings) -> Intent | None:
    """A finger has no middle button, so where a tap does not chord, a hold does."""
    if not holds(picture.opened, square):
        return Intent.MARK
    has_work = picture.shape.neighbours(square) & picture.undecided
    can_chord = has_work and holds(picture.numbered, square)
    return Intent.CHORD if can_chord and not settings.click_chords else None


def pressed_by(gesture: Gesture, picture: Picture, settings: Settings) -> Squares:
    """The squares that look pressed while the gesture is under way."""
    act, squares = act_for(gesture, picture, settings), only(gesture.square)
    if act in (Act.CHORD, Act.FLAG_CHORD):
        squares = picture.shape.spread(squares)
    return squares & picture.undecided


def effect_of(act: Act, before: State, after: State) -> str | None:
    opened = (after.opened & ~before.opened).bit_count()
    if opened >= _SMALLEST_CASCADE:
        return "cascade"
    if opened:
        return "chord" if act is Act.CHORD else "open"
    if after.flags & ~before.flags:
        return "flag"
    return None if after == before else "unflag"


def outcome_of(square: Square, before: State, after: Picture, mines_left: int) -> str:
    if opened := after.opened & ~before.opened:
        if opened.bit_count() > 1:
            return say.OPENED(opened.bit_count())
        state = after.state(first(opened))
        return say.OPENED_ONE(state=say.state_name(state))
    if flagged := (after.flags & ~before.flags).bit_count():
        sentence = say.FLAGGED if flagged == 1 else say.FLAGGED_SEVERAL
        return sentence(count=flagged, left=mines_left)
    if after.questions != before.questions:
        return say.QUESTIONED() if holds(after.questions, square) else say.UNMARKED()
    if after.flags != before.flags:
        return say.UNFLAGGED(left=mines_left)
    return _why_nothing(square, after)


def _why_nothing(square: Square, picture: Picture) -> str:
    if holds(picture.flags, square):
        return say.FLAG_PROTECTS()
    around = picture.shape.neighbours(square)
    if holds(picture.numbered, square) and around & picture.undecided:
        number, flags = picture.number(square), (around & picture.flags).bit_count()
        if flags != number:
            return say.FLAGS_DO_NOT_MATCH(number=number, flags=flags)
    return say.NOTHING_OPENED()
