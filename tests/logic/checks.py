"""What must hold of the wording of every hint. `reader.py` checks that it is true."""

import re

from game.engine.squares import each
from game.text.proofs.explanation import explain
from game.text.proofs.questions import first_stage
from game.text.tokens import Face, split, tokens_in

SLIPS = r"[{}#|]|  |\b1 (more |other |covered )?(mines|squares)\b|(?<!\d)0 (?!or|already)|-\d"
MOST_WORDS = 20  # in a sentence
SIGNS = {
    Face.SAFE: "s",
    Face.MINE: "m",
    Face.FLAG: "f",
    Face.GHOST: "g",
    "shared-2": "%",
    "shared-3": "=",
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
        else f"[{part.label}{part.shows}]"
        if part.spot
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
        Face.SUPPOSED_SAFE: marks.supposed_safe,
        Face.SUPPOSED_MINE: marks.supposed_mines,
        Face.BEST: marks.best,
        Face.START: position.covered,
        Face.COVERED: position.covered,
    }
    for squares, face, ring, spot, _ in tokens:
        assert squares
        if face.isdigit():
            assert squares & marks.clues and str(position.numbers[next(each(squares))]) == face
        elif face.startswith(Face.SHARED):
            assert squares in marks.groups
        elif spot:
            assert marks.counter if face == "counter" else squares & marks.clues
        else:
            assert not squares & ~shown[face], as_seen(speech.text)
        assert not ring or all(o.ring in (0, ring) for o in tokens if o.squares & squares)
