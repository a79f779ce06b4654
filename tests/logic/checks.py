"""What must hold of every hint and proof, checked by plain search."""

import re

from game.engine.squares import each, only

from .positions import can_fit, follows

SLIPS = r"[{}#|]|  |\b(one|One) (more |other |covered )?(mines|squares|numbers)\b|\bthe 0\b"


def check_words(hint):
    for text in (hint.text, hint.look, *(page.text for page in hint.pages)):
        assert len(text) <= 200, text
        assert text[0].isupper() and text[-1] in ".?", text
        assert not re.search(SLIPS, text), text


def check_claim(position, hint, known_mines):
    """The hint's own numbers are enough, and for a deep one none of them can be dropped."""
    known, claim = (0, known_mines), (hint.safe, hint.mined)
    assert hint.safe | hint.mined
    assert follows(position, hint.clues, known, claim, counted=hint.counts_mines), hint
    if hint.rule == "deep":
        for clue in each(hint.clues):
            assert not follows(position, hint.clues ^ only(clue), known, claim), hint


def check_pages(position, hint, known_mines):
    """Each page follows from its own numbers and the marks before it, or shows a real clash."""
    marks = (0, known_mines)
    for page in hint.pages:
        before, marks = marks, (page.supposed_safe, page.supposed_mines | known_mines)
        if page.text.startswith("But"):
            counted = "field" in page.text
            assert not can_fit(position, page.clues, *marks, counted=counted), page
        elif page.text.startswith(("This", "The ", "Each", "A blank", "Less", "All")):
            new = marks[0] & ~before[0], marks[1] & ~before[1]
            assert "as shown" in page.text or follows(position, page.clues, before, new), page
