"""Hints for the game in play, and the clicks that carry them out."""

from ..engine.attempt import Status
from ..engine.moves import Act
from ..engine.squares import Square, each, only
from ..logic.hints import Hint, next_hint
from ..logic.sentences import play as say
from .narrator import place_of
from .page import Page
from .picture import Marks
from .session import Session

Clicks = list[tuple[Act, Square]]


def give_hint(page: Page, session: Session, looked_already: bool) -> Clicks:
    """Shows a hint, and gives the clicks that `Do it` would make: none at a first stage."""
    if (start := _free_start(session)) is not None:
        page.board.mark(Marks(safe=only(start)))
        text = say.START_IS_SAFE if session.dealt else say.FIRST_IS_SAFE
        page.talk.say(text, ["do-it"], where=place_of(page, start), tone="hint")
        page.viewport.reveal(only(start))
        flagged = session.attempt.state.flags & only(start)
        return [*((Act.UNMARK, square) for square in each(flagged)), (Act.OPEN, start)]
    attempt = session.attempt
    flags = attempt.state.flags
    hint = next_hint(attempt.position(), flags, flags & attempt.field.safe, session.last_square)
    if hint is None:
        return []
    if page.settings.two_stage_hints and hint.clues and not looked_already:
        page.explainer.point_to_clues(hint)
        return []
    page.explainer.explain(hint, ["do-it"])
    return _clicks_for(hint, session)


def costs_nothing(session: Session) -> bool:
    """A hint that only names a first square which is known to be safe is no help to count."""
    return _free_start(session) is not None


def _free_start(session: Session) -> Square | None:
    field = session.attempt.field
    if session.attempt.status is not Status.READY:
        return None
    if session.dealt:
        return field.start
    return field.shape.at(field.shape.width // 2, field.shape.height // 2)


def _clicks_for(hint: Hint, session: Session) -> Clicks:
    if hint.wrong_flag:
        return [(Act.UNMARK, square) for square in each(hint.wrong_flag)]
    if hint.best is not None:
        return [(Act.OPEN, hint.best)]
    unflagged = hint.mined & ~session.attempt.state.flags
    flags: Clicks = [(Act.FLAG, square) for square in each(unflagged)]
    return flags + [(Act.OPEN, square) for square in each(hint.safe)]
