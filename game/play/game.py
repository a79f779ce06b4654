"""A whole game. An intent goes in, and an outcome comes out; then the game is there to be read.

The intents are `press`, `do`, `tick` and the ways of coming and going. This module only hands each
to the one that does it: `moving`, `arrivals`, `fuse` or `seat`.
"""

from collections.abc import Callable, Mapping
from functools import partial

from ..engine.moves import Act
from ..engine.position import position_of
from ..formats.contents import Replay, Snapshot, replay_of
from ..modes.challenge import Challenge
from ..modes.player import Player
from ..modes.registry import first_challenge
from ..text.board import play as say
from ..text.speech import Speech
from .arrivals import Arrivals
from .bin import Bin
from .clicks import act_for
from .fuse import Fuse
from .gesture import Gesture
from .moving import click
from .outcome import Outcome
from .picture import Picture, picture_in_play, picture_of
from .saves import Saves
from .scoring import Scoring
from .seat import Seat
from .session import Session

_FRESH_MS = 1000  # A move saves the clock too, and a save must not get in the next move's way.


class Game:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.saves = saves = Saves(player)
        self.bin = Bin(player.progress)
        self._scoring = scoring = Scoring(player, saves, self.bin)
        self._seat = seat = Seat(saves.fresh(first_challenge()), player, saves, self.bin, scoring)
        self._fuse = Fuse(seat)
        self._arrivals = arrivals = Arrivals(seat, self.bin, self._fuse)

        self.drills, self.idle_work = scoring.drills, scoring.idle_work
        self.settle, self.pause, self.leave = seat.settle, seat.pause, seat.leave
        self.follow_other_tab, self.refresh = seat.follow_other_tab, arrivals.refresh
        self.take_up, self.start, self.play_on = arrivals.take_up, arrivals.start, arrivals.play_on
        self.go_back_to, self.put_in_bin = arrivals.go_back_to, arrivals.put_in_bin
        scoring.score_leftovers()

    # The game as it stands

    @property
    def session(self) -> Session:
        return self._seat.session

    @property
    def challenge(self) -> Challenge:
        return self.session.challenge

    @property
    def speech(self) -> Speech:
        return self._seat.narrator.voice.speech

    @property
    def picture(self) -> Picture:
        attempt = self.session.attempt
        if self._seat.narrator.looks_back:
            return picture_in_play(attempt.field, attempt.before_last_click)
        return picture_of(attempt)

    @property
    def busy(self) -> bool:
        """Work is under way, or a result is still to be told."""
        return self._seat.is_dealing or self.session.unscored is not None

    @property
    def is_settled(self) -> bool:
        return self._seat.is_settled

    @property
    def takes_gestures(self) -> bool:
        return not (self.session.paused or self.session.attempt.over or self._seat.is_dealing)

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
            "do-it": lambda: click(self._seat, self._seat.narrator.hints.clicks),
            "proofs-done": self.refresh,
            "rewind": self._rewind,
            "bring-back": self._arrivals.bring_back,
            "deal-next": lambda: self.start(self.challenge),
            "try-again": self._arrivals.try_again,
            "fuse-off": self._switch_fuse_off,
            "coach-on": partial(self._set_coach, True),
            "coach-off": partial(self._set_coach, False),
        }
        on_offer |= self._seat.narrator.commands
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
            return click(self._seat, self.session.clicks_to_open(gesture.square))
        act = act_for(gesture, self.picture, self.player.settings)
        return Outcome() if act is None else click(self._seat, [(act, gesture.square)])

    def do(self, name: str) -> Outcome:
        """A command that means nothing just now does nothing."""
        settled = self.settle()
        command = None if settled.new_board else self.commands.get(name)
        return (command and command()) or settled

    def tick(self) -> Outcome:
        """A second has passed."""
        if self._fuse.is_spent:
            return self._fuse.burn_out()
        session = self.session
        if session.running and session.clock_ms - session.attempt.time_ms >= _FRESH_MS:
            self.saves.save_clock(session)
        return Outcome()

    def drop_work(self) -> None:
        self._seat.is_dealing = False

    def look_for_unfinished(self) -> Outcome:
        """After a backup was restored."""
        self.settle()
        self._scoring.score_leftovers()
        return self._arrivals.look_for_unfinished()

    def look_in_bin(self) -> Outcome:
        """After it was emptied."""
        self._seat.look_in_bin()
        return self.refresh()

    def count_as_helped(self) -> Outcome:
        """The player is about to see into this game by other means than a hint."""
        attempt = self.session.attempt
        is_noted = attempt.over or attempt.assisted or self._seat.assist(Act.HINT)
        return Outcome() if is_noted else self._seat.follow()

    # Commands

    def _hint(self) -> Outcome | None:
        seat, narrator = self._seat, self._seat.narrator
        if self._fuse.is_spent:
            return self._fuse.burn_out()
        if narrator.hints.costs_anything(self.session) and not seat.assist(Act.HINT):
            return seat.follow()
        return narrator.hints.give(self.session, self.player, narrator.voice)

    def _rewind(self) -> Outcome:
        narrator = self._seat.narrator
        warning = narrator.hints.after_rewind(self.session.attempt)
        if not self._seat.assist(Act.REWIND):
            return self._seat.follow()
        outcome = self.refresh(say.REWOUND())
        if warning:
            narrator.voice.say(warning)
        return outcome

    def _resume(self) -> None:
        self.session.resume()
        self._seat.narrator.tell_resuming()

    def _set_coach(self, on: bool) -> None:
        self.player.change_settings(coach=on)
        self.refresh()

    def _switch_fuse_off(self) -> Outcome:
        outcome = self.start(self.challenge) if self.session.attempt.over else Outcome()
        return self._fuse.switch_off() or outcome
