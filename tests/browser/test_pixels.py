"""Every icon and every state puts ink on the screen. The markup alone cannot show that."""

from base64 import b64encode

from playwright.sync_api import expect

from .hands import YARD, close_dialog, follow
from .player import Player

# Tags each thing on show that has an icon cut by a mask, one of each kind, and gives their boxes.
FIND_ICONS = """() => {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const found = [], seen = (window.seenIcons ??= new Set());
  for (const element of scope.querySelectorAll(':not(#board *)')) {
    for (const part of ['::before', '::after']) {
      const { content, display, maskImage, maskSize } = getComputedStyle(element, part);
      if (content == 'none' || display == 'none' || !maskImage.startsWith('url')) continue;
      const kind = element.tagName + element.className + part + maskImage + maskSize;
      const box = element.getBoundingClientRect();
      if (seen.has(kind) || !element.contains(document.elementFromPoint(
        box.x + box.width / 2, box.y + box.height / 2))) continue;
      seen.add(kind);
      element.setAttribute(`data-inked${part.replace('::', '-')}`, '');
      found.push([element.outerHTML.slice(0, 90), box.toJSON()]);
    }
  }
  return found;
}"""
WIPE_ICONS = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('[data-inked-before]::before, [data-inked-after]::after { opacity: 0 }');
  document.adoptedStyleSheets = [sheet];
}"""
RESTORE = """() => { document.adoptedStyleSheets = [];
  for (const part of ['before', 'after'])
    for (const element of document.querySelectorAll(`[data-inked-${part}]`))
      element.removeAttribute(`data-inked-${part}`); }"""
COUNT_CHANGES = """async ([shots, boxes]) => {
  const pens = await Promise.all(shots.map(async (shot) => {
    const bytes = Uint8Array.from(atob(shot), (sign) => sign.charCodeAt());
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    return pen;
  }));
  return boxes.map(({ x, y, width, height }) => {
    const [one, other] = pens.map((pen) => pen.getImageData(x, y, width, height).data);
    let changed = 0;
    for (let at = 0; at < one.length; at += 4)
      changed += [0, 1, 2].some((hue) => Math.abs(one[at + hue] - other[at + hue]) > 40);
    return changed;
  });
}"""
FEWEST_PIXELS = 12


def blank_icons(page):
    """Those whose wiping changes next to nothing."""
    found = page.evaluate(FIND_ICONS)
    shots = [page.screenshot()]
    page.evaluate(WIPE_ICONS)
    shots.append(page.screenshot())
    page.evaluate(RESTORE)
    pictures = [b64encode(shot).decode() for shot in shots]
    counts = page.evaluate(COUNT_CHANGES, [pictures, [box for _, box in found]])
    assert found, "no new icon is on show"
    return [name for (name, _), count in zip(found, counts, strict=True) if count < FEWEST_PIXELS]


def test_no_icon_is_blank(open_page):
    player = Player(
        open_page(YARD, reduced_motion="reduce", viewport={"width": 1440, "height": 1300})
    )
    page = player.page
    player.open(0, 0)
    player.press("Hint")
    assert blank_icons(page) == []
    player.open(3, 1)
    expect(player.button("Rewind")).to_be_visible()
    assert blank_icons(page) == []
    player.press("Settings")
    assert blank_icons(page) == []
    close_dialog(page)
    follow(player, "#campaign")
    assert blank_icons(page) == []
    follow(player, "#daily")
    player.board.locator("[data-start]").click()
    player.press("Calendar")
    assert blank_icons(page) == []


def test_every_state_looks_unlike_the_others(open_page):
    player = Player(open_page(YARD, reduced_motion="reduce"))
    page = player.page

    def look(element):
        page.mouse.move(0, 0)
        page.evaluate("document.activeElement.blur()")
        return element.screenshot()

    def changes_when_pressed(control):
        before = look(control)
        control.click()
        return look(control) != before

    player.open(0, 0)
    for name in ("Flag mode", "Pencil"):
        assert changes_when_pressed(player.button(name)), name
        player.press(name)
    player.flag(1, 3)
    player.flag(5, 3)
    player.open(3, 1)
    expect(page.locator("#result")).to_be_visible()
    states = "covered", "flag", "wrong-flag", "hit", "mine", "0", "1", "3"
    looks = {look(player.board.locator(f'[data-state="{state}"]').first) for state in states}
    assert len(looks) == len(states)
