"""The stories in a Twee 3 file, a published HTML page, or a Twine archive."""

import json
import os
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from authoring.base.errors import StorydeckError
from authoring.base.spans import Source, Span
from authoring.base.words import brief
from authoring.language.syntax.files import fault, guess_remarks, read_source

TWEE_SUFFIXES = (".twee", ".tw", ".twee3", ".tw3")
REPEATED = " (again)"
"""Added to the name of a passage that has the same as an earlier one."""
_NO_SOURCES = ("node_modules", "storyformats", "story-formats", "dist", "build")
# A published page may carry its pictures inside it.
_LARGEST_FILE = 100_000_000
_HEADER = re.compile(r"::[^\S\n]*((?:\\.|[^\\\[{])*)(?:\[((?:\\.|[^\\\]])*)\])?\s*(.*)")


class Passage(NamedTuple):
    name: str
    tags: list[str]
    text: str


@dataclass
class Story:
    title: str
    format: str | None = None
    start: str | None = None
    passages: list[Passage] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def stories_at(path: Path, encoding: str | None = None) -> list[Story]:
    if not path.is_dir():
        source = read_source(path, path.name, most=_LARGEST_FILE, saved_as=encoding)
        stories = read_stories(source)
        for story in stories:
            story.warnings += guess_remarks(source)
        return stories
    story, files = Story(path.resolve().name), _source_files(path)
    for file in files:
        name = file.relative_to(path).as_posix()
        source = read_source(file, name, most=_LARGEST_FILE, saved_as=encoding)
        story.warnings += guess_remarks(source)
        text = re.sub(r"\r\n?", "\n", source.text)
        if file.suffix.lower() == ".js":
            story.passages.append(Passage(name, ["script"], text))
        else:
            _read_twee(text, story, f" of {name}")
    if all("script" in passage.tags for passage in story.passages):
        raise StorydeckError(f"{path} has no Twee passages. Name a file, or a folder with .twee or .tw files.")
    return [story]


def _source_files(folder: Path) -> list[Path]:
    """As Tweego would take them, but for tools and story formats. A story that is built there is left out too."""
    found = []
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(each for each in folders if not each.startswith(".") and each.lower() not in _NO_SOURCES)
        files = [Path(root, name) for name in sorted(names) if not name.startswith(".")]
        found += [each for each in files if each.suffix.lower() in (*TWEE_SUFFIXES, ".js") and each.is_file()]
    return found


def read_stories(source: Source) -> list[Story]:
    text = re.sub(r"\r\n?", "\n", source.text)
    holds_story_data = not re.match(r"\s*::", text) and "<tw-storydata" in text
    if source.path.suffix.lower() in (".html", ".htm") or holds_story_data:
        parser = _StoryParser()
        parser.feed(text)
        stories = parser.stories
    else:
        stories = [_read_twee(text, Story(source.path.stem))]
    if not any(story.passages for story in stories):
        fix = "Use Twine 2's “Publish to File” or “Archive”, or Twee 3, whose passages start with `:: Name`."
        raise fault("syntax", f"{source.name} has no Twine passages", Span(source), fix)
    return stories


def _read_twee(text: str, story: Story, of_file: str = "") -> Story:
    before, *chunks = re.split(r"(?m)^(?=::)", text)
    if before.strip():
        story.warnings.append(f"Text before the first passage{of_file} is left out: {brief(before)}")
    for chunk in chunks:
        line, _, body = chunk.partition("\n")
        header = _HEADER.fullmatch(line)
        assert header
        name, tags = (re.sub(r"\\(.)", r"\1", part or "").strip() for part in header.groups()[:2])
        body = re.sub(r"(?m)^\\(?=\\*::)", "", body).rstrip()
        if header[3] and _json(header[3]) is None:
            ending = brief(header[3])
            story.warnings.append(f"The header of “{brief(name)}” ends in something that isn't JSON: {ending}")
        if name == "StoryTitle":
            story.title = body.strip() or story.title
        elif name == "StoryData":
            _read_story_data(body, story)
        else:
            story.passages.append(Passage(name, tags.split(), body))
    return story


def _json(text: str) -> dict[str, object] | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _read_story_data(text: str, story: Story) -> None:
    about = _json(text)
    if about is None:
        story.warnings.append("StoryData isn't valid JSON, so the format and the start were picked out of it by eye.")
        about = dict(re.findall(r'"(format|start)"\s*:\s*"([^"\n]*)"', text))
    story.format, story.start = (str(about[key]) if about.get(key) else None for key in ("format", "start"))


class _StoryParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.stories: list[Story] = []
        self.start_pid = ""
        self.open: tuple[str, Passage, list[str]] | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {key: value or "" for key, value in attrs}
        if self.open:
            self.handle_data(self.get_starttag_text() or "")
        elif tag == "tw-storydata":
            self.stories.append(Story(values.get("name") or "Story", values.get("format") or None))
            self.start_pid = values.get("startnode", "")
        elif self.stories and tag == "tw-passagedata":
            self.open = tag, Passage(values.get("name", ""), values.get("tags", "").split(), ""), []
            if values.get("pid") == self.start_pid:
                self.stories[-1].start = self.open[1].name
        elif self.stories and values.get("id") in ("twine-user-script", "twine-user-stylesheet"):
            kind = values["id"].removeprefix("twine-user-")
            self.open = tag, Passage(f"Story {kind}", [kind], ""), []

    def handle_data(self, data: str) -> None:
        if self.open:
            self.open[2].append(data)

    def handle_endtag(self, tag: str) -> None:
        if self.open and tag == self.open[0]:
            self.stories[-1].passages.append(self.open[1]._replace(text="".join(self.open[2]).rstrip()))
            self.open = None
        else:
            self.handle_data(f"</{tag}>")

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        """Some Pythons raise on an unknown `<![...`, which a browser takes for a comment."""
        return self.parse_bogus_comment(i)
