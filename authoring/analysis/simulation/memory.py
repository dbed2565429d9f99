"""Keeps what playtests found, so that a change of wording alone doesn't play them all again.

Plays don't depend on words, but reading times do. So how often each play read each card is kept, and weighed afresh.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections import Counter
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import Any

import numpy as np

from authoring.analysis.simulation.batch import simulate
from authoring.analysis.simulation.figures import Figures, figures_of
from authoring.analysis.simulation.logbook import Readings, words_on
from authoring.analysis.simulation.tally import Moments, Tally
from authoring.base.progress import Progress
from authoring.base.records import code_digest, digest, read_record, record_bytes
from authoring.base.spans import Span
from authoring.engine.program import Program
from authoring.language.game import Card, Game
from authoring.language.steps import Option

MEMORY = ".storydeck-plays"
MEMORY_FORMAT = 1
_WORDING: dict[type, tuple[str, ...]] = {
    Card: ("title", "text", "art"),
    Option: ("text",),
    Game: ("title", "opening_text", "opening_art", "look"),
}


class PlayMemory:
    def __init__(self, folder: Path, program: Program) -> None:
        self.program = program
        self._things: list[Any] = []
        self._places: dict[int, int] = {}
        described = self._described([program.game, [node.part for node in program.locations]])
        self._mechanics = digest(json.dumps([code_digest(), np.__version__, described]).encode())
        stored = read_record(folder / MEMORY, MEMORY_FORMAT)
        self._earlier = stored.get("runs", {}) if stored.get("mechanics") == self._mechanics else {}
        self._runs: dict[str, str] = {}

    def playtest(self, plays: int, player: str, progress: Progress | None) -> Figures:
        """The same figures as a playtest with seed 0."""
        name = f"{plays} {player}"
        try:
            tally = self._unpacked(self._earlier[name])
            self._runs[name] = self._earlier[name]
        except (LookupError, TypeError, ValueError, AttributeError, zlib.error):
            readings: Readings = []
            tally = simulate(self.program, plays, 0, player, None, progress, readings)
            self._runs[name] = self._packed(tally, readings)
        return figures_of(self.program, tally, 0, player, None)

    def as_bytes(self) -> bytes:
        return record_bytes({"format": MEMORY_FORMAT, "mechanics": self._mechanics, "runs": self._runs})

    def _described(self, value: Any) -> Any:
        """All of a game but its wording and where things are written. It numbers the game's parts on the way."""
        if value is None or isinstance(value, str | int | float):
            return value
        if isinstance(value, Span | Path):
            return None
        if isinstance(value, list | tuple):
            return [type(value).__name__, *map(self._described, value)]
        if isinstance(value, dict):
            return self._described(list(value.items()))
        if isinstance(value, set | frozenset):
            return sorted(map(repr, value))
        if isinstance(value, Enum) or not is_dataclass(value):
            return repr(value)
        if id(value) in self._places:
            return {"same": self._places[id(value)]}
        self._places[id(value)] = len(self._things)
        self._things.append(value)
        names = (each.name for each in fields(value) if each.name not in _WORDING.get(type(value), ()))
        return [type(value).__name__, *(self._described(getattr(value, name)) for name in names)]

    def _key(self, key: Any) -> Any:
        if isinstance(key, tuple):
            return list(map(self._key, key))
        return {"thing": self._places[id(key)]} if is_dataclass(key) else key

    def _thing(self, key: Any) -> Any:
        if isinstance(key, list):
            return tuple(map(self._thing, key))
        return self._things[key["thing"]] if isinstance(key, dict) else key

    def _packed(self, tally: Tally, readings: Readings) -> str:
        def pairs(counts: dict[Any, Any]) -> list[Any]:
            return [[self._key(key), pairs(each) if isinstance(each, dict) else each] for key, each in counts.items()]

        measures = {
            key: [each.count] if key[1] == "words" else [each.count, each.total, each.squares]
            for key, each in tally.measures.items()
        }
        table = {name: pairs(each) for name, each in vars(tally).items() if isinstance(each, Counter)}
        head = {"plays": tally.plays, "counts": table, "values": pairs(tally.values), "measures": pairs(measures)}
        head["readings"] = [list(map(self._key, chapter)) for chapter in readings]
        rows = [row for chapter in readings for row in chapter.values()]
        kind = np.min_scalar_type(max((int(row.max()) for row in rows), default=0)).newbyteorder("<")
        head |= {"kind": kind.str, "size": len(rows[0]) if rows else 0}
        body = b"".join(row.astype(kind).tobytes() for row in rows)
        return b64encode(zlib.compress(json.dumps(head, default=int).encode() + b"\n" + body, 3)).decode()

    def _unpacked(self, packed: str) -> Tally:
        text, _, body = zlib.decompress(b64decode(packed)).partition(b"\n")
        head = json.loads(text)
        tally = Tally(head["plays"])
        for name, pairs in head["counts"].items():
            getattr(tally, name).update({self._thing(key): count for key, count in pairs})
        for key, pairs in head["values"]:
            tally.values[self._thing(key)].update(dict(pairs))
        tally.measures |= {self._thing(key): Moments(*moments) for key, moments in head["measures"]}
        rows = list(np.frombuffer(body, head["kind"]).reshape(-1, head["size"]))[::-1]
        chapters, so_far = len(self.program.game.chapters), np.zeros(head["size"])
        for index, cards in enumerate(head["readings"]):
            number, words = index % chapters + 1, np.zeros(head["size"])
            for card in cards:
                words += rows.pop() * float(words_on(self._thing(card)))
            so_far = words if number == 1 else so_far + words
            for chapter, read in [(number, words), *[(0, so_far)] * (number == chapters)]:
                tally.measures[chapter, "words"].total += float(read.sum())
                tally.measures[chapter, "words"].squares += float((read * read).sum())
        return tally
