"""The advice on a forced guess with its reason, and how a guess that was made compares."""

from ...engine.squares import only
from ...logic.advise.advice import Advice, Rating, Why
from ..message import Message, Plural
from ..units import chance_name
from .scene import Scene

# Translators: in these, {square} and {squares} are pictures of covered squares, and a count is how
# many. {odds} and {chance} are percentages. Risk is the chance of a mine. "It" is the square.
TRY = Message("Try {square}, at {odds} risk.")
TOSS = Message("This is a coin toss that nothing can settle: take it now.")
SAFE_OR_TOSS = Message("It is safe, or else a coin toss that nothing can settle: take it now.")
POCKET = Message("Nothing elsewhere can settle it or {squares}, so waiting will not help.")
HEADS_OFF_TOSS = Message(
    "Some of that risk must be run anyway: there may be a coin toss at {squares}."
)
# Translators: a square is settled once it is proven to be safe or to be a mine.
SETTLES = Plural(
    "No square is safer, and if it is safe it settles the square {squares}.",
    "No square is safer, and if it is safe it settles the {count} squares {squares}.",
)
RISKIER_SETTLES = Plural(
    "It is not the safest, but if it is safe it settles the square {squares}.",
    "It is not the safest, but if it is safe it settles the {count} squares {squares}.",
)
LEADS_ON = Message(
    "No square is safer, and if it is safe, a proven move follows {chance} of the time."
)
RISKIER_LEADS_ON = Message(
    "It is not the safest, but if it is safe, a proven move follows {chance} of the time."
)
NONE_SAFER = Message("No square is safer.")
RISKIER = Message("It is not the safest, but it leaves better chances afterwards.")
WINS = Message("Best play wins {chance} of the time.")

WAS_BEST = Message("No guess was better: with best play it wins {chance} of the time.")
BEST_WAS = Message("The best guess was {square}, at {odds} risk.")
# Translators: {chance} is for the best guess, and {own_chance} for the one that was made.
WINS_MORE = Message(
    "With best play it wins {chance} of the time; the guess made wins {own_chance}."
)
WINS_SLIGHTLY_MORE = Message("With best play it wins only slightly more often.")
AS_GOOD = Message("As far as the hint can tell, no guess was clearly better.")
ADVICE_WAS = Message("The hint would have advised {square}, at {odds} risk.")


def tell_advice(scene: Scene, advice: Advice, square: str) -> list[str]:
    told = [TRY(square=square, odds=chance_name(advice.risk)), tell_why(scene, advice)]
    if advice.win_chance is not None:
        told.append(WINS(chance=chance_name(advice.win_chance)))
    return told


def tell_why(scene: Scene, advice: Advice) -> str:
    riskier = advice.risk > advice.least_risk
    others = advice.squares & ~only(advice.square)  # a ring would hide the mark on that one
    match advice.why:
        case Why.TOSS:
            return TOSS()
        case Why.SAFE_OR_TOSS:
            return SAFE_OR_TOSS()
        case Why.POCKET:
            return POCKET(squares=scene.squares(others))
        case Why.HEADS_OFF_TOSS:
            return HEADS_OFF_TOSS(squares=scene.squares(others))
        case Why.SETTLES:
            settles = RISKIER_SETTLES if riskier else SETTLES
            return settles(others.bit_count(), squares=scene.squares(others))
        case Why.PROSPECTS if advice.progress:
            return (RISKIER_LEADS_ON if riskier else LEADS_ON)(chance=chance_name(advice.progress))
        case _:
            return RISKIER() if riskier else NONE_SAFER()


def tell_grade(grade: Rating, square: str) -> list[str]:
    """`square` is the token for the advice. Only what is exact is called best."""
    advice, as_good, own_chance = grade
    if advice.win_chance is None or own_chance is None:
        return [AS_GOOD() if as_good else tell_past_advice(advice, square)]
    best, own = chance_name(advice.win_chance), chance_name(own_chance)
    if as_good:
        return [WAS_BEST(chance=best)]
    close = round(100 * advice.win_chance) == round(100 * own_chance)
    margin = WINS_SLIGHTLY_MORE() if close else WINS_MORE(chance=best, own_chance=own)
    return [tell_past_advice(advice, square), margin]


def tell_past_advice(advice: Advice, square: str) -> str:
    sentence = ADVICE_WAS if advice.win_chance is None else BEST_WAS
    return sentence(square=square, odds=chance_name(advice.risk))
