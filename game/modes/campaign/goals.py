"""The three stars of a campaign field, and how its bonus goal stands during play."""

from typing import NamedTuple

from ...engine.attempt import Attempt, Status
from ...engine.metrics import bbbv, count_clicks, placed_a_flag
from ...text.modes import campaign as say
from ...text.units import short_time_name
from ..challenge import Standing
from .stage import Goal, Stage


class Stars(NamedTuple):
    cleared: bool
    clean: bool
    bonus: bool


def stars_won(stage: Stage, attempt: Attempt) -> Stars:
    cleared = attempt.status is Status.WON
    clean = cleared and not attempt.assisted
    return Stars(cleared, clean, clean and standing(stage, attempt, attempt.time_ms).still_possible)


def goal_sentence(stage: Stage) -> str:
    if stage.par_s is not None:
        return say.GOAL_PAR(par=short_time_name(1000 * stage.par_s))
    if stage.goal is Goal.NO_FLAGS:
        return say.GOAL_NO_FLAGS()
    return say.GOAL_EFFICIENT(bbbv(stage.field))


def star_sentences(stage: Stage, stars: Stars) -> list[str]:
    """What each star was for, and what the missing ones take."""
    if not stars.clean:
        missed = say.STARS_MISSED_WITH_FUSE if stage.fuse_s else say.STARS_MISSED
        return [say.STAR_CLEARED(), missed()]
    if not stars.bonus:
        bonus = goal_sentence(stage)
    elif stage.par_s is not None:
        bonus = say.STAR_PAR(par=short_time_name(1000 * stage.par_s))
    elif stage.goal is Goal.NO_FLAGS:
        bonus = say.STAR_NO_FLAGS()
    else:
        bonus = say.STAR_EFFICIENT(bbbv(stage.field))
    return [say.STAR_CLEARED(), say.STAR_CLEAN(), bonus]


def standing(stage: Stage, attempt: Attempt, clock_ms: int) -> Standing:
    if attempt.assisted:
        return Standing(say.STANDING_ASSISTED(), False)
    if stage.par_s is not None:
        text, within = _against_par(stage.par_s, clock_ms)
    elif stage.goal is Goal.NO_FLAGS:
        within = not placed_a_flag(attempt)
        text = say.STANDING_NO_FLAGS() if within else say.STANDING_FLAGGED()
    else:
        text, within = _against_bbbv(attempt)
    return Standing(text, within and attempt.status is not Status.LOST)


def _against_par(par_s: int, clock_ms: int) -> Standing:
    """In whole seconds, as the clock shows them: while it reads par, the star is there to win."""
    par = short_time_name(1000 * par_s)
    if clock_ms // 1000 > par_s:
        return Standing(say.STANDING_OVER_PAR(par=par), False)
    return Standing(say.STANDING_PAR(time=short_time_name(clock_ms), par=par), True)


def _against_bbbv(attempt: Attempt) -> Standing:
    clicks, allowed = count_clicks(attempt.moves).total, bbbv(attempt.field)
    at_least_to_come = 0 if attempt.status is Status.WON else 1
    text = say.STANDING_CLICKS(clicks=clicks, allowed=allowed)
    return Standing(text, clicks + at_least_to_come <= allowed)
