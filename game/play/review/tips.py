"""The savings of `cheaper.py` in words."""

from ...engine.moves import Act
from ...engine.squares import only
from ...text.screens import cheaper as say
from ...text.speech import Marks, Speech
from ...text.tokens import Face, Token, number_token
from .cheaper import Way
from .review import Review


def totals(review: Review) -> list[str]:
    """Sentences for the summary: where the spare clicks went."""
    counts = (say.TOTAL, review.saved_clicks), (say.WASTED_TOTAL, review.wasted_clicks)
    return [sentence(count) for sentence, count in counts if count]


def tip(review: Review, index: int) -> Speech:
    way, clicks, spared, square, mines, opens = review.savings[index]
    squares = Token(opens, Face.SAFE)
    if way is Way.NO_FLAG:
        if review.moves[index].act is Act.FLAG_CHORD:
            return Speech(say.NO_FLAGS())
        return Speech(say.NO_FLAG(square=Token(only(square), Face.COVERED, ring=1)))
    if way is Way.OPENS:
        return Speech(say.OPENS(clicks, squares=squares), tone="hint", marks=Marks(safe=opens))
    number = number_token(square, review.field.number(square))
    if to_flag := mines & ~review.state(index).flags:
        sentences = [say.FLAG_AND_CHORD(clicks, mines=Token(to_flag, Face.MINE), number=number)]
    else:
        sentences = [say.CHORD(clicks, number=number)]
    sentences.append(say.OPENS_AT_ONCE(squares=squares))
    if clicks > len(spared) - 1 - to_flag.bit_count():
        sentences.append(say.PAID_ELSEWHERE())
    marks = Marks(clues=only(square), safe=opens, mined=to_flag)
    return Speech(" ".join(sentences), tone="hint", marks=marks)
