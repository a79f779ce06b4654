"""The JSON around a stored part or a backup: `{"version": 3, "data": ...}`."""

import json
import re

from .validators import count

VERSION = 3
DEEPEST = 20  # levels of nesting. In a browser, json.loads kills Python before any RecursionError.

_ALL_BUT_BRACKETS = r'(?s)(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++'


class NewerRelease(Exception):
    """Written by a release that knows a later version of the format."""


class TooDeep(ValueError):
    pass


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def from_json(text: str) -> object:
    if text.count("[") + text.count("{") > DEEPEST:
        brackets = re.sub(_ALL_BUT_BRACKETS, "", text).replace("{", "[").replace("}", "]")
        for _ in range(DEEPEST):
            brackets = brackets.replace("[]", "")  # takes off the innermost level
        if "[]" in brackets or brackets.count("[") > DEEPEST:
            raise TooDeep
    return json.loads(text, parse_constant=int)  # which refuses NaN


def opened(envelope: object) -> tuple[int, object]:
    """Its version and its data."""
    if not isinstance(envelope, dict):
        raise ValueError("expected an object")
    version = count(envelope.get("version"))
    if version > VERSION:
        raise NewerRelease
    if not version or "data" not in envelope:
        raise ValueError("expected a version and data")
    return version, envelope["data"]
