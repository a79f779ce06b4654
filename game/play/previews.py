"""What a return to a game would find, worked out ahead for the loader to paint."""

from collections.abc import Iterator
from copy import copy
from datetime import date, timedelta
from typing import NamedTuple

from ..engine.attempt import Attempt, Status
from ..modes.challenge import Challenge
from ..modes.classic import Classic, latest_category
from ..modes.player import Player, World
from ..progress.history.categories import category_of
from ..progress.plays import SavedPlay
from ..text.speech import SILENCE, Speech
from . import speeches
from .game import Game
from .picture import Picture, picture_of
from .saves import Saves
from .session import Session


class Preview(NamedTuple):
    """An address is a link, "" for a visit with none, or "=" and a link for a reload."""

    addresses: list[str]
    day: str | None  # the one date on which it holds
    session: Session
    speech: Speech

    @property
    def picture(self) -> Picture:
        session = self.session
        return Picture(session.challenge.shape) if session.paused else picture_of(session.attempt)


def previews(game: Game) -> list[Preview]:
    """For today and tomorrow, or for any day if those two are alike."""
    today = date.fromisoformat(game.player.world.today())
    first, second = (list(_on_day(game, str(day))) for day in (today, today + timedelta(days=1)))
    if list(map(_gist, first)) == list(map(_gist, second)):
        return [preview._replace(day=None) for preview in first]
    return first + second


def classic_previews(game: Game) -> Iterator[Preview]:
    """For a bookmark or the Classic tab, which lead to the shelf whatever is on the board."""
    player, shelf = game.player, game.player.progress.shelf
    latest = latest_category(None, player)
    unfinished = [category for category in map(category_of, shelf.unfinished()) if category]
    for category in dict.fromkeys([latest, *unfinished]):
        addresses = [f"={category.link}"]
        addresses += [category.link] if category in unfinished else []
        addresses += ["classic"] if category == latest else []
        challenge, play = Classic(*category), shelf.current(category.link)
        is_on_board = play and play.game_id == game.session.game_id
        session = game.session if is_on_board else Saves(player).restored(challenge)
        yield Preview(addresses, None, *_as_found(challenge, session, player, game))


def sight_of(session: Session) -> str:
    """Alike for two boards only if a press on the one means the same on the other."""
    if not session.dealt:
        return f"{session.challenge.shape.width}x{session.challenge.shape.height}"
    opened = 0 if session.paused else session.attempt.state.opened
    return f"{session.challenge.link} {session.status} {opened:x}"


def is_harmless(session: Session) -> bool:
    """Whether no square, however blindly pressed, can set off a mine."""
    if session.status == "ready" and session.attempt.field.start is not None:
        return True
    return not session.dealt or (session.challenge.counts_slips and not session.attempt.over)


def _gist(preview: Preview) -> object:
    return preview.addresses, preview.session.challenge.link, preview.speech


def _on_day(game: Game, day: str) -> Iterator[Preview]:
    player, left = copy(game.player), game.challenge
    player.world = _OnDay(player.world, day)

    def preview(addresses: list[str], challenge: Challenge, session: Session | None) -> Preview:
        return Preview(addresses, day, *_as_found(challenge, session, player, game))

    as_left = [f"={left.link}"]
    if player.progress.settings.last_link == left.link:  # or else another tab has been used since
        as_left.append("")
    by_name = sorted({left.link, left.address(player)})
    if (instead := left.on_return(player)).link != left.link:
        kept = 1 if left.address(game.player) == left.link else 0  # a reload that names it stays
        as_left, given_way = as_left[:kept], [*as_left[kept:], instead.address(player)]
        yield preview(given_way, instead, Saves(player).restored(instead))
    if game.session.attempt.over and not left.shows_old_result:
        yield preview(as_left, left, game.session)
        yield preview(by_name, left, None)
    else:
        yield preview(as_left + by_name, left, game.session)


def _as_found(
    challenge: Challenge, session: Session | None, player: Player, game: Game
) -> tuple[Session, Speech]:
    attempt = Attempt(challenge.field, challenge.first_moves(player))
    saved = session.saved() if session else SavedPlay(challenge.link, "", attempt)
    found = Session(challenge, saved, player.world.now_ms)
    return found, _speech(found, player, game)


def _speech(session: Session, player: Player, game: Game) -> Speech:
    """The verdict on a loss is not worked out again."""
    challenge = session.challenge
    if session.attempt.status is Status.LOST:
        is_told = session.game_id == game.session.game_id and game.speech.tone == "lost"
        return game.speech if is_told else SILENCE
    if session.attempt.status is Status.WON:
        offers = "review", *challenge.standing_offers(session, player)
        return challenge.result(session, speeches.win(session, [], False).offering(*offers))
    speech = speeches.prompt(session, player)
    return speech.offering("bring-back") if game.bin.to_bring_back(session) else speech


class _OnDay:
    def __init__(self, world: World, day: str) -> None:
        self.now_ms, self.zone, self.random_bytes = world.now_ms, world.zone, world.random_bytes
        self._day = day

    def today(self) -> str:
        return self._day
