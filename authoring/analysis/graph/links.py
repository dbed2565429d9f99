"""The ways on that a card or clue names, by itself or through the routines and counters' ends that it sets off."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from authoring.analysis.graph.triggers import ends_set_off
from authoring.base.spans import Written
from authoring.language.conditions import Condition, Joined, Not, conjoined
from authoring.language.game import Card, Chapter, Game
from authoring.language.mentions import Reference, Series, Use
from authoring.language.parts import Option, Part
from authoring.language.pieces import Deck
from authoring.language.scripts import CounterEnd, Routine, Script
from authoring.language.steps import Deal, Do, Roll

LinkKind = Literal[
    "choice", "goto", "draw", "gain", "death", "return", "deal", "offer", "combine", "end", "next-chapter"
]
_KINDS: dict[Use, LinkKind] = {Use.LEAD_TO: "goto", Use.DRAW: "draw", Use.GAIN: "gain"}


class Link(NamedTuple):
    """A way on to a card, a clue or an ending. `to` is an ending's name for an `end`, and empty for going `back`.

    `outcome` is that of the roll that it lies under: `win`, `lose`, `tie` or a row. `via` is the routine or counter's
    end that it is written in. A link `is_carried` if it comes of holding the clue, by a use, a cost, an offer or
    a combination. One that `is_guessed` lies in a card's `wrong`.
    """

    kind: LinkKind
    to: Written
    conditions: tuple[str, ...] = ()
    outcome: str | None = None
    option: Option | None = None
    via: Script | None = None
    back: bool = False
    hidden: bool = False
    is_carried: bool = False
    is_guessed: bool = False

    @property
    def condition(self) -> str | None:
        return conjoined(self.conditions) or None

    @property
    def series(self) -> Series | None:
        """None where it names no card or clue."""
        if self.back or self.kind == "end":
            return None
        return "clue" if self.kind in ("draw", "gain", "deal", "combine") else "card"

    @property
    def key(self) -> str:
        """Its target's name in the story graph, or for an ending on a map."""
        return "back" if self.back else f"{self.series or self.kind}:{self.to.value}"


class _Within(NamedTuple):
    """What a step lies under."""

    conditions: tuple[str, ...] = ()
    outcome: str | None = None
    option: Option | None = None


class _SetsOff(NamedTuple):
    """A step does a routine, or may bring a counter to an end."""

    script: Script
    within: _Within


class Links:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._written: dict[tuple[Script, int], list[Link | _SetsOff]] = {}
        self._reached: dict[tuple[Script, int], list[Link]] = {}

    def of(self, card: Card, chapter: int = 0) -> Iterator[Link]:
        """The links that reading it comes to. For a shared clue they depend on the `chapter`."""
        chapter = chapter or card.chapter
        yield from self._followed([*card.steps, *card.choices, *card.returns], chapter)
        yield from (link._replace(is_guessed=True) for link in self._followed(card.wrong or (), chapter))
        if card.death and card.death.to:
            yield Link("death", card.death.to)

    def of_offers(self, clue: Card, chapter: int) -> Iterator[Link]:
        return (link._replace(is_carried=True) for link in self._followed(clue.offers, chapter))

    def in_chapter(self, chapter: Chapter) -> Iterator[tuple[Card, Link]]:
        """Those of its cards and clues, and of holding any clue that may be carried there."""
        for card in (*chapter.everything, *self.game.shared_clues):
            yield from ((card, link) for link in self.of(card, chapter.number))
        for clue in self.game.offering_in(chapter.number):
            yield from ((clue, link) for link in self.of_offers(clue, chapter.number))
        for combination in chapter.combinations:
            for own, other in (combination.of, combination.of[::-1]):
                if own.value in self.game.clues:
                    link = Link("combine", combination.makes, (f"has {other.value}",), is_carried=True)
                    yield self.game.clues[own.value], link
        for item in self.game.clues.values():
            if item.chapter <= chapter.number and item.carried_parts:
                links = self._followed(item.carried_steps, chapter.number)
                yield from ((item, link._replace(is_carried=True)) for link in links)

    def _followed(self, parts: Sequence[Part], chapter: int) -> Iterator[Link]:
        told: set[tuple[object, ...]] = set()
        for each in self._in(parts, _Within(), chapter):
            if isinstance(each, Link):
                yield each
                continue
            conditions, outcome, option = each.within
            for inner in self._through(each.script, chapter):
                link = inner._replace(
                    conditions=conditions + inner.conditions, outcome=inner.outcome or outcome, option=option
                )
                # Links that differ only in where their target's name is written are one.
                if (alike := (link.kind, link.key, *link[2:])) not in told:
                    told.add(alike)
                    yield link

    def _through(self, script: Script, chapter: int) -> list[Link]:
        """Each script is entered once, since ends may set each other off in a ring."""
        if (script, chapter) not in self._reached:
            links = self._reached[script, chapter] = []
            queue, entered = [script], {script}
            for current in queue:
                if (current, chapter) not in self._written:
                    self._written[current, chapter] = list(self._in(current.steps, _Within(), chapter))
                for each in self._written[current, chapter]:
                    if isinstance(each, Link):
                        links.append(each._replace(via=current))
                    elif each.script not in entered:
                        entered.add(each.script)
                        queue.append(each.script)
        return self._reached[script, chapter]

    def _in(self, parts: Sequence[Part], within: _Within, chapter: int) -> Iterator[Link | _SetsOff]:
        for part in parts:
            inner = here = within._replace(option=part) if isinstance(part, Option) else within
            for branch in part.branches():
                asked = (_worded(branch.condition, branch.holds),) if branch.condition else ()
                outcome = branch.name if isinstance(part, Roll) else branch.outcome
                inner = _Within(here.conditions + asked, outcome or here.outcome, here.option)
                yield from self._in(branch.parts, inner, chapter)
            if isinstance(part, Option):
                yield from _of_option(part, inner)
            else:
                yield from self._of_step(part, here, chapter)

    def _of_step(self, step: Part, within: _Within, chapter: int) -> Iterator[Link | _SetsOff]:
        hidden = within.option.target if within.option and within.option.hidden else None
        for mention in step.mentions():
            if isinstance(mention, Reference) and mention.use in _KINDS:
                yield Link(_KINDS[mention.use], mention.name, *within, hidden=mention == hidden)
        if step.ending is not None:
            yield Link("end", Written(step.ending, step.span), *within)
        if isinstance(step, Deal) and (deck := self.game.decks.get(step.deck.value)):
            yield from (Link("deal", Written(clue.id, step.deck.span), *within) for clue in self.game.clues_of(deck))
        if isinstance(step, Do) and step.routine.value in self.game.routines:
            yield _SetsOff(self.game.routines[step.routine.value], within)
        yield from (_SetsOff(end, within) for end in ends_set_off(self.game, step, chapter))


def _of_option(option: Option, within: _Within) -> Iterator[Link]:
    if option.to or option.back:
        kind: LinkKind = "choice" if option.kind == "pick" else option.kind
        to = option.to or Written("", option.span)
        yield Link(kind, to, *within, back=not option.to, hidden=bool(option.to and option.hidden))


def script_key(script: Script) -> str:
    """A name for it that no card and no other script has."""
    if isinstance(script, CounterEnd):
        return f"script:{script.chapter}:{script.counter.value}:{script.bound}"
    assert isinstance(script, Routine)
    return f"script:{script.id}"


def dealt_from(game: Game, link: Link) -> Deck | None:
    return game.deck_of(game.clues[link.to.value]) if link.kind == "deal" else None


def script_label(game: Game, script: Script) -> str:
    """As players know it: `Fight`, or `Stamina at 0`."""
    if isinstance(script, Routine):
        return script.name
    assert isinstance(script, CounterEnd)
    counter = game.counters[script.counter.value]
    return f"{counter.label} at {counter.value_at(script.bound)}"


def _worded(condition: Condition, holds: bool = True) -> str:
    if holds:
        return condition.text
    if isinstance(condition.expression, Not) and condition.text.lower().startswith("not"):
        return condition.text[3:].lstrip()
    return f"not ({condition.text})" if isinstance(condition.expression, Joined) else f"not {condition.text}"
