"""Every theme's colours, read from its stylesheet and held to WCAG's contrast ratios."""

import re
from pathlib import Path

import pytest

STYLES = Path(__file__).parents[1] / "static" / "styles"
THEMES = {
    path.stem: dict(re.findall(r"--([\w-]+): (#[0-9a-f]{6});", path.read_text("utf-8")))
    for path in sorted(STYLES.glob("themes/*.css"))
}
NUMERALS = [f"numeral-{number}" for number in range(1, 9)]
TEXT, SHAPES = 4.5, 3

each_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def too_faint(theme, inks, grounds, least):
    ratios = {(ink, on): contrast(theme[ink], theme[on]) for ink in inks for on in grounds}
    return {pair: round(ratio, 2) for pair, ratio in ratios.items() if ratio < least}


def test_the_formula_gives_known_ratios():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)
    assert contrast("#ff0000", "#ffffff") == pytest.approx(4.0, abs=0.01)


def test_every_theme_on_offer_is_checked():
    settings = (STYLES.parent / "views" / "settings.html").read_text("utf-8")
    assert set(re.findall(r'name="theme" value="(\w+)"', settings)) == {"auto", *THEMES}


@each_theme
def test_numerals_read_on_plain_and_hinted_squares(theme):
    assert not too_faint(theme, NUMERALS, ["opened", "clue"], TEXT)


@each_theme
def test_a_dimmed_number_still_reads_and_is_fainter_than_any_other(theme):
    faintest = min(contrast(theme[numeral], theme["opened"]) for numeral in NUMERALS)
    assert SHAPES <= contrast(theme["dimmed"], theme["opened"]) < faintest


@each_theme
def test_each_numeral_has_its_own_colour(theme):
    assert len({theme[numeral] for numeral in NUMERALS}) == 8


@each_theme
def test_odds_and_question_marks_read_on_plain_and_hinted_squares(theme):
    assert not too_faint(theme, ["covered-ink"], ["covered", "safe", "mined"], TEXT)


@each_theme
def test_covered_and_opened_squares_differ_in_lightness_and_by_an_edge(theme):
    assert not too_faint(theme, ["covered"], ["opened"], 2)
    edges = [theme["covered-light"], theme["covered-shade"]]
    assert max(contrast(edge, theme["opened"]) for edge in edges) >= SHAPES


@each_theme
def test_the_ring_round_a_clue_stands_out(theme):
    assert not too_faint(theme, ["clue-ring"], ["clue", "opened"], SHAPES)


@each_theme
def test_words_and_counters_read(theme):
    inks = ["ink", "ink-soft", "accent", "good", "bad"]
    assert not too_faint(theme, inks, ["face", "paper"], TEXT)
    assert not too_faint(theme, ["ink"], ["safe", "clue"], TEXT)
    assert not too_faint(theme, ["on-accent"], ["accent"], TEXT)
    assert not too_faint(theme, ["on-title"], ["theme-colour"], TEXT)
    assert not too_faint(theme, ["lamp"], ["lamp-ground"], TEXT)
