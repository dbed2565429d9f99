"""A rename as edits for the editor, in the game's files and in its translations."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq
from pathlib import Path

from authoring.base.decoding import is_utf8
from authoring.base.edits import Edit
from authoring.base.errors import StorydeckError
from authoring.base.ids import canonical
from authoring.base.spans import Source, Span
from authoring.edit.rename import rename_edits, translation_edits
from authoring.language.index import Name
from authoring.language.translation.files import po_bytes, po_source, translation_files
from authoring.lsp.snapshot import Snapshot
from authoring.lsp.unseen_edits import UnseenEdits


def editor_rename(
    snapshot: Snapshot, name: Name, typed: str, unsaved: Mapping[Path, str], unseen: UnseenEdits
) -> list[Edit]:
    """The edits. Raises StorydeckError where a mention might be missed, or an edit might land in the wrong place."""
    if snapshot.skipped:
        raise StorydeckError(f"Finish the line at {snapshot.skipped[0]} first: a mention there might be missed.")
    if interrupted := next((each for each in snapshot.unsound if each.rule == "interrupted-edit"), None):
        raise StorydeckError(f"{interrupted.message}. {interrupted.fix}")
    game, new = snapshot.game, canonical(typed.strip())
    translations = translation_files(game).values()
    # Every one, since the name may stand only in what isn't saved.
    for path in translations:
        text = unsaved.get(path.resolve())
        if text is not None and text.splitlines() != po_source(path, po_bytes(game, path)).text.splitlines():
            raise StorydeckError(f"Save {path.name} first: the new name goes into it too.")
    for path in (*translations, *snapshot.sources):
        if unseen.are_in(path):
            raise StorydeckError(f"Save {path.name} first, even if you undid the last rename, which edited it too.")
    edits = rename_edits(snapshot.index, name, new)
    for path, (before, after) in translation_edits(game, name, new).items():
        assert before and after
        if not is_utf8(before):
            raise _not_unicode(path)
        edits += _differences(po_source(path, before), po_source(path, after))
    for edit in edits:
        if edit.span.source.guess:
            raise _not_unicode(edit.span.source.path)
    unseen.offer({edit.span.source.path.resolve() for edit in edits} - unsaved.keys())
    return edits


def _not_unicode(path: Path) -> StorydeckError:
    """An editor would open the file as UTF-8 to edit it, and garble it in saving."""
    return StorydeckError(f"Save {path.name} as UTF-8 first, or use `storydeck rename`.")


def _differences(old: Source, new: Source) -> Iterator[Edit]:
    starts, before, after = [*old.line_starts, len(old.text)], _lines(old), _lines(new)
    for how, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if end - start != new_end - new_start:
            yield Edit(Span(old, starts[start], starts[end]), "".join(after[new_start:new_end]))
        elif how != "equal":
            for line, text in zip(range(start, end), after[new_start:new_end], strict=True):
                yield _narrowed(Span(old, starts[line], starts[line + 1]), text)


def _narrowed(line: Span, text: str) -> Edit:
    """Without what the old and the new line share at either end."""
    head = _shared_length(line.written, text)
    tail = _shared_length(line.written[head:][::-1], text[head:][::-1])
    return Edit(Span(line.source, line.start + head, line.end - tail), text[head : len(text) - tail])


def _shared_length(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))


def _lines(source: Source) -> list[str]:
    starts = source.line_starts
    return [source.text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
