"""Tells of the records that a win has set, and by how much."""

from typing import TYPE_CHECKING

from ..text.board import records as say
from ..text.message import Message
from ..text.units import share_name, speed_name

if TYPE_CHECKING:  # a start does not load the history
    from ..progress.history.tops import Record


def record_sentences(records: "list[Record]", with_figures: bool) -> list[str]:
    """Time comes first. Speed and efficiency are told only `with_figures`, if they are the news."""
    by_name = {(record.measure.value, record.flags): record for record in records}
    if time := by_name.get(("time", None)):
        return [say.TIME(), *_margin(time)] if time.former else [say.FIRST_WIN()]
    told: list[tuple[tuple[str, bool | None], Message]] = [(("time", False), say.NO_FLAGS)]
    if with_figures:
        told += [(("speed", None), say.SPEED), (("efficiency", None), say.EFFICIENCY)]
    sentences = []
    for name, headline in told:
        if record := by_name.get(name):
            sentences += [headline(), *_margin(record)]
    return sentences


def _margin(record: "Record") -> list[str]:
    score, former = record.score, record.former
    if former is None:
        return []
    if record.measure == "time":
        return [say.margin_over(former.time_ms, score.time_ms)]
    name = speed_name if record.measure == "speed" else share_name
    return [say.BEATS_FIGURE(former=name(record.measure.of(former)))]
