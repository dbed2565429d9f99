"""What `authoring.diff` gives."""

from dataclasses import dataclass
from typing import Any

from click import unstyle

from authoring.edit.diff import formats
from authoring.edit.diff.as_json import changes_as_json
from authoring.edit.diff.changes import Changes


@dataclass
class Comparison:
    changes: Changes

    @property
    def affects_players(self) -> bool:
        return self.changes.affects_players

    def as_json(self) -> dict[str, Any]:
        return changes_as_json(self.changes)

    def as_markdown(self) -> str:
        return formats.as_markdown(self.changes)

    def as_text(self, width: int = 100, colour: bool = False) -> str:
        text = "\n".join(formats.as_text(self.changes, width))
        return text if colour else unstyle(text)
