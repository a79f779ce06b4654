"""The rule in force: a button for it, and its picture the first time that the player meets it."""

from ...engine.grid import SQUARES
from ...play.picture import Picture
from ...progress.progress import Progress
from ..platform import dom


class RuleView:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._card = dom.by_id("new-rule")
        self.ideas: list[str] = []
        self._introduced: list[str] = []
        self._moves: tuple[int, int] | None = None

    def begin(self) -> None:
        """For a new board. An idea that got no move is still unmet."""
        self._moves = None
        self._show([])

    def follow(self, picture: Picture) -> None:
        if not (self.ideas or self._introduced or picture.rules) and picture.shape.grid is SQUARES:
            return
        from ...play.rule_cards import ideas_of, sentence_of

        ideas, moves = ideas_of(picture), (picture.opened, picture.flags)
        if self._moves not in (None, moves):
            self.put_away()
        if self._moves is None or ideas != self.ideas:
            self.introduce([it for it in ideas if self._moves is None or it not in self.ideas])
            self.ideas = ideas
            dom.by_id("rule").hidden = not ideas
            dom.by_id("board-rule").textContent = " ".join(map(sentence_of, ideas))
        self._moves = moves

    def introduce(self, ideas: list[str]) -> None:
        """One at a time, so that the board keeps its room. Wrapping goes with its grid."""
        if unmet := [idea for idea in ideas if not self._progress.has_met(f"rule:{idea}")]:
            self._show(unmet[: 2 if "wrap" in unmet else 1])

    def put_away(self) -> None:
        for idea in self._introduced:
            self._progress.meet(f"rule:{idea}")
        self._show([])

    def _show(self, ideas: list[str]) -> None:
        if ideas != self._introduced:
            self._introduced, self._card.hidden = ideas, not ideas
            self._card.replaceChildren(*(card_parts(ideas) if ideas else ()))


def card_parts(ideas: list[str]) -> list[dom.Element]:
    """The picture of the first idea, and the words of all."""
    from ...play.rule_cards import example_of, sentence_of
    from .miniature import miniature

    words = dom.holding("p", " ".join(map(sentence_of, ideas)))
    return [miniature(*example_of(ideas[0])), words]
