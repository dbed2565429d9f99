"""The small edits that the diagnosis of a trap suggests. They are guesses, until `repairs.py` has proved them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from typing import Any, NamedTuple

from authoring.analysis.prover.diagnosis import Diagnosis
from authoring.analysis.prover.obstacles import Cause, Obstacle
from authoring.base.edits import Edit
from authoring.base.spans import Source, Span
from authoring.base.words import brief
from authoring.base.yaml_writer import OneLine, written
from authoring.edit.additions import with_entry, with_new_key
from authoring.edit.condition_edits import replaced, spelt, spelt_test
from authoring.edit.fixes import Fix, as_id, corrections
from authoring.edit.removals import Key, children, emptied, without_entry
from authoring.edit.scalar_edits import reworded
from authoring.engine.machine import Machine, Trace
from authoring.engine.program import Edge
from authoring.language.amounts import Amount
from authoring.language.conditions import Comparison, Operator, conjoined
from authoring.language.findings import Finding
from authoring.language.game import Card, titled
from authoring.language.parts import Option, Part
from authoring.language.pieces import Combination
from authoring.language.steps import ChangeCounters, ChangeDeck, Discard, Draw, GainClue, MoveTrack
from authoring.language.syntax.node import Node
from authoring.lint.root_cause import condition_of, need_of

_LOSSES_TRIED, _GATES_TRIED = 2, 2


class _Place(NamedTuple):
    """A node, with what holds it."""

    node: Node
    key: Key = ""
    outer: "_Place | None" = None


class Remedies:
    """For one finding. Those that take least from the game come first."""

    def __init__(self, machine: Machine, finding: Finding, diagnosis: Diagnosis) -> None:
        self.machine, self.program, self.game = machine, machine.program, machine.program.game
        self.finding, self.diagnosis = finding, diagnosis
        self._places = cache(_places)

    def by_kind(self) -> list[Iterator[Fix]]:
        """Those of one kind do the same thing in different places, so one of them is enough."""
        cause, kinds = self.diagnosis.cause, [self._slip()]
        if cause:
            kinds += [self._none_lost(cause), self._given_again(cause), self._all_loosened(cause)]
            kinds += [self._kept_from_turning(cause), self._way_back()]
        else:
            edges = [shut.edge for shut in self.diagnosis.ways_shut] or self.diagnosis.play.node.edges
            gates = islice(filter(condition_of, edges), _GATES_TRIED)
            kinds += [chain.from_iterable(map(self._without_condition, gates)), self._way_back()]
        return [(fix for fix in kind if fix.edits) for kind in kinds]

    def last_resort(self) -> Iterator[Fix]:
        """A way out that asks for nothing takes the point out of a game."""
        if cause := self.diagnosis.cause:
            yield from (fix for fix in self._without_condition(cause.chain[0].edge) if fix.edits)

    def _slip(self) -> Iterator[Fix]:
        yield from corrections(self.game, self.finding)

    def _none_lost(self, cause: Cause) -> Iterator[Fix]:
        losses = {step.edge: step for step in (cause.blamed, *reversed(cause.losses)) if step}
        variable = self.machine.variables[cause.root.want.variable]
        for step in cause.trace.unwound():
            change = step.edge.origin if step.edge else None
            if isinstance(change, ChangeDeck) and (change.verb, change.what.value) == ("set_aside", variable.name):
                losses[step.edge] = step
        for step in islice(losses.values(), _LOSSES_TRIED):
            yield from self._not_lost(step, cause.root.want.variable)

    def _all_loosened(self, cause: Cause) -> Iterator[Fix]:
        gates = [supply.gate for supply in cause.supplies if supply.gate]
        # To let a card be played again and again is seldom what was meant.
        gates = [gate for gate in gates if self.machine.variables[gate.want.variable].kind != "seen"]
        for obstacle in dict.fromkeys([*gates[:_GATES_TRIED], cause.root, cause.chain[0]]):
            yield from self._loosened(obstacle, cause.trace)

    def _place(self, span: Span) -> _Place | None:
        return self._places(span.source).get(span)

    def _mapping(self, part: Part | Card) -> _Place | None:
        """Where a step, an option or a card is written."""
        place = self._place(part.span)
        return place if isinstance(part, Option | Combination) or place is None else place.outer

    def _without(self, place: _Place | None) -> list[Edit]:
        """Takes out the entry, with any list or step that would be left empty. A `then` or a row stays, as `[]`."""
        if place is None or place.outer is None:
            return []
        outer = place.outer
        if len(outer.node.value) > 1 and not (place.key in ("add", "set") and isinstance(outer.key, int)):
            return without_entry(outer.node, place.key)
        if outer.key in ("steps", "else", "add", "set", "win", "lose", "cost") or isinstance(outer.key, int):
            return self._without(outer)
        return emptied(outer.outer.node, outer.key) if outer.outer else []

    def _at(self, edge: Edge) -> str:
        return f"on {self.program.locations[edge.source].owner}"

    def _not_lost(self, step: Trace, index: int) -> Iterator[Fix]:
        """Don't spend this here."""
        edge, variable = step.edge, self.machine.variables[index]
        assert edge
        location, clue = self.program.locations[edge.source], variable.owner
        if location.role == "clue" and step.before and step.before.edge:
            edge = step.before.edge
        origin = edge.origin
        if isinstance(origin, ChangeCounters) and (place := self._mapping(origin)):
            for name, _ in origin.amounts:
                if name.value.casefold() == variable.name.casefold():
                    entry = place if origin.is_mark else self._place(name.span)
                    yield Fix(f"Leave `{name.value}` as it is {self._at(edge)}", self._without(entry))
        elif isinstance(origin, Discard | Draw | GainClue | ChangeDeck | MoveTrack):
            title = f"Take out `{brief(origin.span.written)}` {self._at(edge)}"
            yield Fix(title, self._without(self._mapping(origin)))
        elif isinstance(clue, Card) and (place := self._mapping(clue)):
            if isinstance(origin, Combination) and (made := self._mapping(origin)):
                edits = with_entry(made.node, "keep", [as_id(clue.id)], after="makes")
                yield Fix(f"Keep {titled(clue)} when clue {origin.makes.value} is made", edits)
            elif edge.kind == "roll" and clue.booster:
                yield Fix(f"Stop {titled(clue)} from being a booster", without_entry(place.node, "booster"))
            elif edge.kind == "use" and clue.use is not None:
                yield Fix(f"Take away the `use` of {titled(clue)}", without_entry(place.node, "use"))

    def _given_again(self, cause: Cause) -> Iterator[Fix]:
        """Give it again there: where it came from, if players can get there, and else where it is needed."""
        want = cause.root.want
        variable = self.machine.variables[want.variable]
        clue, deck = variable.owner, None
        if isinstance(clue, Card) and (deck := self.game.deck_of(clue)) and (entry := self._place(deck.span)):
            yield Fix(f"Reshuffle {deck.name} when it runs out", with_new_key(entry.node, "reshuffle", True))
        step = self._giving(cause)
        if step is None:
            return
        sources = (each.edge for each in cause.supplies if each.is_in_reach and each.edge.kind != "use")
        for edge in (*islice(sources, 1), cause.root.edge):
            card = self.program.locations[edge.source].card
            if card and (place := self._mapping(card)):
                title = f"Add `{written(OneLine(step)).strip()[1:-1]}` to the steps of {card}"
                yield Fix(title, with_entry(place.node, "steps", [step], after="text"))

    def _giving(self, cause: Cause) -> dict[str, Any] | None:
        """A step that gives what the root wants."""
        want = cause.root.want
        variable = self.machine.variables[want.variable]
        if variable.kind in ("has", "stack") and isinstance(variable.owner, Card):
            if not want.is_more:
                return {"discard": as_id(variable.name)} if variable.kind == "has" else None
            return {"shuffle_in" if variable.owner.deck else "gain": as_id(variable.name)}
        if variable.kind not in ("counter", "each", "psychic", "danger"):
            return None
        if variable.kind in ("counter", "each") and variable.bits == 1:
            return {"mark" if want.is_more else "unmark": variable.name}
        now = self.machine.value(cause.trace.state, want.variable) - variable.low
        lacking = min((abs(at - now) for at in range(want.values.bit_length()) if want.values >> at & 1), default=0)
        by = max(lacking, self._lost(cause), 1)
        by = by if want.is_more else -by
        return {"add": {variable.name: by}} if variable.name else {variable.kind: by}

    def _lost(self, cause: Cause) -> int:
        """How much the step that is blamed took."""
        step, index = cause.blamed, cause.root.want.variable
        if step is None or step.before is None:
            return 0
        return abs(self.machine.value(step.state, index) - self.machine.value(step.before.state, index))

    def _kept_from_turning(self, cause: Cause) -> Iterator[Fix]:
        """Lets the option at the point of no return be taken only with what the way out needs."""
        move, rests = self.diagnosis.no_return, self.diagnosis.play.rests
        edge = rests[move].unwound(since=rests[move - 1])[0].edge if move else None
        if not edge or not isinstance(option := edge.origin, Option) or not (place := self._mapping(option)):
            return
        for obstacle in dict.fromkeys([cause.chain[max(len(cause.chain) - 2, 0)], cause.chain[0]]):
            condition = condition_of(obstacle.edge)
            need = need_of(self.machine, obstacle)
            if need is None or condition is None or obstacle.edge is edge:
                continue
            test = spelt_test(*need)
            title = f"Open “{brief(option.text.value, 40)}” {self._at(edge)} only with `{test}`"
            if option.condition is None:
                yield Fix(title, with_new_key(place.node, "if", test))
            elif option.condition.expression:
                yield Fix(title, [reworded(place.node["if"], conjoined([option.condition.text, test]))])

    def _loosened(self, obstacle: Obstacle, trace: Trace) -> Iterator[Fix]:
        """Loosen this condition: ask for what this play has, or don't ask."""
        edge, need, condition = obstacle.edge, need_of(self.machine, obstacle), condition_of(obstacle.edge)
        if not (need and condition and condition.expression and (place := self._place(condition.span))):
            return
        atom = need.atom
        if isinstance(atom, Comparison) and need.wanted and (wider := self._widened(atom, edge, trace)):
            changed = replaced(condition.expression, atom, wider)
            assert not isinstance(changed, bool)
            # The author's own brackets stay, where the test can be found in the text.
            as_written, found = re.subn(rf"(?<![^\s(]){re.escape(str(atom))}(?![^\s)])", str(wider), condition.text)
            edit = reworded(place.node, as_written if found == 1 else spelt(changed))
            yield Fix(f"Change `{atom}` to `{wider}` {self._at(edge)}", [edit])
        rest = replaced(condition.expression, atom, need.wanted)
        if isinstance(rest, bool):
            yield from self._without_condition(edge)
        else:
            test = spelt_test(*need)
            yield Fix(f"Stop asking for `{test}` {self._at(edge)}", [reworded(place.node, spelt(rest))])

    def _widened(self, test: Comparison, edge: Edge, trace: Trace) -> Comparison | None:
        """One that lets this play through, if it asks for a number and would still keep some other play out."""
        total = self.program.variables.sum(test.left, self.program.locations[edge.source].arguments)
        now, number = self.machine.adder(total)(trace.state), test.right.number
        if number is None or now == number or test.operator == "!=":
            return None
        operator: Operator = ">=" if now > number else "<="
        if test.operator == "==":
            return Comparison(test.left, operator, test.right)
        is_met = test.operator.startswith(operator[0])
        if is_met or now in self.program.variables.bounds(total):
            return None
        return Comparison(test.left, "<=" if now > number else ">=", Amount.of(now, test.right.span))

    def _without_condition(self, edge: Edge) -> Iterator[Fix]:
        condition = condition_of(edge)
        if condition and isinstance(edge.origin, Option):
            title = f"Open “{brief(edge.origin.text.value, 40)}” {self._at(edge)} without `{brief(condition.text)}`"
            yield Fix(title, self._without(self._place(condition.span)))

    def _way_back(self) -> Iterator[Fix]:
        """A new option: out of a dead end, or out of the trap to the card at which it was entered."""
        play, move = self.diagnosis.play, self.diagnosis.no_return
        stuck = play.node.card
        before = self.program.locations[play.rests[move - 1].node].card if move else None
        if not stuck or not before or before is stuck or before.chapter != stuck.chapter:
            return
        if place := self._mapping(stuck):
            option: dict[str, Any] = {"text": "Go back", "to": as_id(before.id)}
            if self.finding.rule == "dead-end" and stuck.choices:
                option["if"] = "otherwise"
            edits = with_entry(place.node, "choices", [option], after="text")
            yield Fix(f"Add an option on {stuck} that goes back to {before}", edits)


def _places(source: Source) -> dict[Span, _Place]:
    """Each entry of a file, by the spans that the model may know it by: its key's, its value's, or both together."""
    places = [_Place(Node.read(source))]
    by_span: dict[Span, _Place] = {}
    for place in places:
        node = place.node
        by_span |= dict.fromkeys((node.span, node.key_span, node.key_span._replace(end=node.span.end)), place)
        places += (_Place(child, key, place) for key, child in children(node))
    return by_span
