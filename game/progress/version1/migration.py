"""Turns the parts that only version 1 had into today's, which then merge as a backup's do.

The same parts always give the same result, so taking them in twice changes nothing.
"""

from base64 import urlsafe_b64encode
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from zlib import crc32

from ...engine.attempt import Attempt, Status
from ...engine.moves import Act
from ...logic.work import finish
from ..categories import Category, category_of
from ..daily import Tries, merge_tries
from ..history import scores
from ..history.history import PAGE_PREFIX, TOP_PREFIX, VERSION_1_PAGE, History
from ..history.kept_replays import REPLAY_PREFIX, KeptReplay, merge_kept
from ..history.scores import Score, bare_score, packed, score_of
from ..history.totals import Subtotal, Totals
from ..moment import Moment, dawn_of
from ..packed import PackedAttempt
from ..plays import PackedPlay, Packer, SavedPlay
from ..restoring import taking_in
from ..shelf import SHELF_PREFIX, Shelf
from ..storage import PREFIX, StorageError
from ..store import PartKind, Store
from ..validators import count, identifier, iso_date, list_of
from . import is_old_part
from .parts import BEGUN, WON, BestReplay, Ledger, Play, Recent, category_named, reader_of

_MOST_TURNS = 1_000_000


def migrate(store: Store, shelf: Shelf, history: History) -> None:
    """The old keys go once all is written. Until then, every start imports them afresh."""
    names, old = list(filter(is_old_part, store.names(""))), {}
    note = store.part("migrated", PartKind(list_of(count), []))
    if note.get()[:1] != [_checksum(store, names)]:
        for name in names:
            with suppress(ValueError):
                part = store.part(name, PartKind(reader_of(name), None))
                if isinstance(data := part.get(), Play) and not _unpacked(data.attempt):
                    part.set_aside()
                elif data:
                    old[name] = data
        finish(taking_in(store, shelf, history, converted(old), with_finished=True))
    if store.all_saved:
        for name in [*names, "migrated"]:
            store.write(name, None)


def _checksum(store: Store, names: list[str]) -> int | None:
    """Version 2 left the old keys in place, with this note of what it had imported."""
    with suppress(StorageError):
        texts = [store.storage.get(PREFIX + name) or "" for name in names]
        return crc32("".join(texts).encode(errors="replace"))
    return None


def converted(old: dict[str, Any]) -> dict[str, Any]:
    """Raises ValueError for a saved game whose moves are damaged."""
    recent: list[Recent] = old.get("recent", [])
    bests: dict[str, BestReplay] = old.get("best-replays", {})
    ledgers = {name: data for name, data in old.items() if isinstance(data, Ledger)}
    plays = [_play(data) for data in old.values() if isinstance(data, Play)]

    kept_replays = [*_best_replays(bests, ledgers), *_recent_replays(recent)]
    rows: dict[bytes, Score] = {}
    totals: Totals = {}
    for name, ledger in ledgers.items():
        category = category_named(name)
        rows |= {score.key: score for score in _clean_wins(category, ledger)}
        dates = [game.date for game in recent if game.link == category.link]
        for source, total in _totals(ledger, dates):
            totals.setdefault(source, {})[category.code] = total
    for score in filter(None, map(_score_in, kept_replays)):
        turn = max(score, rows.get(score.key, score)).turn
        rows[score.key] = score._replace(turn=turn, moment=turn)

    parts: dict[str, Any] = {"totals": totals, "tries": _tries(recent, plays)}
    page = parts[PAGE_PREFIX + VERSION_1_PAGE] = packed(sorted(rows.values()))
    for category in {score.category for score in page.scores}:
        alike = [score for score in page.scores if score.category == category]
        parts[TOP_PREFIX + category.stored_name] = packed(alike)
    for kept in kept_replays:
        parts[REPLAY_PREFIX + kept.id] = merge_kept(parts.get(REPLAY_PREFIX + kept.id), kept)
    return parts | {SHELF_PREFIX + play.game_id: play for play in plays}


def _id(old_id: str) -> str:
    with suppress(ValueError):
        return identifier(old_id)
    spelling = old_id.encode()
    return urlsafe_b64encode(
        crc32(spelling).to_bytes(4) + crc32(spelling[::-1]).to_bytes(4)[:2]
    ).decode()


def _id_of_clean_win(link: str, date: str, time_ms: int, alike_before: int = 0) -> str:
    """Records and lists of times held no ids, so this is what joins their entries for one game."""
    return _id(f"{link} {date} {time_ms}" + "+" * alike_before)


def _at(date: str, turn: int = 0) -> Moment:
    """Version 1 kept no time of day, only an order."""
    dawn = dawn_of(date)
    return dawn._replace(ms=dawn.ms + turn)


def _unpacked(attempt: PackedAttempt) -> Attempt | None:
    with suppress(ValueError):
        return attempt.unpack()
    return None


def _play(old: Play) -> PackedPlay:
    play = SavedPlay(old.link, _id(old.game_id), old.attempt.unpack(), *old[3:])
    turn = _at(old.begun_on).ms if old.begun_on else 0
    return (
        Packer(play.attempt).pack(play)._replace(turn=turn, begun_in_version_1=bool(old.begun_on))
    )


def _recent_replays(recent: list[Recent]) -> Iterator[KeptReplay]:
    """These come after the other games of their day."""
    seen: Counter[tuple[str, str, int]] = Counter()
    for game in reversed(recent):
        game_id, win = _id(game.game_id), (game.link, game.date, game.time_ms)
        if game.won and not game.assisted:
            game_id = _id_of_clean_win(*win, seen[win])
            seen[win] += 1
        when = _at(game.date, _MOST_TURNS + game.turn % _MOST_TURNS)
        yield KeptReplay(when.ms, when, game_id, game.link, *game[4:7], False, game.packed)


def _best_replays(bests: dict[str, BestReplay], ledgers: dict[str, Ledger]) -> Iterator[KeptReplay]:
    for name, best in bests.items():
        ledger_name, _, record = name.rpartition("/")
        if name.startswith("campaign:"):
            link, time_ms = name.replace(":", "/"), max(best.score, 0)
        elif ledger_name in ledgers and record in ledgers[ledger_name].bests:
            link, time_ms = category_named(ledger_name).link, ledgers[ledger_name].bests[record][0]
            if record != "speed" and time_ms != best.score:
                continue
        else:
            continue
        game_id = _id_of_clean_win(link, best.date, time_ms)
        when = _at(best.date)
        yield KeptReplay(when.ms, when, game_id, link, True, False, time_ms, False, best.packed)


def _score_in(kept: KeptReplay) -> Score | None:
    category = category_of(kept.link)
    attempt = category and _unpacked(kept.packed)
    if not category or not attempt or any(move.act is Act.ASSIST for move in attempt.moves):
        return None  # not Classic, or a second try
    return score_of(kept.id, category, attempt, kept.when, scores.ENDED_IN_VERSION_1)


def _clean_wins(category: Category, ledger: Ledger) -> Iterator[Score]:
    """Only of the record without flags is it known that it had none."""
    bbbvs = {(date, time_ms): bbbv for time_ms, bbbv, date in ledger.bests.values()}
    listed = {(date, time_ms) for date, _, time_ms in ledger.clean_wins}
    older = [(date, 0, time_ms) for date, time_ms in bbbvs.keys() - listed]
    seen: Counter[tuple[str, int]] = Counter()
    for date, turn, time_ms in older + ledger.clean_wins:
        game_id = _id_of_clean_win(category.link, date, time_ms, seen[date, time_ms])
        seen[date, time_ms] += 1
        bbbv = bbbvs.get((date, time_ms), 0)
        had_no_flags = ledger.bests.get("no-flags") == (time_ms, bbbv, date)
        traits = scores.WON | scores.ENDED_IN_VERSION_1 | scores.FLAGGED * (not had_no_flags)
        score = bare_score(game_id, category, _at(date, turn % _MOST_TURNS), traits, time_ms)
        yield score._replace(bbbv=bbbv, solved_bbbv=bbbv)


def _totals(ledger: Ledger, dates: list[str]) -> Iterator[tuple[str, Subtotal]]:
    """One for each device. Each game known to have ended has one too, which says just that."""
    last_date = max([*dates, *(date for date, _, _ in ledger.clean_wins)], default=None)
    standing = _at(last_date).ms if last_date else 0, ledger.streak[1], ledger.longest_streak
    for device, (played, won) in ledger.counts.items():
        yield f"device {device}", Subtotal(played, won, *standing)
    for game_id, phase in (ledger.games | ledger.travelled).items():
        if phase != BEGUN:
            yield _id(game_id), Subtotal(won=int(ledger.travelled.get(game_id) == WON))


def _tries(recent: list[Recent], plays: list[PackedPlay]) -> dict[str, Tries]:
    """What can still be told of the daily fields' tries."""
    tried = [(game.link, game.game_id, game.assisted or not game.won) for game in reversed(recent)]
    for play in plays:
        attempt = play.attempt.unpack()
        if play.begun_on or attempt.assisted:
            tried.append((play.link, play.game_id, attempt.assisted or play.status is Status.LOST))
    tries: dict[str, Tries] = {}
    for link, game_id, shown in tried:
        with suppress(ValueError):
            day = iso_date(link.removeprefix("daily/"))
            tries = merge_tries(tries, {day: Tries([_id(game_id)], shown)})
    return tries
