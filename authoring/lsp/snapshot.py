"""A game as it stands in the editor: which one a file belongs to, and what reading it finds."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from authoring.base.spans import Source, Span
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Game
from authoring.language.index import Index
from authoring.language.reading.discover import GAME_FILES, looks_like
from authoring.language.reading.numbers_file import numbers_file
from authoring.language.reading.workspace import Shelf, Workspace
from authoring.language.syntax.node import Node
from authoring.lint.load import read_and_resolve, unsound
from authoring.lint.severity import graded
from authoring.lsp.syntax_recovery import recovered

_CHAPTER_KEY = re.compile(r"(?m)^(?:cards|chapter):")
FileStamp = tuple[int, int] | None
"""A file's time and size, or None if there is no such file."""


@dataclass(eq=False)
class Snapshot:
    """One reading of a game, with the editor's text laid over its files.

    `unsaved` has the open files by their real paths, and `skipped` the half-typed places that the index lacks.
    `unsound` are the errors in reading and in names.
    """

    index: Index
    unsaved: Mapping[Path, str]
    findings: list[Finding]
    unsound: list[Finding]
    skipped: list[Span]
    shelf: Shelf
    sources: dict[Path, Source] = field(init=False)
    _stamps: dict[Path, FileStamp] = field(init=False)

    def __post_init__(self) -> None:
        # A numbers file may yet come, and a file that can't be read is known only by its finding.
        sources = [Source(numbers_file(self.game.path), "")]
        sources += (each.span.source for each in self.findings)
        sources += (kept.entry.source for kept in self.game.kept_numbers.values())
        sources += (kept.span.source for kept in self.game.kept_entries if kept.span)
        self.sources = {source.path.resolve(): source for source in dict.fromkeys([*sources, *self.game.sources])}
        self._stamps = {path: file_stamp(path) for path in self.sources}

    @property
    def game(self) -> Game:
        return self.index.game

    def is_current(self, unsaved: Mapping[Path, str]) -> bool:
        """Whether none of its files has changed since, in the editor or on disk."""
        for path, source in self.sources.items():
            if path in unsaved:
                if unsaved[path] != self.unsaved.get(path, source.text):
                    return False
            elif path in self.unsaved or self._stamps[path] != file_stamp(path):
                return False
        return True


def file_stamp(path: Path) -> FileStamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def read_snapshot(main: Path, unsaved: Mapping[Path, str], earlier: Snapshot | None = None) -> Snapshot:
    """Reads past half-typed lines. Chapters that are as in the `earlier` one aren't read again."""
    texts, shelf = dict(unsaved), dict(earlier.shelf) if earlier else {}
    faults: list[Finding] = []
    skipped: list[Span] = []
    index, findings = read_and_resolve(main, Workspace(texts, shelf))
    # Twice, since a game.yaml that can't be read hides its chapters.
    for _ in range(2):
        is_recovered = False
        for source, fault in {each.span.source: each for each in findings if each.rule == "syntax"}.items():
            if recovery := recovered(source):
                texts[source.path.resolve()] = recovery.text
                faults.append(fault)
                skipped += recovery.skipped
                is_recovered = True
        if not is_recovered:
            break
        index, findings = read_and_resolve(main, Workspace(texts, shelf))
    if skipped:
        findings = faults + [each for each in findings if not _may_follow(each, index.game, skipped)]
    errors = unsound(findings)
    return Snapshot(index, unsaved, graded(findings, index.game.lint_levels), errors, skipped, shelf)


def _may_follow(finding: Finding, game: Game, skipped: list[Span]) -> bool:
    """Whether the finding may be there only because lines were skipped."""
    name = finding.undefined and finding.undefined.name.value
    if name and any(re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", span.written) for span in skipped):
        return True
    if any(span.source.path == game.path for span in skipped) and finding.rule in ("unknown-name", "unlisted-chapter"):
        return True
    own = [span for span in skipped if span.source.path == finding.span.source.path]
    card = finding.about
    if not own or not card:
        return bool(own)
    # The card reaches to the line on which the next one starts.
    source, start = card.span.source, card.span.start
    later = (each.span.start for each in game.everything if each.span.source is source and each.span.start > start)
    following = min(later, default=None)
    end = len(source.text) if following is None else source.line_starts[source.locate(following)[0] - 1]
    return any(start < span.end and span.start < end for span in own)


def main_file(path: Path, unsaved: Mapping[Path, str]) -> Path | None:
    """The game.yaml that lists an open file, the file itself if it is a game, or else None."""
    if path.name.lower() in GAME_FILES:
        return path
    real = path.resolve()
    for folder, name in product(path.parents, GAME_FILES):
        game = folder / name
        if (game.resolve() in unsaved or os.path.isfile(game)) and _lists(game, real, Workspace(unsaved)):
            return game
    is_typed = path.suffix.lower() in (".yaml", ".yml") and _CHAPTER_KEY.search(unsaved.get(real, ""))
    return path if is_typed or looks_like(path) == "chapter" else None


def _lists(game: Path, chapter: Path, workspace: Workspace) -> bool:
    with suppress(FaultsError, OSError, ValueError):
        source = workspace.source(game, game.name)
        try:
            names = Node.read(source)["chapters"].texts()
        except FaultsError:
            return chapter.name in source.text
        return any((game.parent / name.value.replace("\\", "/")).resolve() == chapter for name in names)
    return False
