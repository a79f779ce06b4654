"""A hint in words: what is said at first, and the pages that a reader may step through."""

from typing import NamedTuple

from ...engine.squares import only
from ...logic.patterns.naming import pattern_in
from ...logic.prove.arguments import Argument
from ...logic.prove.layouts import LayoutCount
from ...logic.prove.reasons import Hint, Plain
from ...logic.prove.sums import Sum
from ...logic.solve.steps import Step
from ..message import Message, Plural
from ..modes.patterns import NAMED, NAMED_REDUCED, pattern_label
from ..speech import Marks, Speech
from .arguments import Supposing, tell_claim
from .counting import tell_sum
from .guesses import MUST_GUESS, tell_guess, tell_layouts
from .scene import Scene
from .steps import shading_of, tell_step

# Translators: {flag}, {flags} and {mines} are pictures of squares; a count is how many.
WRONG_FLAG = Plural("The flag {flag} is wrong.", "The flags {flag} are wrong.")
UNPROVEN_FLAG = Message("It has no mine under it, though the numbers cannot show that yet.")
FLAGS_IGNORED = Plural(
    "The flag {flags} is not proven, so it does not count.",
    "The flags {flags} are not proven, so they do not count.",
)
HIT = Plural("You have hit {mines}, so it is a mine.", "You have hit {mines}, so they are mines.")
TOO_TANGLED = Message(
    "This position is too tangled to work out in full. There may still be a safe square."
)
STEP = Message("Step {number} of {last}.")
STEP_THROUGH = Message("Step through for the whole proof.")
# Translators: {mines} is a picture of mines that are proven but have no flag.
WHY_GHOSTS = Plural(
    "Step through to see why {mines} is a mine.", "Step through to see why {mines} are mines."
)

_MOST_SENTENCES = 7  # a longer count takes two pages
_ALREADY_REDUCED = ("1-1r", "1-2r")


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
    own_pages = _pages(hint)
    scene, told = scene_of(hint), []
    if hint.wrong_flag:
        told.append(WRONG_FLAG(hint.wrong_flag.bit_count(), flag=scene.squares(hint.wrong_flag)))
    told += tell_claim(scene, hint) if own_pages else reasons(scene, hint)
    told.append(_pattern(hint))
    if flags := hint.unproven_flags:
        told.append(FLAGS_IGNORED(flags.bit_count(), flags=scene.squares(flags)))
    ghosts = scene.marks.ghosts
    if own_pages or (hint.earlier and (hint.given.safe or not ghosts)):
        told.append(STEP_THROUGH())
    elif hint.earlier:
        told.append(WHY_GHOSTS(ghosts.bit_count(), mines=scene.squares(ghosts)))
    earlier = (page for one in hint.earlier for page in _pages(one) or [_page(one)])
    return Explanation(scene.say(*told), (*own_pages, *earlier))


def scene_of(hint: Hint) -> Scene:
    """Besides its claim, a hint marks all that it rests on, unless a flag shows that already."""
    ghosts = hint.given.mined & ~hint.flags
    marks = Marks(
        hint.places,
        hint.safe | hint.given.safe,
        hint.mined | ghosts,
        shading_of(hint.reason) if isinstance(hint.reason, Step | Sum) else (),
        hint.wrong_flag,
        counter=hint.counts_mines,
        ghosts=ghosts,
    )
    return Scene(hint.position, marks, hint.flags, hint.given.mined)


def reasons(scene: Scene, hint: Hint) -> list[str]:
    """The sentences of a hint's last step, or the claim of its argument."""
    match hint.reason:
        case Step() | Sum() as step:
            return tell_step(scene, step)
        case Argument() | LayoutCount():
            return tell_claim(scene, hint)
        case Plain.HIT:
            return [HIT(hint.mined.bit_count(), mines=scene.squares(hint.mined))]
        case Plain.UNPROVEN_FLAG:
            return [UNPROVEN_FLAG()]
        case Plain.GUESS:
            return [MUST_GUESS()]
        case _:
            return [TOO_TANGLED()]


def _pages(hint: Hint) -> list[Speech]:
    """Of its own proof, if that is too long to be said at once."""
    if isinstance(hint.reason, Argument | LayoutCount):
        return Supposing(hint).pages(hint.reason)
    if not isinstance(hint.reason, Sum):
        return []
    scene = scene_of(hint)
    premises, ending = tell_sum(scene, hint.reason)
    if sum(map(bool, premises + ending)) <= _MOST_SENTENCES:
        return []
    # The answer is not marked until it has been argued for.
    unanswered = scene_of(hint._replace(safe=0, mined=0))
    return [unanswered.say(*tell_sum(unanswered, hint.reason).premises), scene.say(*ending)]


def _page(hint: Hint) -> Speech:
    scene = scene_of(hint)
    return scene.say(*reasons(scene, hint))


def _pattern(hint: Hint) -> str:
    if not (name := pattern_in(hint)):
        return ""
    touches_mines = hint.given.mined & hint.position.shape.spread(hint.clues)
    is_hidden = touches_mines and not hint.counts_mines and name not in _ALREADY_REDUCED
    return (NAMED_REDUCED if is_hidden else NAMED)(pattern=pattern_label(name))
