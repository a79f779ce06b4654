"""Turns the text pictures in pictures/ into the committed art. Run `python3 -m tools.art`."""
