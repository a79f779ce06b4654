"""The list of patterns, and their lessons."""
