"""What was last printed into a folder: the digests of cards and components, and the numbers that word ids got."""

from collections.abc import Iterable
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
    `made` tells which files needn't be typeset again. `numbers` are those that word ids had; the game has their source.

    A run that `only_looks`, as a build does, isn't taken to go on paper, unless it is the folder's first.
    """

    def __init__(self, folder: Path, target: str, only_looks: bool = False) -> None:
        stored = read_record(folder / RECORD, RECORD_FORMAT)
        self.numbers = {key: number for key, number in _strings(stored.get("numbers")).items() if number.isdecimal()}
        self.printed, self._files = _by_target(stored.get("printed")), _by_target(stored.get("files"))
        self.files, self.batch = self._files.setdefault(target, {}), _strings(stored.get("batch"))
        self.digests = self.printed.setdefault(target, {})
        self.goes_on_paper = not (only_looks and self.digests)
        self._made = _by_target(stored.get("made"))
        self.made = self._made.setdefault(target, {})

    def further_cards(self, keys: set[str], chosen: list[Piece]) -> set[str]:
        """The keys of long stories' further cards: as they are now for the chosen, and as last printed for the rest."""
        unchosen = keys - {piece.key for piece in chosen}
        earlier = {key for key in (*self.digests, *self.batch) if key.partition("+")[0] in unchosen}
        return earlier | {piece.key for piece in chosen if piece.letters}

    def remarks(self, numbers: Numbers, keys: set[str]) -> list[str]:
        """What a person with the earlier cards in hand needs to know."""
        moved = [
            f"{key.replace(':', ' ')} from {old} to {numbers.by_key[key]}"
            for key, old in self.numbers.items()
            if numbers.by_key.get(key, old) != old
        ]
        gone = list(map(self._named, self._gone(keys))) if self.goes_on_paper else []
        remarks = [f"Printed numbers moved: {listed(moved, most=len(moved))}."] if moved else []
        return remarks + ([f"No longer in the game, so take out: {listed(gone, most=len(gone))}."] if gone else [])

    def updated(self, pieces: list[Piece], numbers: Numbers, keys: set[str], look: str) -> bytes:
        if self.goes_on_paper:
            for key in self._gone(keys):
                del self.digests[key]
            self.digests |= {piece.key: piece.digest + look for piece in pieces}
        to_take_out = {key: self.numbers[key] for key in self._gone(keys) if key in self.numbers}
        extras = {"files": self._files, "batch": self.batch, "made": self._made}
        return record_bytes(
            {"format": RECORD_FORMAT, "numbers": numbers.given | to_take_out, "printed": self.printed} | extras
        )

    def still_to_print(self, keys: Iterable[str]) -> None:
        """The next `--changed` has these cards, whatever they say by then."""
        self.digests |= dict.fromkeys(keys, "")

    def _named(self, key: str) -> str:
        whole, _, letters = key.partition("+")
        name = whole.replace(":", " ")
        return f"{name} (number {self.numbers[whole]}{letters})" if whole in self.numbers else name + letters

    def _gone(self, keys: set[str]) -> list[str]:
        return [key for key in self.digests if key not in keys and not key.startswith("cover:")]
