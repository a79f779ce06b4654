"""Tells of the records that a win has set, and by how much."""

from typing import TYPE_CHECKING

from ..text.board import records as say
from ..text.units import share_name, speed_name, time_name

if TYPE_CHECKING:  # a start does not load the history
    from ..progress.history.tops import Record


def record_sentences(records: "list[Record]") -> list[str]:
    """Time and speed come first, and the lesser records are told only where they are the news."""
    by_name = {(record.measure.value, record.flags): record for record in records}
    time, speed = by_name.get(("time", None)), by_name.get(("speed", None))
    if time:
        return [(say.TIME_AND_SPEED if speed else say.TIME)(), *_margin(time)]
    sentences = []
    for name, headline in (
        (("time", False), say.NO_FLAGS),
        (("speed", None), say.SPEED),
        (("efficiency", None), say.EFFICIENCY),
    ):
        if record := by_name.get(name):
            sentences += [headline(), *_margin(record)]
    return sentences


def _margin(record: "Record") -> list[str]:
    score, former = record.score, record.former
    if former is None:
        return []
    if record.measure == "time":
        margin = time_name(former.time_ms - score.time_ms)
        return [say.BEATS_TIME(former=time_name(former.time_ms), margin=margin)]
    name = speed_name if record.measure == "speed" else share_name
    return [say.BEATS_FIGURE(former=name(record.measure.of(former)))]
