"""What must hold of every hint and proof, checked by plain search."""

import re

from game.engine.squares import each, only
from game.logic.solve.clues import union
from game.text.proofs.explanation import explain
from game.text.proofs.questions import first_stage
from game.text.tokens import Face, split, tokens_in

from .positions import can_fit, follows

SLIPS = r"[{}#|]|  |\b1 (more |other |covered )?(mines|squares)\b|(?<!\d)0 |-\d"
MOST_WORDS = 20  # in a sentence
SIGNS = {
    Face.SAFE: "s",
    Face.MINE: "m",
    Face.FLAG: "f",
    Face.GHOST: "g",
    "shared-2": "/",
    "shared-3": "/",
    Face.WRONG_FLAG: "x",
    Face.SHARED: "/",
    Face.SUPPOSED_SAFE: "o",
    Face.SUPPOSED_MINE: "*",
    Face.BEST: "?",
    Face.COVERED: "_",
    Face.START: "S",
}


def as_seen(text):
    """A sentence as the page draws it: [2] for a number, [ss] for two safe squares."""
    return "".join(
        part
        if isinstance(part, str)
        else f"[{SIGNS.get(part.face, part.face) * part.squares.bit_count()}]"
        for part in split(text)
    )


def said(hint):
    return as_seen(explain(hint).summary.text)


def check_words(hint):
    summary, pages, layouts = explain(hint)
    for speech in filter(None, (summary, *pages, *layouts, first_stage(hint))):
        text = as_seen(speech.text)
        assert text[0].isupper() and text[-1] in ".?", text
        assert not re.search(SLIPS, text.partition("Pattern")[0]), text
        assert all(len(part.split()) <= MOST_WORDS for part in re.split(r"[.?] ", text)), text
        check_tokens(hint.position, speech, hint.flags)


def check_tokens(position, speech, flags):
    """A token is a true copy of its squares, and no two different things share a ring."""
    marks, tokens = speech.marks, set(tokens_in(speech.text))
    shown = {
        Face.SAFE: marks.safe,
        Face.MINE: marks.mined,
        Face.FLAG: flags,
        Face.GHOST: marks.ghosts,
        Face.WRONG_FLAG: marks.wrong_flag,
        Face.SHARED: marks.shared,
        Face.SUPPOSED_SAFE: marks.supposed_safe,
        Face.SUPPOSED_MINE: marks.supposed_mines,
        Face.BEST: marks.best,
        Face.START: position.covered,
    }
    for squares, face, ring, *_ in tokens:
        assert squares
        if face.isdigit():
            assert squares & marks.clues and str(position.numbers[next(each(squares))]) == face
        elif face in ("counter", "shared-2", "shared-3"):
            pass
        else:
            assert not squares & ~shown[face], as_seen(speech.text)
        assert not ring or all(o.ring in (0, ring) for o in tokens if o.squares & squares)


def check_claim(position, hint, known_mines):
    """The hint's own numbers are enough, and for a deep one none of them can be dropped."""
    known, claim = (0, known_mines), (hint.safe, hint.mined)
    assert hint.safe | hint.mined
    assert follows(position, hint.clues, known, claim, counted=hint.counts_mines), hint
    if hint.rule == "deep":
        for clue in each(hint.clues):
            assert not follows(position, hint.clues ^ only(clue), known, claim), hint


def check_pages(position, hint, flags):
    """What a page concludes follows from its own numbers and marks, or it shows a real clash."""
    summary, pages, _ = explain(hint)
    for page in pages[: -1 if hint.rule == "deep" else None] if pages else [summary]:
        text, marks = as_seen(page.text), page.marks
        safe = marks.safe | marks.supposed_safe | marks.wrong_flag
        mined = marks.mined | marks.supposed_mines | flags
        new = union(
            token.squares
            for conclusion in re.findall(r"(?:So|none for) [^.]*", page.text)
            for token in tokens_in(conclusion)
        )
        if re.search("But |too many\\.|The rest", text):
            assert not can_fit(position, marks.clues, safe, mined, counted="field" in text), text
        elif new and not text.startswith("That case"):
            before, claim = (safe & ~new, mined & ~new), (safe & new, mined & new)
            assert can_fit(position, marks.clues, safe, mined, counted=False) or "would" in text
            assert follows(position, marks.clues, before, claim, counted="field" in text), text
