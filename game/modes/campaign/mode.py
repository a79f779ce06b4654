"""The campaign as a mode: fields that open in order, with a goal, stars and perhaps a coach."""

from collections.abc import Callable, Mapping

from ...engine.attempt import Status
from ...engine.field import Field
from ...engine.moves import Act
from ...engine.squares import Square
from ...text.board import play as say
from ...text.board.records import margin_over
from ...text.modes import coach as coach_says
from ...text.modes.campaign import FUSE_IS_OFF
from ...text.speech import Speech
from ...text.tokens import Face, Token
from ..challenge import Challenge, NotOpen, SessionView, Standing
from ..player import Player
from . import chapters, goals
from .advice import Controls
from .coach import Coach
from .rewards import THEME_PRICES


class Campaign(Challenge):
    mode = "campaign"
    start_comes_first = True  # a flag could cost a star

    def __init__(self, number: int) -> None:
        if number > chapters.LAST_NUMBER:
            raise NotOpen(say.NO_SUCH_STAGE(number=number, last=chapters.LAST_NUMBER))
        self._stage = chapters.stage(number)
        self.link = f"campaign/{number}"
        self.next_link = f"campaign/{number + 1}"
        self.fuse_s = self._stage.fuse_s
        self._coach: Coach | None = None

    @property
    def title(self) -> str:
        return say.STAGE_TITLE(number=self._stage.number, name=self._stage.name)

    @property
    def field(self) -> Field:
        return self._stage.field

    def admit(self, player: Player) -> None:
        player.change_settings(welcomed=True)
        number = self._stage.number
        if not chapters.is_open(number, player.progress.campaign.results()):
            raise NotOpen(say.STAGE_LOCKED(number=number, before=number - 1), instead="campaign")

    def prompt(self, session: SessionView, player: Player) -> Speech:
        stage, text = self._stage, ""
        if session.attempt.status is Status.READY:
            text = f"{stage.introduction} {goals.goal_sentence(stage)}"
            if stage.fuse_s and not player.settings.fuse:
                text = FUSE_IS_OFF()
        if not stage.lesson:
            return Speech(text)
        if not player.settings.coach:
            return Speech(text, ("coach-on",))
        if coach := self._coach_of(session, player):
            settings = player.settings
            controls = Controls(player.device, settings.flag_mode, settings.click_chords)
            controls = controls._replace(flag_key=settings.keys.get("flag", controls.flag_key))
            speech = coach.speak(session.last_square, controls)
        else:
            begin = coach_says.START[player.device](start=Token(self.field.outset, Face.START))
            speech = Speech(f"{text} {begin}")
        return speech.offering("coach-off")._replace(tone="coach")

    def objection(
        self, session: SessionView, act: Act, square: Square, player: Player
    ) -> Speech | None:
        coach = self._coach_of(session, player)
        if coach is None or coach.allows(act, square, session.last_square):
            return None
        return self.prompt(session, player)

    def commands(self, session: SessionView, player: Player) -> Mapping[str, Callable[[], Speech]]:
        def show_me() -> Speech:
            if coach := self._coach_of(session, player):
                coach.show()
            return self.prompt(session, player)

        return {"show-me": show_me}

    def standing(self, session: SessionView) -> Standing:
        return goals.standing(self._stage, session.attempt, session.clock_ms)

    def note_ending(self, session: SessionView, player: Player) -> list[str]:
        attempt, record = session.attempt, player.progress.campaign
        if attempt.status is not Status.WON:
            return []
        before, bonus = record.total_stars(), goals.stars_won(self._stage, attempt).bonus
        gain = record.cleared(self._stage.number, attempt, bonus)
        remarks = []
        if gain.new_best and (former := gain.before.best_ms) is not None:
            remarks = [say.NEW_BEST(), margin_over(former, attempt.time_ms)]
        return remarks + [
            say.THEME_UNLOCKED(theme=say.THEME_NAMES[theme]())
            for theme, price in THEME_PRICES.items()
            if before < price <= record.total_stars()
        ]

    def result(self, session: SessionView, plain: Speech) -> Speech:
        if session.attempt.status is not Status.WON:
            return plain
        onward = "ending" if self._stage.number == chapters.LAST_NUMBER else "next-field"
        stars = goals.stars_won(self._stage, session.attempt)
        text = " ".join([plain.text, *goals.star_sentences(self._stage, stars)])
        return plain.offering(onward)._replace(text=text, stars=stars)

    def is_coached(self, session: SessionView, player: Player) -> bool:
        return self._coach_of(session, player) is not None

    def _coach_of(self, session: SessionView, player: Player) -> Coach | None:
        lesson, attempt = self._stage.lesson, session.attempt
        if not (lesson and player.settings.coach and attempt.status is Status.PLAYING):
            return None
        if self._coach is None or self._coach.attempt is not attempt:
            self._coach = Coach(lesson, attempt)
        return self._coach
