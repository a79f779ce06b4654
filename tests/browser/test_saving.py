"""Reloads, two tabs, storage that fails, backups and faults."""

import json
import re

from playwright.sync_api import expect

from tools.browsers import profile_context, wait_until_ready

from ..progress.frozen import FIXTURES, SAVE_1, SAVE_2
from .flow import FILL_STORAGE, FREE_STORAGE, Visitor, with_save
from .player import field_link

WALL = field_link("S..*. ...*. ...*.")
COUNT_ASKING = """
window.timesAsked = 0;
navigator.storage.persist = async () => Boolean(++window.timesAsked);
"""


def test_a_game_outlasts_a_reload_a_new_field_and_another_size(open_page):
    def before(page):
        page.clock.install()
        page.add_init_script(COUNT_ASKING)

    page = open_page("#classic/beginner", before=before)
    player = Visitor(page)
    player.open(4, 4)
    page.clock.fast_forward(100_000)
    kept = player.rows(), player.counter("mines-left")
    player.press("New field")
    player.open(0, 0)
    player.reload()
    player.press("Bring it back")
    player.expect_status("paused")
    assert (player.rows(), player.counter("mines-left")) == kept
    assert player.counter("clock") >= 100

    player.go("#classic/expert")
    player.press("Unfinished")
    page.locator("#waiting").get_by_role("button", name=re.compile(r"^Beginner \d+% cl")).click()
    player.press("Resume")
    assert page.evaluate("timesAsked") == 0
    player.clear()
    player.expect_message("first clean win")
    assert page.evaluate("timesAsked") == 1


def test_two_tabs_share_one_unfinished_game_and_the_settings(open_page):
    one = Visitor(open_page(WALL))
    one.open_start()
    one.press("Pause")
    other = one.second_tab(WALL)
    other.press("Resume")
    other.open(3, 0)
    one.expect_status("lost")
    other.switch("hide_clock")
    one.press("Rewind")
    expect(one.page.locator("#clock")).to_have_accessible_name("Clock hidden")
    other.expect_assisted()


def plays_on_from_memory(player):
    expect(player.notice).to_contain_text("cannot be saved")
    player.press("Dismiss")
    player.open_start()
    player.go("#campaign/1")
    expect(player.button("Not saved")).to_be_visible()
    player.open_start()
    player.clear()
    player.go("#campaign/2")
    player.expect_title("2. Flag Day")
    player.go(WALL)
    player.press("Resume")
    player.open(4, 0)
    assert player.rows() == ["002#2", "003##", "002##"]
    expect(player.notice).to_be_hidden()


def test_what_waits_for_room_is_written_as_the_page_closes(open_page):
    player = Visitor(open_page("#campaign/1"))
    player.page.evaluate(f"() => {{ {FILL_STORAGE} }}")
    player.open_start()
    player.clear()
    expect(player.notice).to_contain_text("cannot be saved")
    player.page.set_input_files("#open-file", FIXTURES / "backup-2.json")
    expect(player.notice).to_contain_text("The backup cannot be saved")
    player.page.evaluate(FREE_STORAGE)
    player.reload()
    player.go("#campaign/2")
    player.expect_title("2. Flag Day")


def test_a_browser_that_blocks_all_site_data_plays_too(browser, site_url, problems, tmp_path):
    blocking = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocking))
    with profile_context(browser, tmp_path) as context:
        problems.watch(context, site_url)
        page = context.pages[0]
        page.goto(site_url + WALL)
        wait_until_ready(page)
        refusal = page.evaluate(
            "() => { try { localStorage } catch (error) { return error.name } }"
        )
        assert refusal == "SecurityError"
        plays_on_from_memory(Visitor(page))


def test_a_save_of_version_1_opens_and_a_part_nested_too_deep_is_set_aside(open_page, site_url):
    deep = "[" * 6000
    player = Visitor(open_page(**with_save(site_url, SAVE_1 | {"surefoot:campaign": deep})))
    expect(player.notice).to_contain_text("damaged")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "midnight")
    assert player.statistics()[:2] == ["5", "3"]
    (kept_as,) = [key for key, text in player.stored().items() if text == deep]
    assert kept_as.startswith("surefoot:damaged:campaign")
    file = {"name": "backup.json", "mimeType": "application/json"}
    buffer = f'{{"format":"surefoot-backup","data":{deep}'.encode()
    player.page.set_input_files("#open-file", file | {"buffer": buffer})
    expect(player.notice).to_contain_text("too deep")


def test_a_backup_carries_progress_and_an_unfinished_game_to_another_device(open_page, site_url):
    old = Visitor(open_page("#classic/10x10/20", **with_save(site_url, SAVE_2)))
    old.open(5, 5)
    rows = old.rows()
    old.press("Settings")
    with old.page.expect_download() as download:
        old.press("Save a backup")
    expect(old.notice).to_contain_text(download.value.suggested_filename)

    new = Visitor(open_page("#classic/10x10/20"))
    new.press("Settings")
    with new.page.expect_file_chooser() as chooser:
        new.press("Restore a backup")
    chooser.value.set_files(download.value.path())
    expect(new.notice).to_contain_text("It brought 3 unfinished games")
    expect(new.page.locator("#hold-ms")).to_have_value("600")
    new.close_dialog()
    new.expect_status("paused")
    assert new.rows() == rows
    new.press("Resume")
    new.clear()
    new.press("Review")
    new.page.go_back()
    new.expect_message("first clean win")


BREAK_ONCE = """([owner, name]) => {
  const methods = window[owner].prototype, real = methods[name];
  methods[name] = function (...given) {
    if (name === "setAttribute" && given[0] !== "data-state") return real.apply(this, given);
    methods[name] = real;
    throw new Error("out of order");
  };
}"""


def test_a_fault_in_the_page_gives_a_notice_keeps_the_save_and_lets_play_go_on(open_page, problems):
    problems.expect("out of order")
    player = Visitor(open_page("#classic/intermediate"))
    page = player.page

    def survives_broken(owner, name, action):
        page.evaluate(BREAK_ONCE, [owner, name])
        action()
        expect(player.notice).to_contain_text("Something went wrong")
        player.press("Dismiss")

    survives_broken("Crypto", "getRandomValues", lambda: player.open(8, 8))
    survives_broken("Element", "setAttribute", lambda: player.open(8, 8))  # in drawing the opening
    player.expect_status("playing")
    assert player.rows()[8][8] == "0"
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.includes('shelf'))")
    player.hit_a_mine()
