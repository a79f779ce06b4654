"""A picture and a sentence for each grid, clue and rule of the board."""

from ..board.rule_view import card_parts
from ..platform import dom
from ..shell.app import App


def show(app: App) -> None:
    if not (ideas := app.window.table.rule.ideas):
        return
    cards = [dom.document.createElement("li") for _ in ideas]
    for card, idea in zip(cards, ideas, strict=True):
        card.className = "rule-card"
        card.append(*card_parts([idea]))
    dom.by_id("rule-cards").replaceChildren(*cards)
    app.plain_dialog("rule-dialog").show()
