"""Takes an edit back, or makes it again, in a file that may have been changed elsewhere since."""

from typing import Any

from authoring.base.errors import StorydeckError
from authoring.base.line_merge import merged_lines
from authoring.base.spans import Source
from authoring.base.words import listed
from authoring.language.findings import FaultsError
from authoring.language.syntax.node import Node


def replayed(present: Source, start: str, end: str) -> str:
    """The file's text with the change from `start` to `end`. Raises StorydeckError if a later change is in the way."""
    if present.text == start:
        return end
    now, first, last = (_entries(present, text) for text in (present.text, start, end))
    touched = sorted(name for name in first | last if first.get(name) != last.get(name))
    expected = {name: value for name, value in now.items() if name not in touched}
    expected |= {name: last[name] for name in touched if name in last}
    changed = [name for name in touched if now.get(name) != first.get(name)]
    old, mine, theirs = (text.splitlines(keepends=True) for text in (start, end, present.text))
    lines = merged_lines(old, mine, theirs, keeps_both_additions=True)
    if changed or lines is None or _entries(present, "".join(lines)) != expected:
        raise StorydeckError(
            f"Nothing was changed: {present.name} has a later change to {listed(changed or touched, most=3)}, "
            "which would be lost."
        )
    return "".join(lines)


def _entries(like: Source, text: str) -> dict[str, Any]:
    """Each card and clue of a file, and whatever else it says, by name."""
    try:
        root = Node.read(like.with_text(text))
    except FaultsError as error:
        raise StorydeckError(f"Nothing was changed: {like.name} can't be read. {error}.") from None
    series = {"cards": "card", "clues": "clue", "starter_kit": "clue"}
    entries = {f"`{key.value}`": node.value for key, node in root.entries() if key.value not in series}
    for key, name in series.items():
        for node in root[key]:
            entries.setdefault(f"{name} {node['id'].string()}", []).append(node.value)
    return entries
