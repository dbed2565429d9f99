"""A card or a routine as a flat list of lines, in which wording, links and mechanics can be compared apart."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from authoring.base.spans import Source, Span, Written
from authoring.base.words import brief
from authoring.edit.meaning import Meaning
from authoring.language.game import Card, Game
from authoring.language.index import Name
from authoring.language.mentions import Namespace, Prose, Reference, Use
from authoring.language.parts import Branch, Option, Part
from authoring.language.reading.text_ids import with_new_ids
from authoring.language.steps import registry
from authoring.language.syntax.node import Node
from authoring.language.text import unwrapped

_WAYS_ON = (Use.LEAD_TO, Use.DRAW, Use.GAIN)
_HOLD_TEXT = ("text", "say", "rule", "may", "end", "who", "retire", "prose")


@dataclass(frozen=True)
class Line:
    """A step, an option or a key of a card, without the steps inside it.

    `within` is the lists that it stands in, and `where` says so in words. `rest` is all its meaning but for its text
    and `links`. `span` lies in the mapping that spells it, where it has `key` alone, or else all keys.
    """

    kind: str
    within: tuple[str, ...]
    text: str
    links: tuple[str, ...]
    rest: str
    span: Span
    where: str = ""
    key: str | None = None

    @property
    def signature(self) -> tuple[object, ...]:
        return self.kind, self.within, self.text, self.links, self.rest

    @property
    def is_prose(self) -> bool:
        return self.kind in ("say", "rule", "hint", "prose")

    @property
    def name(self) -> str:
        return f"{self.kind} “{brief(self.text, 50)}”" if self.text else self.kind


class _Mechanics(Meaning):
    """Leaves out what a line has by itself, and the lines inside it."""

    def __init__(self, game: Game, new_names: Mapping[Name, str]) -> None:
        super().__init__(game, new_names)
        ways = (each for each in game.all_mentions if isinstance(each, Reference) and each.use in _WAYS_ON)
        self.apart = self.prose | {each.name for each in ways}

    def of(self, value: Any) -> Any:
        if isinstance(value, Written) and value in self.apart:
            return None
        if isinstance(value, list):
            return [self.of(each) for each in value if not isinstance(each, Part)]
        return super().of(value)


class Lines:
    """Reads one version. `new_names` are read in place of the names that it has."""

    def __init__(self, game: Game, new_names: Mapping[Name, str]) -> None:
        self.game, self.new_names, self.mechanics = game, new_names, _Mechanics(game, new_names)
        self._mappings = cache(_mappings)

    def now(self, namespace: Namespace, id: str) -> str:
        return self.new_names.get(Name(namespace, id), id)

    def prose(self, written: Written | None) -> str:
        return self.respelt(written.value) if written else ""

    def respelt(self, text: str) -> str:
        """One spelling for a text, however it is wrapped, and with the new names."""
        return with_new_ids(self.game, unwrapped(text), self.now)

    def link(self, series: Namespace, id: str) -> str:
        return f"{series} {self.now(series, id)}"

    def of_card(self, card: Card) -> list[Line]:
        """Claims and `ignore` are the author's own, and never reach a player."""
        lines = [*self.of_parts(card.steps), *self.of_parts(card.choices), *self.of_parts(card.returns)]
        lines += self.of_parts(card.use or (), ("use",), "use")
        lines += self.of_parts(card.power.cost if card.power else (), ("cost",), "cost")
        lines += [*self.of_parts(card.offers), *self.of_parts(card.wrong or (), ("wrong",), "wrong")]
        lines += (Line("hint", (), self.prose(hint), (), "", hint.span) for hint in card.hints)
        keys = {
            "kind": card.kind if card.series == "clue" and not card.is_in_kit else None,
            "death": card.death,
            "goal": card.goal or None,
            "ending": card.ending and True,
            "booster": card.booster,
            "use": True if card.use == [] else None,
            "use_if": card.use_if,
            "power": card.power,
            "tags": sorted(self.mechanics.of(card.tags)) or None,
            "copies": card.copies if card.copies > 1 else None,
            "deck": card.deck,
            "aside": card.starts_aside or None,
            "again": card.deals_again or None,
            "no_offers": card.no_offers or None,
            "wrong": True if card.wrong == [] else None,
        }
        for key, value in keys.items():
            text = card.ending.value if key == "ending" and card.ending else ""
            to = card.death.to if key == "death" and card.death else None
            if value is not None:
                links = (self.link("card", to.value),) if to else ()
                lines.append(Line(key, (), text, links, repr(self.mechanics.of(value)), card.span, key=key))
        return lines

    def of_parts(self, parts: Sequence[Part], within: tuple[str, ...] = (), where: str = "") -> Iterator[Line]:
        for part in parts:
            line = self._line(part, within, where)
            yield line
            if part.prose:
                yield Line("prose", (*within, line.kind), self.prose(part.prose), (), "", part.prose.span, line.name)
            for place, branch in enumerate(part.branches()):
                inside = line.name if isinstance(part, Option) else _branch_name(line, branch)
                inside = where if line.kind == "pick" else inside
                yield from self.of_parts(branch.parts, (*within, line.kind, str(place)), inside)

    def _line(self, part: Part, within: tuple[str, ...], where: str) -> Line:
        mentions = list(part.mentions())
        texts = [self.prose(each.text) for each in mentions if isinstance(each, Prose)]
        ways = (each for each in mentions if isinstance(each, Reference) and each.use in _WAYS_ON)
        links = tuple(self.link(each.use.namespace, each.name.value) for each in ways)
        kind: str = part.span.written.partition(":")[0].strip("\"' ")
        own = {each.name: getattr(part, each.name) for each in fields(part)}
        del own["prose"], own["text_conditions"]
        if isinstance(part, Option):
            kind = "option" if part.kind == "pick" else part.kind
            del own["number"], own["clue_id"]
            if own.pop("back"):
                links += ("the card before",)
        elif part.ending is not None:
            texts.append(own.pop("name"))
        return Line(kind, within, " ".join(texts), links, repr(self.mechanics.of(own)), part.span, where)

    def in_full(self, line: Line) -> str:
        """Its words and keys, for a line that only this version has."""
        if line.is_prose:
            return f"{line.kind} “{line.text}”"
        keys = ", ".join(self.spelt(line))
        return f"{line.name} ({keys})" if line.text and keys else keys or line.name

    def spelt(self, line: Line) -> list[str]:
        """Its keys as the author wrote them, without its text or the steps inside it."""
        node = self._mappings(line.span.source).get(line.span.start)
        if node is None or line.key == "ending":
            return []
        if line.key:
            return [f"{line.key}: {_flow(node[line.key])}"]
        inner = ("steps", "pick", "everyone", *(registry()[line.kind].form.lists if line.kind in registry() else ()))
        entries = ((key.value, value) for key, value in node.entries() if key.value not in (*inner, *_HOLD_TEXT))
        return [f"{key}: {_rows(value) if key == 'results' else _flow(value)}" for key, value in entries]


def _branch_name(line: Line, branch: Branch) -> str:
    step = f"{line.kind} {brief(branch.condition.text, 40)}" if branch.condition else line.name
    if not branch.holds or branch.name == "else":
        return f"{step}, else"
    return f"{step}, {branch.outcome or branch.name}" if branch.outcome or line.kind == "roll" else step


def _mappings(source: Source) -> dict[int, Node]:
    """Each mapping in a file, by where it, its keys and its `id` start."""
    found: dict[int, Node] = {}
    queue = [Node.read(source)]
    for node in queue:
        entries = [node[key] for key in node.value] if isinstance(node.value, dict) else []
        queue += [*entries, *node]
        if entries:
            starts = (node.span.start, node["id"].span.start, *(entry.key_span.start for entry in entries))
            found |= dict.fromkeys(starts, node)
    return found


def _flow(node: Node) -> str:
    if isinstance(node.value, dict):
        entries = (f"{key.value}: {_flow(value)}" for key, value in node.entries() if key.value != "cost")
        return f"{{{', '.join(entries)}}}"
    return f"[{', '.join(map(_flow, node))}]" if isinstance(node.value, list) else " ".join(node.string().split())


def _rows(results: Node) -> str:
    return f"[{', '.join(key.value for key, _ in results.entries())}]"
