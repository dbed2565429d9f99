"""Follows a story from its start until nothing new is learnt of its variables, and then plans each card.

A card is read in all the states in which it can be come to, and again whenever those grow. Where a variable turns out
to be a list or a record that changes, what was found so far is outdated, and the story is followed afresh.
"""

import heapq
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, count

from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.hidden_names import DIE, LAST_PASSAGE, LEFT, OPEN, VISITS, is_scratch
from authoring.interchange.twine.analyse.interpreter import Interpreter
from authoring.interchange.twine.analyse.link_choices import LinkChoices
from authoring.interchange.twine.analyse.page import Page
from authoring.interchange.twine.analyse.page_layout import PageLayout
from authoring.interchange.twine.analyse.state import ANY_NUMBER, UNKNOWN_VALUE, Domain, State, merged_states
from authoring.interchange.twine.analyse.symbolic_executor import SymbolicExecutor
from authoring.interchange.twine.analyse.variables import Variables
from authoring.interchange.twine.parse import ast, expr
from authoring.interchange.twine.parse.expr import Literal, Special
from authoring.interchange.twine.parse.passages import ParsedStory, whole_passage

_ROUNDS_BEFORE_WIDENING, _MOST_ROUNDS_ASIDE = 2, 3
_MOST_WAYS_BACK, _MOST_WAYS = 8, 200


@dataclass
class Analysis:
    """What the second pass finds. The passage with no name is where the story is set up."""

    story: ParsedStory
    variables: Variables
    pages: dict[str, Page]
    ranks: dict[str, int]
    """Of the passages, in story order."""
    unread: set[str] = field(default_factory=set)
    """The passages that were too long or too deep to run."""
    plans: ir.Plans = field(default_factory=dict)
    reached: set[ir.Place] = field(default_factory=set)
    sources: dict[str, set[str]] = field(default_factory=dict)
    """The passages that lead to each."""
    changed_aside: dict[str, Domain] = field(default_factory=dict)
    """What a side page or a script may put in each variable."""

    def goes_back_exactly(self, name: str) -> bool:
        """Whether the card that was left last is always that of the previous passage."""
        sources = self.sources[name]
        if name in sources and self.story.format.previous_skips_repeats:
            return False
        return not any(self.pages[each].onward.get(0) for each in (name, *sources))


def analyse(story: ParsedStory) -> Analysis:
    frames = tuple(part for each in story.frames.values() for part in each)
    bodies = {name: story.parts[name] for name in story.pages} | {"": _setting_up(story)}
    pages = {name: Page(PageLayout(story, parts + frames), parts) for name, parts in bodies.items()}
    order = dict.fromkeys(["", *story.story_order, *sorted(story.pages)])
    variables, ranks, unread = Variables(story), {name: rank for rank, name in enumerate(order)}, set[str]()
    while True:
        variables.domains, variables.are_outdated = {}, False
        analysis = Analysis(story, variables, pages, ranks, unread, sources=defaultdict(set))
        _Fixpoint(analysis).solve()
        if not variables.are_outdated:
            return analysis


def _setting_up(story: ParsedStory) -> ast.Parts:
    """The passages that run before the first, and a goto to that, placed so that any of their own wins."""
    parts, begin = story.setup_parts, ast.Goto(Literal(story.start))
    if story.format.goto_stops_passage or not ast.of_kind(ast.Goto, story.reach(parts)):
        return *parts, begin
    if story.format.plays_start_before_goto and ast.always_jumps(parts):
        parts += ast.unshown(story.parts[story.start])  # It is shown too briefly for anyone to read it.
    return begin, *parts


class _Fixpoint:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self.story, self.variables = analysis, analysis.story, analysis.variables
        self.entries: dict[ir.Place, State] = {}
        """The states in which each card can be come to."""
        self.writes: dict[ir.Place, list[tuple[str, Domain]]] = {}
        self.included = self.story.included_by(part for name in self.story.sidebar for part in self.story.parts[name])
        self.growths: Counter[ir.Place] = Counter()
        self.queue: list[tuple[int, int, int, ir.Place]] = []
        self.queued: set[ir.Place] = set()
        self.turn = 0, 0, 0
        """The round, and the card that it has come to. A card that is behind it waits for the next round."""

    def solve(self) -> None:
        self.arrive(ir.SETUP, State(self.variables.fresh, {LAST_PASSAGE: Domain.of("")}))
        self.work()
        self.seed([*self.story.script_targets, *self.story.side_pages], is_dead=False)
        self.return_from_side_pages()
        self.seed([name for name in self.analysis.ranks if name and self.needs_card(name)], is_dead=True)
        self.settle_domains()
        self.plan_cards()

    def order(self, place: ir.Place) -> tuple[int, int]:
        return self.analysis.ranks[place.passage], place.screen

    def enqueue(self, place: ir.Place) -> None:
        if place not in self.queued:
            self.queued.add(place)
            round = self.turn[0] if self.order(place) > self.turn[1:] else self.turn[0] + 1
            heapq.heappush(self.queue, (round, *self.order(place), place))

    def work(self) -> None:
        while self.queue and not self.variables.are_outdated:
            round, rank, screen, place = heapq.heappop(self.queue)
            self.turn = round, rank, screen
            self.queued.discard(place)
            if place in self.entries:
                self.visit(place)

    def arrive(self, place: ir.Place, state: State, closes_loop: bool = False) -> None:
        before = self.entries.get(place)
        after = before | state if before else state.copy()
        if after == before:
            return
        if closes_loop:
            self.growths[place] += 1
            if before and before.is_dead == after.is_dead and self.growths[place] > _ROUNDS_BEFORE_WIDENING:
                after.values = {name: domain.widened(before[name]) for name, domain in after.values.items()}
        self.entries[place] = after
        self.enqueue(place)

    def read(self, place: ir.Place, can_go_back: bool) -> Interpreter:
        page = self.analysis.pages[place.passage]
        executor = SymbolicExecutor(self.variables, page.forks, ir.Plan(place), self.entries[place].copy())
        interpreter = Interpreter(executor, page, can_go_back)
        try:
            interpreter.read_card()
            if executor.goes_on:
                LinkChoices(interpreter).add_to_plan()
        except (ast.TooDeepError, RecursionError):
            self.give_up(place.passage)
        executor.plan.steps = tuple(executor.steps)
        return interpreter

    def give_up(self, passage: str) -> None:
        """Keeps a passage as one mark, with a link to each passage that it names."""
        story, pages = self.story, self.analysis.pages
        names = [passage] if passage else story.setup
        text = "\n".join(each.text for each in (*story.pages.values(), *story.special) if each.name in names)
        ways = [ast.Link((name,), Literal(name)) for name in story.targets(pages[passage].parts)]
        pages[passage] = Page(PageLayout(story, ()), (*whole_passage(text), *ways[:_MOST_WAYS]))
        self.analysis.unread.update(names)
        self.variables.are_outdated = True

    def visit(self, place: ir.Place) -> None:
        name, page = place.passage, self.analysis.pages[place.passage]
        known_flags = len(page.flags or ())
        interpreter = self.read(place, can_go_back=True)
        if self.variables.are_outdated:
            return
        exits = interpreter.navigation.exits
        page.onward[place.screen] = {target.screen for target, _ in exits if target.screen > 0}
        if page.flags is None and (interpreter.links.needs_flags or page.has_too_many_screens):
            for number in page.screens.values():
                self.entries.pop(ir.Place(name, number), None)
                self.writes.pop(ir.Place(name, number), None)
            page.flags, page.screens, page.onward = {}, {}, {}
            self.enqueue(ir.Place(name))
            return
        if len(page.flags or ()) > known_flags:
            self.enqueue(ir.Place(name))
            self.enqueue(ir.Place(name, 1))
        self.writes[place] = interpreter.executor.writes
        self.included |= interpreter.executor.plan.includes
        for target, state in exits:
            targets = map(ir.Place, sorted(self.analysis.sources[name])) if target == ir.BACK else [target]
            for each in targets:
                self.lead(place, each, state)

    def lead(self, place: ir.Place, target: ir.Place, state: State) -> None:
        if target.passage not in self.story.pages:
            return
        sources = self.analysis.sources[target.passage]
        if not target.screen and place.passage and place.passage not in sources:
            # The target's ways back have one more place to lead to.
            sources.add(place.passage)
            for screen in range(len(self.analysis.pages[target.passage].screens) + 1):
                self.enqueue(ir.Place(target.passage, screen))
        self.arrive(target, _on_arrival(target, state), closes_loop=self.order(target) <= self.order(place))

    def needs_card(self, name: str) -> bool:
        """A passage that is only shown inside others needs none."""
        return ir.Place(name) not in self.entries and name not in self.included

    def seed(self, names: list[str], is_dead: bool) -> None:
        """Play may come to these in any state that it can be in anywhere, or else is imagined to."""
        if not names:
            return
        states = [state for place, state in self.entries.items() if place != ir.SETUP] or [self.entries[ir.SETUP]]
        anywhere = replace(merged_states(states), is_dead=is_dead)
        included = self.story.included_by(self.story.everything)
        for name in sorted(names, key=lambda name: name in included):
            if not is_dead or self.needs_card(name):
                self.arrive(ir.Place(name), _on_arrival(ir.Place(name), anywhere))
                self.work()

    def return_from_side_pages(self) -> None:
        """A reader can turn to one from any passage, so what it puts in a variable may be there on every card."""
        known = self.analysis.changed_aside
        for round in count():
            before = dict(known)
            for name, domain in self.written_aside():
                known[name] = known.get(name, domain) | domain
            if known == before or self.variables.are_outdated:
                return
            for name in before:
                is_endless = round > _MOST_ROUNDS_ASIDE and known[name].kinds != before[name].kinds
                known[name] = UNKNOWN_VALUE if is_endless else known[name].widened(before[name])
            for place, state in list(self.entries.items()):
                if place != ir.SETUP:
                    values = state.values | {name: state[name] | domain for name, domain in known.items()}
                    self.arrive(place, replace(state, values=values))
            self.work()

    def written_aside(self) -> Iterator[tuple[str, Domain]]:
        """A script is taken to switch among the passages' own values. A counter outlives an unknown change."""
        yield from ((name, Domain.of(value)) for name, values in self.story.switches.items() for value in values)
        aside = (writes for place, writes in self.writes.items() if place.passage in self.story.side_pages)
        for name, domain in chain(*aside):
            if not is_scratch(name):
                yield name, ANY_NUMBER if Special.OPAQUE in domain.kinds and name in self.story.added_to else domain

    def settle_domains(self) -> None:
        domains = self.variables.domains = {LAST_PASSAGE: Domain.of("")}
        for name, domain in chain(*self.writes.values()):
            if Special.OPAQUE not in domain.kinds:
                domains[name] = domains.get(name, domain) | domain
        # Conditions now stay as they were written, which can bring screens that no play has.
        for place in self.entries:
            self.enqueue(place)
        self.work()

    def plan_cards(self) -> None:
        analysis, plans = self.analysis, ir.Plans()
        for fork in chain(*(page.forks.values() for page in analysis.pages.values())):
            fork.guards.clear()
        analysis.reached = {place for place, state in self.entries.items() if not state.is_dead}
        queue = deque(place for place in self.entries if place.screen <= 0)
        while queue and not self.variables.are_outdated:
            if (place := queue.popleft()) in plans:
                continue
            has_too_many_ways = len(analysis.sources[place.passage]) > _MOST_WAYS_BACK
            interpreter = self.read(place, has_too_many_ways or analysis.goes_back_exactly(place.passage))
            plans[place] = interpreter.executor.plan
            for target, state in interpreter.navigation.exits:
                if target not in plans and target.passage in self.story.pages:
                    self.entries.setdefault(target, _on_arrival(target, state))
                    queue.append(target)
        analysis.plans = {place: plans[place] for place in sorted(plans, key=self.order)}


def _on_arrival(place: ir.Place, state: State) -> State:
    """The state without what lasts only for one passage, unless the place is a screen of the same."""
    if place.screen:
        return state
    passing = (expr.TEMPORARY, DIE, VISITS, LEFT, OPEN)
    return replace(state, values={name: each for name, each in state.values.items() if not name.startswith(passing)})
