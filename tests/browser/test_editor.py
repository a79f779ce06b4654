import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from game.formats.own.links import read_link
from tests.browser.player import PHONE, field_link
from tests.browser.student import WALL, Student
from tests.browser.test_accessibility import AUDIT, AXE
from tests.browser.test_sharing import CLIPBOARD, SHARE, paste

READ_CANVAS = """() => [...document.querySelectorAll('#canvas [role=row]')].map(
  (row) => [...row.children].map((cell) => cell.dataset.sign).join('')).join(' ')"""


class Author(Student):
    def __init__(self, page):
        super().__init__(page)
        self.verdict = page.locator("#verdict")
        self.marked = page.locator('#canvas [data-marked="true"]')

    def cell(self, x, y):
        return self.page.locator(f'#canvas [data-x="{x}"][data-y="{y}"]')

    def middle(self, x, y):
        box = self.cell(x, y).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def picture(self):
        return self.page.evaluate(READ_CANVAS)

    def panel(self, name):
        tab = self.page.locator(f"#panels [value={name}]")
        if tab.is_visible():
            tab.check()

    def take(self, brush):
        self.page.get_by_role("radio", name=brush, exact=True).check()

    def enter(self, box, text):
        self.page.get_by_role("spinbutton", name=box).fill(text)
        self.page.keyboard.press("Enter")

    def audit(self):
        self.page.evaluate(AXE.read_text(encoding="utf-8"))
        assert not self.page.evaluate(AUDIT, ["classic", "midnight"])


def test_a_field_is_painted_mended_named_tried_and_shared(open_page):
    author = Author(page := open_page("#editor", **CLIPBOARD))
    author.enter("Width", "5")
    author.enter("Height", "5")
    page.mouse.move(**author.middle(2, 2))
    page.mouse.down()
    page.mouse.move(**author.middle(2, 4))
    page.mouse.up()
    author.cell(2, 2).click(button="right")
    author.cell(0, 4).click()
    author.take("Start")
    author.cell(0, 0).click()
    painted = "S.... ..... ..... ..*.. *.*.."
    assert author.picture() == painted
    expect(author.verdict).to_contain_text("Needs a guess")
    expect(author.cell(0, 4)).to_have_accessible_name("mine, undecided, row 5, column 1")
    author.audit()

    author.press("Mend")
    expect(author.verdict).to_contain_text("Mended: 2 squares changed. Easy")
    expect(author.marked).to_have_count(0)
    mended = author.picture()
    page.keyboard.press("ControlOrMeta+z")
    assert author.picture() == painted
    author.press("Redo")
    page.get_by_label("Name", exact=True).fill("<b>Ada</b>")
    author.reload()
    assert author.picture() == mended

    author.press(SHARE)
    author.choose("This field")
    expect(page.locator("#share-status")).to_contain_text("copied")
    address = page.evaluate("() => navigator.clipboard.readText()")
    assert read_link(urlsplit(address).fragment).name == "<b>Ada</b>"
    page.keyboard.press("Escape")
    author.press("Try it")
    expect(author.title).to_have_text("<b>Ada</b>")
    assert page.url == address
    page.get_by_role("link", name="Editor").click()
    assert author.picture() == mended


def test_a_game_in_the_editor_is_helped_and_a_position_can_be_typed(open_page):
    author = Author(page := open_page(field_link(WALL), **CLIPBOARD))
    author.open(0, 0)
    author.press(SHARE)
    author.press("Edit the position")
    expect(author.verdict).to_contain_text("fit")
    assert author.picture() == "000000 111111 ###### ######"

    paste(author, "1 mine\n???\n???")
    expect(page.get_by_label("Mines in all")).to_have_value("1")
    author.cell(0, 0).focus()
    page.keyboard.type("0c3")
    expect(author.verdict).to_contain_text("2 clues cannot all hold")
    expect(author.marked).to_have_count(2)
    expect(author.cell(2, 0)).to_have_accessible_name("3, clashing, row 1, column 3")
    author.audit()
    for key in ("ArrowUp", "End", "1"):
        page.keyboard.press(key)
    expect(author.verdict).to_contain_text("fit")
    author.press("Analyse")
    author.expect_screen("analysis")
    assert author.rows() == ["0#1", "###"]

    author.follow(field_link(WALL))
    author.expect_screen("play")
    expect(author.board).to_have_attribute("data-assisted", "")


def test_a_puzzle_on_hexagons_is_painted_by_touch_and_keys_mended_and_played(open_page):
    author = Author(page := open_page("#editor", **PHONE))
    author.enter("Width", "5")
    author.enter("Height", "4")
    for place in ((1, 1), (3, 2), (4, 0)):
        author.cell(*place).tap()
    author.panel("rules")
    page.get_by_role("combobox", name="Grid").select_option("hexagons")
    page.get_by_role("checkbox", name="Liar").tap()
    expect(page.get_by_role("checkbox", name="Quad")).to_be_disabled()
    author.panel("clues")
    author.cell(2, 1).tap()  # the panel's first brush is the row's total
    author.take("Blue")
    author.cell(0, 2).focus()
    page.keyboard.press("Shift+End")
    expect(author.cell(3, 2)).to_have_accessible_name(re.compile("mine, Blue"))
    expect(page.locator("#canvas-totals .total")).to_have_text(["1", "1"])
    expect(author.verdict).to_contain_text("Needs a guess")
    author.audit()

    author.press("Mend")
    expect(author.verdict).to_contain_text(re.compile("Mended.*no guess"))
    assert page.locator("#canvas [data-changed]").count()
    author.reload()
    author.press("Try it")
    expect(author.board).to_have_attribute("data-grid", "hexagons")
    field = read_link(urlsplit(page.url).fragment).field
    assert (field.rules.names, len(field.rules.totals), field.mine_total) == (["liar"], 2, 3)


def test_a_pasted_position_takes_the_boxs_total_and_its_clash_is_scrolled_to(open_page):
    author = Author(page := open_page("#editor", **PHONE, **CLIPBOARD))
    page.locator("#draft-kind").select_option("position")
    author.enter("Mines in all", "12")
    paste(author, "5 Minen\n001#\n002#\n002#")
    expect(page.get_by_label("Mines in all")).to_have_value("5")
    paste(author, "########\n" * 36 + "#######0\n#####7##\n#######0")
    expect(author.verdict).to_contain_text("2 clues cannot all hold")
    expect(page.get_by_label("Mines in all")).to_have_value("5")
    expect(author.cell(5, 37)).to_be_in_viewport()


def test_one_finger_paints_and_a_large_field_can_be_scrolled(open_page):
    author = Author(page := open_page("#editor", **PHONE))
    touch = page.context.new_cdp_session(page)

    def fingers(kind, *places):
        points = [author.middle(*place) | {"id": index} for index, place in enumerate(places)]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    author.enter("Width", "30")
    fingers("Start", (0, 0))
    fingers("Move", (3, 0))
    fingers("End")
    expect(page.locator("#mine-count")).to_have_text("4")
    painted = author.picture()
    assert painted.startswith("****.")

    fingers("Start", (1, 3))
    fingers("Start", (1, 3), (5, 3))
    fingers("End")
    assert author.picture() == painted

    page.get_by_role("radio", name="Scroll").tap()
    expect(page.locator("#canvas")).to_have_css("touch-action", "manipulation")
    fingers("Start", (12, 5))
    for x in (11, 9, 5):
        fingers("Move", (x, 5))
    fingers("End")
    page.wait_for_function("() => document.querySelector('#canvas-frame').scrollLeft > 50")
    assert author.picture() == painted
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 390
