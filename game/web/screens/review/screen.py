"""The screen that replays a finished attempt on the real board, and shows what could be proven."""

from collections.abc import Callable
from functools import partial

from ....engine.attempt import Attempt, Status
from ....engine.field import Field
from ....engine.metrics import Figures
from ....engine.position import Position
from ....engine.squares import Squares, only
from ....formats.contents import Replay, Snapshot, replay_of
from ....formats.errors import Unwritable
from ....formats.own.sharing import field_link, race_link, replay_link
from ....logic.prove.judge import MoveKind
from ....logic.work import Work
from ....modes.daily.sightings import note_mines_seen
from ....modes.race import Race, can_be_raced
from ....play.game import Game
from ....play.picture import picture_in_play, picture_of
from ....play.proof_pager import ProofPager
from ....play.review import commentary
from ....play.review.review import Review
from ....play.review.tips import tip
from ....play.take_over import challenge_on
from ....text.board.play import SHARED_REPLAY
from ....text.screens import review as say
from ....text.speech import SILENCE, Marks, Speech
from ....text.units import share_name
from ...board.odds import OddsOverlay
from ...platform import browser, dom
from ...shell.app import App
from ...shell.screen import Commands, Screen
from ...shell.way_back import WayBack
from ...shell.window import Window
from ..play.screen import PlayScreen
from .figures import FiguresDialog
from .playback import Playback
from .timeline import Timeline

_OFFERS: tuple[str, ...] = ("odds", "take-over")
_KEYS = {
    "ArrowLeft": "step-back",
    "ArrowRight": "step-on",
    "PageUp": "mark-back",
    "PageDown": "mark-on",
}


def show(app: App) -> None:
    replay = replay_of(app.game.session.attempt).ended_at(browser.moment().ms)
    show_replay(app, replay, app.game.challenge.title)


def show_replay(app: App, replay: Replay, title: str = "", link: str = "") -> None:
    practise = partial(_practise, app)
    screen = app.view(ReviewScreen, app.window, app.game, app.play, practise)
    if not link and replay.attempt is not app.game.session.attempt:
        link = link_to(replay)  # or the address would name another game
    note_mines_seen(replay.attempt.field, app.player)
    screen.open(replay, title or SHARED_REPLAY(), link)


def link_to(replay: Replay) -> str:
    try:
        return replay_link(replay)
    except Unwritable:  # too many moves, but the field at least is this one
        return field_link(replay.attempt.field)


def _practise(app: App, mistakes: list[Position]) -> None:
    """A replay from a file may be anyone's, so its mistakes become drills only on request."""
    from ..study import practice

    practice.show_mistakes(app, mistakes)


class ReviewScreen(Screen):
    name = "review"

    def __init__(
        self,
        window: Window,
        game: Game,
        play: PlayScreen,
        practise: Callable[[list[Position]], None],
    ) -> None:
        self._window = window
        self._table = window.table
        self._game = game
        self._play = play
        self._timeline = Timeline(self._go_to, self._pass_by)
        self._playback = Playback(self._reach)
        self._figures = FiguresDialog(window, self._go_to, practise)
        self._odds = OddsOverlay(window.table)
        self._way_back = WayBack(self._close)
        self._came_from = Screen()
        self._load(None)
        dom.listen(dom.by_id("table"), "keydown", self._on_key)

    @property
    def commands(self) -> Commands:
        leaving = dict.fromkeys(("close-review", "put-away"), self._way_back.take)
        leaving["new-field"] = self._deal_again
        leaving["race"] = self._race
        leaving["figures"] = lambda: None  # until the moves are judged
        if not self._is_judged:
            return leaving
        return leaving | {
            **dict.fromkeys(("play-replay", "pause-or-resume"), self._play_or_pause),
            "step-back": lambda: self._go_to(max(0, self._at - 1)),
            "step-on": lambda: self._go_to(min(self._review.end, self._at + 1)),
            "mark-back": partial(self._go_to_mark, -1),
            "mark-on": partial(self._go_to_mark, 1),
            "speed": self._playback.change_speed,
            "why": self._show_why,
            "odds": lambda: self._odds.switch(*self._odds_now()),
            "figures": lambda: self._figures.open(self._review, self._replay, self._summed),
            "take-over": self._take_over,
        }

    @property
    def finished(self) -> Replay | None:
        return self._replay

    @property
    def snapshot(self) -> Snapshot | None:
        review = self._review
        if not self._is_judged or (at := review.playable_from(self._at)) is None:
            return None
        return Snapshot(review.position(at), review.state(at).flags, review.field)

    def open(self, replay: Replay, title: str, link: str = "") -> None:
        is_open = self._window.screen is self
        if not is_open:
            self._came_from = self._window.screen
        if replay.player:
            title = say.REPLAY_BY(player=replay.player, program=replay.program or title)
        self._window.show(self)
        self._load(replay)
        has_entry = link == self._window.address.arrived_at or not self._came_from.name
        if not (is_open or has_entry):
            self._way_back.add()
        self._window.name_place("", link)
        self._begin(title)

    def leave(self) -> None:
        board = self._table.board
        self._playback.stop()
        self._odds.put_away()
        self._way_back.forget()
        self._load(None)
        board.mark(Marks())
        board.tag_all("data-cursor", 0)
        dom.by_id("judging").hidden = True
        dom.by_id("table").removeAttribute("data-untimed")
        if dom.by_id("transport").contains(dom.document.activeElement):
            self._table.focus()

    def rest(self) -> None:
        if self._playback.playing:
            self._go_to(self._at)

    def _load(self, replay: Replay | None) -> None:
        """None lets go of a replay, which may be a very large one."""
        self._replay = replay or replay_of(Attempt(Field(self._table.board.shape, 0)))
        self._review = Review(self._replay.attempt)
        self._at, self._is_judged = 0, False
        self._summed = Figures(0, 0, 0, self._replay.clicks)
        self._timeline.load(None)

    def _begin(self, title: str) -> None:
        field = self._review.field
        race = ("race",) if self._review.is_timed and can_be_raced(self._replay) else ()
        offers = *race, "figures", "share", "close-review"
        self._table.lay(say.TITLE(game=title), offers, field.shape)
        dom.set_attribute(dom.by_id("table"), "data-untimed", not self._review.is_timed)
        self._show_board(self._review.end)
        self._window.chores.finish()  # the screen that left may still have the focus to hand over
        self._timeline.focus()
        self._table.say(SILENCE)
        self._window.chores.add(self._start_judging)

    def _start_judging(self) -> None:
        if self._window.screen is self and not self._is_judged:
            self._window.worker.run(self._judge(), lambda _: self._on_judged())

    def _judge(self) -> Work[None]:
        box, review, shown = dom.by_id("judging"), self._review, -1
        box.hidden = False
        for _ in review.judge_all():
            if shown != (shown := 100 * review.judged // review.end):
                box.firstElementChild.textContent = say.JUDGING(share=share_name(shown / 100))
                box.lastElementChild.value = shown / 100
            yield
        self._summed = self._replay.figures
        yield
        box.hidden = True

    def _on_judged(self) -> None:
        """A loss opens on the move that lost it."""
        self._is_judged = True
        self._timeline.load(self._review)
        self._go_to(self._review.end - (self._replay.attempt.status is Status.LOST))

    def _show_board(self, index: int) -> None:
        """The board on which move `index` was made; past the last move, the way it ended."""
        review, attempt = self._review, self._replay.attempt
        if index == review.end:
            picture, status, time_ms = picture_of(attempt), attempt.status, self._replay.time_ms
        else:
            picture = picture_in_play(review.field, review.state(index))
            status, time_ms = Status.PLAYING, review.moves[index].time_ms
        self._table.board.mark(Marks())
        self._table.draw(picture, review.field.mine_total - picture.flags.bit_count())
        self._table.counters.show_clock(time_ms)
        self._table.show_status(status, attempt.assisted)

    def _draw(self, index: int) -> None:
        review = self._review
        self._at = index
        self._window.worker.cancel()  # the grading of another move
        self._timeline.set(index)
        self._show_board(index)
        if self._odds.on:
            self._odds.show(*self._odds_now())
        square = None if index == review.end else review.moves[index].square
        self._table.board.tag_all("data-cursor", 0 if square is None else only(square))
        if square is not None:
            self._table.viewport.reveal(only(square))
            if not self._table.board.has_focus:
                self._table.board.point_at(square, take_focus=False)

    def _odds_now(self) -> tuple[Position, Squares]:
        return self._review.position(self._at), self._review.hit_before(self._at)

    def _pass_by(self, index: int) -> None:
        self._playback.stop()
        self._draw(index)

    def _reach(self, index: int, clock_ms: int) -> None:
        if index == self._review.end:
            self._go_to(index)
            return
        if index != self._at:
            self._draw(index)
        self._table.counters.show_clock(clock_ms)

    def _go_to(self, index: int, with_proof: bool = False) -> None:
        review = self._review
        self._pass_by(index)
        self._timeline.read_as(commentary.moment(review, index))
        offers = () if review.playable_from(index) is None else _OFFERS
        if index == review.end:
            summary = commentary.summary(review, self._replay.attempt, self._summed)
            self._table.say(Speech(summary, offers))
            return
        if review.is_about_clicks(index) and not with_proof:
            why = ("why",) if review.judgement(index) else ()
            self._table.say(tip(review, index).offering(*offers, *why))
            return
        is_loss = self._replay.attempt.status is Status.LOST and index == review.end - 1
        wants_proof = with_proof or is_loss or index in review.remarks
        if wants_proof:
            explaining = self._explaining(index, offers, "lost" if is_loss else "hint")
            self._window.worker.run(explaining, lambda _: None)
            if self._window.worker.busy:  # or the words of another move would stand meanwhile
                self._table.say(Speech(commentary.moment(review, index), offers))
        else:
            self._give_account(index, offers)

    def _explaining(self, index: int, offers: tuple[str, ...], tone: str) -> Work[None]:
        if proof := (yield from self._review.proving(index)):
            told = yield from commentary.in_hindsight(self._review, index, proof)
            self._table.explain(ProofPager(told, offers, tone))
        else:
            self._give_account(index, offers)

    def _give_account(self, index: int, offers: tuple[str, ...]) -> None:
        review = self._review
        if (judgement := review.judgement(index)) and judgement.kind is MoveKind.PROVEN:
            offers += ("why",)
        self._table.say(Speech(commentary.account(review, index), offers))

    def _show_why(self) -> None:
        self._timeline.focus()  # the button is about to go
        self._go_to(self._at, with_proof=True)

    def _go_to_mark(self, direction: int) -> None:
        if (mark := self._review.mark_beside(self._at, direction)) is None:
            self._table.message_bar.announce(say.NO_MARKS())
        else:
            self._go_to(mark)

    def _play_or_pause(self) -> None:
        review = self._review
        if self._playback.playing:
            self._go_to(self._at)
        elif review.moves:
            self._draw(self._at if self._at < review.end - 1 else 0)
            self._table.say(Speech("", _OFFERS))
            self._playback.play(review.moves, self._at)

    def _on_key(self, event: dom.Event) -> None:
        """The board and a long message keep these keys for themselves."""
        if self._window.screen is not self or event.target.closest("#board, #message"):
            return
        name = _KEYS.get(event.key)
        if event.key == " " and event.target == self._timeline.slider:
            name = "play-replay"
        is_plain = not (event.altKey or event.ctrlKey or event.metaKey)
        if name and is_plain and (command := self.commands.get(name)):
            event.preventDefault()
            self._timeline.focus()
            command()

    def _take_over(self) -> None:
        if (index := self._review.playable_from(self._at)) is not None:
            challenge = challenge_on(self._review.field)
            self._play.open(self._game.play_on(challenge, self._review.moves[:index]))

    def _race(self) -> None:
        self._play.open(self._game.start(Race(race_link(self._replay), self._replay)))

    def _deal_again(self) -> None:
        """An unfinished field that waits behind the review is never given up for this."""
        self._way_back.take()
        if self._window.screen is self._play and self._game.session.attempt.over:
            self._play.show(self._game.do("new-field"))

    def _close(self) -> None:
        dom.close_dialogs()
        if self._came_from.name:
            self._window.show(self._came_from)
        else:
            browser.follow("classic")
