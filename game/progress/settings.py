"""The player's choices. Only those that the player made are stored; the rest follow defaults.

A name or value that this release does not know is passed over and stays stored, so a setting can
be added without a new version of the save.
"""

from contextlib import suppress
from typing import Annotated, Any, NamedTuple, TypeAlias, get_args

from .validators import Reader, anything, between, dict_of, flag, one_of, text

THEMES = ("auto", "classic", "midnight", "meadow", "blueprint", "ember")
HOLD_MS_RANGE = (120, 1000)
SQUARE_PX_RANGE = (24, 64)

Choices: TypeAlias = dict[str, Any]


def _square_px(found: object) -> int:
    return (between(*SQUARE_PX_RANGE) if found else between(0, 0))(found)


class Settings(NamedTuple):
    """Each is a `bool`, a `str`, or annotated with the reader that checks it."""

    theme: Annotated[str, one_of(*THEMES)] = "auto"
    hold_ms: Annotated[int, between(*HOLD_MS_RANGE)] = 450
    square_px: Annotated[int, _square_px] = 0  # automatic
    question_marks: bool = False
    click_chords: bool = True
    flag_chords: bool = False
    turn_fields: bool = True
    dim_finished: bool = False
    show_overflagged: bool = False
    hide_clock: bool = False
    pace: bool = False
    motion: Annotated[str, one_of("auto", "reduced")] = "auto"
    sound: bool = True
    volume: Annotated[int, between(0, 100)] = 60
    vibration: bool = True
    two_stage_hints: bool = False
    two_stage_puzzle_hints: bool = True
    coach: bool = True
    fuse: bool = True
    keys: Annotated[dict[str, str], dict_of(text, text)] = {}  # noqa: RUF012 (by action)
    flag_mode: bool = False
    welcomed: bool = False
    last_link: str = ""
    custom_size: str = ""  # the last few chosen, latest first, as in "20x12/50 8x8/9"
    language: str = ""  # the browser's
    offer_language: bool = False  # to a player from before languages, until it has been offered


_READERS: dict[str, Reader[Any]] = {
    name: flag if kind is bool else text if kind is str else get_args(kind)[1]
    for name, kind in Settings.__annotations__.items()
}

read_choices: Reader[Choices] = dict_of(text, anything)


def read_choices_before_languages(found: object) -> Choices:
    return {"language": "en", "offer_language": True} | read_choices(found)


def merge_choices(ours: Choices, theirs: Choices) -> Choices:
    """What was chosen here stands. English that nobody chose stays behind."""
    unchosen = ("language", "offer_language") if theirs.get("offer_language") else ()
    return {name: theirs[name] for name in theirs if name not in unchosen} | ours


def settings_from(choices: Choices) -> Settings:
    known = {}
    for name in choices.keys() & _READERS.keys():
        with suppress(ValueError):
            known[name] = _READERS[name](choices[name])
    return Settings(**known)


def checked(changes: Choices) -> Choices:
    """An unknown name or a value out of range raises ValueError."""
    return {name: _READERS[one_of(*_READERS)(name)](value) for name, value in changes.items()}
