import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import CHROMIUM, watched_context

expect.set_options(timeout=20_000)


# Not for the session, since Playwright's event loop must be gone before another test starts one.
@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium isn't installed, so the pages weren't tested")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])


@pytest.fixture
def page(browser):
    """Fails the test on any script error. `page.context.new_page()` is a second tab, watched in the same way."""
    with watched_context(browser) as context:
        yield context.new_page()


@pytest.fixture(scope="package")
def shared_tab(browser):
    with watched_context(browser) as context:
        yield context.new_page()


@pytest.fixture
def tab(shared_tab):
    """Like `page`, but much cheaper, for a test that opens a page from disk and sets nothing up in the browser."""
    yield shared_tab
    shared_tab.evaluate("localStorage.clear()")
    trouble, shared_tab.context.trouble[:] = list(shared_tab.context.trouble), []
    assert not trouble, "\n".join(trouble)
