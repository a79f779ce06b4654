"""The Unfinished list: every game and draft that waits, and those in the bin."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ..logic.work import Work
from ..modes.registry import challenge_named
from ..progress.plays import PackedPlay
from ..text.board.pace import LOST_AT, SIZE
from ..text.board.play import SHARED_TITLE
from ..text.dialogs import unfinished as say
from ..text.units import date_name, share_name, short_time_name
from .editor.draft import Draft, draft_in
from .editor.editor import Editor
from .game import Game
from .outcome import Outcome
from .picture import Picture, picture_in_play, picture_of_position


class Waiting(NamedTuple):
    title: str
    details: list[str]
    binned: bool
    picturing: Callable[[], Work[Picture | None]]
    take_up: Callable[[], Outcome | None]  # None for a draft, which is then open in the editor
    put_in_bin: Callable[[], Outcome | None]


def listing(game: Game) -> Work[list[Waiting]]:
    """The latest games first, and then the drafts."""
    progress, found = game.player.progress, []
    for game_id in progress.shelf.ids():
        progress.shelf.find(game_id)
        yield
    for play in progress.shelf.plays():
        if play.unfinished or play.binned:
            found.append(_game(game, play))
            yield
    drafts, editor = progress.drafts.get(), Editor(progress.drafts)
    for line in dict.fromkeys([drafts.open_draft, *drafts.waiting, *drafts.binned]):
        if (draft := draft_in(line)) and not draft.is_blank:
            found.append(_draft(editor, draft, line in drafts.binned))
            yield
    return found


def emptying_bin(game: Game) -> Work[None]:
    progress = game.player.progress
    game.saves.save_place(game.session)  # another tab may have binned it
    for play in reversed(progress.shelf.plays()):
        if play.binned:
            game.bin.discard(play.game_id)
            yield
    progress.drafts.change(lambda drafts: drafts._replace(binned=()))


def _game(game: Game, play: PackedPlay) -> Waiting:
    challenge = challenge_named(play.link, game.player)
    details = [(say.CLEARED if play.unfinished else LOST_AT)(share=share_name(play.cleared / 100))]
    details += [short_time_name(play.clock_ms)] if challenge and challenge.is_timed else []
    details += [date_name(play.begun_on)] if play.begun_on else []
    return Waiting(
        challenge.title_of(play.counts) if challenge else SHARED_TITLE(),
        details,
        play.binned,
        partial(_picturing_game, play),
        partial(game.go_back_to, play),
        partial(game.put_in_bin, play),
    )


def _picturing_game(play: PackedPlay) -> Work[Picture | None]:
    with suppress(ValueError):
        attempt = yield from play.attempt.unpacking()
        return picture_in_play(attempt.field, attempt.state)
    return None


def _draft(editor: Editor, draft: Draft, binned: bool) -> Waiting:
    details = [say.DRAFT()] if draft.name else []
    return Waiting(
        draft.name or say.DRAFT(),
        [*details, SIZE(width=draft.width, height=draft.height)],
        binned,
        partial(_picturing_draft, draft),
        partial(editor.take_up, draft),
        partial(editor.put_in_bin, draft),
    )


def _picturing_draft(draft: Draft) -> Work[Picture | None]:
    yield
    if draft.is_position:
        return picture_of_position(*draft.snapshot[:2])
    field = draft.bare_field
    return Picture(field.shape, opened=field.outset, mines=field.mines)
