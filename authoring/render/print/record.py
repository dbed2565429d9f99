"""What was last printed into a folder: the digests of cards and components, and the numbers that word ids got."""

from pathlib import Path
from typing import Any

from authoring.base.records import read_record, record_bytes
from authoring.base.words import listed
from authoring.language.numbers import Numbers
from authoring.render.print.pieces import Piece

RECORD = ".storydeck-print"
RECORD_FORMAT = 1


def _strings(value: Any) -> dict[str, str]:
    return {key: each for key, each in value.items() if isinstance(each, str)} if isinstance(value, dict) else {}


def _by_target(value: Any) -> dict[str, dict[str, str]]:
    return {name: _strings(digests) for name, digests in value.items()} if isinstance(value, dict) else {}


class PrintRecord:
    """Digests are kept for each target, since a print at home says nothing of what a shop has made.

    `digests` are of cards, `files` of chapters' PDFs and components, and `batch` of the cards in changed.pdf.
    """

    def __init__(self, folder: Path, target: str) -> None:
        stored = read_record(folder / RECORD, RECORD_FORMAT)
        self.numbers = {key: number for key, number in _strings(stored.get("numbers")).items() if number.isdecimal()}
        self.printed, self._files = _by_target(stored.get("printed")), _by_target(stored.get("files"))
        self.files, self.batch = self._files.setdefault(target, {}), _strings(stored.get("batch"))
        self.digests = self.printed.setdefault(target, {})

    def remarks(self, numbers: Numbers, keys: set[str]) -> list[str]:
        """What a person with the earlier cards in hand needs to know."""
        moved = [
            f"{key.replace(':', ' ')} from {old} to {numbers.by_key[key]}"
            for key, old in self.numbers.items()
            if numbers.by_key.get(key, old) != old
        ]
        gone = [
            key.replace(":", " ") + (f" (number {self.numbers[key]})" if key in self.numbers else "")
            for key in self._gone(keys)
        ]
        remarks = [f"Printed numbers moved: {listed(moved, most=len(moved))}."] if moved else []
        return remarks + ([f"No longer in the game, so take out: {listed(gone, most=len(gone))}."] if gone else [])

    def updated(self, pieces: list[Piece], numbers: Numbers, keys: set[str], look: str) -> bytes:
        for key in self._gone(keys):
            del self.digests[key]
        self.digests |= {piece.key: piece.digest + look for piece in pieces}
        extras = {"files": self._files, "batch": self.batch}
        return record_bytes({"format": RECORD_FORMAT, "numbers": numbers.given, "printed": self.printed} | extras)

    def _gone(self, keys: set[str]) -> list[str]:
        return [key for key in self.digests if key not in keys and not key.startswith("cover:")]
