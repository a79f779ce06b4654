"""Every view and dialog under axe-core, with text twice the size, and in forced colours."""

from pathlib import Path

from playwright.sync_api import expect

from game.engine.rows import position_from_rows
from game.formats.own.sharing import position_link
from game.progress.settings import THEMES

from .flow import Visitor
from .hands import YARD, YARD_BEGUN, after_paint, close_dialog, follow, win
from .player import Player

POSITION = "#" + position_link(position_from_rows(YARD_BEGUN, 5))
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# A theme changes colours and rims alone, so the other rules need to run only once.
AUDIT = """async (themes) => {
  const root = document.documentElement, own = root.dataset.theme, found = [];
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  for (const theme of themes) {
    root.dataset.theme = theme;
    const rules = theme == themes[0] ? { rules: { 'target-size': { enabled: true } } }
      : { runOnly: ['color-contrast', 'link-in-text-block', 'target-size'] };
    const { violations } = await axe.run(scope, { ...rules, resultTypes: ['violations'] });
    for (const { id, nodes } of violations)
      found.push(...nodes.map((node) => `${theme}: ${id}: ${node.target}: ${node.failureSummary}`));
  }
  root.dataset.theme = own;
  return found;
}"""
SPILLS_AT_DOUBLE_TEXT = """() => {
  const root = document.documentElement;
  root.style.fontSize = '200%';
  const boxes = [root, ...document.querySelectorAll('dialog[open], dialog[open] .dialog-body')];
  const spills = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.id || box.className || 'the page'} scrolls sideways at 200 % text`);
  root.style.fontSize = '';
  return spills;
}"""
LOOKS = """(cell) => { const style = getComputedStyle(cell);
  return [style.backgroundColor, style.backgroundImage, style.borderRightWidth,
    getComputedStyle(cell, '::before').content].join(); }"""


def views(player):
    """Walks through the product, and names each view while it is on show."""
    page = player.page

    def dialog(button):
        player.button(button).click()
        expect(page.locator("dialog[open]")).to_be_visible()
        yield button
        close_dialog(page)

    player.open(0, 0)
    player.press("Hint")
    yield "a hint"
    player.press("Pencil")
    player.open(4, 4)
    yield "the pencil"
    player.press("Pencil")
    player.press("Pause")
    yield "paused"
    player.press("Resume")
    player.open(3, 1)
    yield "a loss"
    yield from dialog("Share or open a file")
    player.press("Review")
    yield "the review"
    yield from dialog("Figures")
    follow(player, "#classic/beginner")
    yield "the first screen"
    follow(player, "#classic/5x5/1")
    player.open(2, 2)
    win(player, player.open)
    player.settle()
    yield "a win"
    follow(player, "#nowhere/1")
    yield "a notice"
    player.press("Dismiss")
    player.press("Change")
    page.get_by_label("Hard").click()
    yield "the chooser"
    close_dialog(page)
    for button in ("Statistics", "Settings", "Help"):
        yield from dialog(button)
    follow(player, "#campaign")
    yield "the map"
    follow(player, "#puzzle")
    yield "the puzzles"
    follow(player, "#puzzle/liar")
    yield "a pack"
    follow(player, "#campaign/1")
    player.board.locator("[data-start]").click()
    yield "the coach"
    follow(player, "#practice")
    player.settle()
    yield "practice"
    yield from dialog("Drills")
    follow(player, "#learn")
    yield "the patterns"
    follow(player, "#learn/hole")
    yield "a lesson"
    follow(player, "#daily")
    player.settle()
    yield from dialog("Calendar")
    player.board.locator("[data-start]").click()
    Visitor(page).clear()
    yield "a daily's result"
    yield from dialog("Unfinished")
    Visitor(page).open_tables()
    yield "the speed tables"
    page.keyboard.press("Escape")
    follow(player, POSITION)
    player.press("Odds")
    yield "the analysis"
    player.board.locator('[data-state="covered"]').last.click()
    yield "a square in the analysis"
    follow(player, "#classic/expert")
    player.press("Flag mode")
    player.press("Hint")
    yield "a field with the whole screen"
    player.press("Ways to play")
    yield "the menu"
    page.keyboard.press("Escape")
    for name, width, height in (("sideways", 844, 390), ("on a desk", 1366, 650)):
        page.set_viewport_size({"width": width, "height": height})
        yield name
    for name in ("confirm", "copy", "ending"):  # each lies at the end of a long road
        page.locator(f"#{name}").evaluate("(dialog) => dialog.showModal()")
        yield name
        close_dialog(page)


def test_every_view_in_every_theme(open_page):
    page = open_page(YARD, viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    themes, faults = [theme for theme in THEMES if theme != "auto"], []
    for view in views(Player(page)):
        after_paint(page)
        found = page.evaluate(AUDIT, themes) + page.evaluate(SPILLS_AT_DOUBLE_TEXT)
        faults += [f"{view}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_squares_are_told_apart_in_forced_colours(open_page):
    player = Player(open_page(YARD, forced_colors="active", reduced_motion="reduce"))
    player.open(0, 0)
    player.flag(3, 3)
    player.flag(5, 0)
    player.open(3, 1)
    states = ["covered", "flag", "wrong-flag", "mine", "hit", "0", "1", "3"]
    squares = [player.board.locator(f'[data-state="{state}"]').first for state in states]
    assert len({square.evaluate(LOOKS) for square in squares}) == len(states)
    for name in ("Review", "New field", "Rewind"):
        expect(player.button(name)).to_have_css("border-top-style", "solid")
