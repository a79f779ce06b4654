"""The ways to play: which field, which goal, which record."""
