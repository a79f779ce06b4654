"""Made-up histories of many games."""

from random import Random

from game.logic.deal.kinds import Kind
from game.logic.deal.sizes import NAMED_SIZES
from game.progress.categories import Category
from game.progress.history.history import PAGE_SCORES
from game.progress.history.scores import FLAGGED, LOST, WON, Score, packed
from game.progress.progress import Progress

EXPERT = Category(NAMED_SIZES["expert"], Kind.CERTIFIED)
FIRST_MOMENT_MS = 1_767_225_600_000


class Memory(dict[str, str]):
    """Stands in for the browser's storage."""

    def set(self, key: str, value: str) -> None:
        self[key] = value

    def remove(self, key: str) -> None:
        self.pop(key, None)


def made_up_scores(count: int, category: Category = EXPERT) -> list[Score]:
    """A player who wins about half the games, and slowly gets quicker."""
    random, scores = Random(count), []
    for number in range(count):
        bbbv = max(2, round(random.gauss(1.75, 0.2) * category.size.mines))
        result = random.choices((WON, LOST, 0), (10, 9, 1))[0] if number % 4 else WON
        solved = bbbv if result == WON else random.randrange(1, bbbv)
        speed = (1.1 + number / count) * random.lognormvariate(0, 0.12)
        flags = round(solved * 0.3) * (random.random() < 0.7)
        left = max(1, round(solved * random.uniform(1, 1.3)) - 2 * flags)
        traits, time_ms = result | FLAGGED * bool(flags), round(solved * 1000 / speed)
        moment, key = FIRST_MOMENT_MS + number * 1_500_000, random.randbytes(6)
        figures = time_ms, bbbv, solved, left, flags, flags
        scores.append(Score(moment, key, category.code, 0, traits, *figures, moment))
    return scores


def enter(progress: Progress, scores: list[Score]) -> None:
    for start in range(0, len(scores), PAGE_SCORES):
        page = progress.history.page(progress.new_game_id())
        page.replace(packed(scores[start : start + PAGE_SCORES]))
    for category in {score.category for score in scores}:
        progress.history.tops(category).add(
            packed([it for it in scores if it.category == category])
        )
