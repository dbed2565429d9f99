"""Moves a batch of plays through the program together: all that stand at one place take their step at once."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import assert_never

import numpy as np

from authoring.analysis.simulation.agenda import Agenda, Handler
from authoring.analysis.simulation.crowd import Crowd, Group, Mask
from authoring.analysis.simulation.logbook import Logbook, Readings, words_on
from authoring.analysis.simulation.options import PLAYERS
from authoring.analysis.simulation.players import BY_NAME, DECISIONS, Open
from authoring.analysis.simulation.sampling import discarder, roller
from authoring.analysis.simulation.tally import MEASURES, Counted, Finish, Tally, Trial, gates_of, kept_variables
from authoring.base.errors import StorydeckError
from authoring.base.progress import Progress
from authoring.base.words import listed
from authoring.engine.program import Edge, Location, Program
from authoring.language.game import Card, Chapter
from authoring.language.steps import Challenge, End, GainClue, If, Option, Roll

# Plays go straight on to a location that only one edge leads to. This bounds the depth of those calls.
_STRAIGHT_ON = 25
_BATCH_PLAYS, _BATCH_FLAGS = 50_000, 40_000_000


def default_cut_off(chapter: Chapter) -> int:
    return max(2000, 50 * len(chapter.cards))


def simulate(
    program: Program,
    plays: int,
    seed: int,
    player: str,
    cut_off: int | None,
    progress: Progress | None,
    readings: Readings | None = None,
) -> Tally:
    if player not in PLAYERS or plays < 1:
        raise StorydeckError(f"A playtest needs at least one play, and a player: {listed(PLAYERS, 'or')}.")
    # A play is remembered at each card, clue, gate and decision of its chapter.
    marked = Counter(node.chapter for node in program.locations if node.role in ("card", "clue", "choose", "ask"))
    widest = 4 * max(marked.values(), default=0)
    size = min(plays, _BATCH_PLAYS, max(_BATCH_FLAGS // (len(program.variables.all) + widest), 100))
    batch = Batch(program, size, player, seed, cut_off, readings)

    def tick(share: float) -> None:
        if progress:
            progress(done + int(share * count), plays)

    for done in range(0, plays, size):
        count = min(size, plays - done)
        batch.play(count, tick)
    return batch.tally


class Batch:
    def __init__(
        self, program: Program, size: int, player: str, seed: int, cut_off: int | None, readings: Readings | None = None
    ) -> None:
        """A play is cut off after `cut_off` story cards, rolls, or rounds of loops in one chapter."""
        self.program, self.cut_off = program, cut_off
        self.tally, self.dice = Tally(), np.random.default_rng(abs(seed) * 2 + (seed < 0))
        self.log = Logbook(size, self.tally, readings)
        self.crowd = Crowd(program, size, self.log.noted)
        self.player = BY_NAME[player](program, self.crowd, self.log.met, self.dice)
        self.handlers: dict[int, Handler] = {}
        self.agenda = Agenda(program)
        self.ways_in = Counter(edge.target for node in program.locations for edge in node.edges if edge.kind != "use")
        self.depths: Counter[int] = Counter()
        self.gates = gates_of(program.game)
        self.kept = kept_variables(program)
        self.safe_for: dict[Counted, int] = {}
        self.going_on: list[Group] = []
        self.limit = 0

    def play(self, count: int, tick: Callable[[float], None]) -> None:
        """`tick` is told, often, how much of the batch is done."""
        self.crowd.reset()
        everyone = group = np.arange(count)
        totals = {name: np.zeros(count, np.int64) for name in MEASURES}
        chapters = self.program.game.chapters
        for chapter in chapters:
            self.log.start_chapter()
            self.limit = self.cut_off or default_cut_off(chapter)
            self.player.start_chapter()
            self.safe_for = dict.fromkeys(self.log.counts, self.limit)
            self.agenda.start(self.program.starts[chapter.number - 1], group)
            self.going_on = []
            while self.agenda:
                for node, plays in self.agenda.sweep():
                    self._handle(node, plays)
                tick((chapter.number - 1) / len(chapters))
            self.log.count_words()
            for name in MEASURES:
                totals[name] += self.log.counts[name][everyone]
                self.tally.measures[chapter.number, name].add(self.log.counts[name][group])
            self.log.end_chapter(chapter.number)
            group = np.sort(np.concatenate([everyone[:0], *self.going_on]))
        for name in MEASURES:
            self.tally.measures[0, name].add(totals[name])
        self.log.end_batch()
        self.tally.plays += count

    def _handle(self, node: int, group: Group) -> None:
        if node not in self.handlers:
            self.handlers[node] = self._handler(self.program.locations[node])
        self.handlers[node](group)

    def _handler(self, node: Location) -> Handler:
        """A handler is given at least one play."""
        match node.role:
            case "card" | "clue":
                return self._reading(node)
            case "step" | "result":
                return self._branch(node)
            case "loop":
                return self._counted("rounds", node.chapter, self._branch(node))
            case "roll":
                return self._roll(node)
            case "discard":
                return self._discard(node.edges[0])
            case "choose" | "ask" | "retry" | "reroll":
                return self._decision(node)
            case "end":
                return self._way(node.edges[0])
            case "stop":
                return partial(self._stuck, node.chapter)
            case "over" | "unknown":
                raise AssertionError(f"No play of a game that can be read goes on from `{node.role}`")
            case _:
                assert_never(node.role)

    def _way(self, edge: Edge) -> Handler:
        """Takes at least one play along an edge."""
        parts = [self.crowd.change(edge.effects)] if edge.effects else []
        if event := self._event(edge):
            parts.append(event)
        if edge.kind != "finish":
            parts.append(self._arrival(edge))

        def go(group: Group) -> None:
            for part in parts:
                part(group)

        return parts[0] if len(parts) == 1 else go

    def _arrival(self, edge: Edge) -> Handler:
        target, node = edge.target, self.program.locations[edge.target]
        is_alone = self.ways_in[target] == 1 and not node.can_recur and edge.kind != "use"
        if is_alone and self.depths[edge.source] < _STRAIGHT_ON:
            self.depths[target] = self.depths[edge.source] + 1
            return self._way(node.edges[0]) if _is_plain(node) else partial(self._handle, target)
        if _is_plain(node) and node.edges[0].kind == "leave":
            return self._way(node.edges[0])
        # A loop within a card is finished first, so that its plays go on together.
        return self.agenda.arrival(edge.source, target, stays=node.role != "card")

    def _event(self, edge: Edge) -> Handler | None:
        origin, source = edge.origin, self.program.locations[edge.source]
        match edge.kind:
            case "death":
                return self._died
            case "win" | "tie":
                # A win by a power starts from a plain step, and is no roll.
                counts = self.tally.wins if edge.kind == "win" else self.tally.ties
                return _counter(counts, _trial(source)) if source.role == "result" else None
            case "finish":
                assert isinstance(origin, Card | End)
                return partial(self._finished, origin if isinstance(origin, Card) else (source.chapter, origin.name))
            case "option":
                return self._return(origin) if isinstance(origin, Option) and edge.is_return else None
            case "step":
                if isinstance(origin, GainClue) and edge.effects:
                    return partial(self.log.meet_clue, self.program.game.clues[origin.clue.value])
                return None
            case "say" | "then" | "else" | "lose" | "row" | "call" | "bound" | "leave":
                return None
            case "yes" | "no" | "roll" | "use" | "power" | "discard":
                return None
            case _:
                assert_never(edge.kind)

    def _died(self, group: Group) -> None:
        self.log.counts["deaths"][group] += 1
        self.player.died(group)

    def _return(self, option: Option) -> Handler:
        self.log.returns.append(option)
        number = len(self.log.returns)

        def returned(group: Group) -> None:
            self.tally.returns_taken[option] += len(group)
            self.log.unpaid_return[group] = number

        return returned

    def _finished(self, finish: Finish, group: Group) -> None:
        self.tally.finished[finish] += len(group)
        for variable in self.kept:
            self.tally.values[finish, variable].update(self.crowd.values[variable].take(group).astype(int).tolist())
        if isinstance(finish, Card) and finish.goal:
            self.going_on.append(group)

    def _stuck(self, chapter: int, group: Group) -> None:
        self.tally.dead_ends[chapter] += len(group)

    def _branch(self, node: Location) -> Handler:
        edges = [edge for edge in node.edges if edge.guard is not False]
        ways, first = [self._way(edge) for edge in edges], node.edges[0] if node.edges else None
        gate = first.origin if first and isinstance(first.origin, If) and first.origin in self.gates else None
        if not edges or (edges[-1].kind == "leave" and edges[-1].guard is not True):
            # There may be no card to go back to.
            ways.append(partial(self._stuck, node.chapter))
        tests = [(self.crowd.test(edge.guard), way) for edge, way in zip(edges, ways[:-1], strict=False)]
        is_open = self.crowd.test(first.guard) if first and gate else None

        def branch(group: Group) -> None:
            if gate and is_open:
                self.log.at_gate(gate, group, is_open(group))
            for test, way in tests:
                mask = test(group)
                some = group.compress(mask)
                if len(some) == len(group):
                    return way(group)
                if len(some):
                    group = group.compress(~mask)
                    way(some)
            return ways[-1](group)

        return branch if tests or gate else ways[0]

    def _counted(self, name: Counted, chapter: int, onward: Handler) -> Handler:
        """Counts one more card, roll or round, and cuts off the plays that have had too many."""
        counts, one = self.log.counts[name], np.int32(1)

        def count(group: Group) -> None:
            np.add.at(counts, group, one)
            self.safe_for[name] -= 1
            if self.safe_for[name] == -1:
                # Each call adds at most one to a play, so none can pass the limit for a while.
                self.safe_for[name] = self.limit - int(counts.max())
            if self.safe_for[name] < 0:
                self.safe_for[name] = -2
                may_go_on = counts.take(group) <= self.limit
                self.tally.cut_off[chapter] += len(group) - int(np.count_nonzero(may_go_on))
                group = group.compress(may_go_on)
            if len(group):
                onward(group)

        return count

    def _reading(self, node: Location) -> Handler:
        card, onward, log = node.owner, self._way(node.edges[0]), self.log
        assert card
        words = words_on(card)

        def read_card(group: Group) -> None:
            log.met[card][group] = True
            log.read(card, words, group)
            onward(group)

        def read_clue(group: Group) -> None:
            log.meet_clue(card, group)
            log.read(card, words, group)
            onward(group)

        return self._counted("cards_read", card.chapter, read_card) if node.role == "card" else read_clue

    def _item_user(self, node: Location) -> Callable[[Group, Open], Mask | None] | None:
        """Gives a function that lets plays use an item or a power, sends them on, and says which are left."""
        edges = [edge for edge in node.edges if edge.kind in ("use", "power") and self.player.uses_items]
        ways = {edge: self._counted("rounds", node.chapter, self._arrival(edge)) for edge in edges}
        items = [
            (edge, action, self.crowd.test(action.guard), self.crowd.change(action.effects))
            for edge in edges
            for action in edge.actions
        ]

        def use(group: Group, open: Open) -> Mask | None:
            left = None
            for edge, action, held, change in items:
                using = held(group) if left is None else held(group) & left
                if not using.any():
                    continue
                using[using] = self.player.wants_to_use(edge, action, group[using], _among(open, using))
                if using.any():
                    change(group[using])
                    ways[edge](group[using])
                    left = ~using if left is None else left & ~using
            return left

        return use if items else None

    def _decision(self, node: Location) -> Handler:
        edges = [edge for edge in node.edges if edge.kind in DECISIONS]
        tests = [None if edge.guard is True else self.crowd.test(edge.guard) for edge in edges]
        gates = [
            (index, edge.origin)
            for index, edge in enumerate(edges)
            if isinstance(edge.origin, Option) and edge.origin.condition and edge.origin in self.gates
        ]
        ways, use, player = [self._way(edge) for edge in edges], self._item_user(node), self.player
        if None not in tests:
            ways.append(partial(self._stuck, node.chapter))

        def decide(group: Group) -> None:
            open: Open = [test(group) if test else None for test in tests]
            for index, gate in gates:
                mask = open[index]
                self.log.at_gate(gate, group, np.ones(len(group), np.bool_) if mask is None else mask)
            if use and (left := use(group, open)) is not None:
                group, open = group[left], _among(open, left)
                if not len(group):
                    return
            chosen = player.choose(edges, group, open)
            for index in range(len(ways)) if len(group) > 1 else chosen.tolist():
                taking = group.compress(chosen == index) if len(group) > 1 else group
                if len(taking):
                    if index < len(edges):
                        player.took(edges[index], taking)
                    ways[index](taking)

        return decide

    def _discard(self, edge: Edge) -> Handler:
        prudence, onward = self.player.prudence, self._way(edge)
        assert edge.menu
        discard_for = discarder(edge.menu, self.crowd, prudence.worth.of_discard if prudence else lambda _: 0)

        def discard(group: Group) -> None:
            discard_for(group, self.dice.random(len(group)))
            onward(group)

        return discard

    def _roll(self, node: Location) -> Handler:
        edge, step = node.edge_of("roll"), node.part
        assert edge.menu
        roll_for, onward, use = roller(edge.menu, self.crowd), self._way(edge), self._item_user(node)
        is_last = self.program.locations[edge.target].role == "result"
        trial = _trial(node) if is_last and isinstance(step, Challenge | Roll) else None
        bonus = step.bonus_condition if isinstance(step, Challenge) and step in self.gates else None
        has_bonus = bonus and self.crowd.test(self.program.variables.guard(bonus.expression))

        def roll(group: Group) -> None:
            if has_bonus and isinstance(step, Challenge):
                self.log.at_gate(step, group, has_bonus(group))
            roll_for(group, self.dice.random(len(group)))
            if trial:
                self.tally.rolls[trial] += len(group)
            onward(group)

        counted = self._counted("rolls", node.chapter, roll)

        def use_then_roll(group: Group) -> None:
            if use and (left := use(group, [])) is not None:
                group = group[left]
            if len(group):
                counted(group)

        return use_then_roll if use else counted


def _is_plain(node: Location) -> bool:
    edges = node.edges
    return node.role == "step" and len(edges) == 1 and edges[0].guard is True


def _among(open: Open, plays: Mask) -> Open:
    return [None if mask is None else mask[plays] for mask in open]


def _trial(node: Location) -> Trial:
    assert isinstance(node.part, Challenge | Roll)
    return node.owner, node.part


def _counter(counts: Counter[Trial], trial: Trial) -> Handler:
    def count(group: Group) -> None:
        counts[trial] += len(group)

    return count
