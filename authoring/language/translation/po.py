"""Reads and writes gettext's PO files, keeping every line that a translator wrote.

Babel quotes, unquotes and wraps the strings. Its whole-file reader and writer would drop repeated entries and unknown
headers, cut the ends off a string that lacks a quote, and rewrap comments, so the lines are kept here.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import dropwhile

from babel.messages.pofile import normalize, unescape

from authoring.base.spans import Source, Span
from authoring.language.findings import FaultsError
from authoring.language.syntax.files import fault
from authoring.language.translation.texts import ROLE

FORMAT = 1
_FORMAT_HEADER = re.compile(r"(?m)^X-Storydeck-Format: *([0-9]{1,9})")
_LINE = re.compile(r"[^\r\n]+")
_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[[0-9]{1,2}\])?)(?![\w\[])\s*")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_MAY_FOLLOW = {
    "msgctxt": ("msgid",),
    "msgid": ("msgstr", "msgid_plural"),
    "msgid_plural": ("msgstr[0]",),
}
_WIDTH = 79


@dataclass(eq=False)
class Entry:
    """One text with its translation.

    `lines` are its keywords and strings as written, which are kept until one of the strings changes.
    `comments` are the translator's whole lines, with any `#.` of theirs. `notes` (`#.`) and `places` (`#:`) are ours.
    `previous` (`#|`) is the text that was translated, where that has changed since.
    """

    context: str | None = None
    source: str = ""
    translation: str = ""
    comments: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    previous: str | None = None
    is_obsolete: bool = False
    is_plural: bool = False
    lines: list[str] = field(default_factory=list)
    span: Span | None = None
    """Of its translation."""

    @property
    def is_header(self) -> bool:
        return not self.source and self.context is None and not self.is_obsolete

    @property
    def is_fuzzy(self) -> bool:
        return "fuzzy" in self.flags

    @property
    def has_work(self) -> bool:
        return bool(self.translation or self.comments or self.is_plural)

    def reworded(self, context: str | None, source: str, translation: str) -> "Entry":
        if (context, source, translation) == (self.context, self.source, self.translation):
            return replace(self)
        return replace(self, context=context, source=source, translation=translation, lines=[])

    def set_aside_as(self, context: str) -> "Entry":
        """An obsolete copy under another context. Its other lines stay, since they alone hold any plural forms."""
        rest = list(dropwhile(lambda line: not line.startswith("msgid"), self.lines))
        lines = [*_quoted("msgctxt", context), *rest] if rest else []
        return replace(self, context=context, is_obsolete=True, places=[], lines=lines)


@dataclass
class PoFile:
    """A whole file. `closing` are the comments after the last entry."""

    entries: list[Entry] = field(default_factory=list)
    header: Entry | None = None
    closing: list[str] = field(default_factory=list)
    line_end: str = "\n"

    def __str__(self) -> str:
        entries = [self.header, *self.entries] if self.header else self.entries
        blocks = [*(list(_lines(entry)) for entry in entries), self.closing]
        return self.line_end.join("".join(line + self.line_end for line in block) for block in blocks if block)


def new_header(language: str, title: str) -> Entry:
    fields = {
        "Project-Id-Version": " ".join(title.split()),
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "X-Storydeck-Format": FORMAT,
    }
    advice = [
        "# Write each translation between the quotes of its msgstr. Leave what is in {braces} as it is.",
        "# An entry marked `fuzzy` is stale: check it, then delete that word.",
    ]
    return Entry(translation="".join(f"{name}: {value}\n" for name, value in fields.items()), comments=advice)


def _lines(entry: Entry) -> Iterator[str]:
    yield from entry.comments
    yield from (f"#. {note}" for note in entry.notes)
    yield from (f"#: {place}" for place in entry.places)
    if entry.flags:
        yield f"#, {', '.join(entry.flags)}"
    if entry.previous is not None:
        mark = "#~|" if entry.is_obsolete else "#|"
        yield from (f"{mark} {line}" for line in _quoted("msgid", entry.previous))
    for line in entry.lines or _strings(entry):
        yield f"#~ {line}" if entry.is_obsolete else line


def _strings(entry: Entry) -> Iterator[str]:
    if entry.context is not None:
        yield from _quoted("msgctxt", entry.context)
    yield from _quoted("msgid", entry.source)
    yield from _quoted("msgstr", entry.translation)


def _quoted(keyword: str, text: str) -> list[str]:
    return f"{keyword} {normalize(text, width=_WIDTH)}".split("\n")


def read_po(source: Source) -> PoFile:
    """Raises FaultsError at the first line that can't be understood."""
    file = PoFile(line_end="\r\n" if "\r\n" in source.text else "\n")
    seen: dict[tuple[str | None, str], Span] = {}
    for entry, span in _Reader(source, file).entries():
        if not entry.is_obsolete and (first := seen.setdefault((entry.context, entry.source), span)) != span:
            message = f"This text already has an entry, at line {first.line}"
            raise fault("syntax", message, span, "Keep the better translation, and delete the other entry.")
        if not entry.is_header:
            file.entries.append(entry)
            continue
        file.header = entry
        if (version := _FORMAT_HEADER.search(entry.translation)) and int(version[1]) > FORMAT:
            raise fault("syntax", "A newer Storydeck wrote this file", span, "Upgrade Storydeck.")
    return file


class _Reader:
    """Gathers lines into an entry, until a comment or a keyword after its `msgstr` starts the next."""

    def __init__(self, source: Source, file: PoFile) -> None:
        self.source, self.file = source, file
        self._begin()

    def _begin(self) -> None:
        self.entry, self.keyword = Entry(), ""
        self.strings: dict[str, list[str]] = {}
        self.spans: dict[str, Span] = {}
        self.previous: list[str] = []
        self.remarks: list[str] = []

    def entries(self) -> Iterator[tuple[Entry, Span]]:
        """Each with the place of its msgid."""
        for found in _LINE.finditer(self.source.text):
            line = found[0].strip()
            if not line:
                continue
            end = found.start() + len(found[0].rstrip())
            span = Span(self.source, end - len(line), end)
            is_obsolete = line.startswith("#~")
            content = line[2:].lstrip() if is_obsolete else line
            keyword = _KEYWORD.match(content)
            is_comment = not (keyword or content.startswith('"')) and line.startswith("#")
            if self.keyword.startswith("msgstr") and (is_comment or (keyword and keyword[1] in ("msgctxt", "msgid"))):
                yield self._finished()
            if is_comment:
                self._comment(line)
            else:
                self._string(keyword, content, is_obsolete, span)
        if self.keyword.startswith("msgstr"):
            yield self._finished()
        elif self.keyword:
            raise fault("syntax", "This entry has no `msgstr`", self.spans[self.keyword], 'Add `msgstr ""` below it.')
        self.file.closing = self.remarks

    def _comment(self, line: str) -> None:
        self.remarks.append(line)
        mark, rest = re.findall(r"(?s)#(~\||[.:,|]|)\s*(.*)", line)[0]
        if mark == "." and ROLE.fullmatch(rest):
            self.entry.notes.append(rest)
        elif mark == ":":
            self.entry.places.append(rest)
        elif mark == ",":
            self.entry.flags += filter(None, map(str.strip, rest.split(",")))
        elif mark and (_KEYWORD.match(rest) or rest.startswith('"')):
            self.previous.append(rest)
        else:
            self.entry.comments.append(line)

    def _string(self, keyword: re.Match[str] | None, content: str, is_obsolete: bool, span: Span) -> None:
        quoted = content[keyword.end() :] if keyword else content
        if not keyword and not (self.keyword and quoted.startswith('"')):
            raise _not_understood(content, span)
        if not _STRING.fullmatch(quoted):
            fix = 'Start and end each line of it with `"`, and write any `"` between them as `\\"`.'
            raise fault("syntax", "This text isn't between one pair of straight quotes", span, fix)
        if keyword:
            self._open(keyword[1], span)
            if len(self.strings) == 1:
                self.entry.is_obsolete = is_obsolete
        if is_obsolete != self.entry.is_obsolete:
            raise fault(
                "syntax", "Only part of this entry is set aside with `#~`", span, "Mark all its lines, or none."
            )
        parts = self.strings[self.keyword]
        has_begun = bool(parts)
        parts += filter(None, [unescape(quoted)])
        here = span._replace(start=span.end - len(quoted))
        first = self.spans.setdefault(self.keyword, here)
        # A wrapped string opens with a line that has only quotes, where a finding would seem to say that it is empty.
        self.spans[self.keyword] = first._replace(end=span.end) if has_begun else here
        self.entry.lines.append(content)

    def _open(self, keyword: str, span: Span) -> None:
        expected = _MAY_FOLLOW.get(self.keyword, ("msgctxt", "msgid"))
        is_next_form = self.keyword.startswith("msgstr[") and keyword.startswith("msgstr[")
        if keyword not in expected and not is_next_form:
            fix = "An entry is `msgctxt`, `msgid` and `msgstr`, in that order."
            raise fault("syntax", f"`{expected[0]}` should come here, not `{keyword}`", span, fix)
        self.keyword, self.strings[keyword] = keyword, []

    def _finished(self) -> tuple[Entry, Span]:
        entry, span = self.entry, self.spans["msgid"]
        strings = {keyword: "".join(parts) for keyword, parts in self.strings.items()}
        entry.context, entry.source = strings.get("msgctxt"), strings["msgid"]
        entry.translation, entry.span = strings.get("msgstr", ""), self.spans[self.keyword]
        entry.is_plural = "msgid_plural" in strings
        if previous := re.search(r'(?m)^msgid\s*(".*(?:\n".*)*)', "\n".join(self.previous)):
            entry.previous = "".join(unescape(line) for line in previous[1].split("\n") if _STRING.fullmatch(line))
        self._begin()
        return entry, span


def _not_understood(line: str, span: Span) -> FaultsError:
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return fault("syntax", "A merge left a conflict here", span, "Keep one side, and delete the marks.")
    fix = "A line starts with `msgctxt`, `msgid`, `msgstr`, a quote, or `#` for a comment."
    return fault("syntax", "This line is no part of a PO file", span, fix)
