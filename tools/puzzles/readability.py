"""How the deep hints of levels 3 to 5 read: `python -m tools.puzzles.readability`."""

from statistics import mean

from game.logic.prove.hints import hints_through
from game.modes.puzzles.packs import PACKS
from game.text.proofs.explanation import explain

if __name__ == "__main__":
    fields = (PACKS[level].field(number) for level in (3, 4, 5) for number in PACKS[level].numbers)
    deep = [hint for one in fields for hint, _ in hints_through(one, nearby=True) if hint.method]
    counts = mean(hint.method == "count" for hint in deep)
    pages = mean(len(explain(hint).pages) or 1 for hint in deep)
    print(f"{len(deep)} deep hints: {counts:.0%} are counts, and they average {pages:.2f} pages")
