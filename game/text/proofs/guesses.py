"""The words for a position in which nothing more can be proven."""

from ...engine.squares import Squares, only
from ...logic.prove.reasons import Hint
from ..message import Message, Plural
from ..speech import Marks, Speech
from ..tokens import Face, Token
from ..units import chance_name
from .advice import tell_advice
from .scene import Scene

MUST_GUESS = Message("No square can be proven safe, so you must guess.")
# Translators: {square} is a picture of one covered square, and {odds} a percentage.
SAFEST = Message("No square is safer than {square}. Its chance of a mine is {odds}.")
SAFEST_UNFLAGGED = Message(
    "No square without a flag is safer than {square}. Its chance of a mine is {odds}."
)
UNOPENED = Message("Nothing is open yet. Every square’s chance of a mine is {odds}.")

LAYOUT_SAFE = Message("In one layout that fits every clue, {square} is safe.")
LAYOUT_MINED = Message("In another layout that fits every clue, {square} is a mine.")
ONLY_DIFFERENCES = Message("Only the squares that differ are marked.")
# Translators: only screen readers get this. {mines} is a list of places.
MINES_AT = Plural("Here the mine is at {mines}.", "Here the mines are at {mines}.")


def tell_guess(hint: Hint, best: Squares, odds: float) -> Speech:
    scene = Scene(hint.position, Marks(best=best), hint.flags)
    if not (hint.position.opened or hint.position.rules):
        return scene.say(UNOPENED(odds=chance_name(odds)))
    if hint.advice:
        return scene.say(MUST_GUESS(), *tell_advice(scene, hint.advice, scene.squares(best)))
    safest = SAFEST_UNFLAGGED if hint.unproven_flags else SAFEST
    return scene.say(MUST_GUESS(), safest(square=scene.squares(best), odds=chance_name(odds)))


def tell_layouts(hint: Hint) -> tuple[Speech, ...]:
    """The two layouts of a guess, each marked only where it differs from the other."""
    if hint.best is None or hint.layouts is None:
        return ()
    best, differ = only(hint.best), hint.layouts[0] ^ hint.layouts[1]
    told = []
    for mines, sentence in zip(hint.layouts, (LAYOUT_SAFE, LAYOUT_MINED), strict=True):
        mines &= differ
        marks = Marks(supposed_safe=differ & ~mines, supposed_mines=mines, best=best)
        text = f"{sentence(square=Token(best, Face.BEST))} {ONLY_DIFFERENCES()}"
        where = MINES_AT(mines.bit_count(), mines=Token(mines, Face.SUPPOSED_MINE))
        told.append(Speech(text, where=where, marks=marks))
    return tuple(told)
