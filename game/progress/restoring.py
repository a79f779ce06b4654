"""Merges parts from elsewhere into the progress that is here. A second time changes nothing."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from ..engine.metrics import count_clicks
from ..engine.moves import Act
from .campaign import merge_campaign, read_campaign
from .daily import TRIES, merge_daily, merge_tries, read_daily, read_tries
from .history.history import TOP_PREFIX, merge_pages
from .history.kept_replays import REPLAY_PREFIX, read_kept_replay
from .history.scores import NO_SCORES, PAGE_PREFIX, Result, Score, key_for, read_scores
from .history.totals import merge_totals, read_totals
from .plays import PackedPlay, read_play
from .practice import Tallies, merge_drills, read_drills, read_tallies
from .puzzles import PUZZLES_PREFIX, merge_puzzles, read_puzzles
from .reasoning import merge_reasoning, read_reasoning
from .settings import Choices, read_choices
from .shelf import SHELF_PREFIX
from .validators import Reader, text

if TYPE_CHECKING:
    from .progress import Progress


class Sort(NamedTuple):
    """A sort of part that backups carry."""

    read: Reader[Any]
    empty: Any
    merge: Callable[[Any, Any], Any] | None = None  # None where more than the one part decides


class Taken(NamedTuple):
    anything: bool
    finished_games: int
    unfinished_games: int
    games_left_out: int  # for want of room on the shelf
    draft_left_out: bool


def _merge_choices(ours: Choices, theirs: Choices) -> Choices:
    """What was chosen here stands. English that nobody chose stays behind."""
    unchosen = ("language", "offer_language") if theirs.get("offer_language") else ()
    return {name: theirs[name] for name in theirs if name not in unchosen} | ours


_SORTS = {
    "settings": Sort(read_choices, {}, _merge_choices),
    "campaign": Sort(read_campaign, {}, merge_campaign),
    "daily": Sort(read_daily, {}, merge_daily),
    TRIES: Sort(read_tries, {}, merge_tries),
    "drills": Sort(read_drills, {}, merge_drills),
    "tallies": Sort(read_tallies, Tallies("", {}), Tallies.merged),
    "reasoning": Sort(read_reasoning, {}, merge_reasoning),
    "draft": Sort(text, "", lambda ours, theirs: ours or theirs),
    "totals": Sort(read_totals, {}, merge_totals),
    PUZZLES_PREFIX: Sort(read_puzzles, {}, merge_puzzles),
    PAGE_PREFIX: Sort(read_scores, NO_SCORES),
    TOP_PREFIX: Sort(read_scores, NO_SCORES),
    REPLAY_PREFIX: Sort(read_kept_replay, None),
    SHELF_PREFIX: Sort(read_play, None),
}


def sort_of(name: str) -> Sort | None:
    kind, colon, _ = name.partition(":")
    return _SORTS.get(kind + colon)


def take_in(progress: "Progress", parts: dict[str, Any], is_bounded: bool = True) -> Taken:
    """`parts` have been read by their sorts. No game that is here makes room for one of them."""
    history, changes = progress.history, []
    known = {score.key for score in history.scores()}

    def named(prefix: str) -> dict[str, Any]:
        return {name[len(prefix) :]: parts[name] for name in parts if name.startswith(prefix)}

    for name, theirs in parts.items():
        if (sort := sort_of(name)) and sort.merge:
            part = progress.store.part(name, sort.read, sort.empty)
            changes.append(part.change(_with(sort.merge, theirs)))
    for name, theirs in named(PAGE_PREFIX).items():
        if name not in history.totals.get():
            changes.append(history.page(name).change(_with(merge_pages, theirs)))
    changes.append(
        history.rank([score for top in named(TOP_PREFIX).values() for score in top.scores])
    )
    changes.append(history.kept_replays.keep(*named(REPLAY_PREFIX).values()))
    ended = {score.key: score for score in history.scores()}
    history.fold()

    taken, left_out = _take_plays(progress, list(named(SHELF_PREFIX).values()), ended, is_bounded)
    return Taken(
        any(changes) or bool(taken),
        len(ended.keys() - known),
        sum(play.unfinished for play in taken),
        left_out,
        parts.get("draft", "") not in ("", progress.draft.get()),
    )


def _with(merge: Callable[[Any, Any], Any], theirs: object) -> Callable[[Any], Any]:
    return lambda ours: merge(ours, theirs)


def _take_plays(
    progress: "Progress", plays: list[PackedPlay], ended: dict[bytes, Score], is_bounded: bool
) -> tuple[list[PackedPlay], int]:
    """Gives those taken, and how many unfinished ones found no room."""
    shelf, taken, left_out = progress.shelf, [], 0
    for play in sorted(plays, key=lambda play: -play.cleared):
        is_here = shelf.find(play.game_id) is not None
        if not is_here and (_is_over(progress, play, ended) or _is_spent(progress, play)):
            continue
        if not is_here and is_bounded and not play.unfinished:
            continue  # a finished game matters only as the later state of one that is here
        if is_bounded and not shelf.has_room_for(play):
            left_out += 1
        elif shelf.take(play):
            taken.append(play)
    for play in shelf.plays():
        if play.unfinished and _is_over(progress, play, ended):
            shelf.remove(play.game_id)
    return taken, left_out


def _is_over(progress: "Progress", play: PackedPlay, ended: dict[bytes, Score]) -> bool:
    """Whether an unfinished game is known to have gone on to its end, here or elsewhere."""
    kept, score = progress.kept_replays.find(play.game_id), ended.get(key_for(play.game_id))
    if not play.unfinished or not (kept or score):
        return False
    if kept and kept.packed.goes_on_from(play.attempt):
        return True
    with suppress(ValueError):
        moves = play.attempt.unpack().moves
        is_rewound = any(move.act is Act.REWIND for move in moves)
        if score and not (is_rewound and score.result is Result.LOST):
            return score.won or score.clicks >= count_clicks(moves).total
    return False


def _is_spent(progress: "Progress", play: PackedPlay) -> bool:
    """Version 1 counted it as ended, and it has not been rewound since."""
    is_counted = play.unfinished and play.game_id in progress.history.totals.get()
    return is_counted and not play.attempt.unpack().assisted
