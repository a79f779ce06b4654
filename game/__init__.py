"""Surefoot: Minesweeper that never forces a guess. No Python name in it is public."""
