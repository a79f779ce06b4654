"""What every puzzle promises, as the game itself sees it. The tests ask a SAT solver again."""

from collections.abc import Iterator

from game.engine.clues import LINES
from game.engine.field import Field
from game.logic.deal.grades import Grade, grade
from game.logic.prove.hints import hints_through
from game.logic.prove.reasons import Hint
from game.logic.solve.steps import Rule

MOST_CLUES = 6


def keeps_promises(field: Field) -> bool:
    plainer = with_one_idea_less(field)
    return all(grade(less) is Grade.LUCK for less in plainer) and has_short_hints(field)


def with_one_idea_less(field: Field) -> Iterator[Field]:
    """A grid or a liar cannot be left out: the numbers would mean nothing."""
    rules = field.rules
    for plainer in {
        rules._replace(quad=False),
        rules._replace(no_three=False),
        rules._replace(marked=0),
        rules._replace(totals=tuple(total for total in rules.totals if total.kind in LINES)),
        rules._replace(totals=tuple(total for total in rules.totals if total.kind not in LINES)),
    } - {rules}:
        yield Field(field.shape, field.mines, None, field.given, field.quiet, plainer)


def has_short_hints(field: Field) -> bool:
    orders = (hints_through(field, nearby=nearby) for nearby in (True, False))
    return all(_is_short(hint) for hints in orders for hint, _ in hints)


def _is_short(hint: Hint) -> bool:
    """The mine counter is one of the clues."""
    return hint.rule is not Rule.GUESS and hint.suppositions <= 1 and hint.clue_count <= MOST_CLUES
