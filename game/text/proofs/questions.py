"""The first of a hint's two stages, which says where to look and gives no answer away."""

from ...engine.squares import each
from ...logic.prove.reasons import Hint, Plain
from ...logic.solve.steps import Rule
from ..message import Message
from ..speech import Marks, Speech
from .scene import Scene

# Translators: {number} and {other} are pictures of clues, and {numbers} a row of them.
AT_ONE = Message("Look at the {number}. How many mines does it still need, and where can they go?")
AT_PAIR = Message("Compare the {number} and the {other}. How many mines fit where they overlap?")
AT_RUN = Message("Look at {numbers}. How many mines does each still need?")
AT_COUNTER = Message("Look at the mine counter. How many mines are left, and where can they go?")
AT_CHAIN = Message("Look at {numbers}. Suppose a mine beside them, or none, and see what follows.")
AT_FLAGS = Message("One of your flags is wrong. Check them against {numbers}.")
AT_ALL_FLAGS = Message("One of your flags is wrong. Which of them can you prove?")
IN_VAIN = Message("Nothing can be proven here. Where is the risk least?")
# Translators: Hint is the name of a button.
HINT_AGAIN = Message("Press Hint again for the answer.")


def first_stage(hint: Hint) -> Speech | None:
    """None if there is nothing to work out."""
    if hint.reason in (Plain.HIT, Plain.TOO_TANGLED):
        return None
    scene = Scene(hint.position, Marks(hint.places, counter=hint.counts_mines))
    return scene.say(question(scene, hint), HINT_AGAIN())


def question(scene: Scene, hint: Hint) -> str:
    if hint.wrong_flag:
        return AT_FLAGS(numbers=scene.numbers(hint.places)) if hint.places else AT_ALL_FLAGS()
    if hint.rule is Rule.GUESS:
        return IN_VAIN()
    if hint.suppositions and hint.places:
        return AT_CHAIN(numbers=scene.numbers(hint.places))
    if hint.counts_mines:
        return AT_COUNTER()
    if hint.clue_count > 2:
        return AT_RUN(numbers=scene.numbers(hint.places))
    number, *others = map(scene.number, each(hint.places))
    return AT_PAIR(number=number, other=others[0]) if others else AT_ONE(number=number)
