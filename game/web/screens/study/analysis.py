"""The screen for a position from a link or a file: is there a safe move here?"""

from functools import partial

from ....engine.field import Field
from ....engine.squares import Square, holds, only
from ....formats.contents import Snapshot
from ....logic.prove.guess import advised
from ....logic.prove.hints import hinting
from ....logic.prove.proofs import proving
from ....logic.prove.reasons import Hint
from ....logic.solve.exact import Analysis, analysing
from ....logic.work import Work
from ....modes.daily.sightings import note_mines_seen
from ....play.game import Game
from ....play.proof_pager import ProofPager
from ....play.take_over import challenge_on, moves_to
from ....text.proofs.explanation import explain
from ....text.screens import study as say
from ....text.speech import Speech
from ....text.units import chance_name
from ...board.odds import OddsOverlay
from ...platform import browser
from ...platform.timers import Worker
from ...shell.app import App
from ...shell.screen import Commands
from ...shell.window import Window
from ..play.screen import PlayScreen
from .screen import StudyScreen


def show(app: App, snapshot: Snapshot, link: str) -> None:
    app.view(AnalysisScreen, app.window, app.game, app.play).open(snapshot, link)


class AnalysisScreen(StudyScreen):
    name = "analysis"

    def __init__(self, window: Window, game: Game, play: PlayScreen) -> None:
        super().__init__(window, game.player)
        self._game = game
        self._play = play
        self._odds = OddsOverlay(window.table)
        self._field: Field | None = None
        self._analysis: Analysis | None = None
        self._analyser = Worker(window.table.board.show_busy)
        self._link = ""

    @property
    def takes_gestures(self) -> bool:
        return self._analysis is not None

    @property
    def commands(self) -> Commands:
        return {
            "hint": self._give_hint,
            "odds": self._switch_odds,
            "take-over": self._take_over,
            "put-away": self._ask,
            "new-field": lambda: browser.follow("classic"),
        }

    @property
    def snapshot(self) -> Snapshot | None:
        return Snapshot(self._position, self._flags, self._field)

    def open(self, snapshot: Snapshot, link: str) -> None:
        self._position, self._flags, self._field = snapshot
        self._link = link
        self._window.show(self)
        self._game.saves.note_study(snapshot)
        if snapshot.field:
            note_mines_seen(snapshot.field, self._game.player)
        self._game.follow_other_tab()

    def enter(self) -> None:
        self._window.name_place("", self._link)
        self._table.lay(say.POSITION_TITLE(), ["share"], self._position.shape)
        self._ask()
        self._analysis = None
        self._table.board.show_busy(True)
        self._window.chores.add(self._analyse)

    def _analyse(self) -> None:
        self._analyser.run(analysing(self._position), self._on_analysed)

    def _on_analysed(self, analysis: Analysis) -> None:
        self._analysis = analysis

    def leave(self) -> None:
        super().leave()
        self._analyser.cancel()
        self._odds.put_away()

    def _offers(self) -> tuple[str, ...]:
        can_play = self._field and self._field.safe != self._position.opened
        return ("odds", "take-over") if can_play else ("odds",)

    def _ask(self) -> None:
        self._window.worker.cancel()
        self._draw()
        self._table.say(Speech(say.POSITION_QUESTION(), self._offers()))

    def _choose(self, square: Square) -> None:
        self._table.board.tag_all("data-cursor", only(square))
        work = proving(self._position, square, self._flags)
        self._window.worker.run(work, partial(self._on_proof, square))

    def _on_proof(self, square: Square, proof: Hint | None) -> None:
        if proof:
            lead = say.IS_MINE() if holds(proof.mined, square) else say.IS_SAFE()
            self._table.explain(ProofPager(explain(proof).led_by(lead), self._offers()))
            return
        chance = self._analysis.odds.get(square) if self._analysis else None
        text = say.IS_UNKNOWN if chance is None else say.IS_OPEN_QUESTION
        self._table.say(Speech(text(odds=chance_name(chance or 0)), self._offers(), tone="hint"))

    def _give_hint(self) -> None:
        self._draw()
        self._window.worker.run(self._hinting(), self._on_hint)

    def _hinting(self) -> Work[Hint | None]:
        near = self._table.board.cursor
        hint = yield from hinting(self._position, self._flags, near=near, to_safety=True)
        return hint and (yield from advised(hint))

    def _on_hint(self, hint: Hint | None) -> None:
        if hint:
            self._table.explain(ProofPager(explain(hint), self._offers()))
        else:
            self._table.say(Speech(say.NOTHING_LEFT(), self._offers()))

    def _switch_odds(self) -> None:
        if self._analysis:
            self._odds.switch(self._position, analysis=self._analysis)

    def _take_over(self) -> None:
        if field := self._field:
            moves = moves_to(field, self._position.opened, self._flags)
            self._play.open(self._game.play_on(challenge_on(field), moves))
