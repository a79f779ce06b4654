"""Draws a sentence's tokens as small copies of their squares, and ties them to the board."""

from ...engine.squares import Square, each
from ...text.tokens import Place, Token, spelt_parts, tokens_in
from ..platform import dom
from .looks import copies_of

_UNBROKEN = 2  # tokens side by side that stay on one line
_STOPS = ".,:;!?)。、，：；！？）،؛؟\u00a0\u202f"  # noqa: RUF001


def rings_of(text: str) -> dict[Square, str]:
    """The `data-ring` of each square that a token rings."""
    ringed = (token for token in tokens_in(text) if token.ring)
    return {square: str(token.ring) for token in ringed for square in each(token.squares)}


def write(element: dom.Element, text: str, place: Place) -> None:
    """A screen reader gets each token's row and column in place of its picture."""
    if not tokens_in(text):
        element.textContent = text
        return
    nodes: list[dom.Element] = []
    in_a_row = 0
    for token, words in spelt_parts(text, place):
        if token:
            if not in_a_row % _UNBROKEN:
                nodes.append(dom.holding("span", ""))
                nodes[-1].className = "unbroken"
            in_a_row += 1
            nodes[-1].append(_drawn(token, words))
        else:  # a browser may break a line after a picture, even before a full stop
            rest = words.lstrip(_STOPS) if nodes else words
            if rest != words:
                nodes[-1].append(words.removesuffix(rest))
            nodes.append(rest)
            in_a_row = 0
    element.replaceChildren(*nodes)


def _drawn(token: Token, words: str) -> dom.Element:
    kind, count = copies_of(token)
    looks = f'data-face="{token.face}" data-ring="{token.ring}" data-shows="{token.shows}"'
    copies = f'<i {looks} aria-hidden="true"></i>' * count
    drawn = dom.document.createElement("span")
    drawn.className = kind
    drawn.innerHTML = copies + '<span class="unseen"></span>'
    drawn.lastChild.textContent = words
    if token.label:
        drawn.dataset.label = token.label
    return drawn
