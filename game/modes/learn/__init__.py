"""Lessons: one pattern, shown and then asked for."""
