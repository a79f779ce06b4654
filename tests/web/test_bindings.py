import pytest

from game.text.dialogs.shortcuts import ACTIONS
from game.web.input.bindings import USUAL_KEYS, actions_by_key, can_be_bound, key_name, rebound

LAYOUTS = [
    ("F", "KeyF", True, "flag"),
    ("\u093f", "KeyF", False, "flag"),  # Hindi: a vowel sign, which is no letter
    ("\u0430", "KeyF", False, "flag"),  # Russian
    ("Process", "KeyH", False, "hint"),  # an input method
    ("\u061f", "Slash", True, "help"),  # Arabic
    ("&", "Digit1", False, "size-beginner"),  # French
    ("é", "Digit2", False, "size-intermediate"),
    ("-", "Digit6", False, "zoom-out"),
    ("f", "KeyY", False, "flag"),  # Dvorak
    ("u", "KeyF", False, None),
    ("F2", "F2", False, "new-field"),
    ("Dead", "BracketLeft", False, None),
]


@pytest.mark.parametrize(("key", "code", "shifted", "action"), LAYOUTS)
def test_shortcuts_work_on_every_layout(key, code, shifted, action):
    assert actions_by_key({}).get(key_name(key, code, shifted)) == action


def test_a_key_in_use_is_swapped_and_changing_back_leaves_no_change():
    changes = rebound({}, "flag", "h")
    assert changes == {"flag": "h", "hint": "f"}
    assert rebound(changes, "flag", "f") == {}


def test_a_shortcut_switched_off_has_no_key_at_all():
    assert "new-field" not in actions_by_key(rebound({}, "new-field", "")).values()


def test_stored_changes_cannot_take_the_fixed_keys_or_leave_two_actions_on_one():
    actions = actions_by_key({"new-field": "enter", "flag": "h", "unknown": "x"})
    assert (actions["enter"], actions["h"], actions.get("x")) == ("open", "flag", None)
    assert not any(map(can_be_bound, ["enter", "escape", "arrowup", "tab", "f5"]))


def test_every_action_has_a_name_and_a_key_of_its_own():
    assert ACTIONS.keys() == USUAL_KEYS.keys()
    assert len(set(USUAL_KEYS.values())) == len(USUAL_KEYS)
