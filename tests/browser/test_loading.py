"""The loader: what a player sees while Python arrives, and when it cannot."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tools.browsers import wait_until_ready
from tools.environment import ROOT
from tools.serving import SubPathHandler, serving

from . import smoke

SLOWLY = {"timeout": 60_000}


def expect_failure(page, words):
    expect(page.locator("html")).to_have_attribute("data-failed", "", **SLOWLY)
    expect(page.locator("#notice")).to_contain_text(words)
    expect(page.get_by_role("button", name="Retry")).to_be_visible()


def answering(pattern, **response):
    return lambda page: page.route(re.compile(pattern), lambda route: route.fulfill(**response))


@pytest.fixture
def trickle(site):
    """A server that sends the next quarter of the WebAssembly each time it is told to."""
    quarters = threading.Semaphore(0)

    class Trickling(SubPathHandler):
        def copyfile(self, source, output):
            if not self.path.endswith(".wasm"):
                return output.write(source.read())
            content = source.read()
            size = len(content) // 4 + 1
            for start in range(0, len(content), size):
                quarters.acquire(timeout=120)
                output.write(content[start : start + size])
            return None

    with serving(site, Trickling) as url:
        yield url, quarters.release
        quarters.release(4)


def wait_for_progress(page, least):
    page.wait_for_function(
        "(least) => document.getElementById('loading-bar').value > least", arg=least
    )
    return page.locator("#loading-bar").evaluate("(bar) => bar.value")


def test_a_slow_download_shows_true_progress_and_is_no_failure(open_page, trickle):
    url, send_quarter = trickle
    page = open_page(
        "#classic/expert", url=url, wait=False, before=lambda page: page.clock.install()
    )
    for quarter in (1, 2, 3):
        send_quarter()
        assert wait_for_progress(page, quarter / 4) < quarter / 4 + 0.15
        page.clock.run_for(10_000)
    expect(page.locator("#notice")).to_be_hidden()
    send_quarter()
    wait_until_ready(page)
    expect(page.locator("#loading")).to_be_hidden()


def test_a_stalled_download_says_so_and_may_still_recover(open_page, trickle):
    url, send_quarter = trickle
    page = open_page(url=url, wait=False, before=lambda page: page.clock.install())
    send_quarter()
    wait_for_progress(page, 0.25)
    while not page.locator("html[data-failed]").count():
        assert page.evaluate("performance.now()") < 200_000
        page.clock.run_for(25_000)
    expect_failure(page, "nothing is arriving")
    send_quarter(3)
    page.wait_for_selector("html[data-ready]:not([data-failed])", **SLOWLY)
    expect(page.locator("#notice")).to_be_hidden()


@pytest.mark.parametrize(
    "file",
    [
        "pyodide.asm.wasm",
        "runtime-",
        "game-",
        "core-",
        "main-\\w+.py",
        "main-\\w+.css",
    ],
)
def test_a_missing_file_is_named(open_page, problems, file):
    problems.expect("")
    page = open_page(wait=False, before=answering(f"/{file}[^/]*$", status=404))
    expect_failure(page, re.compile(f"404 for the file {file}"))


@pytest.mark.parametrize("file", ["pyodide.asm.wasm", "core.js"])
def test_a_wrong_type_is_named(open_page, problems, site, file):
    problems.expect("")
    wrong = answering(file, path=next(site.rglob(file)), content_type="application/octet-stream")
    page = open_page(wait=False, before=wrong)
    expect_failure(page, f"{file} with the MIME type “application/octet-stream”")


def test_a_host_that_answers_with_its_own_page_is_found_out(open_page, problems):
    problems.expect("")
    page = open_page(wait=False, before=answering(r"/game-\w+\.bin", body="<h1>Welcome</h1>"))
    expect_failure(page, "arrived damaged")


def test_retry_starts_the_game_once_the_connection_is_back(open_page, problems):
    problems.expect("ERR_FAILED")
    page = open_page(
        smoke.LINK,
        wait=False,
        before=lambda page: page.route("**/*.wasm", lambda route: route.abort(), times=1),
    )
    expect_failure(page, "broke off")
    expect(page.locator("#loading")).to_be_hidden()
    page.get_by_role("button", name="Retry").click()
    page.wait_for_selector("html[data-ready]", **SLOWLY)
    smoke.win(page)


def test_a_browser_without_webassembly_is_told(open_page, problems):
    problems.expect("WebAssembly")
    page = open_page(
        wait=False, before=lambda page: page.add_init_script("delete window.WebAssembly")
    )
    expect_failure(page, "needs WebAssembly")


def test_an_exception_at_the_start_is_shown_as_text(open_page, problems):
    problems.expect("ValueError")
    raises = "raise ValueError('<b>no</b>')\n"
    page = open_page(wait=False, before=answering(r"/main-\w+\.py", body=raises))
    expect_failure(page, "could not start: ValueError: <b>no</b>")


def test_a_page_opened_from_disk_says_how_to_run_it(open_page, problems, site):
    problems.expect("")
    page = open_page(url=(site / "index.html").as_uri(), wait=False)
    expect_failure(page, "from a file on disk")
    expect(page.get_by_text("not the built game")).to_have_count(0)
    page.goto((ROOT / "index.html").as_uri())
    expect(page.get_by_text("not the built game")).to_be_visible()


def test_a_browser_that_lacks_a_feature_is_too_old(open_page, problems):
    problems.expect("")
    page = open_page(wait=False, before=lambda page: page.add_init_script("delete WebAssembly.Tag"))
    expect_failure(page, re.compile(r"too old.*Firefox 112"))


def test_a_browser_that_cannot_compile_the_runtime_is_too_old(open_page, problems, site):
    problems.expect("")
    wasm = next(site.rglob("*.wasm")).read_bytes()
    of_a_later_version = wasm[:4] + b"\x02" + wasm[5:]
    newer = answering(r"\.wasm", body=of_a_later_version, content_type="application/wasm")
    expect_failure(open_page(wait=False, before=newer), "too old")


def test_a_script_that_is_cut_off_is_the_one_named(open_page, problems, site):
    problems.expect("")

    class Cutting(SubPathHandler):
        def copyfile(self, source, output):
            is_cut = "/core-" in self.path
            output.write(source.read(5000 if is_cut else -1))

    with serving(site, Cutting) as url:
        expect_failure(
            open_page(url=url, wait=False), re.compile(r"download of core-\w+\.js broke off")
        )


def test_the_policy_stops_scripts_in_markup_and_other_origins(open_page, problems):
    problems.expect("Content Security Policy", "CSP violation")
    page = open_page()
    policy = page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert not re.search(r"'unsafe-|\*|https?:|blob:", policy)
    with page.expect_console_message(lambda message: "CSP violation: script-src" in message.text):
        page.evaluate("""() => document.body.append(
            Object.assign(document.createElement("script"), {text: "window.ran = true"}))""")
    assert page.evaluate("() => window.ran") is None
