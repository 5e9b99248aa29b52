"""The system's Chromium, driven by Playwright, and a real server for it to visit."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.visiting import Visitor
from tests.servers import serving

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    """One per file: Playwright keeps an event loop running, which must not outlive the tests that need it."""
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if not path:
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A phone-sized page, with storage of its own."""
    context = browser.new_context(viewport={"width": 390, "height": 844})
    yield context.new_page()
    context.close()


@pytest.fixture(scope="session")
def server():
    with serving(workers=1, write_limit="off") as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens pages, each in a browser of its own. The test fails on a script error or a request to another host."""
    visitor = Visitor(browser, server.url)
    yield visitor.open
    visitor.close()
    assert visitor.faults == []
