"""Headless Chromium for tests. Import both fixtures: `from support.browser import browser, page`."""

import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def open_chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


# Playwright holds an event loop while it runs, so a wider scope would break other modules' `asyncio.run`.
@pytest.fixture(scope="module")
def browser():
    pytest.importorskip("playwright")
    if not CHROMIUM:
        pytest.skip("Chromium is not on PATH")
    with open_chromium() as chromium:
        yield chromium


@pytest.fixture
def page(browser):
    """A tab that reaches only files and loopback.

    `page.errors` lists script errors and dialogs, and `page.blocked` the requests for anything else.
    """
    tab = browser.new_page(viewport={"width": 1280, "height": 900}, reduced_motion="reduce")
    tab.errors, tab.blocked = [], []

    def block(route):
        tab.blocked.append(route.request.url)
        route.abort()

    def dismiss(dialog):
        tab.errors.append(f"dialog: {dialog.message}")
        dialog.dismiss()

    tab.route(lambda url: urlsplit(url).hostname not in (None, "127.0.0.1"), block)
    tab.on("pageerror", lambda error: tab.errors.append(str(error)))
    tab.on("dialog", dismiss)
    yield tab
    tab.close()
