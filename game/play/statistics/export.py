"""The history as a CSV file.

Every cell is a whole number, an ISO date or time, or a word of the game's own. So none can be taken
for a formula, and there is no decimal point for a spreadsheet in another language to misread.
"""

import csv
import io
from collections.abc import Sequence
from functools import cache

from ...logic.deal.sizes import size_name
from ...logic.work import Work
from ...progress.categories import category_coded
from ...progress.history.scores import Score
from ...text.units import cell_separator

COLUMNS = (
    *("date", "time_of_day", "size", "kind", "width", "height", "mines"),
    *("result", "assisted", "flags", "time_ms", "3bv", "3bv_solved"),
    *("clicks", "left_clicks", "right_clicks", "chords", "grid"),
)
_ROWS_A_SLICE = 200
_TRUTH = ("false", "true")


def history_csv(scores: Sequence[Score]) -> Work[bytes]:
    """A figure that version 1 of the save did not keep is left empty."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=cell_separator())
    writer.writerow(COLUMNS)
    for start in range(0, len(scores), _ROWS_A_SLICE):
        writer.writerows(map(_row, scores[start : start + _ROWS_A_SLICE]))
        yield
    return text.getvalue().encode()


def _row(score: Score) -> tuple[object, ...]:
    date, time_of_day = score.local_time.isoformat(timespec="seconds")[:19].split("T")
    clicks = score.clicks
    return (
        *(
            date,
            time_of_day if score.has_time_of_day else None,
            *_category_cells(score.category_code),
        ),
        *(score.result, _TRUTH[score.assisted], _TRUTH[score.flagged] if clicks else None),
        score.time_ms,
        *((score.bbbv, score.solved_bbbv) if score.bbbv else (None, None)),
        *((clicks, score.left, score.right, score.chord) if clicks else (None,) * 4),
        score.category.grid.name,
    )


@cache
def _category_cells(code: int) -> tuple[object, ...]:
    size, kind, grid = category_coded(code)
    return size_name(size, grid), kind, *size
