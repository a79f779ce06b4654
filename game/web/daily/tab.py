"""The daily's tab shows the streak, and a dot until today's field is cleared."""

from ...modes.player import Player
from ...text.modes import daily as say
from ..platform import dom


def mark_tab(player: Player) -> None:
    record, today = player.progress.daily, player.world.today()
    streak, is_due = record.streaks(today, player.world.zone()).current, not record.result(today)
    tab = dom.document.querySelector("#modes [data-mode=daily]")
    tab.setAttribute("data-streak", streak)
    dom.set_attribute(tab, "data-due", is_due)
    sentences = [say.NOT_PLAYED()] * is_due + [say.STREAK(streak)] * bool(streak)
    tab.title = " ".join(sentences)
