"""Totals, plots, records and every game of one size and kind, and the replays of other games."""

from collections.abc import Callable, Sequence
from functools import partial

from ....formats.contents import Replay, replay_of
from ....logic.deal.kinds import Kind
from ....logic.deal.sizes import NAMED_SIZES
from ....logic.work import Work
from ....modes.challenge import Challenge
from ....modes.classic import Classic
from ....modes.player import Player
from ....modes.practice.kinds import link_to_drill
from ....modes.registry import challenge_named
from ....play.statistics.form import AVERAGED, average, latest_wins, wins_lately
from ....play.statistics.skills import skills, weakest
from ....progress.categories import Category
from ....progress.history.kept_replays import KeptReplay
from ....progress.history.scores import Score
from ....progress.history.tops import Measure
from ....text.board.play import SHARED_TITLE, STARS
from ....text.dialogs import statistics as say
from ....text.screens.review import OF
from ....text.units import NO_FIGURE, date_name, number_name, share_name, time_name
from ...board.message_bar import show_notice
from ...platform import browser, dom
from ...platform.timers import Worker
from ...shell.app import App
from ...shell.screen import Commands
from .game_list import GameList
from .plots import draw_plots
from .rows import Rows, figure_name, result_name
from .skills import show_skills

_FLAGS = {"any": None, "with": True, "without": False}
_WIDE = "min-width: 60em"


def tables_of(app: App) -> "SpeedTables":
    return app.view(SpeedTables, app.player, partial(_review, app))


def _review(app: App, replay: Replay, title: str) -> None:
    from ...screens.review.screen import show_replay

    show_replay(app, replay, title)


class SpeedTables:
    def __init__(
        self,
        player: Player,
        review: Callable[[Replay, str], None],
    ) -> None:
        self._filler = Worker(self._show_busy)
        self.element = dom.by_id("statistics")
        self._player = player
        self._history = player.progress.history
        self._open_review = review
        self._rows = Rows(self.element, player.progress.kept_replays, self._review)
        self._list = GameList(self._rows)
        self._picker = dom.by_id("statistics-table")
        self._categories: list[Category] = []
        self._scores: Sequence[Score] = ()
        for pane in self.element.querySelectorAll(".top-ten + .top-ten"):
            pane.open = browser.prefers(_WIDE)
        for picker in (self._picker, dom.by_id("statistics-flags")):
            dom.listen(picker, "change", lambda _: self._fill_chosen())
        dom.listen(dom.by_id("plot-pickers"), "change", lambda _: self._plot())

    @property
    def commands(self) -> Commands:
        return {
            "drill-weakest": self._drill_weakest,
            "games-back": partial(self._list.turn, -1),
            "games-on": partial(self._list.turn, 1),
        }

    @property
    def _category(self) -> Category:
        index: int = self._picker.selectedIndex
        return self._categories[index]

    @property
    def _flags(self) -> bool | None:
        return _FLAGS[dom.by_id("statistics-flags").value]

    def fill(self, current: Category) -> None:
        self._filler.run(self._filling(partial(self._fill_picker, current)), lambda _: None)

    def _fill_picker(self, current: Category) -> None:
        standard = [Category(size, Kind.CERTIFIED) for size in NAMED_SIZES.values()]
        self._categories = list(dict.fromkeys([*standard, *self._history.categories(), current]))
        options = (dom.holding("option", Classic(*it).title) for it in self._categories)
        self._picker.replaceChildren(*options)
        self._picker.selectedIndex = self._categories.index(current)

    def _fill_chosen(self) -> None:
        self._filler.run(self._filling(), lambda _: None)

    def _filling(self, *first: Callable[[], None]) -> Work[None]:
        """From the top down, since a long history takes several slices."""
        for step in (
            *first,
            self._read_scores,
            self._fill_totals,
            self._plot,
            self._fill_records,
            self._fill_averages,
            self._fill_skills,
            self._fill_top_tens,
            lambda: self._list.show(self._scores, self._flags),
            self._fill_other_games,
        ):
            yield
            with self._player.progress.store.at_one_look():
                step()

    def _show_busy(self, busy: bool) -> None:
        dom.set_attribute(dom.by_id("tables"), "aria-busy", busy and "true")

    def _read_scores(self) -> None:
        self._scores = self._history.scores(self._category)
        self._rows.look_again()

    def _fill_skills(self) -> None:
        show_skills(skills(self._player.progress.reasoning), weakest(self._player.progress))

    def _fill_totals(self) -> None:
        summary, (won, played) = self._history.summary(self._category), wins_lately(self._scores)
        dom.fill(
            dom.by_id("game-totals"),
            played=number_name(summary.played),
            won=number_name(summary.won),
            rate=share_name(summary.win_rate),
            lately=OF(part=won, whole=played) if played else NO_FIGURE,
            streak=number_name(summary.streak),
            longest=number_name(summary.longest_streak),
        )
        note = dom.by_id("under-way")
        note.hidden, note.textContent = not summary.unfinished, say.UNDER_WAY(summary.unfinished)

    def _plot(self) -> None:
        wins = latest_wins(self._scores, self._flags, int(dom.by_id("plot-range").value) or None)
        draw_plots(wins, Measure(dom.by_id("plot-measure").value))
        dom.by_id("plot-pickers").hidden = not wins

    def _fill_records(self) -> None:
        records = []
        for (name, flags), label in say.RECORD_NAMES.items():
            measure = Measure(name)
            if top := self._history.top(self._category, measure, flags):
                value = figure_name(measure, measure.of(top[0]))
                records.append(self._rows.row(label(), value, date_name(top[0].date), top[0].id))
            else:
                records.append(self._rows.row(label(), NO_FIGURE))
        dom.by_id("records").replaceChildren(*records)

    def _fill_top_tens(self) -> None:
        for measure in Measure:
            top = self._history.top(self._category, measure, self._flags)
            pane = dom.by_id(f"top-{measure}")
            pane.hidden = not top
            pane.lastElementChild.replaceChildren(*(self._top_row(it, measure) for it in top))

    def _top_row(self, score: Score, measure: Measure) -> dom.Element:
        style = say.WITH_FLAGS if score.flagged else say.WITHOUT_FLAGS
        note = style(bbbv=score.bbbv) if score.clicks else ""
        value = figure_name(measure, measure.of(score))
        return self._rows.row(date_name(score.date), value, note, score.id)

    def _fill_averages(self) -> None:
        wins, rows = latest_wins(self._scores, self._flags, max(AVERAGED)), []
        for count in AVERAGED:
            rows.append(row := dom.from_template("average-template"))
            means = (figure_name(it, average(wins, it, count), exact=False) for it in Measure)
            for cell, text in zip(row.children, (say.LAST(count), *means), strict=True):
                cell.textContent = text
        dom.by_id("averages").replaceChildren(*rows)

    def _fill_other_games(self) -> None:
        """Pinned games of other modes have no other list to stay in."""
        progress, link = self._player.progress, self._category.link
        listed = {kept.id for kept in progress.kept_replays.latest()} | self._rows.pinned
        others = (it for it in progress.kept_replays.all() if it.id in listed and it.link != link)
        _fill_list("recent-games", [self._replay_row(kept) for kept in others])
        stages, bests = [], progress.kept_replays.campaign_bests()
        for number, result in sorted(progress.campaign.results().items()):
            if result.best_ms is not None:
                stage = f"campaign/{number}"
                best = bests.get(stage)
                texts = self._title_of(stage), time_name(result.best_ms), STARS(result.stars)
                stages.append(self._rows.row(*texts, best.id if best else ""))
        _fill_list("campaign-bests", stages)

    def _replay_row(self, kept: KeptReplay) -> dom.Element:
        result = result_name("won" if kept.won else "lost", kept.assisted)
        note = say.RESULT_ON(result=result, date=date_name(kept.date))
        challenge = challenge_named(kept.link, self._player)
        time = "" if challenge and not challenge.is_timed else time_name(kept.time_ms)
        return self._rows.row(_title(challenge), time, note, kept.id)

    def _review(self, kept: KeptReplay) -> None:
        if attempt := self._player.progress.kept_replays.attempt(kept.id):
            self.element.close()
            self._open_review(replay_of(attempt).ended_at(kept.when.ms), self._title_of(kept.link))
        else:
            show_notice(say.REPLAY_GONE())

    def _drill_weakest(self) -> None:
        if skill := weakest(self._player.progress):
            self.element.close()
            browser.follow(link_to_drill(skill))

    def _title_of(self, link: str) -> str:
        return _title(challenge_named(link, self._player))


def _title(challenge: Challenge | None) -> str:
    return challenge.title if challenge else SHARED_TITLE()


def _fill_list(name: str, rows: list[dom.Element]) -> None:
    element = dom.by_id(name)
    element.replaceChildren(*rows)
    element.parentElement.hidden = not rows
