"""The note from which static/boot/first-paint.js paints the next visit's screen.

A change is a selector, the attributes to set there (None removes one) and perhaps what it is to
hold: texts, and elements as [tag, attributes, *what they hold].
"""

import json
from collections.abc import Iterator
from typing import TypeAlias

from ...engine.orientation import Orientation
from ...engine.squares import Square, each
from ...play.drawing.layout import Layout
from ...play.drawing.terrain import terrain
from ...play.picture import Picture
from ...play.previews import Preview, is_harmless, sight_of
from ...progress.settings import Settings
from ...text.board import play as say
from ...text.message import Message
from ...text.tokens import spelt_parts
from ..board.looks import MOODS, copies_of, digits_of
from ..input.bindings import early_commands

Place: TypeAlias = dict[str, object]
Change: TypeAlias = list[object]

_SHOWN = {"hidden": None}


def note_of(settings: Settings, language: str, places: list[Place]) -> str:
    note = {
        "theme": settings.theme,
        "pace": settings.pace,
        "upright": not settings.turn_fields,
        "holdMs": settings.hold_ms,
        "language": language,
        "keys": early_commands(settings.keys) if settings.keys else None,
        "places": places,
    }
    return json.dumps(note, separators=(",", ":"))


def place_of_section(name: str, tab: str, link: str, likeness: str) -> Place:
    """A screen with no board. Its `likeness` is its markup, of which the loader shows a copy."""
    return {
        "addresses": ["", link, f"={link}"],
        "tab": tab,
        "size": [9, 9],
        "isAway": True,
        "changes": [["#table", {"hidden": ""}], ["#main", {"data-screen": name}]],
        # The page's policy refuses a style in markup.
        "likeness": likeness.replace(' style="', ' data-style="'),
    }


def place_of_game(preview: Preview, settings: Settings) -> Place:
    session, picture = preview.session, preview.picture
    challenge, shape, start = session.challenge, picture.shape, session.marked_start

    def index(square: Square) -> int:
        x, y = shape.xy(square)
        return y * shape.width + x

    def scenery(turned: bool) -> dict[str, dict[int, str]]:
        drawn = terrain(Layout(Orientation(shape, turned)))
        return {"data-terrain": {index(square): name for square, name in drawn.items()}}

    uncovered = shape.holes | picture.changes_from(Picture(shape))
    squares = {
        "data-state": {index(square): picture.state(square) for square in each(uncovered)},
        "data-start": {} if start is None else {index(start): ""},
    }
    place: Place = {
        "addresses": preview.addresses,
        "day": preview.day,
        "tab": challenge.mode,
        "size": [shape.width, shape.height],
        "squares": squares | scenery(turned=False),
        "turned": scenery(turned=True),
        "pace": (settings.pace and challenge.is_timed) or challenge.rival is not None,
        "sight": sight_of(session),
        "takesPress": is_harmless(session),
        "changes": [*_controls(preview, settings), *_counters(preview, settings)],
        "words": list(_words(preview)),
    }
    focus = start if session.last_square is None else session.last_square
    return place if focus is None else place | {"focus": index(focus)}


def _controls(preview: Preview, settings: Settings) -> Iterator[Change]:
    session, challenge = preview.session, preview.session.challenge
    yield ["#table", {"data-noted": "", "data-untimed": None if challenge.is_timed else ""}]
    yield ["#board", {"data-status": session.status}]
    yield ["#face", {"data-mood": MOODS.get(session.status, "smile")}]
    yield ["#pause", {"aria-disabled": "true"}]
    for name in ("choose", "share"):  # the page is written with these two on show
        yield [f"#strip > [data-do={name}]", {"hidden": ""}]
    for name in challenge.tools:
        yield [f"#strip > [data-do={name}]", _SHOWN]
    if settings.square_px:
        yield ["#field", {"--zoomed": f"{settings.square_px}px"}]
    if settings.flag_mode and session.status != "ready":
        yield ["#flag-mode", {"aria-pressed": "true"}]
    if session.attempt.assisted:
        yield ["#assisted", _SHOWN]
    if session.paused:
        yield ["#paused", _SHOWN]
    if session.paused or session.attempt.over:
        for name in ("#hint", "#pencil"):
            yield [name, {"aria-disabled": "true"}]


def _counters(preview: Preview, settings: Settings) -> Iterator[Change]:
    def counter(name: str, value: int, label: Message, masked: bool = False) -> Change:
        digits = [["span", {"data-digit": digit}] for digit in digits_of(value, masked)]
        return [name, {"data-value": value, "aria-label": label(value=value)}, digits]

    session = preview.session
    yield counter("#mines-left", session.mines_left, say.MINES_LEFT)
    if session.fuse_s and (left_s := session.fuse_left_s) is not None:
        yield counter("#clock", left_s, say.FUSE_SECONDS)
        yield ["#fuse", {**_SHOWN, "--left": left_s / session.fuse_s}]
    else:
        is_hidden = settings.hide_clock and not session.attempt.over
        masked = is_hidden or not session.challenge.is_timed
        label = say.CLOCK_HIDDEN if masked else say.SECONDS
        yield counter("#clock", session.clock_ms // 1000, label, masked)


def _words(preview: Preview) -> Iterator[Change]:
    challenge, speech = preview.session.challenge, preview.speech
    yield ["#title", {}, [challenge.title]]
    if standing := challenge.standing(preview.session):
        missed = None if standing.still_possible else ""
        yield ["#goal", {**_SHOWN, "data-missed": missed}, [standing.text]]
    said: list[object] = []
    for token, words in spelt_parts(speech.text, Orientation(challenge.shape, False).place):
        if token:
            kind, count = copies_of(token)
            copy = ["i", {"data-face": token.face, "data-ring": token.ring}]
        said.append(["span", {"class": kind}, *[copy] * count] if token else words)
    yield ["#message-text", {}, said]
    yield ["#message", {"data-tone": speech.tone}]
    if speech.stars:
        stars = [["span", {"class": "star", "data-won": "" if s else None}] for s in speech.stars]
        yield ["#message-stars", {**_SHOWN, "aria-label": say.STARS(sum(speech.stars))}, stars]
    for name in speech.offers:
        yield [f":is(#actions, #asides) [data-do={name}]", _SHOWN]
    yield ["#next-field", {"href": f"#{challenge.next_link}"}]
