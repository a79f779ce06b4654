"""A whole game. An intent goes in, and an outcome comes out; then the game is there to be read.

The intents are `press`, `do`, `tick` and the ways of coming and going. What can wait for the paint
waits for `settle`. What must outlast a reload (a loss, a hint, a rewind) is saved at once.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ..engine.attempt import Status
from ..engine.moves import Act, Move, State
from ..engine.position import position_of
from ..engine.squares import Square, first, holds, only
from ..formats.contents import Replay, Snapshot, replay_of
from ..logic.work import Work
from ..modes.challenge import Challenge
from ..modes.player import Player
from ..modes.registry import first_challenge
from ..text.board import play as say
from ..text.speech import SILENCE, Speech
from .clicks import act_for, effect_of, outcome_of
from .drill_queue import DrillQueue
from .gesture import Gesture
from .narrator import Narrator
from .outcome import Outcome
from .picture import Picture, picture_in_play, picture_of
from .saves import Saves
from .session import ClickList, Session

_FRESH_MS = 1000  # A move saves the clock too, and a save must not get in the next move's way.


class Game:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.saves = Saves(player)
        self.drills = DrillQueue(player.progress)
        self._owes_beginning = self._owes_save = self._owes_ending = False
        self._defused_by_setting: Session | None = None
        self._take(self.saves.fresh(first_challenge()))

    # The game as it stands

    @property
    def challenge(self) -> Challenge:
        return self.session.challenge

    @property
    def speech(self) -> Speech:
        return self._narrator.voice.speech

    @property
    def picture(self) -> Picture:
        attempt = self.session.attempt
        if self._narrator.looks_back:
            return picture_in_play(attempt.field, attempt.before_last_click)
        return picture_of(attempt)

    @property
    def busy(self) -> bool:
        """Work is under way, or a result is still to be told."""
        return self._is_dealing or self._owes_ending

    @property
    def is_settled(self) -> bool:
        return not (self._owes_beginning or self._owes_save or self._owes_ending)

    @property
    def takes_gestures(self) -> bool:
        return not (self.session.paused or self.session.attempt.over or self._is_dealing)

    @property
    def can_pause(self) -> bool:
        return self.session.running and self.challenge.is_timed

    @property
    def finished(self) -> Replay | None:
        return replay_of(self.session.attempt) if self.session.attempt.over else None

    @property
    def snapshot(self) -> Snapshot:
        attempt = self.session.attempt
        state = attempt.before_last_click if attempt.state.hit else attempt.state
        return Snapshot(
            position_of(attempt.field, state.opened, state.flags), state.flags, attempt.field
        )

    @property
    def commands(self) -> Mapping[str, Callable[[], Outcome | None]]:
        """What may be done now, by name."""
        on_offer: dict[str, Callable[[], Outcome | None]] = {
            "do-it": lambda: self._click(self._narrator.hints.clicks),
            "proofs-done": self.refresh,
            "rewind": self._rewind,
            "bring-back": self._bring_back,
            "try-again": self._try_again,
            "fuse-off": self._switch_fuse_off,
            "coach-on": partial(self._set_coach, True),
            "coach-off": partial(self._set_coach, False),
        }
        on_offer |= self._narrator.commands
        commands = {name: on_offer[name] for name in self.speech.offers if name in on_offer}
        commands |= {"new-field": lambda: self.start(self.challenge), "put-away": self.refresh}
        if self.takes_gestures:
            commands["hint"] = self._hint
        if self.can_pause:
            commands |= dict.fromkeys(("pause", "pause-or-resume"), self.pause)
        elif self.session.paused:
            commands |= dict.fromkeys(("resume", "pause-or-resume"), self._resume)
        return commands

    # Intents

    def press(self, gesture: Gesture) -> Outcome:
        if not self.takes_gestures:
            return Outcome()
        if self.session.opens_start(gesture):
            return self._click(self.session.clicks_to_open(gesture.square))
        act = act_for(gesture, self.picture, self.player.settings)
        return Outcome() if act is None else self._click([(act, gesture.square)])

    def do(self, name: str) -> Outcome:
        """A command that means nothing just now does nothing."""
        settled = self.settle()
        command = None if settled.new_board else self.commands.get(name)
        return (command and command()) or settled

    def tick(self) -> Outcome:
        """A second has passed."""
        if self._is_fuse_spent:
            return self._burn_out()
        session = self.session
        if session.running and session.clock_ms - session.attempt.time_ms >= _FRESH_MS:
            self.saves.save_clock(session)
        return Outcome()

    def settle(self) -> Outcome:
        """Does what could wait until the last move was painted."""
        session, player = self.session, self.player
        if self._owes_beginning:
            self._owes_beginning = False
            session.challenge.note_beginning(session, player)
        if self._owes_save and not self._save():
            return self._follow()
        return self._score() if self._owes_ending else Outcome()

    def pause(self) -> Outcome:
        if self.session.running:
            self.session.pause()
            self.saves.save_clock(self.session)
            if self.session.paused:
                self._narrator.tell_pause()
        return Outcome()

    def refresh(self, news: str = "") -> Outcome:
        """Puts away any proof, and says what stands. `news` is said instead, or after a win."""
        self._follow_fuse_setting()
        self._narrator.tell(news)
        return Outcome()

    # Coming and going

    def take_up(self, challenge: Challenge, returning: bool = False) -> Outcome:
        """A return finds even a finished game as it was; a new arrival only an unfinished one."""
        challenge.admit(self.player)
        self.settle()
        wants_result = returning or challenge.shows_old_result
        if challenge.link == self.challenge.link:
            if self.session.in_progress:
                return self.follow_other_tab()
            if wants_result and self.session.attempt.over:  # kept, with any news of a record
                return self.refresh()
        self.leave()
        session = self.saves.restored(challenge)
        if session and session.attempt.over and not wants_result:
            session = None
        return self._open(session or self.saves.fresh(challenge))

    def start(self, challenge: Challenge) -> Outcome:
        """A new field. But another challenge than this one goes on with its unfinished game."""
        waiting = None if challenge.key == self.challenge.key else self.saves.restored(challenge)
        return self._begin(
            waiting if waiting and waiting.in_progress else self.saves.fresh(challenge)
        )

    def play_on(self, challenge: Challenge, moves: Sequence[Move]) -> Outcome:
        """Takes over someone's game after these moves, as an assisted try."""
        assist = Move(Act.ASSIST, None, moves[-1].time_ms if moves else 0)
        session = self.saves.second_try(challenge, challenge.field, [*moves, assist])
        session.resume()
        return self._begin(session, say.TAKEN_OVER())

    def leave(self) -> None:
        """The board goes to something else: work is dropped, and the clock stops."""
        self.settle()
        self.drop_work()
        self.pause()

    def drop_work(self) -> None:
        self._is_dealing = False

    def follow_other_tab(self) -> Outcome:
        settled = self.settle()
        return settled if settled.new_board else self._follow()

    def look_for_unfinished(self) -> Outcome:
        """A backup may have brought this game's later state, or a game for an idle board."""
        followed = self.follow_other_tab()
        self._narrator.can_bring_back = bool(self.saves.to_bring_back(self.session))
        waiting = None if self.session.in_progress else self.saves.waiting_for(self.challenge)
        if waiting:
            return self._open(waiting)
        return followed if followed.new_board else self.refresh()

    def _bring_back(self) -> Outcome:
        self.leave()
        session = self.saves.bring_back(self.session)
        self._narrator.can_bring_back = False
        return self._open(session, say.BROUGHT_BACK()) if session else self.refresh()

    def count_as_helped(self) -> Outcome:
        """The player is about to see into this game by other means than a hint."""
        attempt = self.session.attempt
        is_noted = attempt.over or attempt.assisted or self._assist(Act.HINT)
        return Outcome() if is_noted else self._follow()

    def _follow(self) -> Outcome:
        moved_on = self.saves.moved_on(self.session)
        return self._open(moved_on, say.FOLLOWED_TAB()) if moved_on else Outcome()

    def _begin(self, session: Session, news: str = "") -> Outcome:
        """A session that the player chose in place of the saved one."""
        self.leave()
        self.saves.make_way(self.session, session)
        outcome = self._open(session, news)
        self._save()
        return outcome

    def _open(self, session: Session, news: str = "") -> Outcome:
        """A fresh session is saved only at its first move."""
        self._take(session)
        if session.status == "ready" and self.player.settings.flag_mode:
            self.player.change_settings(flag_mode=False)
        self.refresh(news)
        return Outcome(new_board=True)

    def _take(self, session: Session) -> None:
        self.session = session
        self._narrator = Narrator(session, self.player)
        self._narrator.can_bring_back = bool(self.saves.to_bring_back(session))
        self.drop_work()

    # A move

    def _click(self, clicks: ClickList) -> Outcome:
        """One click of the player's, or all those that carry out a hint."""
        session, (act, square) = self.session, clicks[-1]
        before, start = session.attempt.state, session.attempt.field.start
        if start is not None and session.is_astray(act, square):
            self._narrator.tell(say.START_HERE())
            return Outcome(beckons=only(start))
        if session.needs_deal(clicks):
            self._is_dealing = True
            return Outcome(work=self._deal(clicks))
        if objection := self.challenge.objection(session, act, square, self.player):
            return self._refuse(square, objection)
        for index, click in enumerate(clicks):
            has_opened_since = index and holds(session.attempt.state.opened, click[1])
            if not (has_opened_since or session.attempt.over):
                session.play(*click)
        return self._after_move(act, square, before)

    def _refuse(self, square: Square, objection: Speech) -> Outcome:
        self._narrator.voice.say(objection)
        if not self.challenge.counts_slips:
            return Outcome()
        if not self._assist(Act.SLIP, square):
            return self._follow()
        standing = self.challenge.standing(self.session)
        return Outcome(sound="slip", heard=standing.text if standing else "")

    def _deal(self, clicks: ClickList) -> Work[Outcome]:
        dealt = yield from self.challenge.deal(clicks[-1][1], self.player)
        self.drop_work()
        if isinstance(dealt, str):
            return self.refresh(dealt)
        self.session.take_field(dealt)
        return self._click(clicks)

    def _after_move(self, act: Act, square: Square, before: State) -> Outcome:
        session, after = self.session, self.session.attempt.state
        self._date_beginning()
        if session.attempt.over:
            return self._end(first(after.hit) if after.hit else square)
        self._owes_save = True
        self._narrator.tell()
        heard = outcome_of(square, before, self.picture, session.mines_left)
        return Outcome(origin=square, sound=effect_of(act, before, after), heard=heard)

    def _date_beginning(self) -> None:
        if not self.session.begun_on and self.session.attempt.status is not Status.READY:
            self.session.begun_on = self.player.world.today()
            self._owes_beginning = True

    def _end(self, origin: Square | None) -> Outcome:
        if not self._save():  # another tab had got further, and its game stands
            return self._follow()
        self._owes_ending = True
        self._narrator.voice.say(SILENCE)
        won = self.session.attempt.status is Status.WON
        return Outcome(origin=origin, sound="win" if won else "loss")

    def _score(self) -> Outcome:
        session, player, attempt = self.session, self.player, self.session.attempt
        self._owes_ending = False
        records = self.saves.enter(session)
        remarks = session.challenge.note_ending(session, player)
        if attempt.status is Status.WON:
            player.change_settings(welcomed=True)
        self.drills.add_own(session.game_id)
        self._narrator.tell_result(records, remarks)
        return Outcome(sound="star" if self.speech.stars or records else None)

    def _save(self) -> bool:
        """False if another tab has moved this game on."""
        self._owes_save = False
        return self.saves.save(self.session)

    # Help

    def _assist(self, act: Act, square: Square | None = None) -> bool:
        """Saved before the help is shown, so that no reload can keep the one and shed the other."""
        self.session.play(act, square)
        self._date_beginning()
        is_untouched = act is Act.ASSIST and not self.session.in_progress
        return is_untouched or self._save()

    def _hint(self) -> Outcome | None:
        if self._is_fuse_spent:
            return self._burn_out()
        if self._narrator.hints.costs_anything(self.session) and not self._assist(Act.HINT):
            return self._follow()
        return self._narrator.hints.give(
            self.session, self._narrator.voice, self.player.settings.two_stage_hints
        )

    def _rewind(self) -> Outcome:
        warning = self._narrator.hints.after_rewind(self.session.attempt)
        if not self._assist(Act.REWIND):
            return self._follow()
        outcome = self.refresh(say.REWOUND())
        if warning:
            self._narrator.voice.say(warning)
        return outcome

    def _try_again(self) -> Outcome:
        field = self.session.attempt.field
        return self._begin(self.saves.second_try(self.challenge, field, [Move(Act.ASSIST)]))

    def _resume(self) -> None:
        self.session.resume()
        self._narrator.tell_resuming()

    def _set_coach(self, on: bool) -> None:
        self.player.change_settings(coach=on)
        self.refresh()

    # The fuse

    @property
    def _is_fuse_spent(self) -> bool:
        return self.session.running and self.session.fuse_left_s == 0

    def _burn_out(self) -> Outcome:
        self.session.play(Act.BURN_OUT)
        return self._end(self.session.last_square)

    def _switch_fuse_off(self) -> Outcome:
        outcome = self.start(self.challenge) if self.session.attempt.over else Outcome()
        if not self._assist(Act.ASSIST):
            return self._follow()
        self.refresh()
        return outcome

    def _follow_fuse_setting(self) -> None:
        session, wanted = self.session, self.player.settings.fuse
        if session.fuse_s and not wanted and not session.attempt.over:
            self._defused_by_setting = session
            self._owes_save = not self._assist(Act.ASSIST)  # settling then follows the other tab
        elif wanted and session is self._defused_by_setting and session.status == "ready":
            self._take(self.saves.fresh(session.challenge))
