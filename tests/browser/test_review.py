import json

from playwright.sync_api import expect

from game.engine.attempt import Attempt
from game.engine.field import Field
from game.engine.moves import Act, Move
from game.engine.rows import field_from_rows
from game.engine.shape import Shape
from game.formats.own.sharing import replay_link
from tests.browser.hands import after_paint
from tests.browser.player import PHONE, field_link
from tests.browser.student import WALL, Student
from tests.engine.games import played

OPEN = Act.OPEN
LAYOUT = """() => ["#frame", "#field"].map((name) =>
  JSON.stringify(document.querySelector(name).getBoundingClientRect()))"""
OVERFLOWS = """() => { const page = document.documentElement;
  return page.scrollWidth > innerWidth || page.scrollHeight > innerHeight }"""


def reviewing(open_page, attempt, **options):
    student = Student(open_page("#" + replay_link(attempt), **options))
    student.expect_screen("review")
    return student


def test_a_loss_opens_on_its_proof_and_the_keys_lead_through_it(open_page):
    student = Student(page := open_page(field_link(WALL)))
    for place in (0, 0), (0, 3), (5, 2), (4, 2):
        student.open(*place)
    lost = student.rows()
    student.button("Review").press("Enter")
    student.expect_screen("review")
    expect(student.timeline).to_be_focused()
    expect(student.message).to_contain_text("Lost here. That was provably a mine.")
    assert (4, 2) in student.hinted("mine")
    expect(student.square(4, 2)).to_have_attribute("data-state", "covered")

    page.keyboard.press("ArrowLeft")
    expect(student.message).to_contain_text("Open (row 3, column 6). Proven.")
    assert student.timeline.get_attribute("aria-valuetext").startswith("Move 3 of 4")
    student.press("Show why")
    assert (5, 2) in student.hinted("safe")
    page.keyboard.press("Home")
    expect(student.message).to_contain_text("The first open")
    assert student.rows() == ["######"] * 4

    track = student.timeline.bounding_box()
    page.mouse.move(track["x"] + 8, track["y"] + 8)
    page.mouse.down()
    page.mouse.move(track["x"] + track["width"] + 30, track["y"] - 60, steps=2)
    page.mouse.up()
    expect(student.message).to_contain_text("Lost after")
    page.keyboard.press("PageDown")
    expect(student.message).to_contain_text("A needless guess, at 17% risk.")
    assert student.hinted("safe") and student.hinted("safe") <= {(0, 2), (2, 2), (3, 2), (5, 2)}

    student.press("Odds")
    odds = student.board.locator("[data-odds]").evaluate_all(
        "(all) => all.map((s) => s.dataset.odds)"
    )
    assert odds == ["0", "100", "0", "0", "100", "0"] + ["17"] * 6
    expect(student.board.locator("[data-remote]")).to_have_count(6)
    expect(student.message).to_contain_text("Each square with no figure: 17%.")

    page.keyboard.press("Escape")
    student.expect_screen("play")
    assert student.rows() == lost
    expect(student.marks).to_have_count(0)
    expect(student.board).not_to_have_attribute("data-assisted", "")
    assert page.evaluate("() => document.activeElement !== document.body")


def test_playback_keeps_the_games_own_time_and_a_take_over_is_assisted(open_page):
    field = field_from_rows(WALL.split())
    clicks = [(0, 0, 0), (0, 2, 2000), (2, 2, 4000), (3, 2, 8000), (1, 2, 12_000)]
    attempt = Attempt(field, [Move(OPEN, field.shape.at(x, y), ms) for x, y, ms in clicks])
    student = reviewing(open_page, attempt, before=lambda page: page.clock.install(time=0))
    clock = student.page.clock
    clock.pause_at(3600)
    student.button("Play").click()
    clock.run_for(3000)
    student.expect_move(2)
    assert student.counter("clock") == 2
    student.button("Speed 1×").click()
    clock.run_for(1000)
    student.expect_move(3)
    student.button("Pause").click()
    clock.run_for(10_000)
    student.expect_move(3)
    student.button("Play").click()
    clock.run_for(3000)
    expect(student.message).to_contain_text("Lost after 12.000 s.")
    student.expect_status("lost")

    clock.resume()
    student.press("Take over")
    student.expect_status("playing")
    expect(student.board).to_have_attribute("data-assisted", "")
    assert student.rows()[2:] == ["1#22##", "######"]
    expect(student.marks).to_have_count(0)
    student.open(5, 2)
    assert student.rows()[2] == "1#22#1"


def test_a_finger_finds_the_guess_among_wasted_clicks_and_the_figures_list_it(open_page):
    wasted = [(OPEN, 0, 0)] * 40
    attempt = played(WALL, (OPEN, 0, 0), *wasted, (OPEN, 0, 3), *wasted, (OPEN, 1, 2))
    student = reviewing(open_page, attempt, **PHONE)
    page = student.page
    tick = page.locator('#ticks [data-remark="guess-past-proof"]').bounding_box()
    page.touchscreen.tap(tick["x"] + tick["width"] / 2 + 8, tick["y"] + tick["height"] / 2)
    student.expect_move(41)
    expect(student.message).to_contain_text("A needless guess")
    shapes = page.locator("#ticks .tick").evaluate_all(
        "(ticks) => Object.fromEntries(ticks.map("
        "(tick) => [tick.dataset.remark, getComputedStyle(tick).clipPath]))"
    )
    assert len(shapes) == len(set(shapes.values())) == 4

    student.button("Figures").tap()
    expect(page.locator("#figures [data-fill=wasted]")).to_have_text("80")
    expect(page.locator("#figures [data-fill=clicks]")).to_have_text("83")
    student.choose("Against a proof")
    student.expect_move(82)
    expect(student.timeline).to_be_focused()

    student.button("Figures").tap()
    student.press("Practise these mistakes")
    expect(student.title).to_have_text("Practice: your mistake")
    expect(student.marks).to_have_count(0)


def test_a_review_from_the_statistics_fits_and_back_leaves_it(open_page):
    student = Student(page := open_page(field_link(WALL)))
    student.open(0, 0)
    student.open(1, 2)
    for width, height in (320, 568), (390, 844), (844, 390), (1440, 900):
        page.set_viewport_size({"width": width, "height": height})
        after_paint(page)
        before = page.evaluate(LAYOUT)
        student.press("Review")
        student.expect_screen("review")
        expect(student.board).to_be_in_viewport(ratio=1)
        assert not page.evaluate(OVERFLOWS)
        for control in student.timeline, student.button("Next move"):
            assert control.bounding_box()["height"] >= 24
        page.go_back()
        student.expect_screen("play")
        assert page.evaluate(LAYOUT) == before

    student.press("New field")
    student.open(0, 0)
    unfinished = student.rows()
    student.press("Statistics")
    student.press("Speed tables")
    page.locator("#recent-games").get_by_role("button", name="Review").click()
    student.expect_screen("review")
    expect(student.message).to_contain_text("Lost here.")
    student.press("Deal again")
    student.expect_status("paused")
    student.press("Resume")
    assert student.rows() == unfinished
    expect(student.board).not_to_have_attribute("data-assisted", "")


def test_a_long_replay_shows_its_progress_and_can_be_left_midway(open_page):
    field = field_from_rows(WALL.split())
    attempt = Attempt(field, [Move(OPEN, 0, ms) for ms in range(3000)])
    # A clock that leaps at each look makes every slice short, however quick the machine is.
    leaping = "{ let ms = 0; performance.now = () => (ms += 10) }"
    page = open_page(field_link(WALL), before=lambda page: page.add_init_script(leaping))
    student = Student(page)
    page.evaluate("""() => new MutationObserver(() => {
        if (document.querySelector("#judging-bar").value > 0.2 && !window.seen) {
          window.seen = [document.querySelector("#judging").innerText, board.ariaBusy];
          document.querySelector("[data-do=close-review]").click();
        }
      }).observe(document.querySelector("#judging-bar"), { attributes: true })""")
    student.follow(replay_link(attempt))
    text, busy = page.wait_for_function("() => window.seen").json_value()
    assert text.startswith("Judging the moves: 2") and busy == "true"
    student.expect_screen("play")
    expect(page.locator("#judging")).to_be_hidden()


def test_a_loss_from_arbiter_shows_the_missed_proof_and_its_figures(open_page, recordings):
    expected = json.loads((recordings / "expected.json").read_text())["expert-loss-1.avf"]
    student = Student(page := open_page())
    page.set_input_files("#open-file", recordings / "expert-loss-1.avf")
    expect(student.message).to_contain_text("Lost here. That was provably a mine.")
    assert student.hinted("mine") == {(2, 6)}
    student.press("Figures")
    for name in "openings", "zini", "left", "right", "chord":
        expect(page.locator(f"#figures [data-fill={name}]")).to_have_text(str(expected[name]))


def test_on_a_phone_a_large_field_keeps_its_size_and_zooms(open_page):
    field = Field(Shape(30, 16), 0b11010, 0)
    link = replay_link(Attempt(field, [Move(Act.OPEN, 0), Move(Act.OPEN, 3, 900)]))
    student = Student(
        page := open_page("#" + link, **PHONE | {"viewport": {"width": 390, "height": 720}})
    )
    expect(student.message).to_contain_text("Lost here")
    assert student.square(0, 0).bounding_box()["width"] >= 20
    student.press("Fit to screen")
    expect(page.locator("#frame")).to_have_attribute("data-more", "")
    board, said = page.locator("#board").bounding_box(), page.locator("#talk").bounding_box()
    assert board["y"] + board["height"] <= said["y"]
