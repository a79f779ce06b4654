"""Which key does what, on any keyboard layout, and the player's changes to that."""

from collections.abc import Mapping

_BOARD_KEYS = {
    "open": " ",
    "flag": "f",
    "jump": "j",
    "go-to-marked": "g",
    "repeat": "a",
    "surroundings": "s",
    "totals": "t",
    "counters": "c",
}
# The rest are commands, as in `data-do`.
USUAL_KEYS = _BOARD_KEYS | {
    "hint": "h",
    "do-it": "d",
    "rewind": "r",
    "pause-or-resume": "p",
    "new-field": "n",
    "bring-back": "b",
    "flag-mode": "m",
    "pencil": "e",
    "group": "q",
    "group-count": "w",
    "erase": "x",
    "size-beginner": "1",
    "size-intermediate": "2",
    "size-expert": "3",
    "zoom-in": "+",
    "zoom-out": "-",
    "zoom-fit": "0",
    "rule": "i",
    "help": "?",
}
_SECOND_KEYS = {"f2": "new-field", "=": "zoom-in"}
_FIXED_KEYS = {"enter": "open", "escape": "put-away"}
# These act on the cursor's square, or on a hint that is not yet there.
_BINDABLE_NAMES = {"f1", "f2", "f3", "f4", "f8", "f9", "insert", "delete", "backspace"}
_NO_CHARACTER = {"Dead", "Process", "Unidentified", ""}
_SIGNS_BY_PLACE = {"Minus": "-", "Equal": "=", "Slash": "?", "Space": " "}


def key_name(key: str, code: str, shifted: bool = False) -> str:
    """Where a key gives no Latin sign, the one that an English keyboard has in its place."""
    if code.startswith("Digit") and not shifted and key not in ("+", "-"):
        return code[-1]  # French keyboards have signs on that row
    if key.isascii() and key not in _NO_CHARACTER:
        return key.lower()
    return _SIGNS_BY_PLACE.get(code, code.removeprefix("Key").lower())


def can_be_bound(key: str) -> bool:
    """The keys that move the cursor, and the browser's own, stay as they are."""
    return len(key) == 1 or key in _BINDABLE_NAMES


def keys_by_action(changes: Mapping[str, str]) -> dict[str, str]:
    """An action that is switched off has an empty key."""
    taken = set(changes.values())
    return {
        action: changes.get(action, "" if key in taken else key)
        for action, key in USUAL_KEYS.items()
    }


def actions_by_key(changes: Mapping[str, str]) -> dict[str, str]:
    second = {key: action for key, action in _SECOND_KEYS.items() if action not in changes}
    chosen = {key: action for action, key in keys_by_action(changes).items() if key}
    return second | chosen | _FIXED_KEYS


def rebound(changes: Mapping[str, str], action: str, key: str) -> dict[str, str]:
    """If the key is in use, the two actions swap, so that neither is left without one."""
    keys = keys_by_action(changes)
    keys |= {other: keys[action] for other in keys if key and keys[other] == key} | {action: key}
    return {name: key for name, key in keys.items() if key != USUAL_KEYS[name]}
