"""The steps that players know by name."""
