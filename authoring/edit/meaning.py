"""All that a game says, without spans and printed numbers, so that two games can be compared."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from authoring.base.spans import Span, Written
from authoring.language.conditions import Condition, Fact
from authoring.language.game import Card, Game
from authoring.language.index import Name
from authoring.language.mentions import Prose, references_in
from authoring.language.text import Printed, paragraphs


class Meaning:
    """`new_names` are read in place of the names that the game has."""

    def __init__(self, game: Game, new_names: Mapping[Name, str] | None = None) -> None:
        self.new_names = new_names or {}
        mentions = game.all_mentions
        self.names = {each.name: Name(each.use.namespace, each.name.value) for each in references_in(mentions)}
        self.prose = {each.text for each in mentions if isinstance(each, Prose)}

    def of(self, value: Any) -> Any:
        if isinstance(value, Written):
            return self._written(value)
        if isinstance(value, Fact):
            return value.verb, self._id(value.series, value.id)
        if isinstance(value, Condition):
            return self.of(value.expression)
        if isinstance(value, Span):
            return None
        if is_dataclass(value):
            skipped = ("id", "number") if isinstance(value, Card) else ("path",)
            parts = [self.of(getattr(value, each.name)) for each in fields(value) if each.name not in skipped]
            return self._id(value.series, value.id) if isinstance(value, Card) else type(value), parts
        items = value.items() if isinstance(value, dict) else value
        return list(map(self.of, items)) if isinstance(value, dict | list | tuple) else value

    def _id(self, series: Printed, id: str) -> str:
        return self.new_names.get(Name(series, id), id)

    def _written(self, written: Written) -> Any:
        if written in self.prose:
            return [[run[:3] for run in runs] for runs in paragraphs(written.value, self._id)]
        return self.new_names.get(self.names[written], written.value) if written in self.names else written.value
