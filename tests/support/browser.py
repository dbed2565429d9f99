"""What the tests of pages share."""

import shutil
from contextlib import contextmanager

import pytest

import authoring
from tests.support.games import ROOT

# The headless shell has no windows, and so opens a page in a third of the time.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium") or shutil.which("chromium-browser")
_AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
_OWN_ADDRESSES = ("file:", "data:", "blob:", "http://127.0.0.1")


@contextmanager
def watched_context(browser, **options):
    """Fails on any script error, dialog, refused content or request beyond this machine, in any of its tabs.

    A test that causes one on purpose takes it out of `context.trouble`.
    """
    context = browser.new_context(**{"viewport": {"width": 1200, "height": 800}} | options)
    trouble = context.trouble = []
    context.on("weberror", lambda failure: trouble.append(failure.error.stack or failure.error.message))
    context.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    context.on("request", lambda sent: sent.url.startswith(_OWN_ADDRESSES) or trouble.append(sent.url))
    context.on("console", lambda said: "Content Security Policy" in said.text and trouble.append(said.text))
    try:
        yield context
    finally:
        context.close()
    assert not trouble, "\n".join(trouble)


def opened(page, folder, name="index.html"):
    authoring.build(folder, folder.parent / "out")
    page.goto((folder.parent / "out" / name).as_uri())
    return page


def assert_accessible(page):
    """axe-core finds nothing serious or critical in the page as it stands."""
    if not _AXE.exists():
        pytest.skip("axe-core isn't installed, so accessibility wasn't tested. `make test` installs it.")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    violations = page.evaluate("async () => (await axe.run({resultTypes: ['violations'], preload: false})).violations")
    serious = [
        f"{violation['id']}: {node['target']} {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n".join(serious)
