"""The maker of the puzzle packs and the daily puzzles. `__main__.py` says how to run it."""
