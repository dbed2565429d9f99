"""Moves a batch of plays through the core together: all that stand at one place take their step at once."""

from collections import Counter
from collections.abc import Callable
from heapq import heapify, heappop, heappush

import numpy as np

from authoring.analysis.simulation.crowd import Crowd, Group, Mask
from authoring.analysis.simulation.logbook import Logbook
from authoring.analysis.simulation.players import BY_NAME, Open
from authoring.analysis.simulation.rolls import Roller
from authoring.analysis.simulation.tally import MEASURES, Tally
from authoring.engine.program import Edge, Location, Program
from authoring.engine.variables import DANGER, PSYCHIC
from authoring.language.game import Card, Chapter
from authoring.language.steps import Challenge, If, Option

Handler = Callable[[Group], None]
# Plays in a loop are caught up before the others go on, so that groups stay large; but only so often in one round.
_LOOPS_IN_A_ROUND = 40


def default_cut_off(chapter: Chapter) -> int:
    return max(2000, 50 * len(chapter.cards))


class Engine:
    def __init__(self, program: Program, size: int, player: str, seed: int, cut_off: int | None) -> None:
        """A play is cut off after `cut_off` story cards and rolls in one chapter."""
        self.program, self.cut_off = program, cut_off
        self.tally, self.dice = Tally(), np.random.default_rng(abs(seed) * 2 + (seed < 0))
        self.log = Logbook(size, self.tally)
        self.crowd = Crowd(program, size, self.log.noted)
        self.player = BY_NAME[player](program, self.crowd, self.log.met, self.dice)
        self.handlers: dict[int, Handler] = {}
        self.waiting: dict[int, list[Group]] = {}
        self.next_round: dict[int, list[Group]] = {}
        self.queue: list[tuple[int, int]] = []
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
            self.next_round = {self.program.starts[chapter.number - 1]: [group]} if len(group) else {}
            self.going_on = []
            while self.next_round:
                self._round()
                tick((chapter.number - 1) / len(chapters))
            for name in MEASURES:
                totals[name] += self.log.counts[name][everyone]
                self.tally.measures[chapter.number, name].add(self.log.counts[name][group])
            self.log.end_chapter()
            group = np.sort(np.concatenate([everyone[:0], *self.going_on]))
        for name in MEASURES:
            self.tally.measures[0, name].add(totals[name])
        self.tally.plays += count

    def _round(self) -> None:
        order, handlers = self.program.order, self.handlers
        self.waiting, self.next_round = self.next_round, {}
        self.queue = [(order[node], node) for node in self.waiting]
        heapify(self.queue)
        visits: Counter[int] = Counter()
        while self.queue:
            node = heappop(self.queue)[1]
            groups = self.waiting.pop(node)
            visits[node] += 1
            if visits[node] > _LOOPS_IN_A_ROUND:
                self.next_round.setdefault(node, []).extend(groups)
                continue
            if node not in handlers:
                handlers[node] = self._handler(self.program.locations[node])
            handlers[node](groups[0] if len(groups) == 1 else np.concatenate(groups))

    def _way(self, edge: Edge) -> Handler:
        """Takes plays along an edge, and straight on through the steps after it that only one edge leads to."""
        parts = [self.crowd.change(edge.effects)] if edge.effects else []
        if event := self._event(edge):
            parts.append(event)
        if edge.kind != "finish":
            parts.append(self._arrival(edge))

        def go(group: Group) -> None:
            if len(group):
                for part in parts:
                    part(group)

        return go

    def _arrival(self, edge: Edge) -> Handler:
        target, node = edge.target, self.program.locations[edge.target]
        if edge.is_return:
            return lambda group: self.next_round.setdefault(target, []).append(group)
        if node.role == "step" and len(node.edges) == 1 and node.edges[0].kind == "leave":
            return self._way(node.edges[0])
        rank = self.program.order[target]

        def arrive(group: Group) -> None:
            if target in self.waiting:
                self.waiting[target].append(group)
            else:
                self.waiting[target] = [group]
                heappush(self.queue, (rank, target))

        return arrive

    def _event(self, edge: Edge) -> Handler | None:
        origin, tally = edge.origin, self.tally

        def died(group: Group) -> None:
            self.log.counts["deaths"][group] += 1
            self.player.died(group)

        if edge.kind == "death":
            return died
        if edge.kind == "win" and isinstance(origin, Challenge):
            return lambda group: tally.wins.update({origin: len(group)})
        if isinstance(origin, Card):
            return lambda group: self._finished(origin, group)
        if isinstance(origin, Option) and origin.kind == "return":
            self.log.returns.append(origin)
            number = len(self.log.returns)

            def returned(group: Group) -> None:
                tally.returns_taken[origin] += len(group)
                self.log.unpaid_return[group] = number

            return returned
        return None

    def _finished(self, card: Card, group: Group) -> None:
        self.tally.finished[card] += len(group)
        for track in (PSYCHIC, DANGER):
            values, counts = np.unique(self.crowd.values[track].take(group), return_counts=True)
            self.tally.tracks[card, track].update(dict(zip(map(int, values), counts.tolist(), strict=True)))
        if card.goal:
            self.going_on.append(group)

    def _handler(self, node: Location) -> Handler:
        if node.waits:
            return self._roll(node) if node.role == "roll" else self._decision(node)
        ways = [self._way(edge) for edge in node.edges]
        if node.role in ("card", "clue") and node.owner:
            return self._reading(node.owner, ways[0])
        if len(ways) == 1:
            return ways[0]
        tests = [self.crowd.test(edge.guard) for edge in node.edges[:-1]]
        gate = node.edges[0].origin if isinstance(node.edges[0].origin, If) else None

        def branch(group: Group) -> None:
            for test, way in zip(tests, ways, strict=False):
                mask = test(group)
                if gate:
                    self.log.at_gate(gate, group, mask)
                way(group.compress(mask))
                group = group.compress(~mask)
            ways[-1](group)

        return branch

    def _lengthened(self, name: str, group: Group, chapter: int) -> Group:
        """Counts one more card or roll, and gives the plays that may go on."""
        counts = self.log.counts[name].take(group) + 1
        self.log.counts[name][group] = counts
        if counts.max() <= self.limit:
            return group
        self.tally.cut_off[chapter] += int((counts > self.limit).sum())
        return group[counts <= self.limit]

    def _reading(self, card: Card, onward: Handler) -> Handler:
        words = len(card.text.value.split()) if card.text else 0

        def read(group: Group) -> None:
            met = self.log.met[card]
            if card.series == "card":
                group = self._lengthened("cards_read", group, card.chapter)
            elif self.log.returns and len(new := group.compress(~met.take(group))):
                self.log.drew_new_clue(new)
            met[group] = True
            self.log.counts["words"][group] += words
            onward(group)

        return read

    def _item_user(self, node: Location) -> Callable[[Group, Open], Mask | None]:
        """Gives a function that lets plays use an item, sends them round again, and says which are left."""
        edge = next((edge for edge in node.edges if edge.kind == "use"), None)
        if edge is None or not self.player.uses_items:
            return lambda group, open: None
        again = self._arrival(edge)
        items = [
            (self.program.game.clues[move.item], self.crowd.test(guard), self.crowd.change(effects))
            for move, guard, effects, _ in edge.actions
            if move and move.item
        ]

        def use(group: Group, open: Open) -> Mask | None:
            left = None
            for item, held, change in items:
                using = held(group) if left is None else held(group) & left
                if not using.any():
                    continue
                using = using & self.player.wants_to_use(item, node, group, open)
                if using.any():
                    change(group[using])
                    again(group[using])
                    left = ~using if left is None else left & ~using
            return left

        return use

    def _decision(self, node: Location) -> Handler:
        edges = [edge for edge in node.edges if edge.move]
        tests = [None if edge.guard is True else self.crowd.test(edge.guard) for edge in edges]
        gates = [
            (index, edge.origin)
            for index, edge in enumerate(edges)
            if isinstance(edge.origin, Option) and edge.origin.condition
        ]
        ways, use = [self._way(edge) for edge in edges], self._item_user(node)
        can_stick = None not in tests

        def decide(group: Group) -> None:
            open: Open = [test(group) if test else None for test in tests]
            for index, gate in gates:
                mask = open[index]
                self.log.at_gate(gate, group, np.ones(len(group), np.bool_) if mask is None else mask)
            if (left := use(group, open)) is not None:
                group, open = group[left], [None if mask is None else mask[left] for mask in open]
            chosen = self.player.choose(edges, group, open)
            for index, way in enumerate(ways):
                taking = group.compress(chosen == index)
                self.player.took(edges[index], taking)
                way(taking)
            if can_stick:
                self.tally.dead_ends[node.chapter] += int((chosen == len(edges)).sum())

        return decide

    def _roll(self, node: Location) -> Handler:
        edge = node.edges[0]
        challenge, die = edge.origin, self.program.game.rules.die
        assert edge.menu and isinstance(challenge, Challenge)
        roller = Roller(edge.menu, die, self.crowd, self.dice)
        onward, use = self._way(edge), self._item_user(node)
        bonus = challenge.bonus_condition
        has_bonus = bonus and self.crowd.test(self.program.variables.guard(bonus.expression))

        def roll(group: Group) -> None:
            if (left := use(group, [])) is not None:
                group = group[left]
            if len(group):
                group = self._lengthened("rolls", group, node.chapter)
            if not len(group):
                return
            if has_bonus:
                self.log.at_gate(challenge, group, has_bonus(group))
            roller.roll(group)
            self.tally.rolls[challenge] += len(group)
            onward(group)

        return roll
