"""A hint in words: what is said at first, and the pages that a reader may step through."""

from typing import NamedTuple

from ...engine.squares import only
from ...logic.prove.arguments import Argument
from ...logic.prove.counting import LayoutCount, Leftover
from ...logic.prove.reasons import Hint, Plain, Steps
from ..message import Message, Plural
from ..speech import Marks, Speech
from .arguments import Supposing, tell_claim, tell_conclusion
from .counting import tell_last_mine, tell_share
from .guesses import tell_guess, tell_layouts
from .scene import Scene
from .steps import so, tell_steps

# Translators: {flag}, {flags} and {mines} are pictures of squares; a count is how many.
WRONG_FLAG = Message("The flag {flag} is wrong.")
UNPROVEN_FLAG = Message("It has no mine under it, though the numbers cannot show that yet.")
FLAGS_IGNORED = Plural(
    "The flag {flags} is not proven, so it does not count.",
    "The flags {flags} are not proven, so they do not count.",
)
HIT = Plural("You have hit {mines}, so it is a mine.", "You have hit {mines}, so they are mines.")
BY_CLUES = Message("The clues leave no other way.")
TOO_TANGLED = Message(
    "This position is too tangled to work out in full. There may still be a safe square."
)
STEP = Message("Step {number} of {last}.")
STEP_THROUGH = Message("Step through for the whole proof.")


class Explanation(NamedTuple):
    summary: Speech
    pages: tuple[Speech, ...] = ()
    layouts: tuple[Speech, ...] = ()  # a guess has two of these, and no pages

    def led_by(self, lead: str) -> "Explanation":
        summary = self.summary._replace(text=f"{lead} {self.summary.text}".strip())
        return self._replace(summary=summary)


def explain(hint: Hint) -> Explanation:
    if hint.best is not None and hint.odds is not None:
        return Explanation(tell_guess(hint, only(hint.best), hint.odds), (), tell_layouts(hint))
    pages = [_page(earlier) for earlier in hint.earlier]
    if isinstance(hint.reason, Argument | LayoutCount):
        scene = scene_of(hint)
        conclusion = scene.say(*tell_conclusion(scene, hint, hint.reason.supposed))
        pages += *Supposing(hint).pages(hint.reason), conclusion
    elif pages:
        pages.append(_page(hint))
    scene, told = scene_of(hint), []
    if hint.wrong_flag:
        told.append(WRONG_FLAG(flag=scene.squares(hint.wrong_flag)))
    told += reasons(scene, hint)
    if flags := hint.unproven_flags:
        told.append(FLAGS_IGNORED(flags.bit_count(), flags=scene.squares(flags)))
    return Explanation(scene.say(*told, STEP_THROUGH() if pages else ""), tuple(pages))


def scene_of(hint: Hint) -> Scene:
    """Besides its claim, a hint marks all that it rests on, unless a flag shows that already."""
    marks = Marks(
        hint.clues,
        hint.safe | hint.given.safe,
        hint.mined | hint.given.mined & ~hint.flags,
        0 if hint.pattern else hint.shared,
        hint.wrong_flag,
        counter=hint.counts_mines,
    )
    return Scene(hint.position, marks, hint.flags)


def reasons(scene: Scene, hint: Hint) -> list[str]:
    """The sentences of a hint's last step, or the claim of its argument."""
    match hint.reason:
        case Steps(steps):
            return tell_steps(scene, steps, hint.given.mined)
        case Leftover() as share:
            return tell_share(scene, share)
        case Argument() | LayoutCount() as argument:
            return tell_claim(scene, hint, argument)
        case Plain.LAST_MINE:
            return tell_last_mine(scene, hint.clues, hint.safe)
        case Plain.HIT:
            return [HIT(hint.mined.bit_count(), mines=scene.squares(hint.mined))]
        case Plain.BY_CLUES:
            mines = [so(scene, mined=hint.mined)] if hint.mined else []
            return [BY_CLUES(), *mines, *([so(scene, hint.safe)] if hint.safe else [])]
        case Plain.UNPROVEN_FLAG:
            return [UNPROVEN_FLAG()]
        case _:
            return [TOO_TANGLED()]


def _page(hint: Hint) -> Speech:
    scene = scene_of(hint)
    return scene.say(*reasons(scene, hint))
