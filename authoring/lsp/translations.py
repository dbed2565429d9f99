"""A rename's changes to the game's PO files, as edits for the editor."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from pathlib import Path

from authoring.base.edits import Edit
from authoring.base.errors import StorydeckError
from authoring.base.spans import Source, Span
from authoring.edit.rename import translation_edits
from authoring.language.game import Game
from authoring.language.index import Name


def translation_lines(game: Game, name: Name, new: str, unsaved: Mapping[Path, str]) -> Iterator[Edit]:
    for path, edit in translation_edits(game, name, new).items():
        try:
            old, now = (Source(path, path.name, (data or b"").decode("utf-8-sig")) for data in edit)
        except UnicodeDecodeError:
            raise StorydeckError(f"Save {path.name} as UTF-8 first, or use `storydeck rename`.") from None
        if unsaved.get(path.resolve(), old.text).splitlines() != old.text.splitlines():
            raise StorydeckError(f"Save {path.name} first: the new name goes into it too.")
        starts, before, after = [*old.line_starts, len(old.text)], _lines(old), _lines(now)
        for how, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
            if how != "equal":
                yield Edit(Span(old, starts[start], starts[end]), "".join(after[new_start:new_end]))


def _lines(source: Source) -> list[str]:
    starts = source.line_starts
    return [source.text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
