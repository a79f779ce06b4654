"""What comes of each device's events. `devices.py` explains the scripts."""

from random import Random

import pytest

from .devices import DEVICES, Page, tap

FINGERS = ["android", "iphone", "pencil", "pen", "tablet"]
HANDS = ["mouse", *FINGERS]
GLIDE = "down L a, cancel, swiped, 16, scrolled, 300, scrolled, 300, scrolled"


@pytest.mark.parametrize(
    ("script", "done"),
    [
        (tap("a"), "tap a"),
        (tap("a", 0), "tap a"),
        (tap("a", 5000), "tap a"),
        ("down L a, move L b, up b, click rim", "tap b"),
        ("down L a, move L rim, up rim, click rim", ""),
        ("down L a, move L rim, move L c, up c", "tap c"),
        ("down L rim, move L a, up a, click rim", ""),
        ("down R a, move R b, up b", "mark a"),
        ("down M a, move M b, up b", "chord b"),
        ("down L a, 1000, move LR a, 900, move R a, click a, 900, up a", "chord a"),
        ("down L a, move LR a, move L a, 2000, up a, click a", "chord a"),
        ("down R a, move LR b, move R b, click b, up b", "mark a, chord b"),
        ("down R a, move LR a, move R a, click a, move LR b, up b", "mark a, chord a, chord b"),
        ("down L rim, move LR rim, move LR a, move R a, click rim, up a", "chord a"),
        ("down R rim, move LR a, move L a, up a, click a", "chord a"),
        ("down M rim, move M a, up a", "chord a"),
        ("down L hint, move LR a, up a", ""),
        (f"down L a, move - a, 100, {tap('b')}", "tap b"),  # it came up in another window
        (f"down L a, 100, {tap('b')}", "tap b"),
        ("down L p, move L q, move L rim, up rim, click rim", "paint p, drag q, lift p"),
        ("down R p, up p", "erase p, lift p"),
        ("down L p, move - q", "paint p, lift p"),
        ("down M p, up p", ""),
    ],
)
def test_a_mouse(script, done):
    assert Page().play("mouse", script) == done


@pytest.mark.parametrize("device", FINGERS)
@pytest.mark.parametrize(
    ("script", "done"),
    [
        (tap("a"), "tap a"),
        (tap("a", 10), "tap a"),
        ("down L a, 40, move L a+4, 40, up a+4, 350, click b", "tap a"),
        (f"{tap('a')}, 50, {tap('b')}, 50, {tap('b')}", "tap a, tap b, tap b"),
        (f"{tap('a', 600)}, 900, {tap('a', 3000)}", "hold a, hold a"),
        ("down L a, 600, up a, bare-click a", "hold a"),
        (f"down L a, 600, up a, 100, {tap('b')}", "hold a, tap b"),  # Android sends no click
        (tap("a", 400), ""),
        ("down L a, 40, move L b, move L a, 40, up a, click a", ""),
        ("down L a, 40, move L b, 600, up b", ""),
        ("down L a, 40, cancel, 600", ""),
        ("down L a, second c, 600, up a", ""),
        ("down L a, second c, 60, up a, click a", ""),
        ("down L rim, 60, up rim, click a", ""),  # a browser moves a near miss onto a square
        (f"{GLIDE}, 20, {tap('a')}", ""),
        (f"{GLIDE}, 200, {tap('a')}", "tap a"),
        (f"{GLIDE}, 200, down L a, 10, scrolled, 60, up a, click a", ""),
        (f"scrolled, 10, {tap('a')}", "tap a"),  # the game's own scrolling
        (tap("p"), "paint p, lift p"),
        ("down L p, 40, move L q, 900, up q, click q", "paint p, drag q, lift p"),
        ("down L p, second q, 60, move L q, up q", "paint p, drop p"),
        ("down L p, cancel", "paint p, drop p"),
    ],
)
def test_a_finger_or_a_pen_of_any_size(device, script, done):
    assert Page().play(device, script) == done


@pytest.mark.parametrize(
    ("script", "done"),
    [
        ("down R a, 600, up a", "mark a"),
        ("down M a, up a", "chord a"),
        ("down eraser a, 60, up a, click a", ""),
        ("down eraser p, 60, up p, click p", ""),
    ],
)
def test_the_buttons_of_a_pen(script, done):
    assert Page().play("pen", script) == done


@pytest.mark.parametrize(
    ("script", "done"),
    [
        ("bare-click a, bare-click a", "tap a, tap a"),
        ("click a, click b", "tap a, tap b"),
        ("down - a, up a, click a", "tap a"),
        ("down L c, up c, click a", "tap a"),
        ("down - rim, 1, up rim, bare-click a", "tap a"),
        ("down L hint, up hint, click hint, down L hint, up hint, click a", "Hint, tap a"),
        ("bare-click p", "tap p"),
        ("down L q, up q, click p", "paint q, drop q, tap p"),
    ],
)
def test_a_screen_reader(script, done):
    assert Page().play("reader", script) == done


@pytest.mark.parametrize("click", ["bare-click c", "2000, click a"])
@pytest.mark.parametrize(
    ("device", "script"),
    [("mouse", tap("a")), ("mouse", "down R a, up a"), ("android", "down L a, 600, up a")],
)
def test_a_click_alone_counts_after_a_real_press(device, script, click):
    page = Page()
    before = page.play(device, script)
    assert page.play("reader", click) == f"{before}, tap {click[-1]}"


@pytest.mark.parametrize(
    ("hold_ms", "held_ms", "done"),
    [
        (450, 270, "tap a"),
        (450, 271, ""),
        (450, 449, ""),
        (450, 450, "hold a"),
        (1000, 400, "tap a"),
        (1000, 401, ""),
        (120, 115, "tap a"),
        (120, 120, "hold a"),
    ],
)
def test_a_hold_let_go_too_early_is_no_tap(hold_ms, held_ms, done):
    assert Page(hold_ms).play("iphone", tap("a", held_ms)) == done


def test_a_hold_counts_even_if_its_timer_is_late():
    page = Page()
    page.play("iphone", "down L a")
    page.hold_at_ms = None
    assert page.play("iphone", "600, up a, click a") == "hold a"


def test_a_palm_beside_a_pen_makes_no_move():
    page = Page()
    page.play("pen", "down L a")
    page.play("android", tap("c"))
    assert page.play("pen", "600, up a, click a") == ""
    assert page.play("pen", tap("b")) == "tap b"


RESUMED = f"{tap('resume')}, turn resume square"


@pytest.mark.parametrize("device", HANDS)
@pytest.mark.parametrize("gap_ms", [0, 100, 400, 1000, 1400])
def test_a_spot_that_has_turned_into_a_square_is_dead_at_any_rhythm(device, gap_ms):
    again = f"{gap_ms}, {tap('resume')}, {gap_ms}, {tap('resume+6')}"
    assert Page().play(device, ", ".join([RESUMED, *[again] * 4])) == "Resume"


@pytest.mark.parametrize("device", HANDS)
@pytest.mark.parametrize(
    ("script", "done"),
    [
        (f"{RESUMED}, 1500, {tap('resume')}", "Resume, tap square"),
        (f"{RESUMED}, {tap('c')}, {tap('resume')}", "Resume, tap c, tap square"),
        (f"{tap('resume')}, 5000, turn resume square, 1400, {tap('resume')}", "Resume"),
        (f"{RESUMED}, 100, bare-click resume", "Resume, tap square"),
        (f"{RESUMED}, {tap('resume')}, bare-click hint", "Resume, Hint"),
        (f"turn resume square, -200, {tap('a')}", ""),  # a busy page hears of it late
        (f"{tap('hint')}, {tap('c')}", "Hint, tap c"),  # near, but nothing has turned
        (f"{tap('rim')}, {tap('a')}", "tap a"),
        (f"{tap('hint')}, {tap('pause')}, {tap('pause')}", "Hint, Pause, Pause"),
        (f"{tap('a')}, turn a Rewind, 150, {tap('a')}", "tap a"),
        (f"{tap('hint')}, turn hint Rewind, 200, {tap('hint')}, 200, {tap('hint')}", "Hint"),
        (f"{tap('hint')}, turn hint Rewind, 400, {tap('hint')}", "Hint, Rewind"),
        (f"{tap('hint')}, turn hint canvas, 200, {tap('hint')}", "Hint"),
    ],
)
def test_only_a_repeat_on_a_spot_that_has_turned_is_dead(device, script, done):
    assert Page().play(device, script) == done


@pytest.mark.parametrize(
    ("device", "script", "done"),
    [
        ("mouse", tap("resume+20"), ", tap square"),
        ("mouse", f"move - resume+20, {tap('resume')}", ", tap square"),
        ("mouse", "down R resume, up resume", ", mark square"),
        ("mouse", "down L resume, move LR resume, up resume", ", chord square"),
        ("iphone", tap("resume", 600), ", hold square"),
        ("iphone", tap("resume+20"), ""),
    ],
)
def test_a_press_that_is_plainly_aimed_gets_through(device, script, done):
    assert Page().play(device, f"{RESUMED}, 50, {script}") == "Resume" + done


def test_the_first_square_of_a_field_waits_only_for_a_double_press():
    script = f"{RESUMED}, 200, {tap('resume')}, 400, {tap('resume')}"
    assert Page(is_begun=False).play("mouse", script) == "Resume, tap square"
    assert Page(is_begun=False).play("mouse", f"turn resume square, -20, {tap('a')}") == "tap a"


@pytest.mark.parametrize("device", DEVICES)
def test_a_press_digs_at_most_once_and_never_after_it_has_flagged_or_chorded(device):
    rng = Random(device)
    for _ in range(300):
        steps = [f"down {rng.choice(['L', 'L', 'R', 'M'])} a"]
        for _ in range(rng.randrange(4)):
            buttons = (
                rng.choice(["L", "R", "LR", "M"]) if device == "mouse" else steps[0].split()[1]
            )
            steps += [str(rng.choice([1, 60, 600])), f"move {buttons} {rng.choice('aab')}"]
        done = Page().play(device, ", ".join([*steps, "up a", "click a"]))
        assert "tap" not in done or done in ("tap a", "tap b"), steps
