"""Follows a story from its start until nothing new is learnt of its variables, and then plans each card."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from math import inf

from authoring.base.graph_order import reverse_postorder
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.evaluator import Variables
from authoring.interchange.twine.analyse.link_choices import Offering, Page
from authoring.interchange.twine.analyse.page_layout import Layout, always_goes
from authoring.interchange.twine.analyse.state import (
    DIE,
    LAST_PASSAGE,
    LEFT,
    OPEN,
    VISITS,
    Domain,
    State,
    is_scratch,
    merged_states,
)
from authoring.interchange.twine.analyse.symbolic_executor import NewShapeError, Shared
from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.expressions import PREVIOUS, TEMPORARY, Literal, Special, within
from authoring.interchange.twine.parse.passages import ParsedStory, whole_passage

_ROUNDS_BEFORE_WIDENING, _MOST_WAYS_BACK, _MOST_WAYS = 2, 8, 200
_MOST_ROUNDS_ASIDE = 3


class Analysis:
    """`entries` has the states in which each card can be come to, and `sources` the passages that lead to each."""

    def __init__(self, book: ParsedStory) -> None:
        self.story = book
        is_strict = book.format == "harlowe"
        tags = {name: tuple(passage.tags) for name, passage in book.pages.items()}
        self.variables = Variables(is_strict, tags, book.scripted, book.meddled_with)
        self.shared = Shared(self.variables)
        self.fresh = replace(Domain.of(0 if is_strict else Special.UNSET), may_be_fresh=True, may_be_written=False)
        code = (each for part in book.everything for each in ast.expressions_of(part))
        self.looks_back = any(PREVIOUS in within(each) for each in code)
        order = reverse_postorder([book.start], lambda name: book.targets(book.parts[name]))
        self.ranks = {name: rank for rank, name in enumerate(dict.fromkeys(["", *order, *sorted(book.pages)]))}
        self.unread: set[str] = set()
        self.pages = {name: self.page(book.parts[name]) for name in book.pages}
        # A goto among the first passages wins over the start: in Harlowe the first one does, and elsewhere the last.
        begin = ast.Goto(Literal(book.start))
        has_goto = any(isinstance(part, ast.Goto) for part in book.reach(book.setup_parts))
        # SugarCube plays the start before it follows such a goto, too briefly for anyone to read it.
        is_passed = book.format == "sugarcube" and always_goes(book.setup_parts)
        passed = ast.unshown(book.parts[book.start]) if is_passed else ()
        self.pages[""] = self.page(
            (begin, *book.setup_parts, *passed) if has_goto and not is_strict else (*book.setup_parts, begin)
        )
        while True:
            with suppress(NewShapeError):
                self.follow()
                self.plans = self.planned()
                break

    def page(self, parts: ast.Parts) -> Page:
        frames = (part for each in self.story.frames.values() for part in each)
        return Page(Layout(self.story, (*parts, *frames), self.looks_back), parts)

    def follow(self) -> None:
        self.variables.domains.clear()
        self.entries: dict[ir.Place, State] = {}
        self.sources: dict[str, set[str]] = defaultdict(set)
        self.writes: dict[ir.Place, list[tuple[str, Domain]]] = {}
        self.included = self.story.included_by(part for name in self.story.sidebar for part in self.story.parts[name])
        self.growths: Counter[ir.Place] = Counter()
        self.queue: list[tuple[int, int, int, str]] = []
        self.turn = 0, 0, 0
        """The round, and the card that it has come to. A card that is behind it waits for the next round."""
        self.queued: set[ir.Place] = set()
        self.arrive(ir.SETUP, State(self.fresh, {LAST_PASSAGE: Domain.of("")}))
        self.work()
        self.seed([*self.story.script_targets, *self.story.side_pages], is_dead=False)
        self.changed_aside: dict[str, Domain] = {}
        self.return_from_side_pages()
        self.seed([name for name in self.ranks if name and self.needs_card(name)], is_dead=True)

    def return_from_side_pages(self) -> None:
        """A reader can turn to one from any passage, so what it puts in a variable may be there on every card."""
        known = self.changed_aside
        for round in count():
            before = dict(known)
            for name, domain in self.written_aside():
                known[name] = known[name] | domain if name in known else domain
            if known == before:
                return
            for name in before.keys() & known.keys():
                is_endless = round > _MOST_ROUNDS_ASIDE and known[name].kinds != before[name].kinds
                known[name] = Domain.of(Special.OPAQUE) if is_endless else known[name].widened(before[name])
            for place, state in list(self.entries.items()):
                if place != ir.SETUP:
                    values = state.values | {name: state[name] | domain for name, domain in known.items()}
                    self.arrive(place, replace(state, values=values))
            self.work()

    def written_aside(self) -> Iterator[tuple[str, Domain]]:
        """A script is taken to switch among the passages' own values. A counter outlives an unknown change."""
        yield from ((name, Domain.of(value)) for name, values in self.story.switches.items() for value in values)
        for place, writes in self.writes.items():
            for name, domain in writes if place.passage in self.story.side_pages else ():
                if not is_scratch(name):
                    is_counter = Special.OPAQUE in domain.kinds and name in self.story.added_to
                    yield name, Domain(numbers=(-inf, inf)) if is_counter else domain

    def needs_card(self, name: str) -> bool:
        """A passage that is only shown inside others needs none."""
        return ir.Place(name) not in self.entries and name not in self.included

    def seed(self, names: list[str], is_dead: bool) -> None:
        """Play may come to these in any state that it can be in anywhere, or else is imagined to."""
        if names:
            anywhere = merged_states(
                state for place, state in self.entries.items() if place != ir.SETUP or len(self.entries) == 1
            )
            included = self.story.included_by(self.story.everything)
            for name in sorted(names, key=lambda name: name in included):
                if not is_dead or self.needs_card(name):
                    self.arrive(ir.Place(name), replace(_on_arrival(anywhere), is_dead=is_dead))
                    self.work()

    def enqueue(self, place: ir.Place) -> None:
        if place not in self.queued:
            self.queued.add(place)
            order = self.ranks[place.passage], place.screen
            heapq.heappush(self.queue, (self.turn[0] + (order <= self.turn[1:]), *order, place.passage))

    def arrive(self, place: ir.Place, state: State, is_round: bool = False) -> None:
        before = self.entries.get(place)
        if before and state.is_dead and not before.is_dead:
            return
        after = before | state if before else state.copy()
        if after == before:
            return
        self.growths[place] += is_round
        if before and is_round and self.growths[place] > _ROUNDS_BEFORE_WIDENING and before.is_dead == after.is_dead:
            after.values = {name: domain.widened(before[name]) for name, domain in after.values.items()}
        self.entries[place] = after
        self.enqueue(place)

    def work(self) -> None:
        while self.queue:
            round, rank, screen, name = heapq.heappop(self.queue)
            self.turn = round, rank, screen
            place = ir.Place(name, screen)
            self.queued.discard(place)
            if place in self.entries:
                self.visit(place)

    def visit(self, place: ir.Place) -> None:
        name, page = place.passage, self.pages[place.passage]
        known_flags = len(page.flags or ())
        reading = self.read(place, can_go_back=True)
        page.onward[place.screen] = {target.screen for target, _ in reading.exits if target.screen > 0}
        if page.flags is None and (reading.needs_flags or page.has_too_many_screens):
            for number in page.screens.values():
                self.entries.pop(ir.Place(name, number), None)
                self.writes.pop(ir.Place(name, number), None)
            page.flags, page.screens, page.onward = {}, {}, {}
            self.enqueue(ir.Place(name))
            return
        if len(page.flags or ()) > known_flags:
            for each in (ir.Place(name), ir.Place(name, 1)):
                self.enqueue(each)
        self.writes[place] = reading.writes
        self.included |= reading.plan.includes
        for target, state in reading.exits:
            for each in map(ir.Place, sorted(self.sources[name])) if target == ir.BACK else [target]:
                self.lead(place, each, state)

    def lead(self, place: ir.Place, target: ir.Place, state: State) -> None:
        if target.passage not in self.story.pages:
            return
        if not target.screen and place.passage and place.passage not in self.sources[target.passage]:
            self.sources[target.passage].add(place.passage)
            for screen in range(len(self.pages[target.passage].screens) + 1):
                self.enqueue(ir.Place(target.passage, screen))
        is_round = (self.ranks[target.passage], target.screen) <= (self.ranks[place.passage], place.screen)
        self.arrive(target, state if target.screen else _on_arrival(state), is_round)

    def read(self, place: ir.Place, can_go_back: bool) -> Offering:
        page = self.pages[place.passage]
        reading = Offering(self.shared, page, ir.Plan(place), self.entries[place].copy(), can_go_back)
        try:
            reading.make_plan()
        except (ast.TooDeepError, RecursionError):
            names = [place.passage] if place.passage else self.story.setup
            text = "\n".join(
                each.text for each in (*self.story.pages.values(), *self.story.special) if each.name in names
            )
            ways = [ast.Link((name,), Literal(name)) for name in self.story.targets(page.parts)]
            self.pages[place.passage] = Page(Layout(self.story, (), False), (*whole_passage(text), *ways[:_MOST_WAYS]))
            self.unread.update(names)
            raise NewShapeError from None
        return reading

    def can_go_back(self, name: str) -> bool:
        """Whether the card that was left last is that of the passage before, or there are too many to tell apart."""
        return self.goes_back_exactly(name) or len(self.sources[name]) > _MOST_WAYS_BACK

    def goes_back_exactly(self, name: str) -> bool:
        sources = self.sources[name]
        comes_from_itself = name in sources and self.story.format == "sugarcube"
        return not comes_from_itself and not any(self.pages[each].onward.get(0) for each in (name, *sources))

    def planned(self) -> dict[ir.Place, ir.Plan]:
        domains = self.variables.domains
        domains[LAST_PASSAGE] = Domain.of("")
        for name, domain in (each for writes in self.writes.values() for each in writes):
            if Special.OPAQUE not in domain.kinds:
                domains[name] = domains[name] | domain if name in domains else domain
        # Conditions now stay as they were written, which can bring screens that no play has.
        for place in self.entries:
            self.enqueue(place)
        self.work()
        for fork in self.shared.forks.values():
            fork.guards.clear()
        plans: dict[ir.Place, ir.Plan] = {}
        self.reached = {place for place, state in self.entries.items() if not state.is_dead}
        queue = [place for place in self.entries if place.screen <= 0]
        queued = set(queue)
        for place in queue:
            reading = self.read(place, self.can_go_back(place.passage))
            plans[place] = reading.plan
            for target, state in reading.exits:
                if target not in queued and target.passage in self.story.pages:
                    self.entries.setdefault(target, state if target.screen else _on_arrival(state))
                    queue.append(target)
                    queued.add(target)
        return dict(sorted(plans.items(), key=lambda each: (self.ranks[each[0].passage], each[0].screen)))


def _on_arrival(state: State) -> State:
    passing = (TEMPORARY, DIE, VISITS, LEFT, OPEN)
    values = {name: domain for name, domain in state.values.items() if not name.startswith(passing)}
    return State(state.fresh, values, state.is_dead)
