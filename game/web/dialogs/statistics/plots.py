"""Draws the trend and the spread, and writes each out for a screen reader."""

from collections.abc import Iterable, Sequence

from ....play.statistics.form import figures_of
from ....play.statistics.plots import Axis, spread, trend
from ....progress.history.scores import Score
from ....progress.history.tops import Measure
from ....text.dialogs import statistics as say
from ....text.units import date_name, number_name
from ...platform import dom
from .rows import figure_name

_SIDE = 1000  # of the drawing's view box
# From a figure as it is kept to the unit of its axis.
_SCALES = {Measure.TIME: 0.001, Measure.SPEED: 1, Measure.EFFICIENCY: 100}
_FEW_WINS = 5
_FEW_DOTS = 40


def draw_plots(wins: Sequence[Score], measure: Measure) -> None:
    scale = _SCALES[measure]
    values = [figure * scale for figure in figures_of(wins, measure)]
    trend_plot, spread_plot = _Plot("trend", measure), _Plot("spread", measure)
    for plot in (trend_plot, spread_plot):
        dom.set_attribute(plot.element, "data-few", len(values) < _FEW_WINS)
    if values:
        _draw_trend(trend_plot, values, wins)
        _draw_spread(spread_plot, values)
    else:
        trend_plot.leave_empty(say.NO_TREND())
        spread_plot.leave_empty(say.NO_SPREAD())


class _Plot:
    def __init__(self, name: str, measure: Measure) -> None:
        self.element = dom.by_id(name)
        self.measure = measure
        self._across = self._up = Axis(0, 1, 1)

    def leave_empty(self, caption: str) -> None:
        dom.set_attribute(self.element, "data-empty", True)
        dom.fill(self.element, caption=caption)

    def lay_out(self, across: Axis, up: Axis, reading: Iterable[str], /, **texts: str) -> None:
        self._across, self._up = across, up
        dom.set_attribute(self.element, "data-empty", False)
        dom.fill(self.element, **texts)
        for name, axis in (("across", across), ("up", up)):
            labels = (_label(axis, tick) for tick in axis.ticks)
            self.element.querySelector(f".{name}").replaceChildren(*labels)
        self.element.querySelector("ul").replaceChildren(*(dom.holding("li", it) for it in reading))
        self.draw("rules", "".join(f"M{self.point(across.low, y)}H{_SIDE}" for y in up.ticks[1:]))

    def draw(self, name: str, path: str) -> None:
        self.element.querySelector(f".{name}").setAttribute("d", path)

    def point(self, x: float, y: float) -> str:
        return f"{self._across.place(x) * _SIDE:.0f} {(1 - self._up.place(y)) * _SIDE:.0f}"

    def name(self, value: float) -> str:
        return figure_name(self.measure, value / _SCALES[self.measure], exact=False)


def _draw_trend(plot: _Plot, values: list[float], wins: Sequence[Score]) -> None:
    across, up, dots, line, averaged, stretches = trend(values)
    best = min(values) if plot.measure is Measure.TIME else max(values)
    caption = [say.BEST_AND_LATEST(best=plot.name(best), latest=plot.name(values[-1]))]
    if averaged > 1:
        caption.append(say.LINE(averaged))
    if (first := wins[0].date) != (last := wins[-1].date):
        caption.append(say.DATES(first=date_name(first), last=date_name(last)))
    reading = [
        say.ONE_WIN(number=start, figure=plot.name(mean))
        if start == end
        else say.STRETCH(first=start, last=end, figure=plot.name(mean))
        for start, end, mean in stretches
    ]
    names = {"across": say.WINS_IN_ORDER(), "up": say.MEASURE_AXES[plot.measure]()}
    plot.lay_out(across, up, reading, caption=" ".join(caption), **names)
    plot.element.style.setProperty("--dot", "7px" if len(dots) <= _FEW_DOTS else "4px")
    plot.draw("dots", "".join(f"M{plot.point(*dot)}h.01" for dot in dots))
    plot.draw("line", "M" + " ".join(plot.point(*point) for point in line))
    for name in ("best", "best-rim"):
        plot.draw(name, f"M{plot.point(values.index(best) + 1, best)}h.01")


def _draw_spread(plot: _Plot, values: list[float]) -> None:
    across, up, bars, median = spread(values)
    reading = [
        say.LAST_BAR(games, low=plot.name(low))
        if high is None
        else say.BAR(games, low=plot.name(low), high=plot.name(high))
        for low, high, games in bars
        if games
    ]
    caption = say.MEDIAN(figure=plot.name(median)) if len(values) > 1 else reading[0]
    names = {"across": say.MEASURE_AXES[plot.measure](), "up": say.WINS()}
    plot.lay_out(across, up, reading, caption=caption, **names)
    corners = (
        (plot.point(low, 0), plot.point(low, games), plot.point(high or across.high, games))
        for low, high, games in bars
        if games
    )
    plot.draw("bars", "".join(f"M{' '.join(bar)}V{_SIDE}z" for bar in corners))


def _label(axis: Axis, tick: float) -> dom.Element:
    label = dom.holding("span", number_name(tick, axis.decimals))
    label.style.setProperty("--at", axis.place(tick))
    return label
