"""The figures of a field from a file or a link, which need no move to be made."""

from ...engine.metrics import bbbv, openings
from ...engine.zini import zini
from ...text.board.pace import SIZE
from ...text.units import share_name
from ..platform import dom
from ..shell.app import App


def show(app: App) -> None:
    field, dialog = app.game.challenge.field, app.plain_dialog("field-figures")
    dialog.show()
    dom.fill(
        dialog.element,
        size=SIZE(width=field.shape.width, height=field.shape.height),
        mines=str(field.mine_total),
        density=share_name(field.mine_total / field.shape.squares.bit_count()),
        bbbv=str(bbbv(field)),
        openings=str(len(openings(field))),
        zini=str(zini(field)),
    )
