"""Averages, plots, the list and the CSV, from a history of games."""

import csv
import io
import re
from random import Random
from statistics import fmean, median

import pytest

from game.logic.work import finish
from game.play.statistics.export import history_csv
from game.play.statistics.form import average, latest_wins, wins_lately
from game.play.statistics.listing import Column, Show, chosen, in_order
from game.play.statistics.plots import spread, trend
from game.progress.categories import category_of
from game.progress.history.scores import ASSISTED, ENDED_IN_VERSION_1, FLAGGED, LOST, WON, Score
from game.progress.history.tops import Measure
from tools.bench.histories import EXPERT, made_up_scores


def score(number, traits, time_ms, solved=100, clicks=125):
    key = bytes([number] * 6)
    return Score(number, key, EXPERT.code, 0, traits, time_ms, 100, solved, clicks)


GAMES = [
    score(0, WON, 50_000),
    score(1, LOST, 1000, solved=9, clicks=5),
    score(2, WON | FLAGGED, 40_000, clicks=80),
    score(3, WON | ASSISTED, 20_000),
    score(4, 0, 9000, solved=30),
    Score(5, b"former", EXPERT.code, 0, WON | ENDED_IN_VERSION_1, 60_000),
]


def numbers(scores):
    return [score.turn for score in scores]


def test_only_clean_wins_are_averaged_and_only_when_there_are_enough():
    wins = latest_wins(GAMES, None, None)
    assert numbers(wins) == [0, 2, 5]
    assert numbers(latest_wins(GAMES, False, 1)) == [5]
    assert average(wins, Measure.TIME, 2) == 50_000
    assert average(wins, Measure.TIME, 5) is None
    assert average(wins[:2], Measure.SPEED, 2) == 2.25
    assert average(wins, Measure.SPEED, 2) is None


def test_wins_are_counted_among_the_last_hundred_games():
    assert wins_lately(GAMES) == (4, 6)
    assert wins_lately(GAMES[:1] * 50 + GAMES[1:2] * 70) == (30, 100)


def test_the_list_is_filtered_by_result_flags_and_replay():
    def shown(show, flags=None):
        return numbers(chosen(GAMES, show, flags, {GAMES[1].id, GAMES[2].id}, {GAMES[2].id}))

    assert [shown(show) for show in Show] == [
        *([0, 1, 2, 3, 4, 5], [0, 2, 3, 5], [0, 2, 5]),
        *([1], [4], [1, 2], [2]),
    ]
    assert shown(Show.ALL, flags=True) == [2]


def test_sorting_puts_wins_first_and_unknown_figures_last():
    assert numbers(in_order(GAMES, Column.DATE, True)) == [5, 4, 3, 2, 1, 0]
    assert numbers(in_order(GAMES, Column.TIME, False)) == [3, 2, 0, 5, 1, 4]
    assert numbers(in_order(GAMES, Column.SPEED, True)) == [3, 2, 0, 1, 4, 5]
    assert numbers(in_order(GAMES, Column.SPEED, False)) == [0, 2, 3, 4, 1, 5]


@pytest.mark.parametrize("count", [1, 2, 3, 9, 40, 1000, 20_000])
@pytest.mark.parametrize("size", [0.003, 1.7, 45, 900])
def test_plots_have_a_few_round_ticks_and_account_for_every_win(count, size):
    random = Random(count)
    values = [size * random.lognormvariate(0, 0.3) for _ in range(count)]
    over_time, bars = trend(values), spread(values)
    for axis in (over_time.across, over_time.up, bars.across, bars.up):
        labels = [f"{tick:.{axis.decimals}f}" for tick in axis.ticks]
        assert 1 <= len(set(labels)) == len(labels) <= 8
        assert list(map(float, labels)) == axis.ticks
    assert over_time.dots[-1] == (count, values[-1])
    assert len(over_time.dots) <= 400
    for number, mean in over_time.line:
        assert mean == pytest.approx(fmean(values[number - over_time.averaged : number]))
    assert sum(last - first + 1 for first, last, _ in over_time.stretches) == count
    assert sum(bar.games for bar in bars.bars) == count
    for low, high, scores in bars.bars:
        assert scores == sum(low <= value < (high or 1e9) for value in values)
    assert bars.median == median(values)


def test_equal_times_have_an_axis_and_one_forgotten_game_does_not_stretch_it():
    assert trend([7.0] * 20).up.low <= 7 <= trend([7.0] * 20).up.high
    values = [40.0 + number for number in range(20)] + [5000.0]
    assert trend(values).up.high <= 100
    assert spread(values).bars[-1][1:] == (None, 1)


def rows_of(scores):
    return list(csv.DictReader(io.StringIO(finish(history_csv(scores)).decode(), newline="")))


def test_the_csv_has_a_row_for_each_game_in_the_players_own_time():
    custom = category_of("luck/12x5/3")
    late = Score(1_767_225_599_000, b"------", custom.code, 4, LOST | ASSISTED, 1500, 9, 4, 3, 2, 1)
    late = late._replace(moment=late.turn)
    *_, former, row = rows_of([*GAMES, late])
    assert ",".join(row.values()) == (
        "2026-01-01,00:59:59,12x5/3,luck,12,5,3,lost,true,false,1500,9,4,6,3,2,1,squares"
    )
    assert {"date", "size", "kind", "result", "assisted", "time_ms", "3bv", "clicks"} <= set(row)
    assert [former[name] for name in ("size", "time_ms", "3bv", "clicks", "time_of_day")] == [
        *("expert", "60000", "", "", "")
    ]
    assert rows_of([]) == []


def test_no_cell_of_the_csv_can_be_misread_by_a_spreadsheet():
    rows = rows_of(made_up_scores(450))
    assert len(rows) == 450
    assert {row["result"] for row in rows} == {"won", "lost", "abandoned"}
    for row in rows:
        assert all(re.fullmatch(r"\d+|[a-z]+", cell) for cell in list(row.values())[2:])
