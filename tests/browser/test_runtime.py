"""Each patch of the runtime still does its job, and the rest of the game follows the first move."""

import re
from collections import Counter

from playwright.sync_api import expect

from tools.sweeper import with_more_python

from . import smoke

REST = re.compile(r"/rest-\w+\.bin")
USES_OF_A_RECORD = """
def uses_of_a_record():
    from copy import copy
    from game.progress.moment import Moment
    from game.text.speech import Speech

    moment, refusals = Moment(ms=5)._replace(zone=60), []
    for misuse in (Moment, lambda: moment._replace(day=1), lambda: setattr(moment, "day", 1)):
        try:
            misuse()
        except (TypeError, ValueError, AttributeError):
            refusals.append(True)
    match moment:
        case Moment(ms, zone):
            matched = [ms, zone]
    shown = [repr(it) for it in (copy(moment), Moment._make([1, 2]), Speech("a", tone="won"))]
    return [shown, matched, refusals, moment._asdict(), Moment._field_defaults, moment.date]
"""
PROBE = """
import json, js, os, sys
from pyodide.ffi import create_proxy
from game.web.platform.browser import when_settled

at_start = sorted(sys.modules)
settled = []
when_settled(js.Promise.resolve(7), settled.append, settled.append)
when_settled(js.Promise.reject(js.Error.new("no")), print, lambda e: settled.append(str(e)))

def report():
    for name in [name for name in importer._files if name.startswith("game/")]:
        __import__(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32", "latin-1", "ascii"):
        assert "mine".encode(codec).decode(codec) == "mine"
    return json.dumps([at_start, settled])

def records():
    return json.dumps(uses_of_a_record())

def overflow():
    json.loads("[" * 200_000)

js.report, js.overflow = create_proxy(report), create_proxy(overflow)
js.records = create_proxy(records)
js.mistype = create_proxy(lambda: os.pth)
"""
IS_NATIVE = """() => [
  /native code/.test(fetch), /native code/.test(WebAssembly.instantiateStreaming),
  WebAssembly.Module === WebAssembly.Module.prototype.constructor]"""
THROWN = "() => { try { mistype(); } catch (error) { return error.message; } }"


def test_the_patches_hold_and_a_python_that_dies_offers_a_reload(open_page, problems):
    asked = Counter()

    def before(page):
        with_more_python(page, USES_OF_A_RECORD + PROBE)
        page.on("request", lambda request: asked.update([request.url.rpartition("/")[2]]))

    page = open_page(smoke.LINK, before=before)
    assert {name: count for name, count in asked.items() if count > 1} == {}
    assert not [name for name in asked if re.match(r"donkey|py-|toml|deprecations", name)]
    assert page.evaluate(IS_NATIVE) == [True, True, True]
    at_start, settled = page.evaluate("() => JSON.parse(report())")
    assert not {"pyscript", "asyncio.events", "zipfile", "tokenize", "dis", "ast"} & set(at_start)
    exec(USES_OF_A_RECORD, in_cpython := {})
    assert page.evaluate("() => JSON.parse(records())") == in_cpython["uses_of_a_record"]()
    assert settled == [7, "Error: no"]
    assert re.search(r"line \d+.*Did you mean: 'path'", page.evaluate(THROWN), re.DOTALL)

    smoke.open_squares(page, smoke.WINNING_CLICKS[:1])
    page.get_by_role("button", name="Settings").click()
    problems.expect("")
    page.evaluate("() => void setTimeout(overflow)")
    expect(page.locator("#notice")).to_contain_text("Surefoot has stopped")
    page.get_by_role("button", name="Reload").click()
    page.get_by_role("button", name="Resume").click(timeout=90_000)
    smoke.win(page, smoke.WINNING_CLICKS[1:])


def test_a_first_move_needs_none_of_the_rest_and_a_door_fetches_it(open_page, problems):
    problems.expect("ERR_FAILED", "NetworkError")
    asked = []

    def refuse(route):
        asked.append(route.request.resource_type)
        route.abort()

    page = open_page("#classic/expert", before=lambda page: page.route(REST, refuse))
    page.click(smoke.square(4, 4))
    expect(page.locator(smoke.square(4, 4))).to_have_attribute("data-state", "0")
    assert asked == ["fetch"]

    page.get_by_role("button", name="Settings").click()
    expect(page.locator("#notice")).to_contain_text(re.compile(r"rest-\w+\.bin broke off"))
    page.unroute(REST)
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()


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
