"""The service worker: play with no network, and releases that arrive whole or not at all."""

import json
import shutil
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from playwright.sync_api import Error, expect

from game.cli.hosting import CONTENTS
from tools.browsers import wait_until_ready
from tools.environment import ROOT
from tools.serving import SUB_PATH, SubPathHandler, serving
from tools.site.build import build

from . import smoke

CACHED = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
  async (name) => [name, (await (await caches.open(name)).keys()).map(({ url }) => url)])))"""
LOOK_FOR_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const { installing: worker } = await registration.update();
  await new Promise((done) => {
    worker.addEventListener("statechange", done);
    setTimeout(done, 60_000);
  });
  return worker.state;
}"""


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """A later release, whose markup and whose Python each mark the page as theirs."""
    root = tmp_path_factory.mktemp("sources")
    for folder in ("game", "static"):
        shutil.copytree(ROOT / folder, root / folder)
    shutil.copy(ROOT / "pyscript.toml", root)
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    (root / "index.html").write_text(page.replace("<html ", "<html data-new-page "), "utf-8")
    with (root / "game" / "web" / "main.py").open("a") as main:
        main.write('__import__("js").document.documentElement.dataset.newPython = ""\n')
    return build(root / "site", root)


@pytest.fixture
def host(site):
    """A host that can be given another release, break a download off, or be stopped."""
    host = SimpleNamespace(site=site, breaks=None, sent=[])

    class Handler(SubPathHandler):
        caching = "max-age=600"

        def translate_path(self, path):
            self.directory = str(host.site)
            del self.headers["If-Modified-Since"]  # Releases are swapped faster than dates tell.
            return super().translate_path(path.replace("/second-copy/", "/"))

        def copyfile(self, source, output):
            host.sent.append(self.path.removeprefix(SUB_PATH))
            output.write(source.read(1000 if host.breaks and host.breaks in self.path else -1))

    with ExitStack() as stack:
        host.url = stack.enter_context(serving(site, Handler))
        host.stop = stack.close
        yield host


@pytest.fixture
def visit(open_page, host):
    def visit(link=""):
        return cached(open_page(link, url=host.url, service_workers="allow"))

    return visit


def cached(page):
    page.wait_for_selector("html[data-offline]", state="attached", timeout=90_000)
    return page


def another_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    return cached(tab)


def go_offline(page, host):
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def release_of(page):
    wait_until_ready(page)
    marks = [page.locator(f"html[data-new-{part}]").count() for part in ("page", "python")]
    return {(0, 0): "old", (1, 1): "new"}.get(tuple(marks), "mixed")


def wait_for_new_release(page):
    arrived = page.locator("html[data-new-page][data-offline]")
    try:
        arrived.wait_for(state="attached", timeout=20_000)
    except Error:
        # A request that crosses a takeover wakes the old worker, and the new one waits for it.
        # Chromium stops it after 30 idle seconds, but never under a debugger.
        session = page.context.new_cdp_session(page)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")
        arrived.wait_for(state="attached", timeout=70_000)
    assert release_of(page) == "new"


def test_one_visit_caches_exactly_the_build_and_every_mode_plays_with_no_server(visit, host, site):
    page = visit()
    built = set((site / CONTENTS).read_text().split()) - {"service-worker.js", ".nojekyll"}
    built = {name for name in built if not name.startswith("languages/")}
    ((name, urls),) = page.evaluate(CACHED).items()
    assert name.startswith("surefoot")
    assert {url.removeprefix(host.url) or "index.html" for url in urls} == built

    go_offline(page, host)
    page = another_tab(page, host.url + "index.html?from=a-friend" + smoke.LINK)
    smoke.win(page)
    for link in ("#daily", "#campaign/1"):
        page.goto(host.url + link)
        page.reload()
        wait_until_ready(page)
        page.click("#board [data-start]")
        expect(page.locator("#board [data-state='0']").first).to_be_visible()
    page.goto(host.url + "#puzzle/liar/30")
    expect(page.locator("#title")).to_have_text("Liar 30")
    page.get_by_role("button", name="Help").click()
    expect(page.get_by_role("dialog")).to_contain_text("chord")


def test_packs_and_daily_puzzles_that_were_never_opened_play_offline(open_page, site):
    with serving(site) as url:
        page = cached(open_page(url=url, service_workers="allow"))
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for link in ("puzzle/knight/9", "daily/puzzle"):
        page.goto("about:blank")
        page.goto(f"{url}#{link}")
        wait_until_ready(page)
        expect(page.locator("#board[data-slips]")).to_be_visible()
        expect(page.locator("#notice")).to_be_hidden()


def test_the_game_can_be_installed(visit, site):
    session = (page := visit()).context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    description = json.loads(manifest["data"])
    # An installed game is known by this, so it never changes. An `id` cannot name a sub-path.
    assert manifest["manifest"]["id"] == page.url.partition("#")[0] + "index.html"
    assert description["display"] == "standalone"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in description["icons"]}
    assert all((site / icon["src"]).is_file() for icon in description["icons"])
    assert f'"theme-color" content="{description["theme_color"]}"' in (
        site / "index.html"
    ).read_text("utf-8")


def test_a_release_waits_for_the_field_and_leaves_the_runtime_alone(visit, host, next_site):
    page = visit(smoke.LINK)
    smoke.open_squares(page, smoke.WINNING_CLICKS[:1])
    host.site, host.sent = next_site, []
    assert page.evaluate(LOOK_FOR_RELEASE) == "installed"
    assert not [name for name in host.sent if name.startswith(("pyodide", "pyscript-0", "python"))]
    page.wait_for_selector("html[data-release-waiting]", state="attached")
    update = page.get_by_role("button", name="Update")
    expect(update).to_be_hidden()

    other = another_tab(page, host.url + "#classic/beginner")
    assert release_of(other) == "old"
    go_offline(page, host)
    smoke.win(page, smoke.WINNING_CLICKS[1:])
    update.click()
    wait_for_new_release(page)
    assert len(page.evaluate(CACHED)) == 1

    # The other tab plays on, whole, until it is told to follow.
    assert release_of(other) == "old"
    other.get_by_role("button", name="Statistics").click()
    expect(other.get_by_role("dialog")).to_be_visible()
    other.keyboard.press("Escape")
    other.get_by_role("button", name="Update").click()
    wait_for_new_release(other)


def test_a_broken_release_leaves_no_trace_and_a_whole_one_is_taken_at_the_next_visit(
    visit, host, next_site
):
    page = visit()
    before = page.evaluate(CACHED)
    host.site, host.breaks = next_site, "/game-"
    assert page.evaluate(LOOK_FOR_RELEASE) == "redundant"
    assert page.evaluate(CACHED) == before
    page.reload()
    assert release_of(page) == "old"

    host.breaks = None
    page.evaluate("() => dispatchEvent(new Event('online'))")
    page.wait_for_selector("html[data-release-waiting]", state="attached")
    page.reload(wait_until="commit")
    wait_for_new_release(page)


def test_two_copies_on_one_origin_keep_their_own_caches(visit, host, next_site):
    outer = visit()
    inner = another_tab(outer, host.url + "second-copy/")
    host.site = next_site
    assert outer.evaluate(LOOK_FOR_RELEASE) == "installed"
    outer.get_by_role("button", name="Update").click()
    wait_for_new_release(outer)
    assert len(outer.evaluate(CACHED)) == 2
    go_offline(outer, host)
    inner.reload()
    assert release_of(inner) == "old"


def test_a_cache_that_another_site_emptied_is_filled_again(visit):
    page = visit()
    before = page.evaluate(CACHED)
    page.evaluate("(name) => caches.delete(name)", *before)
    page.reload()
    after = cached(page).evaluate(CACHED)
    assert {name: set(urls) for name, urls in after.items()} == {
        name: set(urls) for name, urls in before.items()
    }


def quirky(redirects=None, has_folder_index=True):
    class Handler(SubPathHandler):
        def do_GET(self):
            name = self.path.removeprefix(SUB_PATH)
            if name in (redirects or {}):
                self.send_response(302)
                self.send_header("Location", SUB_PATH + redirects[name])
                return self.end_headers()
            return super().do_GET() if name or has_folder_index else self.send_error(404)

    return Handler


@pytest.mark.parametrize(
    "handler",
    [quirky({"": "index.html"}), quirky({"index.html": ""}), quirky(has_folder_index=False)],
    ids=["folder to page", "page to folder", "no folder index"],
)
def test_a_host_with_one_address_for_the_page_plays_offline_at_both(open_page, site, handler):
    with serving(site, handler) as url:
        page = cached(open_page("index.html", url=url, service_workers="allow"))
        start = json.loads((site / "manifest.webmanifest").read_bytes())["start_url"]
        assert page.request.get(url + start).ok
    page.goto(url + "index.html")
    expect(page.locator("#window").last).to_be_visible()
    page.goto(url + smoke.LINK)
    wait_until_ready(page)


UNTIL_TAKEN_OVER = """async () => {
  const { waiting, active } = await navigator.serviceWorker.getRegistration();
  const worker = waiting ?? active;
  await new Promise((done, fail) => {
    (worker.onstatechange = () => worker.state === "activated" && done())();
    setTimeout(() => fail(new Error(`the worker is still ${worker.state}`)), 20_000);
  });
}"""
# The fault of release 1.0's worker, and its name for a cache.
KEEPS_A_REDIRECT = b"""
const { scope } = registration;
const keep = async () => (await caches.open(`surefoot ${scope} old`)).add(scope);
oninstall = (event) => event.waitUntil(keep());
onactivate = () => clients.claim();
onfetch = (event) => event.request.mode === "navigate" && event.respondWith(caches.match(scope));
"""


def test_a_player_whom_a_redirect_locked_out_is_freed(open_page, problems, site):
    problems.expect("ERR_FAILED", "redirect", "/favicon.ico")  # a text file names no icon
    workers = [KEEPS_A_REDIRECT]

    class Handler(quirky({"": "index.html"})):
        def do_GET(self):
            if not (workers and self.path.endswith("service-worker.js")):
                return super().do_GET()
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            self.end_headers()
            return self.wfile.write(workers[0])

    with serving(site, Handler) as url:
        # Not the game, whose messages would keep the old worker busy for ever under a debugger.
        left_open = open_page("licences.txt", url=url, wait=False, service_workers="allow")
        left_open.evaluate("() => { navigator.serviceWorker.register('service-worker.js'); }")
        left_open.wait_for_function("() => navigator.serviceWorker.controller")
        page = left_open.context.new_page()
        with pytest.raises(Error, match="ERR_FAILED"):
            page.goto(url)
        page.close()  # the browser's error page would try again by itself
        workers.clear()
        assert left_open.evaluate(LOOK_FOR_RELEASE) != "redundant"
        left_open.evaluate(UNTIL_TAKEN_OVER)
        page = left_open.context.new_page()
        page.goto(url, wait_until="domcontentloaded")
        wait_until_ready(page)
