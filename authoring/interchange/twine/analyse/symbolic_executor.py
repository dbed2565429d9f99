"""Runs code in all the states that it can meet at once, and writes down its steps.

Where a condition can go either way, both sides are run, each in the states that lead there, and these are joined after.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from authoring.interchange.common.draft import Gap
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.evaluator import Evaluator
from authoring.interchange.twine.analyse.guards import Guard, given, names_of, negated
from authoring.interchange.twine.analyse.hidden_names import is_scratch
from authoring.interchange.twine.analyse.state import Domain, State, merged_states
from authoring.interchange.twine.analyse.values import Sum
from authoring.interchange.twine.analyse.variables import Variables
from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.expr import Constant
from authoring.language.gaps import Affects

T = TypeVar("T")
Thunk = Callable[[], object]
Facts = tuple[tuple[Guard, int], ...]
"""The guards that held on the way to some point, each with how many writes had been made by then."""


def nothing() -> None:
    pass


class SymbolicExecutor:
    """For one reading of one card. The `forks` last from one to the next, since other screens refer to them."""

    def __init__(self, variables: Variables, forks: dict[object, ir.Fork], plan: ir.Plan, state: State) -> None:
        self.variables, self.forks, self.plan, self.state = variables, forks, plan, state
        self.passage = plan.place.passage
        self.steps: list[ir.Step] = []
        self.has_left = False
        self.path: ir.Path = ()
        self.facts: Facts = ()
        self.writes: list[tuple[str, Domain]] = []
        self._times_met: Counter[int] = Counter()

    @property
    def goes_on(self) -> bool:
        return not self.has_left and not self.variables.are_outdated

    def evaluator(self, is_wide: bool = False) -> Evaluator:
        return Evaluator(self.variables, self.state, self.passage, is_wide)

    def mark(self, what: str, affects: Affects, site: ast.Site | None = None) -> None:
        """Notes something that isn't carried over."""
        if (gap := Gap(what, affects)) not in self.plan.gaps:
            self.plan.gaps.append(gap)
        if site:
            self.plan.lost.add(site)

    def notice(self, oddity: str) -> None:
        if not self.state.is_dead and oddity not in self.plan.oddities:
            self.plan.oddities.append(oddity)

    def run_apart(self, action: Thunk, state: State) -> tuple[ir.Steps, State | None]:
        """The steps of an action that is done from this state, and the state after it unless it left."""
        outer = self.steps, self.state, self.has_left
        self.steps, self.state, self.has_left = [], state, False
        if self.goes_on:
            action()
        made = tuple(self.steps), None if self.has_left else self.state
        self.steps, self.state, self.has_left = outer
        return made

    def rejoin(self, runs: Sequence[tuple[ir.Steps, State | None]]) -> list[ir.Steps]:
        """Goes on from wherever one of these runs ended. Returns the steps of each."""
        states = [state for _, state in runs if state]
        self.has_left = not states
        if states:
            self.state = merged_states(states)
        return [steps for steps, _ in runs]

    def maybe(self, action: Thunk, state: State) -> ir.Steps:
        """The steps of an action that may be done or not."""
        return self.rejoin([((), self.state), self.run_apart(action, state)])[1]

    def both_sides(self, fork: ir.Fork, guard: Guard | None, then: Thunk, otherwise: Thunk) -> list[ir.Steps]:
        path, facts, runs = self.path, self.facts, []
        held = (True, True) if guard is None else (guard, negated(guard))
        for side, fact, action in zip((True, False), held, (then, otherwise), strict=True):
            self.path, self.facts = (*path, (fork, side)), (*facts, (fact, len(self.writes)))
            runs.append(self.run_apart(action, self.state.where(fact)))
        self.path, self.facts = path, facts
        return self.rejoin(runs)

    def fork_for(self, source: object) -> ir.Fork:
        self._times_met[id(source)] += 1
        return self.forks.setdefault((id(source), self._times_met[id(source)]), ir.Fork())

    def branch(
        self, source: object, guard: Guard, then: Thunk, otherwise: Thunk = nothing, exact: Guard | None = None
    ) -> None:
        """The card will ask the guard. What that comes to in the states met here is `exact`, if it is simpler."""
        if guard is True:
            then()
        elif guard is False:
            otherwise()
        else:
            fork = self.fork_for(source)
            fork.guards.add(guard)
            first, second = self.both_sides(fork, guard if exact is None else exact, then, otherwise)
            self.steps.append(ir.When(guard, first, second, fork))

    def doubt(self, source: object, words: str, then: Thunk, otherwise: Thunk = nothing) -> None:
        """A condition that isn't carried over. The player picks, and the links on both sides are open."""
        fork = self.fork_for(source)
        fork.doubt = words
        labels = (f"If {words}", "Otherwise") if words else ("One way", "Another way")
        sides = self.both_sides(fork, None, then, otherwise)
        self.steps.append(ir.Pick(tuple(map(ir.Option, labels, sides)), is_doubt=True))

    def by_case(self, source: object, cases: Sequence[tuple[Guard, T]], action: Callable[[T], object]) -> None:
        """Does the action for each value. The cases exclude each other, and leave nothing out."""
        match [(guard, value) for guard, value in cases if guard is not False]:
            case [(_, value)]:
                action(value)
            case [(guard, value), *rest]:
                others = [(given(each, negated(guard)), other) for each, other in rest]
                self.branch(source, guard, lambda: action(value), lambda: self.by_case(source, others, action))

    def roll(self, evaluator: Evaluator) -> None:
        """Throws the dice that its results depend on."""
        for name, sides in evaluator.dice.items():
            self.steps.append(ir.Roll(name, sides))
            self.note_write(name, Domain(numbers=(1, sides)))

    def still_true(self, facts: Facts) -> State:
        """The present state, narrowed by those of the facts whose variables haven't changed since."""
        state = self.state
        for fact, since in facts:
            if names_of(fact).isdisjoint(name for name, _ in self.writes[since:]):
                state = state.where(fact)
        return state.copy()

    def note_write(self, name: str, domain: Domain) -> None:
        self.state.values[name] = domain
        self.writes.append((name, domain))

    def write(self, name: str, value: Constant | Sum) -> None:
        if value == Sum(((name, 1),)):
            return
        self.steps.append(ir.Write(name, value, self.state[name]))
        if isinstance(value, Sum):
            low, high = self.state.bounds(value.terms)
            self.note_write(name, Domain(numbers=(low + value.constant, high + value.constant)))
        else:
            self.note_write(name, Domain.of(value))

    def is_counter(self, name: str) -> bool:
        now = self.state[name]
        is_kept = not is_scratch(name) and not self.variables.is_scripted(name)
        return bool(now.numbers) and not now.kinds and now.may_be_written and is_kept
