"""Renumbers a game: all of its files or none, and only once the result is known to be the same game."""

from dataclasses import dataclass, field, fields, is_dataclass
from pathlib import Path
from typing import Any

from authoring.base.errors import StorydeckError
from authoring.base.spans import Source, Span, Written
from authoring.base.system import temporary_folder
from authoring.base.writing.edits import Edit, editing
from authoring.edit.numbering import Plan, linked_cards, shuffled, without_gaps
from authoring.edit.patch import NewIds, new_ids, patched
from authoring.language.conditions import Condition, Fact
from authoring.language.findings import FaultsError
from authoring.language.game import Card, Game
from authoring.language.lookup import find_cards
from authoring.language.numbers import Numbers, own_number
from authoring.language.reading.files import text_edit
from authoring.language.text import paragraphs
from authoring.lint.load import load_game

_SERIES_OF_FIELD = {"to": "card", "card": "card", "start": "card", "clue": "clue"}
_TEXT_FIELDS = ("text", "goal", "opening_text")


@dataclass
class Renumbering:
    """`numbers` maps each moved card, as `card 4`, to its new number. `adjacent` counts links between neighbours."""

    numbers: dict[str, str]
    files: list[Path]
    adjacent: int
    remarks: list[str] = field(default_factory=list)


def renumber(path: Path, shuffle: bool, seed: int, pins: list[str], dry_run: bool) -> Renumbering:
    if dry_run:
        return _planned(path, shuffle, seed, pins)[0]
    with editing(path.parent, "renumber") as editor:
        result, edits = _planned(path, shuffle, seed, pins)
        editor.apply(edits)
    result.remarks = editor.remarks
    return result


def _planned(path: Path, shuffle: bool, seed: int, pins: list[str]) -> tuple[Renumbering, dict[Path, Edit]]:
    game = load_game(path)
    pinned = {card for name in pins for card in find_cards(game, name)}
    plan = shuffled(game, pinned, seed) if shuffle else without_gaps(game, pinned)
    texts = patched(game, plan)
    _require_same(game, plan, texts)
    edits = {source.path: text_edit(source, text) for source, text in texts.items()}
    moved = {str(card): plan[card] for card in game.everything if plan[card] != own_number(card)}
    links = {frozenset((plan[card], plan[other])) for card in game.cards.values() for other in linked_cards(game, card)}
    adjacent = sum(
        all(len(each) < 19 for each in pair) and max(map(int, pair)) - min(map(int, pair)) == 1 for pair in links
    )
    return Renumbering(moved, [source.path for source in texts], adjacent), edits


def _require_same(game: Game, plan: Plan, texts: dict[Source, str]) -> None:
    """Reads the patched files from a scratch copy, and compares the two games with the ids mapped."""
    with temporary_folder() as scratch:
        for source in game.sources:
            Path(scratch, source.name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, source.name).write_bytes(texts.get(source, source.text).encode())
        try:
            result = load_game(Path(scratch, game.path.name))
            pairs = list(zip(game.everything, result.everything, strict=True))
            numbers, ids = Numbers(result), new_ids(plan)
            wrong = [old for old, new in pairs if meaning(old, ids) != meaning(new, {}) or numbers.of(new) != plan[old]]
            problem = None
            if wrong:
                problem = f"{wrong[0]} ({wrong[0].span})"
            elif meaning(game, ids) != meaning(result, {}):
                problem = "a start or a goal"
        except FaultsError as error:
            problem = str(error.findings[0].span)
    if problem:
        advice = "A reference there is shared by an alias, or spelt with escapes; write it out."
        raise StorydeckError(f"Nothing was changed: {problem} wouldn't stay the same. {advice}")


def meaning(value: Any, ids: NewIds, field: str = "") -> Any:
    """All that a part of a game says, without places and printed numbers."""

    def renamed(series: str, id: str) -> str:
        return ids.get((series, id), id)

    if isinstance(value, Written):
        if field in _TEXT_FIELDS:
            return [[run[:3] for run in runs] for runs in paragraphs(value.value, renamed)]
        return renamed(_SERIES_OF_FIELD.get(field, ""), value.value)
    if isinstance(value, Condition):
        return meaning(value.expression, ids)
    if isinstance(value, Fact):
        return value.verb, renamed(value.series, value.id)
    if is_dataclass(value):
        skipped = ("id", "number") if isinstance(value, Card) else ("path",)
        parts = [
            meaning(getattr(value, each.name), ids, each.name) for each in fields(value) if each.name not in skipped
        ]
        return renamed(value.series, value.id) if isinstance(value, Card) else type(value), parts
    if isinstance(value, Span):
        return None
    items = value.items() if isinstance(value, dict) else value
    return [meaning(each, ids) for each in items] if isinstance(value, dict | list | tuple) else value
