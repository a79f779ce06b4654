"""The screen on which a challenge is played: gesture, move, changed squares, then the save."""

from collections.abc import Callable, Sequence

from ..engine.attempt import Status
from ..engine.field import Field
from ..engine.moves import Act, Move, State
from ..engine.position import position_of
from ..engine.squares import Square, first, holds
from ..formats.contents import Puzzle, Replay, replay_of
from ..logic.sentences import play as say
from ..logic.work import Work
from ..modes.challenge import Challenge
from . import browser, dom
from .clicks import act_for, effect_of, outcome_of
from .gestures import Gesture
from .homework import Homework
from .keeper import Keeper
from .narrator import narrate, point_to_start, tell_result
from .page import Page
from .picture import Marks, picture_of
from .screen import Commands, Screen
from .session import Session
from .talk import show_notice
from .ticker import Ticker

_STRIP_OFFERS = {"classic": ("choose", "share"), "daily": ("calendar", "share")}


class PlayScreen(Screen):
    name = "play"

    def __init__(self, page: Page, keeper: Keeper, session: Session) -> None:
        self._page = page
        self._keeper = keeper
        self.session = session
        self._ticker = Ticker(page, self._on_second)
        self.homework = Homework(page.progress, lambda: self.session.running)
        self._remarks: list[str] = []
        self._hinted_clicks: Sequence[tuple[Act, Square]] | None = None
        self._proofs_shown = 0

    @property
    def mode(self) -> str:
        return self.session.challenge.slot

    @property
    def takes_gestures(self) -> bool:
        return not (self.session.paused or self.session.attempt.over or self._page.worker.busy)

    @property
    def finished(self) -> Replay | None:
        return replay_of(self.session.attempt) if self.session.attempt.over else None

    @property
    def puzzle(self) -> Puzzle | None:
        attempt = self.session.attempt
        state = attempt.before_last_click if attempt.state.hit else attempt.state
        return Puzzle(position_of(attempt.field, state.opened), state.flags, attempt.field)

    @property
    def commands(self) -> Commands:
        session, offered = self.session, self._page.talk.actions.shown
        on_offer: Commands = {
            "do-it": self._do_it,
            "rewind": self._rewind,
            "try-again": self._try_again,
            "fuse-off": self._switch_fuse_off,
            **dict.fromkeys(("why", "next-proof", "proofs-done"), self._show_next_proof),
        }
        commands = {name: command for name, command in on_offer.items() if name in offered}
        commands |= {"new-field": self.restart, "put-away": self.refresh}
        if self.takes_gestures:
            commands["hint"] = self._hint
        if session.running:
            commands |= dict.fromkeys(("pause", "pause-or-resume"), self._pause)
        elif session.paused:
            commands |= dict.fromkeys(("resume", "pause-or-resume"), self._resume)
        return commands

    def take_up(self, challenge: Challenge, returning: bool) -> None:
        """A return finds even a finished game as it was; a new arrival only an unfinished one."""
        is_shown = self._page.screen is self and self.session.challenge == challenge
        if is_shown and self.session.in_progress:
            return
        self._page.show(Screen())  # lets the game that is being left save itself first
        session = self._keeper.restored(challenge)
        if session and session.attempt.over and not (returning or challenge.day):
            session = None
        self.open(session or self._keeper.fresh(challenge))

    def open(self, session: Session) -> None:
        """Show a session. A fresh one takes over its mode's slot only at its first move."""
        self._page.show(Screen())
        self.session, self._remarks = session, []
        self._page.show(self)

    def begin(self, session: Session) -> None:
        """Show a session that the player chose in place of the one in its slot."""
        self.open(session)
        self._save()

    def start(self, challenge: Challenge) -> None:
        self.begin(self._keeper.fresh(challenge))

    def restart(self) -> None:
        self.start(self.session.challenge)

    def enter(self) -> None:
        session, challenge = self.session, self.session.challenge
        offers = _STRIP_OFFERS.get(challenge.slot, ("share",))
        self._page.lay_table(challenge.title, offers, challenge.shape, session.marked_start)
        is_today = challenge.day == browser.today()
        self._page.set_address(challenge.link, shown_as="daily" if is_today else "")
        self.refresh()

    def leave(self) -> None:
        self._stop_clock()
        self._ticker.stop()

    def rest(self) -> Callable[[], None] | None:
        if not (session := self.session).running:
            return None
        self._stop_clock()
        self.refresh()

        def carry_on() -> None:
            if self._page.screen is self and self.session is session:
                self._resume()

        return carry_on

    def refresh(self, text: str = "") -> None:
        if self.session.fuse_s and not self._page.settings.fuse and not self.session.attempt.over:
            self.session.play(Act.ASSIST)
        self._draw()
        if self.session.attempt.over:
            tell_result(self._page, self.session, self._remarks)
        else:
            narrate(self._page, self.session, text)

    def remind(self) -> None:
        if self.session.challenge.stage and self.takes_gestures and self._hinted_clicks is None:
            narrate(self._page, self.session)

    def follow_other_tab(self) -> None:
        """One game open in two tabs stays one game, so neither can undo what the other did."""
        ours = self.session
        theirs = self._keeper.restored(ours.challenge) if self._keeper.holds(ours) else None
        if theirs is None:
            return
        if ours.attempt.moves[: len(theirs.attempt.moves)] == theirs.attempt.moves:
            if ours.in_progress:
                ours.catch_up(theirs.clock_ms)
            return
        self.session, self._remarks = theirs, []
        if self._page.screen is self:
            self.enter()
            self.refresh(say.FOLLOWED_TAB)

    def gesture(self, gesture: Gesture) -> None:
        page = self._page
        if (act := act_for(gesture, page.board.picture, page.settings)) is not None:
            self._click([(act, gesture.square)])

    def _click(self, clicks: Sequence[tuple[Act, Square]]) -> None:
        session, (act, square) = self.session, clicks[-1]
        before, start = session.attempt.state, session.attempt.field.start
        if not before.opened:
            # In the campaign even a flag waits for the start, or it could cost a star.
            is_astray = square != start and (act is Act.OPEN or session.challenge.stage)
            if start is not None and is_astray:
                point_to_start(self._page, session, start)
                return
            unprotected = len(clicks) > 1 or not holds(before.flags, square)
            if not session.dealt and act is Act.OPEN and unprotected:
                self._page.worker.run(self._deal(square), lambda field: self._dealt(field, clicks))
                return
        for click in clicks:
            is_redundant = len(clicks) > 1 and holds(session.attempt.state.opened, click[1])
            if not (is_redundant or session.attempt.over):
                session.play(*click)
        self._after_move(act, square, before)

    def _deal(self, square: Square) -> Work[Field | None]:
        from ..logic.dealing import CannotDeal, deal

        challenge = self.session.challenge
        mines, kind = challenge.size.mines, challenge.kind
        try:
            return (yield from deal(challenge.shape, mines, square, kind, browser.random_bytes))
        except CannotDeal as refusal:
            show_notice(str(refusal))
            return None

    def _dealt(self, field: Field | None, clicks: Sequence[tuple[Act, Square]]) -> None:
        if field:
            self.session.take_field(field)
            self._click(clicks)
        else:
            self.refresh()

    def _after_move(self, act: Act, square: Square | None, before: State) -> None:
        page, session = self._page, self.session
        after = session.attempt.state
        if not session.begun_on and (after.opened or after.hit):
            session.begun_on = browser.today()
            page.board.tag_all("data-beckon", 0)
            page.chores.add(self._score_beginning)
        self._draw(origin=first(after.hit) if after.hit else square)
        if session.attempt.over:
            self._save()  # at once: no reload may come between a loss and its record
            page.sound("win" if session.attempt.status is Status.WON else "loss")
            page.talk.say("")
            page.board.show_busy(True)
            page.chores.add(self._score_ending)
            return
        narrate(page, session)
        if square is not None:
            page.talk.announce(outcome_of(square, before, page.board.picture, session.mines_left))
        page.sound(effect_of(act, before, after))
        page.chores.add(self._save)

    def _draw(self, origin: Square | None = None) -> None:
        page, session = self._page, self.session
        self._hinted_clicks, self._proofs_shown = None, 0
        page.board.mark(Marks())
        page.board.draw(picture_of(session.attempt), origin)
        page.panel.show_mines(session.mines_left)
        self._show_status()

    def _show_status(self) -> None:
        self._page.show_status(self.session.status, self.session.attempt.assisted)
        self._ticker.show(self.session)

    def _score_beginning(self) -> None:
        from .scoring import score_beginning

        score_beginning(self._page.progress, self.session)

    def _score_ending(self) -> None:
        from .ending import wrap_up

        self._page.board.show_busy(False)
        self._remarks = wrap_up(self._page, self.session)
        self.homework.add(self.session.attempt)
        tell_result(self._page, self.session, self._remarks)

    def _save(self) -> None:
        if not self._keeper.save(self.session):
            self.follow_other_tab()

    def _save_clock(self) -> None:
        """Mere time never takes the slot back from a game that another tab has put there."""
        if self._keeper.holds(self.session):
            self._save()

    def _stop_clock(self) -> None:
        if self.session.running:
            self.session.pause()
            self._save_clock()

    def _on_second(self) -> None:
        if self._burn_out_if_due():
            return
        self._ticker.show(self.session)
        self._save_clock()

    def _burn_out_if_due(self) -> bool:
        if due := self.session.running and self.session.fuse_left_s == 0:
            self.session.play(Act.BURN_OUT)
            self._after_move(Act.BURN_OUT, self._page.board.cursor, self.session.attempt.state)
        return due

    def _pause(self) -> None:
        self.rest()
        dom.focus(dom.by_id("resume"))

    def _resume(self) -> None:
        had_focus = dom.document.activeElement == dom.by_id("resume")
        self.session.resume()
        self.refresh()
        if had_focus:
            self._page.focus_board()

    def _hint(self) -> None:
        from .hinting import costs_nothing, give_hint

        if self._burn_out_if_due():
            return
        looked_already = self._hinted_clicks is not None
        if not (looked_already or costs_nothing(self.session)):
            self.session.play(Act.HINT)
            self._save()
            self._show_status()
        self._hinted_clicks = give_hint(self._page, self.session, looked_already)

    def _do_it(self) -> None:
        if self._hinted_clicks:
            if dom.document.activeElement.closest("#actions"):
                dom.focus(dom.by_id("hint"))
            self._click(self._hinted_clicks)

    def _show_next_proof(self) -> None:
        from .postmortem import show_proof

        if show_proof(self._page, self.session.attempt, self._proofs_shown):
            self._proofs_shown += 1
        else:
            self.refresh()

    def _rewind(self) -> None:
        self.session.play(Act.REWIND)
        self._save()
        self.refresh(say.REWOUND)

    def _try_again(self) -> None:
        challenge, field = self.session.challenge, self.session.attempt.field
        self.begin(self._keeper.second_try(challenge, field, [Move(Act.ASSIST)]))

    def _switch_fuse_off(self) -> None:
        session = self._keeper.fresh(self.session.challenge)
        session.play(Act.ASSIST)
        self.begin(session)
