"""Merges parts from elsewhere into the progress that is here. It only adds, and only once."""

from base64 import urlsafe_b64encode
from collections.abc import Callable
from typing import Any, NamedTuple
from zlib import crc32

from ..engine.attempt import Status
from ..engine.moves import Act
from ..logic.work import Work
from .history.history import PAGE_PREFIX, History
from .history.scores import PackedScores, Result, Score, key_for
from .history.totals import longest_streaks, merge_totals
from .plays import PackedPlay, merge_plays
from .shelf import SHELF_PREFIX, Shelf
from .store import Store


class Taken(NamedTuple):
    anything: bool
    finished_games: int
    unfinished_games: int


def taking_in(
    store: Store,
    shelf: Shelf,
    history: History,
    parts: dict[str, Any],
    with_finished: bool = False,
    on_part: Callable[[], None] = lambda: None,
) -> Work[Taken]:
    """`parts` have been read by their kinds. Stopping midway harms nothing."""
    our_pages, their_pages = (yield from history.reading_pages()), _family(parts, PAGE_PREFIX)
    history.totals.add((yield from longest_streaks(our_pages.values(), history.totals.get())))
    totals = parts.get("totals", {})
    totals = merge_totals(totals, (yield from longest_streaks(their_pages.values(), totals)))
    new_games = yield from _count_new(our_pages, their_pages, history)

    before = {}  # The totals go first, so that no longer streak is ever out of sight.
    for name, theirs in ({"totals": None} | parts | {"totals": totals}).items():
        if not name.startswith(SHELF_PREFIX):
            before[name] = store.part(name).get()
            store.part(name).add(theirs)
            on_part()
            yield
    plays = list(_family(parts, SHELF_PREFIX).values())
    taken = yield from _taking_plays(shelf, history, plays, with_finished, on_part)
    yield from history.tidying()

    anything = bool(taken)
    for name, value in before.items():
        if anything := anything or store.part(name).get() != value:
            break
        yield
    return Taken(anything, new_games, sum(play.unfinished and not play.binned for play in taken))


def _family(parts: dict[str, Any], prefix: str) -> dict[str, Any]:
    return {name[len(prefix) :]: parts[name] for name in parts if name.startswith(prefix)}


def _count_new(
    ours: dict[str, PackedScores], theirs: dict[str, PackedScores], history: History
) -> Work[int]:
    new, folded = set[bytes](), history.totals.get()
    for name in theirs.keys() - folded.keys():
        new.update([score.key for score in theirs[name].scores])
        yield
    for page in ours.values():
        new.difference_update([score.key for score in page.scores])
        yield
    return len(new)


def _taking_plays(
    shelf: Shelf,
    history: History,
    plays: list[PackedPlay],
    with_finished: bool,
    on_part: Callable[[], None],
) -> Work[list[PackedPlay]]:
    """Gives those that are new here, or have changed."""
    for game_id in shelf.ids():
        shelf.find(game_id)
        yield
    ours, taken = shelf.plays(), []
    scores = yield from _scores_of(history, [*ours, *plays])
    # The game that a challenge opens with here stays in front.
    fronts = {it.key: it.turn for it in reversed(ours) if it.unfinished and not it.binned}
    for theirs in plays:
        here = shelf.find(theirs.game_id)
        for play in _versions(here, theirs):
            here = shelf.find(play.game_id)
            if here is None:
                is_wanted = with_finished or play.unfinished or play.binned or play.unscored
                if not is_wanted or _is_over(play, history, scores.get(play.game_id)):
                    continue
                behind = max(0, fronts.get(play.key, play.turn + 1) - 1)
                play = play._replace(turn=min(play.turn, behind))
            if play != here:
                shelf.write(play)
                taken.append(play)
        on_part()
        yield
    for play in shelf.plays():
        if play.status is Status.PLAYING:
            _catch_up(shelf, history, play.game_id, scores.get(play.game_id))
            yield
    return taken


def _versions(ours: PackedPlay | None, theirs: PackedPlay) -> list[PackedPlay]:
    """Where two devices played on in different ways, the other way stays too, as a second try."""
    merged = merge_plays(ours, theirs)
    left = [it for it in (ours, theirs) if it and not merged.attempt.goes_on_from(it.attempt)]
    return [*(_as_second_try(play) for play in left if play.unfinished), merged]


def _as_second_try(play: PackedPlay) -> PackedPlay:
    sums = (crc32(it.encode()).to_bytes(4)[:3] for it in (play.game_id, play.attempt.moves))
    game_id = urlsafe_b64encode(b"".join(sums)).decode()
    return play._replace(game_id=game_id, counts=False, counted_at=0)


def _scores_of(history: History, plays: list[PackedPlay]) -> Work[dict[str, Score]]:
    scores: dict[str, Score] = {}
    if keys := {key_for(play.game_id) for play in plays if play.unfinished}:
        for page in (yield from history.reading_pages()).values():
            scores |= {score.id: score for score in page.scores if score.key in keys}
            yield
    return scores


def _is_over(play: PackedPlay, history: History, score: Score | None) -> bool:
    """Whether it is an earlier state of a game that was played to its end."""
    if kept := history.kept_replays.find(play.game_id):
        return play.unfinished and kept.packed.goes_on_from(play.attempt)
    has_ended = score and score.result is not Result.ABANDONED
    if not (play.unfinished and (has_ended or play.game_id in history.totals.get())):  # version 1
        return False
    return not any(move.act is Act.REWIND for move in play.attempt.read_moves())


def _catch_up(shelf: Shelf, history: History, game_id: str, score: Score | None) -> None:
    """Another device has counted the game, or played it to its end."""
    if not (play := shelf.find(game_id)):
        return
    kept = history.kept_replays.find(game_id)
    if kept and kept.packed.goes_on_from(play.attempt) and history.kept_replays.attempt(game_id):
        shelf.change(game_id, attempt=kept.packed, status=Status.WON if kept.won else Status.LOST)
    if score and not play.counted_at:
        shelf.change(game_id, counted_at=max(score.turn, 1))
