"""Puzzles: fields where every step takes thought, and no move is made without a proof."""
