"""Every part of the save: how it is read, what it is when empty, and how two copies merge.

A new part is one more case here. `store.part(name)` then keeps it and sets it aside if damaged,
and backups carry and merge it. A name with a colon is one of a family, such as `puzzles:3`.
A merge only adds, and doing it twice changes nothing. Code is imported when its part is first used.
"""

from functools import cache, partial

from .merging import united
from .store import PartKind
from .validators import between, count, dict_of, flag, identifier, list_of, numeral, text


def kind_of(name: str) -> PartKind | None:
    """None for a name that this release does not know."""
    family, colon, _ = name.partition(":")
    return _declared(family + colon)


@cache
def _declared(name: str) -> PartKind | None:
    match name:
        case "settings":
            from .settings import merge_choices, read_choices, read_choices_before_languages

            return PartKind(read_choices, {}, merge_choices, {1: read_choices_before_languages})
        case "shelf:":
            from .plays import merge_plays, read_play, read_play_of_version_2

            return PartKind(read_play, None, merge_plays, {2: read_play_of_version_2})
        case "tail:":
            from .plays import read_tail

            return PartKind(read_tail, None)
        case "turn":
            return PartKind(count, 0)
        case "games:":
            from .history.scores import NO_SCORES, merge_pages, read_scores, read_version_2

            return PartKind(read_scores, NO_SCORES, merge_pages, {2: read_version_2})
        case "top:":
            from .history.scores import NO_SCORES, read_scores, read_version_2
            from .history.tops import merge_tops

            return PartKind(read_scores, NO_SCORES, merge_tops, {2: read_version_2})
        case "open-page":
            return PartKind(text, "")
        case "totals":
            from .history.totals import merge_totals, read_totals

            return PartKind(read_totals, {}, merge_totals)
        case "replay:":
            from .history.kept_replays import merge_kept, read_kept, read_kept_of_version_2

            return PartKind(read_kept, None, merge_kept, {2: read_kept_of_version_2})
        case "unjudged":
            return PartKind(list_of(identifier), [])
        case "once":
            return PartKind(list_of(text), [], lambda ours, theirs: sorted({*ours, *theirs}))
        case "campaign":
            from .campaign import merge_campaign, read_campaign

            return PartKind(read_campaign, {}, merge_campaign)
        case "daily" | "daily-puzzle":
            from .daily import merge_daily, read_daily

            return PartKind(read_daily, {}, merge_daily)
        case "tries":
            from .daily import merge_tries, read_tries, read_tries_of_version_2

            return PartKind(read_tries, {}, merge_tries, {2: read_tries_of_version_2})
        case "puzzles:":
            return PartKind(dict_of(numeral(between(1, 9999)), flag), {}, partial(united, join=max))
        case "drills":
            from .practice import merge_drills, read_drills

            return PartKind(read_drills, {}, merge_drills)
        case "tallies":
            from .practice import Tallies, read_tallies

            return PartKind(read_tallies, Tallies("", {}), Tallies.merged)
        case "lessons":
            from .practice import merge_lessons

            return PartKind(dict_of(text, count), {}, merge_lessons)
        case "reasoning":
            from .reasoning import merge_reasoning, read_reasoning

            return PartKind(read_reasoning, {}, merge_reasoning)
        case "draft":
            from .drafts import Drafts, read_drafts

            return PartKind(read_drafts, Drafts(), Drafts.merged, {2: lambda it: Drafts(text(it))})
    return None
