"""Turns the sources into the static site."""
