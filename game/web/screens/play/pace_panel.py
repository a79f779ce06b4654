"""Draws the pace panel. It is loaded only for a player who asks for it, or for a race."""

from math import floor

from ....engine.attempt import Attempt, Status
from ....engine.metrics import figures
from ....modes.player import Player
from ....play.pace import Pace, Played
from ....play.session import Session
from ....text.board import pace as say
from ....text.dialogs.statistics import WON_WITH_HELP
from ....text.units import NO_FIGURE, seconds_name, share_name, speed_name, tenths_name
from ...platform import dom

_LISTED = 8


class PacePanel:
    def __init__(self, player: Player) -> None:
        self._pace = Pace(player)
        self._element = dom.by_id("pace")
        self._shown: dict[str, object] = {}

    def show(self, session: Session) -> None:
        """Only what has changed is written."""
        clicks, share, rival, rival_share, lead_ms, sitting, won, played = self._pace.read(session)
        lead_ms = lead_ms and round(lead_ms, -2)  # as it is shown, so that 0.0 s is never red
        texts = {
            "clicks": str(clicks),
            "cleared": _share_name(share),
            "rival": rival or say.BEST_GAME(),
            "lead": _lead_name(lead_ms),
            "sitting": say.SITTING(won=won, played=played) if played else NO_FIGURE,
        }
        dom.fill(
            self._element, **{name: it for name, it in texts.items() if self._is_new(name, it)}
        )
        for name, filled in (("own-bar", share), ("rival-bar", rival_share if rival else None)):
            if self._is_new(name, filled):
                bar = dom.by_id(name)
                bar.hidden = filled is None
                bar.value = filled or 0
        if self._is_new("is-ahead", is_ahead := None if lead_ms is None else lead_ms >= 0):
            lead = is_ahead is not None and ("ahead" if is_ahead else "behind")
            dom.set_attribute(self._element, "data-lead", lead)
        if self._is_new("games", latest := sitting[-_LISTED:]):
            dom.by_id("sitting").replaceChildren(*map(_chip, reversed(latest)))
        if self._is_new("finished", session.game_id if session.attempt.over else None):
            _show_figures(session.attempt)

    def _is_new(self, name: str, value: object) -> bool:
        is_new = name not in self._shown or self._shown[name] != value
        self._shown[name] = value
        return is_new


def _show_figures(attempt: Attempt) -> None:
    """Only at the end, since a field's 3BV tells of its mines."""
    table = dom.by_id("pace-figures")
    table.hidden = not attempt.over
    if attempt.over:
        found = figures(attempt)
        heading_ms = None if attempt.status is Status.WON else found.heading_for_ms
        dom.by_id("heading-for").hidden = heading_ms is None
        dom.fill(
            table,
            time=seconds_name(found.time_ms, 3),
            bbbv=say.SOLVED(solved=found.solved_bbbv, bbbv=found.bbbv),
            speed=speed_name(found.bbbv_per_s),
            efficiency=share_name(found.efficiency),
            heading=tenths_name(heading_ms or 0),
        )


def _share_name(share: float) -> str:
    """Rounded down, so that only a win reads 100%."""
    return share_name(floor(share * 100) / 100)


def _lead_name(lead_ms: int | None) -> str:
    if lead_ms is None:
        return NO_FIGURE
    if not lead_ms:
        return say.LEVEL()
    return (say.AHEAD if lead_ms >= 0 else say.BEHIND)(time=tenths_name(abs(lead_ms)))


def _chip(game: Played) -> dom.Element:
    status, share, time_ms, assisted = game
    stopped = say.LOST_AT if status is Status.LOST else say.LEFT_AT
    text = tenths_name(time_ms) if status is Status.WON else stopped(share=_share_name(share))
    chip = dom.holding("li", WON_WITH_HELP() if assisted and status is Status.WON else text)
    chip.setAttribute("data-result", status.value)
    return chip
