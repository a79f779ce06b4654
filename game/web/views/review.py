"""The screen that replays a finished attempt on the real board, and shows what could be proven."""

from ...engine.attempt import Attempt
from ...engine.field import Field
from ...engine.squares import only
from ...formats.contents import Puzzle, Replay, replay_of
from ...logic.sentences import review as say
from ...logic.sentences.units import share_name
from ...logic.work import Work
from ...modes.review import Remark, Review
from .. import browser, dom
from ..app import App
from ..picture import Marks, picture_in_play, picture_of
from ..screen import Commands, Screen
from . import commentary
from .figures import FiguresDialog
from .odds import OddsOverlay
from .take_over import take_over
from .timeline import Timeline

_PROGRESS_EVERY = 20


def show(app: App) -> None:
    session = app.play.session
    review_attempt(app, session.attempt, session.challenge.title)


def review_attempt(app: App, attempt: Attempt, title: str) -> None:
    app.view(ReviewScreen).open(replay_of(attempt), title)


class ReviewScreen(Screen):
    name = "review"

    def __init__(self, app: App) -> None:
        self._app = app
        self._page = app.page
        self._timeline = Timeline(self._go_to, self._draw)
        self._figures = FiguresDialog(app.page, self._go_to)
        self._odds = OddsOverlay(app.page)
        self._replay = replay_of(Attempt(Field(app.page.board.shape, 0)))
        self._review = Review(self._replay.attempt)
        self._title = self._link = ""
        self._came_from = Screen()

    @property
    def commands(self) -> Commands:
        timeline = self._timeline
        leaving = dict.fromkeys(("close-review", "put-away"), self._close)
        if self._page.worker.busy:
            return leaving
        return leaving | {
            **dict.fromkeys(("play-replay", "pause-or-resume"), self._play_or_pause),
            "step-back": lambda: self._go_to(max(0, timeline.at - 1)),
            "step-on": lambda: self._go_to(min(timeline.end, timeline.at + 1)),
            "mark-back": lambda: self._go_to_mark(-1),
            "mark-on": lambda: self._go_to_mark(1),
            "speed": timeline.change_speed,
            "odds": self._switch_odds,
            "figures": lambda: self._figures.open(self._review, self._replay.figures),
            "take-over": self._take_over,
        }

    @property
    def finished(self) -> Replay | None:
        return self._replay

    @property
    def puzzle(self) -> Puzzle | None:
        if self._page.worker.busy:
            return None
        at, review = self._timeline.at, self._review
        return Puzzle(review.position(at), review.states[at].flags, review.attempt.field)

    def open(self, replay: Replay, title: str, link: str = "") -> None:
        if self._page.screen is not self:
            self._came_from = self._page.screen
        if replay.player:
            title = say.REPLAY_BY.format(player=replay.player, program=replay.program or title)
        self._replay, self._title, self._link = replay, title, link
        self._page.show(self)

    def enter(self) -> None:
        page, attempt = self._page, self._replay.attempt
        if self._link:
            page.set_address(self._link)
        offers = "figures", "share", "close-review"
        page.lay_table(say.TITLE.format(game=self._title), offers, attempt.field.shape)
        page.board.draw(picture_of(attempt))
        self._swap_tools(True)
        self._review = Review(attempt)
        page.talk.say("")
        page.worker.run(self._judge(), lambda _: self._on_judged())

    def leave(self) -> None:
        self._timeline.stop()
        self._odds.show(None)
        self._swap_tools(False)
        dom.by_id("judging").hidden = True

    def rest(self) -> None:
        if self._timeline.playing:
            self._go_to(self._timeline.at)

    def _swap_tools(self, reviewing: bool) -> None:
        if dom.by_id("tools" if reviewing else "transport").contains(dom.document.activeElement):
            self._page.focus_board()
        dom.by_id("tools").hidden, dom.by_id("transport").hidden = reviewing, not reviewing

    def _judge(self) -> Work[None]:
        box = dom.by_id("judging")
        box.hidden = False
        for count, _ in enumerate(self._review.judge_all()):
            if count % _PROGRESS_EVERY == 0:
                share = self._review.share_judged
                box.firstElementChild.textContent = say.JUDGING.format(share=share_name(share))
                box.lastElementChild.value = share
            yield
        box.hidden = True

    def _on_judged(self) -> None:
        self._timeline.load(self._review)
        self._go_to(self._timeline.end)

    def _draw(self, index: int) -> None:
        """The board on which move `index` was made; past the last move, the way it ended."""
        page, review = self._page, self._review
        attempt, at_end = review.attempt, index == len(review.moves)
        square = None if at_end else review.moves[index].square
        picture = (
            picture_of(attempt) if at_end else picture_in_play(attempt.field, review.states[index])
        )
        self._timeline.set(index, commentary.moment(review, index))
        page.board.mark(Marks())
        page.board.draw(picture)
        page.board.tag_all("data-cursor", 0 if square is None else only(square))
        self._odds.show(review.position(index))
        page.panel.show_mines(attempt.field.mine_total - picture.flags.bit_count())
        page.panel.show_clock(self._replay.time_ms if at_end else review.moves[index].time_ms)
        page.show_status(attempt.status if at_end else "playing", attempt.assisted)
        if square is not None:
            page.viewport.reveal(only(square))

    def _go_to(self, index: int) -> None:
        if self._page.worker.busy:
            return
        self._timeline.stop()
        self._draw(index)
        page, review = self._page, self._review
        at_end = index == len(review.moves)
        stuck = review.states[index].hit or (at_end and review.attempt.over)
        offers = ["odds"] if stuck else ["odds", "take-over"]
        if at_end:
            page.talk.say(commentary.summary(review, self._replay.figures), offers)
            return
        deed, opinion = commentary.deed(review, index), commentary.opinion(review, index)
        remark = review.remarks.get(index, Remark.WASTED)
        if remark is not Remark.WASTED and (proof := review.proof(index)):
            page.explainer.explain(proof._replace(where=f"{deed} {proof.where}"), offers, opinion)
        else:
            page.talk.say(f"{commentary.moment(review, index)}. {deed} {opinion}".strip(), offers)

    def _go_to_mark(self, direction: int) -> None:
        mark = self._timeline.mark_beside(direction)
        if mark is None and direction > 0 and self._timeline.at == self._timeline.end:
            mark = next(iter(self._review.remarks), None)  # a review opens at its end
        if mark is None:
            self._page.talk.announce(say.NO_MORE_MARKS)
        else:
            self._go_to(mark)

    def _play_or_pause(self) -> None:
        if self._timeline.playing:
            self._go_to(self._timeline.at)
        else:
            self._page.talk.say("", ["odds"])
            self._timeline.play()

    def _switch_odds(self) -> None:
        self._odds.on = not self._odds.on
        self._odds.show(self._review.position(self._timeline.at))

    def _take_over(self) -> None:
        take_over(self._app, self._review.attempt.field, self._review.moves[: self._timeline.at])

    def _close(self) -> None:
        if self._came_from.name:
            self._page.show(self._came_from)
        else:
            browser.follow("classic")
