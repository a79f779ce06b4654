"""Opens the built site in Chromium, and fails any test in which the page goes wrong."""

import re
from urllib.parse import urlsplit

import pytest

from tools.browsers import chromium, wait_until_ready
from tools.serving import serving

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`));
"""


class Problems:
    """Console errors, uncaught exceptions, policy violations and requests to other origins."""

    def __init__(self):
        self.seen = []
        self._expected = []

    def expect(self, *patterns):
        """Lets through the problems in which one of these regular expressions is found."""
        self._expected += patterns

    def unexpected(self):
        return [
            problem
            for problem in self.seen
            if not any(re.search(pattern, problem) for pattern in self._expected)
        ]

    def watch(self, context, site_url):
        def on_console(message):
            if message.type == "error":
                self.seen.append(f"console: {message.text} ({message.location['url']})")

        def on_request(request):
            url = urlsplit(request.url)
            if url.netloc and url.netloc != urlsplit(site_url).netloc:
                self.seen.append(f"another origin: {request.url}")

        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda event: self.seen.append(f"uncaught: {event.error}"))


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    # A test's page is gone before optimising its WebAssembly could pay for itself.
    with chromium("--disable-gpu", "--js-flags=--liftoff-only", light=True) as browser:
        yield browser


@pytest.fixture
def problems():
    problems = Problems()
    yield problems
    assert not problems.unexpected(), "\n".join(problems.unexpected())


@pytest.fixture
def open_page(browser, site_url, problems):
    """Opens a link such as "#classic/expert" in a new context, made with the options given.

    `before(page)` runs ahead of the visit, and `url` names another server. Service workers are
    blocked unless `service_workers="allow"`. For a second tab, use `page.context.new_page()`.
    """
    contexts = []

    def open_page(link="", *, before=None, wait=True, url=site_url, **context_options):
        usual = {"service_workers": "block", "locale": "en-GB"}
        context = browser.new_context(**usual | context_options)
        contexts.append(context)
        problems.watch(context, url)
        page = context.new_page()
        if before:
            before(page)
        page.goto(url + link, wait_until="domcontentloaded")
        if wait:
            wait_until_ready(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
