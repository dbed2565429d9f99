"""Divides a manuscript into sections, by their numbers or their headings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from authoring.interchange.manuscripts.document import Line, Prose
from authoring.interchange.manuscripts.jumps import (
    NUMBER,
    Jump,
    Phrases,
    jumps_to_any_name,
    jumps_to_next,
    name_key,
    number_of,
)
from authoring.interchange.manuscripts.numbers import Start, numbered_starts

_NUMBER_FOLLOWS = re.compile(r"[^.!?;]{0,15}\d")
_LONGEST_NAME = 60


@dataclass(eq=False)
class Section:
    number: str = ""
    title: str = ""
    lines: list[Line] = field(default_factory=list)
    """The first is its heading, if it has one, with only what of that is story."""

    @property
    def name(self) -> str:
        return self.number or self.title

    @cached_property
    def paragraphs(self) -> list[Line]:
        return list(paragraphs(self.lines))


def paragraphs(lines: list[Line]) -> Iterator[Line]:
    groups: list[list[Line]] = []
    for line in lines:
        if line.prose and line.continues and groups:
            groups[-1].append(line)
        elif line.prose:
            groups.append([line])
    for group in groups:
        yield replace(group[0], prose=Prose.unwrapped([line.prose for line in group]))


class Outline:
    """`front` is whatever comes before the first section."""

    def __init__(self, lines: list[Line], phrases: Phrases) -> None:
        self.lines, self.phrases = lines, phrases
        self.headings = {name_key(line.text): at for at, line in reversed(list(enumerate(lines))) if line.level}
        self.anchors = {anchor: at for at, line in reversed(list(enumerate(lines))) for anchor in line.anchors}
        self.names: dict[str, int] = {}
        self.found: dict[Prose, list[Jump]] = {}
        texts = [each.prose for each in paragraphs(lines)]
        jumps = [jump for text in texts for jump in phrases.jumps(text, lambda _: True)]
        wanted = {jump.name for jump in jumps if not jump.anchor or self._line_of(jump) is None}
        linked = {at for jump in jumps if (at := self._line_of(jump)) is not None}
        starts = {start.at: start for start in numbered_starts(lines, phrases, wanted, linked)}
        self.names = {name_key(start.title): at for at, start in starts.items() if start.title}
        self.names |= self.headings if starts or len(self.headings) > 1 else self._lines_like_headings()
        self.names = {key: at for key, at in self.names.items() if key and not key.isdigit()}
        named = [jump for text in texts if self.names for jump in phrases.jumps(text, lambda _: False, self.names)]
        linked |= {at for jump in named if (at := self._line_of(jump)) is not None}
        headed = self._headed(starts, linked)
        self.front, *self.sections = self._divided({at: Start(at, "", lines[at].text) for at in headed} | starts)
        # A stray number at the very end, such as a last page's, is no second section of that number.
        *others, last = self.sections or [self.front]
        if last.number and not last.paragraphs and last.number in (section.number for section in others):
            self.sections.pop()
        self.numbered = {section.number: section for section in reversed(self.sections) if section.number}
        self.leads_by_name = not self.numbered and any(not jump.anchor for jump in named)
        self.next_numbers = {
            line.prose: following.number
            for section, following in pairwise(each for each in self.sections if each.number)
            for line in section.paragraphs
        }

    def _line_of(self, jump: Jump) -> int | None:
        if not jump.anchor:
            return self.names.get(name_key(jump.name))
        return self.anchors.get(jump.anchor, self.headings.get(name_key(jump.anchor)))

    def _lines_like_headings(self) -> dict[str, int]:
        """Where there are no styles, a short line that is no sentence."""
        return {
            name_key(line.text): at
            for at, line in reversed(list(enumerate(self.lines)))
            if len(line.text) <= _LONGEST_NAME
            and not (line.continues or line.series or re.search(r"""[.!?,;…]['"’”»)]?$""", line.text))
        }

    def _headed(self, numbered: dict[int, Start], linked: set[int]) -> set[int]:
        """The lines with no number that start a section: those that something leads to, and their like."""
        lines = self.lines
        named = set(self.names.values())
        led_to = {
            at
            for at in linked - set(numbered)
            if lines[at].level or at in named or (not numbered and _is_title(lines[at]))
        }
        if numbered:
            # Rules and background stay together before the first section, whatever leads to them.
            first, level = min(numbered), lines[min(numbered)].level
            later = {at for at, line in enumerate(lines) if at > first and 0 < line.level <= level}
            return {at for at in led_to if at > first} | later
        if deepest := max((lines[at].level for at in led_to), default=0):
            return led_to | {at for at, line in enumerate(lines) if 0 < line.level <= deepest}
        looks = {_look(lines[at]) for at in led_to}
        return led_to | {at for at in self._lines_like_headings().values() if _look(lines[at]) in looks}

    def _divided(self, starts: dict[int, Start]) -> list[Section]:
        sections = [Section()]
        self.owners: list[Section] = []
        for at, line in enumerate(self.lines):
            if start := starts.get(at):
                sections.append(Section(start.number, " ".join(start.title.split())))
                line = Line(start.rest, asides=line.asides, level=0 if start.rest else line.level)
            sections[-1].lines.append(line)
            self.owners.append(sections[-1])
        return sections

    def jumps(self, prose: Prose) -> list[Jump]:
        if prose not in self.found:
            # A link to the rules in mid-sentence is no way on.
            jumps = [
                jump
                for jump in self.phrases.jumps(prose, self.numbered.__contains__, self.names)
                if self.target(jump) is not self.front or jump.end - jump.start > len(prose.text) - 3
            ]
            others = [
                *(jumps_to_next(prose.text, self.next_numbers[prose]) if prose in self.next_numbers else ()),
                *(jumps_to_any_name(prose.text) if self.leads_by_name else ()),
            ]
            apart = [
                each for each in others if all(each.stop <= jump.start or jump.stop <= each.start for jump in jumps)
            ]
            # In “go on to the next page (turn to 8)”, the number says it already.
            self.found[prose] = sorted(
                jumps + [each for each in apart if not _NUMBER_FOLLOWS.match(prose.text, each.stop)]
            )
        return self.found[prose]

    def jumps_in(self, section: Section) -> list[Jump]:
        return [jump for line in section.paragraphs for jump in self.jumps(line.prose)]

    def target(self, jump: Jump) -> Section | str:
        """A section, or the name of one that isn't there. A link counts for more than the number that it shows."""
        if (at := self._line_of(jump)) is not None:
            return self.owners[at]
        # A word processor's own bookmarks start with an underscore, and their digits mean nothing.
        anchor = "" if jump.anchor.startswith("_") else jump.anchor
        for written in (anchor, jump.name):
            if found := re.fullmatch(rf"[^\W\d]*[\s§#-]*({NUMBER})\.?", written):
                return self.numbered.get(number_of(found[1]), number_of(found[1]))
        return anchor or jump.name


def _is_title(line: Line) -> bool:
    return 0 < len(line.text) <= _LONGEST_NAME and not line.text.endswith(".")


def _look(line: Line) -> tuple[bool, bool]:
    return line.text.isupper(), all(style.bold for style in line.prose.styles)
