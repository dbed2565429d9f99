"""Plays a story in its real story format, in Chromium."""

import html
import os
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.browser import CHROMIUM
from tests.support.games import ROOT

SHARED = Path(os.environ.get("STORYDECK_SHARED", ROOT.parent / "shared"))
IS_AVAILABLE = bool(CHROMIUM) and (SHARED / "twine" / "engines").is_dir()


@contextmanager
def offline_page():
    """Stories bring their own scripts and pictures, so nothing may leave the page."""
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
        context = playwright.chromium.launch(executable_path=CHROMIUM, args=flags).new_context(offline=True)
        context.add_init_script("localStorage.clear(); sessionStorage.clear();")
        context.add_init_script(path=Path(__file__).with_name("in_page.js"))
        yield context.new_page()


def published(story, format):
    template = next((SHARED / "twine" / "engines").glob(f"{format.lower()}-*.html")).read_text(encoding="utf-8")
    script = "\n".join(each.text for each in story.passages if "script" in each.tags)
    passages = [each for each in story.passages if not {"script", "stylesheet"} & set(each.tags)]
    start = [each.name for each in passages].index(story.start or "Start") + 1
    data = "".join(
        f'<tw-passagedata pid="{pid}" name="{html.escape(name)}" tags="{html.escape(" ".join(tags))}">'
        f"{html.escape(text)}</tw-passagedata>"
        for pid, (name, tags, text) in enumerate(passages, 1)
    )
    head = (
        f'<tw-storydata name="Story" startnode="{start}" ifid="D674C58C-DEFA-4F70-B7A2-27742230C0FC" options="" hidden>'
        '<style role="stylesheet" id="twine-user-stylesheet" type="text/twine-css"></style>'
        f'<script role="script" id="twine-user-script" type="text/twine-javascript">{script}</script>'
    )
    return template.replace("{{STORY_NAME}}", "Story").replace("{{STORY_DATA}}", f"{head}{data}</tw-storydata>")


class Engine:
    """`view` is what the reader sees: `links`, `broken` links, `text`, `errors`, and a `turn` that a passage keeps."""

    def __init__(self, page, story, format, folder):
        self.page, self.file, self.plays = page, folder / "published.html", 0
        self.file.write_text(published(story, format), encoding="utf-8")

    def restart(self):
        self.plays += 1
        self.page.goto(f"{self.file.as_uri()}?{self.plays}")
        self.wait(200)
        self.wait(400)

    def wait(self, milliseconds):
        self.view = self.page.evaluate("time => reader.wait(time)", milliseconds)

    def enter(self):
        self.view = self.page.evaluate("reader.enter()")

    def click(self, index):
        self.view = self.page.evaluate("index => reader.click(index)", index)
