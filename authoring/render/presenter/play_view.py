"""Which views a play shows now, and their values. The page's `views.js` does the same."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from authoring.engine.machine import Trace
from authoring.engine.play import Play
from authoring.language.answers import spelling, word_digest
from authoring.language.text import Run
from authoring.language.wording.blocks import Rich
from authoring.language.wording.variants import single_spaced
from authoring.render.presenter.presenter import Presenter
from authoring.render.presenter.views import Change, Fork, HeroSheet, Item, Line, Offer, Passage, Pile, Prompt, Text


class Moment(NamedTuple):
    """The states before and after what is told."""

    earlier: int
    now: int


Told = tuple[Passage, Moment]
Standing = Literal["active", "present", "retired"]
STEPS_FORESEEN = 200


class PlayView:
    def __init__(self, play: Play, presenter: Presenter) -> None:
        self.play, self.machine, self.presenter = play, play.machine, presenter
        self._offered: tuple[Trace | None, dict[Offer, list[Trace]]] = None, {}
        self._sums = {change: self.machine.adder(change.sum) for change in presenter.changes}

    def filled(self, text: Text, at: Moment | None = None) -> Rich:
        """The text with its values, as they are at that moment or else now."""
        runs = self._spliced(text, at)
        return single_spaced(runs) if any(isinstance(piece, Fork) for piece in text) else runs

    def _spliced(self, text: Text, at: Moment | None) -> Rich:
        earlier, now = at or (self.play.trace.state, self.play.trace.state)
        runs: Rich = []
        for piece in text:
            if isinstance(piece, Run):
                runs.append(piece)
            elif isinstance(piece, Fork):
                runs += self._spliced(piece.then if self.machine.holds(piece.guard, now) else piece.otherwise, at)
            else:
                value = self.machine.adder(piece.sum)(earlier if piece.is_earlier else now)
                runs.append(Run(piece.names[value] if piece.names else str(value), piece.bold, piece.italic))
        return runs

    def since_arriving(self) -> Trace | None:
        """The point just before the story card now being read."""
        step = self.play.trace
        while step.before and self.play.program.locations[step.node].role != "card":
            step = step.before
        return step.before

    def story(self, since: Trace | None) -> Iterator[Told]:
        """The passages after that point. Rewards that are withheld one after another are told of once."""
        last = None
        for passage, at in self._story(since):
            if isinstance(passage, Line) and passage.kind in ("say", "prose") and not self.filled(passage.text, at):
                continue
            if passage != last or not _is_withheld(passage):
                yield passage, at
            last = passage

    def _story(self, since: Trace | None) -> Iterator[Told]:
        gathered: dict[Change, Moment] = {}
        for step in self.play.trace.unwound(since):
            at = Moment((step.before or step).state, step.state)
            for view in self._views(step):
                if isinstance(view, Change) and view.is_gathered:
                    gathered[view] = Moment(gathered.get(view, at).earlier, at.now)
                    continue
                yield from self._changes(gathered)
                gathered = {}
                if isinstance(view, Change):
                    yield from self._changes({view: at})
                else:
                    yield view, at
        yield from self._changes(gathered)

    def _views(self, step: Trace) -> Iterator[Passage | Change]:
        presenter = self.presenter
        if step.edge:
            for passage in presenter.on_taking(step.edge, step.move):
                if not isinstance(passage, Line) or self.machine.holds(passage.guard, step.state):
                    yield passage
        for notice in self.machine.notices(step):
            yield from presenter.notices[notice]
        if step.before and step.before.state != step.state:
            earlier = step.before.state
            yield from (change for change, total in self._sums.items() if total(earlier) != total(step.state))
        yield from presenter.on_arriving(step.edge)

    def _changes(self, changes: dict[Change, Moment]) -> Iterator[Told]:
        for change, at in changes.items():
            earlier, now = map(self._sums[change], at)
            if now > earlier:
                yield change.rise, at
            elif now < earlier and change.fall:
                yield change.fall, at

    def prompt(self) -> Prompt:
        return self.presenter.prompt(self.play.node)

    def items(self) -> list[Item]:
        return [item for item in self.presenter.status.items if self.play.value(item.variable)]

    def heroes(self) -> Iterator[tuple[HeroSheet, Standing]]:
        """Those who set out. Nobody is called active in a party of one."""
        chosen = self.play.moves[0].split()[1:] if self.play.moves else []
        for hero in (each for each in self.presenter.status.heroes if each.id in chosen):
            if not self.play.value(hero.variable):
                yield hero, "retired"
            elif len(chosen) > 1 and self.machine.holds(hero.is_active, self.play.trace.state):
                yield hero, "active"
            else:
                yield hero, "present"

    def piles(self) -> list[tuple[Pile, int]]:
        """The decks on the table, each with how many cards it has left."""
        piles = (each for each in self.presenter.status.piles if each.chapter in (0, self.play.node.chapter))
        return [(pile, self.machine.adder(pile.left)(self.play.trace.state)) for pile in piles]

    def legal(self) -> set[str]:
        return set(map(str, self.play.legal()))

    def offers(self) -> list[Offer]:
        """Those that are listed."""
        return [offer for offer in self._outcomes() if not (offer.secret or offer.answers)]

    def hidden(self) -> set[str]:
        """The moves of the options that only a word or a number opens."""
        return {offer.move for offer in self._outcomes() if (offer.secret or offer.answers) and not offer.pair}

    def opened_by(self, guess: str) -> list[Offer]:
        """The hidden options and combinations that a word or a number opens."""
        return [offer for offer in self._outcomes() if _is_named_by(offer, guess)]

    def barred_to(self, guess: str) -> Offer | None:
        """A hidden option that a word or a number would open, if it weren't closed."""
        edges = (edge for edge in self.play.node.edges if edge.kind == "option")
        offers = (self.presenter.offer(edge, edge.choices[0]) for edge in edges)
        return next((offer for offer in offers if offer and _is_named_by(offer, guess)), None)

    def is_open(self, offer: Offer) -> bool:
        return bool(self._outcomes()[offer])

    def combination(self, first: Item, second: Item) -> Offer | None:
        return next((offer for offer in self._outcomes() if set(offer.pair) == {first.id, second.id}), None)

    def _outcomes(self) -> dict[Offer, list[Trace]]:
        if self._offered[0] is not self.play.trace:
            self._offered = self.play.trace, dict(self._offers())
        return self._offered[1]

    def _offers(self) -> Iterator[tuple[Offer, list[Trace]]]:
        """Each with the steps that it can lead to, which are none if it is closed."""
        location, legal = self.play.node, self.play.legal()
        if not location.waits:
            return
        for edge in location.edges:
            for choice in edge.choices:
                outcomes = [legal[each.move] for each in choice.outcomes if each.move in legal]
                if edge.menu and not outcomes:
                    continue
                offer = self.presenter.offer(edge, choice)
                if offer is None:
                    continue
                if outcomes and self.machine.holds(offer.is_withheld, outcomes[0].state):
                    offer = replace(offer, aside=offer.bare_aside)
                if outcomes or self.machine.holds(offer.is_shown_closed, self.play.trace.state):
                    yield offer, outcomes

    def warnings(self, offer: Offer) -> list[Line]:
        """What would be withheld on this card after the choice, with any dice."""
        if not offer.foresight:
            return []
        steps = (step for first in self._outcomes()[offer] for step in self._ahead(first, offer.foresight))
        views = (view for step in steps for view in self._views(step))
        return list(dict.fromkeys(view for view in views if isinstance(view, Line) and _is_withheld(view)))

    def _ahead(self, step: Trace, moves: int) -> Iterator[Trace]:
        """This step and those that follow it on the same card, through every outcome of further rolls."""
        for _ in range(STEPS_FORESEEN):
            node = self.play.program.locations[step.node]
            yield step
            if node.waits or node.role == "card" or not node.edges:
                break
            step = self.machine.successors(step)[0]
        if moves > 1 and node.role == "roll":
            for after in self.machine.along(step, node.edge_of("roll")):
                yield from self._ahead(after, moves - 1)


def _is_named_by(offer: Offer, guess: str) -> bool:
    return offer.secret == (spelling(guess).lstrip("0") or "0") or word_digest(guess) in offer.answers


def _is_withheld(passage: Passage) -> bool:
    return isinstance(passage, Line) and passage.kind == "withheld"
