"""Bounds on the chance of reaching a target from some states, narrowed for as long as there is budget.

States are simply listed where they may be few enough, and otherwise as far as the largest abstraction goes, since an
abstraction can have more states than the game. Beside that, three lines of work take turns:

- Lean abstractions track few variables, and list all their states. Each adds the variables about which the last
  was most too hopeful, so they bring the upper bound down.
- Rich abstractions also add those about which it was too fearful, so they bring the lower bound up, and end exact.
- The search follows real states where the most promising policy goes, and has the abstractions' bounds for the rest.
  It raises the lower bound where there are too many states to list.

While its abstractions are small, a fourth looks for a way that can't fail, as a game with second chances often has.

The order of the work doesn't depend on the budget, so more of it can only narrow the bounds.
"""

from collections.abc import Collection, Generator, Sequence
from contextlib import suppress

import numpy as np

from authoring.analysis.odds.blame import CERTAIN, Blame, first_doubt, most_blamed
from authoring.analysis.odds.bounds import Bounds
from authoring.analysis.odds.constants import Constants
from authoring.analysis.odds.flow import Flow
from authoring.analysis.odds.iteration import Work
from authoring.analysis.odds.model import IMPATIENCE, LEAST, MOST, PROMISE, Model, best_values
from authoring.analysis.odds.packing import Layout, States
from authoring.analysis.odds.slices import EVERY_VARIABLE, Slice
from authoring.analysis.odds.stepper import Chances, Stepper
from authoring.analysis.odds.traffic import Traffic
from authoring.analysis.prover.budget import Budget, OutOfWork
from authoring.analysis.prover.dataflow import VariableSet
from authoring.base.gc import no_garbage_collection
from authoring.engine.machine import Machine, Trace

EXACT = 5e-7
"""Bounds this close need no more work."""
_USEFUL = 0.1
_HEAD_START = 20_000
"""The steps for simply listing states, before anything else is tried."""
_WORTH_LISTING = 50_000_000
"""If there can't be more states than this, the listing goes on, with most of the turns."""
_MOST_ARCS = 16_000_000
"""In one model, which keeps the memory within about 3 GB."""
_MOST_ARCS_ON_CHANCE = 4_000_000
"""In a listing that isn't known to fit."""
_SMALL_MODEL, _LARGE_MODEL = 50_000, 300_000
_PROBE_GRAIN, _FIRST_GRAIN, _FINEST_GRAIN = 1e-2, 1e-3, 1e-30
_CURIOSITY = 1e-4
_IDLE_HOPES = 1e-5
_STEPS_PER_POINT = 10
_SHARE_OF_LISTING, _SHARE_OF_CERTAINTY, _SHARE_IN_BACKGROUND = 20, 4, 0.25
_WAIT = 2_000
"""What a turn counts for if its line has nothing to do."""
_Listing = Generator[int, None, Model | None]


class Solver:
    """`bounds` has a column for each root. The first is the one that matters most."""

    @no_garbage_collection()
    def __init__(self, machine: Machine, roots: Sequence[Trace], targets: Collection[int]) -> None:
        self.machine, self.program = machine, machine.program
        starts = list(dict.fromkeys(root.node for root in roots))
        flow = Flow(self.program, starts, targets)
        self.slice = Slice(flow, Constants(flow, machine, roots).points, starts, EVERY_VARIABLE)
        self.layout = Layout(machine.variables, self.slice.used, max(flow.points))
        self.stepper = Stepper(self.slice, self.layout)
        self.roots = [(root.node, self.packed(root.state)) for root in roots]
        self._lean = self._rich = self._search = Model(self.stepper, self.roots, [])
        self._certain: list[Model] = []
        """The abstraction in which the first root is certain of the target, once there is one."""
        self.bounds: Chances = self._lean.values[:PROMISE, self._lean.roots]
        self._hopes_are_false = True
        """Much of the gap is the lean abstraction's false hopes, so refining it comes first."""
        self._too_many: VariableSet | None = None
        """Variables whose states were too many to list."""
        self._may_fit = self.slice.most_states <= _WORTH_LISTING
        self._arcs_listed = self._arcs_in_abstraction = 0

    def packed(self, state: int) -> States:
        values = {index: np.array([self.machine.value(state, index)]) for index in self.layout.fields}
        return self.layout.packed(values, 1)

    @property
    def models(self) -> list[Model]:
        """Those that hold what is known. The search falls back on its guides."""
        others = (model for model in self._guides() if model not in self._search.guides)
        return list(dict.fromkeys([self._search, *others]))

    def values_of(self, keys: States) -> Chances:
        return best_values(self.models, keys)

    @property
    def finest(self) -> Model:
        """The model that tracks most, of those that were listed."""
        return max(
            self._lean,
            self._rich,
            *self._certain,
            key=lambda model: (model.slice.tracked & self.slice.used).bit_count(),
        )

    @property
    def rounded_bounds(self) -> list[Bounds]:
        return [Bounds.rounded(*each) for each in self.bounds.T.tolist()]

    @property
    def _gaps(self) -> Chances:
        gaps: Chances = self.bounds[MOST] - self.bounds[LEAST]
        return gaps

    @no_garbage_collection()
    def solve(self, budget: Budget, usual: int | None = None) -> None:
        """Past the `usual` steps it goes on only while a range is too wide to be of use, but has begun to narrow."""
        with suppress(OutOfWork, MemoryError):
            for steps in self._work():
                budget.spend(steps)
                if usual is not None and budget.spent > usual and not _USEFUL < self._gaps.max() < 1:
                    return

    def _work(self) -> Work:
        listing, spent = self._exact_line(), 0
        for steps in listing:
            yield steps
            spent += steps
            if spent > _HEAD_START * (10 if self._may_fit else 1):
                break
        if self._gaps.max() <= EXACT:
            return
        if coarsest := (yield from self._listed(0, [])):
            self._lean = self._rich = self._noted(coarsest)
        lean, search, certain = self._lean_line(), self._search_line(), self._certain_line(self._lean)
        turns = dict.fromkeys([lean, self._rich_line(), search, certain, listing], 0.0)
        while turns and self._gaps.max() > EXACT:
            line = min(turns, key=turns.__getitem__)
            if line is listing and len(turns) > 1 and not self._is_listing_due:
                turns[line] += _WAIT
                continue
            taken = next(line, None)
            if taken is None:
                del turns[line]
                self._hopes_are_false &= line is not lean
                continue
            share: float
            if line is listing:
                share = _SHARE_OF_LISTING
            elif line is certain:
                share = _SHARE_OF_CERTAINTY
            else:
                share = 1 if line is search or (line is lean) == self._hopes_are_false else _SHARE_IN_BACKGROUND
            turns[line] += (taken or _WAIT) / share
            yield taken

    @property
    def _is_listing_due(self) -> bool:
        return self._may_fit or self._arcs_listed + _LARGE_MODEL < self._arcs_in_abstraction

    def _exact_line(self) -> Work:
        model = Model(self.stepper, self.roots, [])
        for steps in model.explore():
            self._arcs_listed = model.arc_count
            yield steps
            if model.arc_count > (_MOST_ARCS if self._may_fit else _MOST_ARCS_ON_CHANCE):
                return
        yield from model.solve(None)
        self._lean = self._rich = self._search = self._noted(model)

    def _noted(self, model: Model) -> Model:
        values = model.values[:, model.roots]
        np.maximum(self.bounds[LEAST], values[LEAST], out=self.bounds[LEAST])
        np.minimum(self.bounds[MOST], values[MOST], out=self.bounds[MOST])
        return model

    def _lean_line(self) -> Work:
        while True:
            last = self._lean
            blame = yield from self._blame(last)
            hopes, leads_astray = blame.false_hopes, blame.unfinished > 0.5
            self._hopes_are_false = leads_astray or hopes.total() > self._gaps.max() / 4
            if hopes.total() <= (0 if leads_astray else _IDLE_HOPES):
                return
            model = yield from self._listed(last.slice.tracked | most_blamed(hopes, _share(last)), [last])
            if model is None:
                return
            self._lean = self._noted(model)
            yield 1

    def _rich_line(self) -> Work:
        guides: list[Model] = []
        while True:
            while self._hopes_are_false:
                yield 0
            if not guides or not guides[0].slice.tracked & ~self._lean.slice.tracked:
                guides = list(dict.fromkeys([self._lean, *guides]))
            last = guides[0]
            if not last.slice.unsure:
                return
            blame = yield from self._blame(last)
            more = most_blamed(blame.false_hopes + blame.false_fears, _share(last))
            model = yield from self._listed(last.slice.tracked | (more or self.slice.used), guides)
            if model is None:
                return
            self._rich, guides = self._noted(model), [model]
            yield 1

    def _certain_line(self, model: Model) -> Work:
        """Works back from the target. It needs no real plays to say what to track, so each round is cheap."""
        while min(self.bounds[MOST, 0], model.values[MOST, model.roots[0]]) > CERTAIN:
            if model.values[LEAST, model.roots[0]] > CERTAIN:
                self._certain = [self._noted(model)]
                return
            more = first_doubt(model, self.slice)
            finer = (yield from self._listed(model.slice.tracked | more, [model], _SMALL_MODEL)) if more else None
            if finer is None:
                return
            model = finer

    def _search_line(self) -> Work:
        model, grain = Model(self.stepper, self.roots, []), _FIRST_GRAIN
        while model.arc_count <= _MOST_ARCS and grain > _FINEST_GRAIN:
            if (guides := self._guides()) != model.guides:
                model.follow(guides)
                grain = _FIRST_GRAIN
            before = model.arc_count
            for steps in Traffic(model, grain, _CURIOSITY).run(self._shares()):
                yield steps
                if model.arc_count > _MOST_ARCS:
                    break
            # With less impatience than its guides, it keeps to what it has explored unless another way is better.
            yield from model.solve(IMPATIENCE / 10)
            self._search = self._noted(model)
            yield 1
            if model.arc_count <= 1.3 * before:
                grain /= 4

    def _guides(self) -> list[Model]:
        """The coarsest abstraction is among the guides of every other."""
        return [self._lean, self._rich, *self._certain] if self._rich.guides else [self._lean, *self._certain]

    def _listed(self, tracked: VariableSet, guides: list[Model], most_arcs: int = _MOST_ARCS) -> _Listing:
        """The solved abstraction that tracks these variables, unless it is too large."""
        tracked = self.slice.completed(tracked)
        if self._too_many is not None and not self._too_many & ~tracked:
            return None
        slice = self.slice.abstracted(tracked)
        yield _STEPS_PER_POINT * len(slice.points)
        model = Model(Stepper(slice, self.layout), self.roots, guides)
        for steps in model.explore():
            self._arcs_in_abstraction = max(self._arcs_in_abstraction, model.arc_count)
            yield steps
            if model.arc_count > _MOST_ARCS:
                self._too_many = tracked
            if model.arc_count > most_arcs:
                return None
        yield from model.solve(IMPATIENCE if slice.unsure else None)
        return model

    def _blame(self, abstraction: Model) -> Generator[int, None, Blame]:
        probe = Model(Stepper(self.slice, self.layout, abstraction.slice.unsure), self.roots, [abstraction])
        traffic = Traffic(probe, _PROBE_GRAIN)
        if abstraction.slice.unsure:
            yield from traffic.run(self._shares())
        return Blame(abstraction, traffic)

    def _shares(self) -> Chances:
        """Of the attention, for each root: by its gap, and for the first as much as for all the others."""
        shares = self._gaps * (self._gaps > EXACT)
        shares[0] *= len(shares)
        return shares / float(shares.sum())


def _share(model: Model) -> float:
    """While abstractions are small, it is quicker to add several variables at once."""
    if model.arc_count > _LARGE_MODEL:
        return 1
    return 0.1 if model.arc_count < _SMALL_MODEL else 0.4
