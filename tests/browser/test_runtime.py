"""The page is a PyScript app on an unchanged Python, and each patch still does its job."""

import re
from collections import Counter

from playwright.sync_api import expect

from tools.sweeper import with_more_python

from . import smoke

PROBE = """
import asyncio, json, js, os, pyscript, sys
from pyodide.ffi import create_proxy
from game.web.platform.tasks import spawn

async def report():
    for name in [name for name in sitecustomize.importer._bytecode if name.startswith("game/")]:
        __import__(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32", "latin-1", "ascii"):
        assert "mine".encode(codec).decode(codec) == "mine"
    from game.progress.moment import Moment

    await asyncio.sleep(0.001)
    bases = [base.__name__ for base in Moment.__bases__]
    return json.dumps([await js.Promise.resolve(7), bases, [*pyscript.config["files"].values()]])

async def go_wrong():
    await js.Promise.reject(js.Error.new("no"))

def overflow():
    json.loads("[" * 200_000)

js.report, js.overflow = create_proxy(report), create_proxy(overflow)
js.goWrong = create_proxy(lambda: spawn(go_wrong()))
js.mistype = create_proxy(lambda: os.pth)
"""
IS_NATIVE = "() => [fetch, WebAssembly.instantiateStreaming].map((it) => /native code/.test(it))"
THROWN = "() => { try { mistype(); } catch (error) { return error.message; } }"


def test_the_patches_hold_and_a_python_that_dies_offers_a_reload(open_page, problems):
    asked = Counter()

    def before(page):
        with_more_python(page, PROBE)
        page.on("request", lambda request: asked.update([request.url.rpartition("/")[2]]))

    page = open_page(smoke.LINK, before=before)
    assert {name: count for name, count in asked.items() if count > 1} == {}
    assert not [name for name in asked if re.match(r"donkey|py-|deprecations", name)]
    assert page.evaluate(IS_NATIVE) == [True, True]
    assert page.evaluate("async () => JSON.parse(await report())") == [7, ["tuple"], ["archive"]]
    assert re.search(r"line \d+.*Did you mean: 'path'", page.evaluate(THROWN), re.DOTALL)

    problems.expect("")
    page.evaluate("() => goWrong()")
    expect(page.locator("#notice")).to_contain_text("went wrong")
    smoke.open_squares(page, smoke.WINNING_CLICKS[:1])
    page.get_by_role("button", name="Settings").click()
    page.evaluate("() => void setTimeout(overflow)")
    expect(page.locator("#notice")).to_contain_text("Surefoot has stopped")
    page.get_by_role("button", name="Reload").click()
    page.get_by_role("button", name="Resume").click(timeout=90_000)
    smoke.win(page, smoke.WINNING_CLICKS[1:])


WANTS_A_FILE = """
import js, json, pathlib
from game.logic.data_files import fetching
from game.modes.challenge import Challenge

pathlib.Path("fetched.json").write_text(json.dumps({"fetched/a": ["a.txt", 5]}))

def looking_ahead(self):
    yield from fetching(path := pathlib.Path("fetched/a").absolute())
    js.document.title = path.read_text()

Challenge.looking_ahead = looking_ahead
"""


def test_a_data_file_comes_when_wanted_and_one_that_cannot_changes_nothing(open_page, problems):
    problems.expect("ERR_FAILED")
    page = open_page(smoke.LINK, before=lambda page: with_more_python(page, WANTS_A_FILE))
    for answer in (lambda route: route.abort(), lambda route: route.fulfill(body="<h1>Welcome")):
        page.route("**/a.txt", answer, times=1)
        page.evaluate("() => (location.hash = 'classic/expert')")
        expect(page.locator("#notice")).to_contain_text("could not be downloaded")
        expect(page.get_by_role("gridcell")).to_have_count(25)
        page.get_by_role("button", name="Dismiss").click()
    page.route("**/a.txt", lambda route: route.fulfill(body="mines"))
    page.evaluate("() => (location.hash = 'classic/expert')")
    expect(page.get_by_role("gridcell")).to_have_count(480)
    expect(page).to_have_title("mines")


THROTTLED_HISTORY = """
window.isThrottled = true;
for (const name of ["pushState", "replaceState"]) {
  const change = history[name].bind(history);
  history[name] = (...details) => {
    if (isThrottled) throw new DOMException("Too many changes", "SecurityError");
    change(...details);
  };
}"""


def test_play_goes_on_while_the_history_refuses_changes(open_page):
    page = open_page(before=lambda page: page.add_init_script(THROTTLED_HISTORY))
    page.get_by_role("link", name="Daily field").click()
    page.click("#board [data-start]")
    expect(page.locator("#board")).to_have_attribute("data-status", "playing")
    expect(page.locator("#notice")).to_be_hidden()
    page.evaluate("() => (isThrottled = false)")
    expect(page).to_have_url(re.compile("#daily"))
