"""The daily field's par, and the medal that a day's clean time earns."""

from datetime import date
from enum import StrEnum
from functools import cache
from math import ceil

from ...engine.metrics import bbbv
from ...progress.daily import DailyResult
from .fields import daily_field

# Medals already won rest on these, so they never change.
_SECONDS_A_CLICK = 1.5
_PAR_STEP_S = 5
SILVER_PARS = 2


class Medal(StrEnum):
    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"


@cache
def par_s(day: str) -> int:
    clicks = bbbv(daily_field(date.fromisoformat(day)))
    return ceil(clicks * _SECONDS_A_CLICK / _PAR_STEP_S) * _PAR_STEP_S


def medal_of(day: str, result: DailyResult | None) -> Medal | None:
    """By the whole seconds that the clock showed. An assisted clear has none."""
    if not result or result.time_ms is None:
        return None
    if (seconds := result.time_ms // 1000) <= par_s(day):
        return Medal.GOLD
    return Medal.SILVER if seconds <= SILVER_PARS * par_s(day) else Medal.BRONZE
