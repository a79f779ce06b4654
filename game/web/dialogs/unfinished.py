"""The chooser's list of unfinished games. The map and the calendar show their own."""

from ...modes.player import Player
from ...modes.registry import challenge_named
from ...progress.history.categories import category_of
from ...text.files import progress as say
from ...text.units import share_name
from ..platform import dom


def list_unfinished(player: Player) -> None:
    rows = []
    for play in reversed(player.progress.shelf.unfinished().values()):
        is_listed = category_of(play.link) or play.link.startswith("field")
        if is_listed and (challenge := challenge_named(play.link, player)):
            cleared = say.SHARE_CLEARED(share=share_name(play.cleared / 100))
            row = dom.from_template("unfinished-template", name=challenge.title, cleared=cleared)
            row.firstElementChild.setAttribute("href", f"#{play.link}")
            rows.append(row)
    section = dom.by_id("unfinished")
    section.hidden = not rows
    section.querySelector("ul").replaceChildren(*rows)
