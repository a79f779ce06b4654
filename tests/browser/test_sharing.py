import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from game.engine.attempt import Status
from game.engine.rows import field_from_rows
from game.formats.files import read_file
from game.formats.own.links import read_link
from game.formats.own.sharing import field_link as short_link
from game.text.units import plain_time_name
from tests.browser.player import field_link
from tests.browser.student import WALL, Student
from tests.formats.examples import rawvf

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
SHARE = "Share or open a file"
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  return document.querySelector("#board").dispatchEvent(drop);
}"""


def copied_link(student, name):
    student.press(SHARE)
    student.choose(name)
    expect(student.page.locator("#share-status")).to_contain_text("copied")
    student.press("Close")
    return urlsplit(student.page.evaluate("() => navigator.clipboard.readText()")).fragment


def saved_file(student, name):
    with student.page.expect_download() as download:
        student.press(name)
    return read_file(download.value.path().read_bytes(), download.value.suggested_filename)


def paste(student, text):
    student.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    student.page.keyboard.press("ControlOrMeta+v")


def test_a_friend_gets_the_same_position_and_can_test_it_and_play_on(open_page):
    sender = Student(open_page(field_link(WALL), **CLIPBOARD))
    sender.flag(5, 0)
    sender.open(0, 0)
    sender.flag(5, 0)  # it kept the square covered, beside a blank
    sender.flag(1, 2)
    sender.open(0, 3)
    half_solved = sender.rows()
    sender.press(SHARE)
    expect(sender.page.locator("[data-do=link-field]")).to_be_disabled()
    sender.press("Close")

    friend = Student(open_page("#" + copied_link(sender, "This position")))
    assert friend.rows() == half_solved
    friend.open(2, 2)
    expect(friend.message).to_contain_text("Provably safe.")
    friend.open(4, 3)
    expect(friend.message).to_contain_text("Its chance of a mine is 25%.")
    friend.press("Hint")
    assert friend.hinted("safe") and friend.rows() == half_solved
    friend.press("Odds")
    friend.press("Take over")
    assert friend.rows() == half_solved
    expect(friend.marks).to_have_count(0)
    friend.open(4, 2)
    friend.press("Review")
    expect(friend.page.locator('#ticks [data-remark="guess-past-proof"]')).to_have_count(0)
    expect(friend.page.locator('#ticks [data-remark="against-proof"]')).to_have_count(1)


def test_a_finished_game_is_shared_as_links_and_files_and_sets_no_record(open_page):
    picture = "S.*. ...."
    field = field_from_rows(picture.split())
    student = Student(open_page(field_link(picture), **CLIPBOARD))
    for place in (0, 0), (2, 1), (3, 0), (3, 1):
        student.open(*place)
    student.expect_status("won")
    replay = read_link(replay_link := copied_link(student, "The replay")).replay
    challenge = copied_link(student, "This field")
    assert read_link(challenge)[:3] == (field, replay.time_ms, "")
    assert student.stored(":replay:") and not student.stored(":games:", ":top:")

    student.press(SHARE)
    assert saved_file(student, "Field text") == field
    assert saved_file(student, "MBF board").mines == field.mines
    saved = saved_file(student, "EVF replay")
    assert (saved.attempt.status, saved.time_ms) == (Status.WON, replay.time_ms)
    assert abs(saved.began_ms - student.page.evaluate("() => Date.now()")) < 600_000
    student.page.locator("#pasted").fill(f"Beat this! https://example.org/#{challenge}")
    student.press("Open the text")
    student.expect_status("ready")
    expect(student.message).to_contain_text(plain_time_name(replay.time_ms))

    student.follow(replay_link)
    expect(student.message).to_contain_text("Won in")
    student.reload()
    expect(student.message).to_contain_text("Won in")
    student.press("Leave the review")
    student.expect_screen("play")


def test_bad_links_and_files_say_why_and_leave_the_unfinished_field_alone(open_page):
    student = Student(page := open_page(field_link(WALL), **CLIPBOARD))
    student.open(0, 0)
    unfinished, address = student.rows(), page.url
    link = short_link(field_from_rows(["S.*."]))
    for arrive, cause in (
        (lambda: student.follow(link[:-3]), "cut off or altered"),
        (lambda: student.bring("game.avf", b""), "empty"),
        (lambda: student.bring("game.evf", b"\x89PNG" + bytes(400_000)), "not a"),
        (lambda: student.bring("huge.txt", bytes(10 * 2**20 + 1)), "10 MB"),
        (lambda: student.bring("odd.txt", b"mines 1\n3#\n##"), "mine"),
        (lambda: student.bring("deep.json", b'{"rows":' + b"[" * 100_000), "brackets"),
        (lambda: paste(student, "...\n.*\n..."), "2"),
    ):
        arrive()
        expect(student.notice).to_contain_text(cause)
        assert (student.rows(), page.url) == (unfinished, address)
        student.expect_status("playing")
        student.press("Dismiss")
    student.reload()
    student.press("Resume")
    assert student.rows() == unfinished


def test_a_drop_a_paste_and_a_file_each_open_what_they_hold(open_page):
    student = Student(page := open_page("#classic/beginner", **CLIPBOARD))
    student.open(4, 4)
    classic = student.rows()

    assert not page.evaluate(DROP, ["board.txt", "S..\n..*"])  # false: the browser stays put
    expect(student.board.get_by_role("gridcell")).to_have_count(6)
    student.expect_status("ready")

    paste(student, "mines 1\n#1#1#")
    student.expect_screen("analysis")
    student.press("Hint")
    assert student.hinted("safe") == {(0, 0)}
    student.press("Odds")

    student.bring("game.rawvf", rawvf(header="Player: <img src=x><b>Ada"))
    student.expect_screen("review")
    expect(student.title).to_contain_text("<img src=x><b>Ada")
    expect(student.title.locator("*")).to_have_count(0)
    expect(student.message).to_contain_text("No move was a guess.")
    expect(student.marks).to_have_count(0)
    student.bring("other.rawvf", rawvf(header="Player: Grace"))
    expect(student.title).to_contain_text("Grace")
    student.reload()
    expect(student.title).to_contain_text("Grace")

    paste(student, "mines 1\n" + ("0" * 60 + "\n") * 58 + "0" * 58 + "11\n" + "0" * 58 + "1#")
    expect(student.square(59, 59)).to_have_accessible_name("covered, row 60, column 60")
    assert student.rows()[58] == "0" * 58 + "11"

    paste(student, '{"rows": ["S....", "....*"], "mines": 1}')
    expect(student.message).to_contain_text("This field needs a guess.")

    page.get_by_role("link", name="Classic").click()
    student.expect_screen("play")
    assert student.rows() == classic


def test_a_pasted_link_to_a_part_of_the_game_is_followed(open_page):
    student = Student(page := open_page(**CLIPBOARD))
    for link in ("daily/2026-01-04", "puzzle/1/2"):
        paste(student, f"Try this one: https://example.org/#{link}")
        expect(page).to_have_url(re.compile(f"#{link}$"))
