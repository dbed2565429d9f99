"""Says what a trap comes down to: what ran out or was shut, where that happened, and why it can't be had again."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from authoring.analysis.prover.obstacles import Cause, Obstacle, Supply, Want
from authoring.analysis.prover.trap_walk import Shut, never
from authoring.base.words import capital, listed
from authoring.engine.machine import Machine, Trace
from authoring.engine.program import Edge
from authoring.engine.variable import Variable
from authoring.language.amounts import Count
from authoring.language.conditions import Atom, Comparison, Condition, Fact, atoms
from authoring.language.findings import Finding
from authoring.language.game import Card, titled
from authoring.language.logic import Sum, read_by_guard, value_of
from authoring.language.parts import Option
from authoring.language.pieces import Hero
from authoring.language.steps import ChangeCounters, If, While
from authoring.lint.needs import Need, in_words
from authoring.lint.shut import explain_atom, explain_shut, other_ways_shut

_LINKS_TOLD, _PLACES_TOLD, _OTHER_WAYS_TOLD = 5, 3, 4
_USED_UP = ", which uses the item up"


class _Stock(NamedTuple):
    """Something that there is more or less of."""

    name: str
    amount: Sum


class _Verb(NamedTuple):
    """`do` has a gap for what it is done to."""

    done: str
    do: str


_RAISE, _LOWER, _CHANGE = _Verb("raised", "raise {}"), _Verb("lowered", "lower {}"), _Verb("changed", "change {}")
_TICK, _CLEAR = _Verb("ticked", "tick {}"), _Verb("cleared", "clear {}")
_GIVE, _TAKE = _Verb("found", "give {}"), _Verb("lost", "take {} away")
_GIVE_MORE = _Verb("found", "give more of {}")
_SHUFFLE_IN, _USE_UP = _Verb("shuffled in", "shuffle {} back in"), _Verb("used up", "use up {}")
_SPEND, _READ = _Verb("spent", "spend {}"), _Verb("read", "come to {}")


def explain_cause(machine: Machine, finding: Finding, cause: Cause) -> None:
    """Points the finding at the way out that is shut, and gives it the notes and the fix that follow from its root."""
    words = _CauseWords(machine, cause)
    explain_shut(machine, finding, words.shut(cause.chain[0].edge))
    if finding.label == "this is shut":
        finding.label = f"this needs {words.need(cause.chain[0])}"
    words.explain_root(finding)


def other_ways_out(machine: Machine, finding: Finding, cause: Cause) -> list[str]:
    ways = map(_CauseWords(machine, cause).shut, cause.other_ways[:_OTHER_WAYS_TOLD])
    return other_ways_shut(machine, ways, "Another way out", finding.notes)


def condition_of(edge: Edge) -> Condition | None:
    origin = edge.origin
    return origin.condition if isinstance(origin, Option | If | While) else None


def need_of(machine: Machine, obstacle: Obstacle) -> Need | None:
    """The test, as it is written, that the obstacle is about."""
    program, edge = machine.program, obstacle.edge
    condition, arguments = condition_of(edge), program.locations[edge.source].arguments
    needs = [
        Need(atom, wanted)
        for atom, wanted in atoms(condition and condition.expression, edge.kind != "else")
        if obstacle.want.variable in read_by_guard(program.variables.guard(atom, arguments))
    ]

    def is_against(need: Need) -> bool:
        """In `day > 7 and day < 16`, only the second wants less."""
        mask = machine.mask(obstacle.want.variable)
        at_lowest = machine.holds(program.variables.guard(need.atom, arguments), machine.start.state & ~mask)
        return (at_lowest == need.wanted) == obstacle.want.is_more

    return min(needs, key=is_against, default=None)


def _is_yes_or_no(variable: Variable) -> bool:
    return (variable.low, variable.high) == (0, 1) and variable.kind not in ("psychic", "danger")


class _CauseWords:
    def __init__(self, machine: Machine, cause: Cause) -> None:
        self.machine, self.cause, self.program, self.game = machine, cause, machine.program, machine.program.game
        self.want = cause.root.want
        self.variable = machine.variables[self.want.variable]
        self.root_need = need_of(machine, cause.root)
        self.stock = self._stock()

    def shut(self, edge: Edge) -> Shut:
        prospects = self.cause.prospects
        later = never if prospects.allow(edge.guard) else prospects.allow
        return Shut(edge, self.cause.trace._replace(node=edge.source), later)

    def explain_root(self, finding: Finding) -> None:
        links = [self._link(outer, inner) for outer, inner in pairwise(self.cause.chain)]
        if len(links) > _LINKS_TOLD:
            links[2:-2] = [f"That hangs in turn on {len(links) - 4} more conditions."]
        if links:
            finding.notes, finding.edits = [" ".join(links)], []
        told = finding.notes if links else []
        if self.stock:
            finding.notes = [*told, f"{self._ledger(self.stock)} {self._supply()}"]
            finding.fix = self._fix(self.stock.name)
            if links and not self.cause.is_plain:
                too_little = (
                    "What is left to be had isn't enough" if self.want.is_more else "That leaves too little room"
                )
                finding.notes.append(f"{too_little} for all that the way on needs.")
        elif self.variable.kind in ("has", "drew", "stack", "in_party") and self.want.is_more:
            self._explain_missing(finding, is_told=not links)
        else:
            finding.notes = [*told, f"{self._last_change()} {self._supply()}"]
            finding.fix = self._fix(self._name(self.want.variable))

    def _explain_missing(self, finding: Finding, is_told: bool) -> None:
        """For a single clue or a hero, each way to be without has words of its own."""
        owner, supplies = self.variable.owner, self.cause.supplies
        if not is_told and self.variable.kind == "has" and isinstance(owner, Card):
            explain_atom(self.machine, finding, Fact("has", owner.id, owner.span), True, self.cause.trace)
            finding.edits = []
        elif not is_told and self.root_need:
            explain_atom(self.machine, finding, *self.root_need, self.cause.trace)
        if isinstance(owner, Hero) and self.cause.losses:
            finding.fix = f"Add a way on that doesn't need {owner.name}, or keep them in the party."
        if not isinstance(owner, Card) or owner.deck:
            return
        is_left_behind = not any(each.is_in_reach or each.gate for each in supplies)
        if self.cause.losses or not is_left_behind:
            finding.notes.append(self._supply())

    def _stock(self) -> _Stock | None:
        """None for what is only held or not, ticked or clear."""
        variables, index = self.program.variables, self.want.variable
        atom: Atom | None = self.root_need.atom if self.root_need else None
        if isinstance(atom, Comparison):
            terms = (*atom.left.terms, *atom.right.terms)
            for tag in (term.value.tag.value for term in terms if isinstance(term.value, Count)):
                if index in (held := variables.inventory.count(tag)).variables:
                    return _Stock(f"clues tagged `{tag}`", held)
        if self.variable.kind == "stack" and isinstance(self.variable.owner, Card):
            deck = self.game.deck_of(self.variable.owner)
            assert deck
            return _Stock(f"cards of {deck.name}", variables.decks.left(deck))
        if _is_yes_or_no(self.variable):
            return None
        name = self._name(index)
        return _Stock(f"copies of {name}" if self.variable.kind == "has" else name, value_of(index))

    def _name(self, index: int) -> str:
        variable = self.machine.variables[index]
        if isinstance(variable.owner, Card):
            return titled(variable.owner)
        if variable.kind == "psychic" or variable.kind == "danger":
            return f"the {self.game.rules.name_of(variable.kind)}"
        return variable.owner.name if variable.owner and variable.kind == "in_party" else f"`{variable.name}`"

    def need(self, obstacle: Obstacle) -> str:
        if need := need_of(self.machine, obstacle):
            return in_words(need, self.game)
        name, is_more = self._name(obstacle.want.variable), obstacle.want.is_more
        if self.machine.variables[obstacle.want.variable].kind == "has":
            return name if is_more else f"{name} to be gone"
        return f"{name} to be {'higher' if is_more else 'lower'}"

    def _place(self, edge: Edge) -> str:
        """`card 4 (line 12)`, or the file too for a step that isn't in that of the way that is shut."""
        location = self.program.locations[edge.source]
        owner = location.card if location.role == "clue" else location.owner
        assert owner
        if location.role == "clue":
            edge = self.program.incoming[edge.source][0]
        span = (edge.origin or owner).span
        shut_at = self.program.locations[self.cause.chain[0].edge.source].owner
        is_near = span.source is owner.span.source is (shut_at or owner).span.source
        return f"{owner} ({f'line {span.line}' if is_near else span})"

    def _where(self, edge: Edge, move_item: str | None = None) -> str:
        if edge.kind == "use" and move_item:
            return f"by using {titled(self.game.clues[move_item])}"
        return f"at {self._place(edge)}"

    def _verb(self, want: Want, is_loss: bool = False) -> _Verb:
        """What is done to the variable to give what is wanted, or to take it away."""
        variable, is_up = self.machine.variables[want.variable], want.is_more != is_loss
        if variable.kind in ("seen", "drew"):
            return _READ
        if variable.kind == "has":
            give = _GIVE_MORE if want is self.want and self.stock else _GIVE
            return give if is_up else _TAKE
        if variable.kind == "stack":
            return _SHUFFLE_IN if is_up else _USE_UP
        if _is_yes_or_no(variable):
            return _TICK if is_up else _CLEAR
        if not want.values & 1 and not want.values >> variable.high - variable.low and self._is_set:
            return _CHANGE if is_loss else _Verb("set right", "set {} right")
        if is_up:
            return _RAISE
        return _SPEND if is_loss and self._is_spent else _LOWER

    @property
    def _is_spent(self) -> bool:
        """Whether the step that is blamed takes away from a counter, on the card where players chose to do that."""
        blamed, locations = self.cause.blamed, self.program.locations
        if not blamed or not blamed.edge or not isinstance(blamed.edge.origin, ChangeCounters):
            return False
        chosen = next((each.edge for each in reversed(blamed.unwound()) if each.move), None)
        is_on_the_card = chosen and locations[chosen.source].card is locations[blamed.edge.source].card
        return bool(chosen and chosen.kind in ("option", "yes") and is_on_the_card)

    @property
    def _is_set(self) -> bool:
        """Whether the step that is blamed gives the root a value, and doesn't add to it."""
        step = self.cause.blamed.edge.origin if self.cause.blamed and self.cause.blamed.edge else None
        return isinstance(step, ChangeCounters) and step.verb == "set"

    def _link(self, outer: Obstacle, inner: Obstacle) -> str:
        assert inner.supply
        name, needs = self._name(outer.want.variable), self._needs(inner, inner.supply)
        if self.machine.variables[outer.want.variable].kind in ("seen", "drew"):
            return f"The way to {name} {needs}."
        where = "by using an item" if inner.supply.kind == "use" else self._where(inner.supply)
        joint = "which" if self._is_on_one_card(inner.supply, inner.edge) else "and the way there"
        return f"{capital(name)} is {self._verb(outer.want).done} {where}, {joint} {needs}."

    def _is_on_one_card(self, supply: Edge, gate: Edge) -> bool:
        return self.program.locations[supply.source].card is self.program.locations[gate.source].card

    def _needs(self, obstacle: Obstacle, supply: Edge) -> str:
        """With its line, unless that is the supply's too."""
        condition = condition_of(obstacle.edge)
        if condition is None or (
            supply.kind != "leave" and self._place(supply).endswith(f"(line {condition.span.line})")
        ):
            return f"needs {self.need(obstacle)}"
        return f"needs {self.need(obstacle)} (line {condition.span.line})"

    def _step_where(self, step: Trace) -> str:
        assert step.edge
        return self._where(step.edge, step.move.item if step.move else None)

    def _last_change(self) -> str:
        name, blamed = capital(self._name(self.want.variable)), self.cause.blamed
        if self._verb(self.want) is _READ:
            has_been = "has been read" if self.cause.losses else "hasn't been read"
            return f"{name} {has_been} in this play."
        if blamed:
            return f"{name} is {self._verb(self.want, is_loss=True).done} {self._step_where(blamed)}."
        return f"{name} is never {self._verb(self.want).done} in this play."

    def _ledger(self, stock: _Stock) -> str:
        """Where it went, the point of no return first."""
        amount, blamed = self.machine.adder(stock.amount), self.cause.blamed
        now = amount(self.cause.trace.state)
        if blamed and self._is_set:
            return f"{capital(stock.name)} is set to {amount(blamed.state)} {self._step_where(blamed)}."
        gone = Counter({self._step_where(blamed): 0} if blamed else {})
        for each in self.cause.trace.unwound():
            change = amount(each.state) - amount(each.before.state) if each.before else 0
            if change and (change < 0) == self.want.is_more:
                gone[self._step_where(each)] += abs(change)
        places = listed([f"{count} {where}" for where, count in gone.items() if count], most=_PLACES_TOLD)
        if not places:
            lack = "short of" if self.want.is_more else "over the limit for"
            return f"Players are {lack} {stock.name}, with {now} in this play."
        if not self.want.is_more:
            return f"Players run up {stock.name}: this play adds {places}, and comes to {now}."
        goes = "spends" if self._is_spent else "loses"
        return f"Players run short of {stock.name}: this play {goes} {places}, and has {now} left."

    def _supply(self) -> str:
        """Why it can't be put right."""
        verb = self._verb(self.want)
        if verb is _READ and not self.want.is_more:
            return "That can't be undone."
        if not self.cause.supplies:
            again = " again" if self.want.is_more and self.cause.losses and not self.stock else ""
            return f"Nothing can {verb.do.format(self._it)}{again}."
        by_reason: dict[str, list[str]] = {}
        for supply in self.cause.supplies:
            where, reason = self._source(supply)
            by_reason.setdefault(reason, []).append(where)
        told = []
        for reason, sources in by_reason.items():
            places = listed(list(dict.fromkeys(sources)), "or", _PLACES_TOLD)
            told.append(f"by using {places}{reason}" if reason == _USED_UP else f"at {places}{reason}")
        if len(told) > _PLACES_TOLD + 1:
            told[_PLACES_TOLD:] = [f"in {len(told) - _PLACES_TOLD} other ways"]
        return f"{'They are' if self._it == 'them' else 'It is'} {verb.done} only {'; or '.join(told)}."

    @property
    def _it(self) -> str:
        return "them" if self.stock and self.variable.kind in ("has", "stack") else "it"

    def _source(self, supply: Supply) -> tuple[str, str]:
        """Where a supply is, and what limits it."""
        edge, gate = supply.edge, supply.gate
        location = self.program.locations[edge.source]
        if edge.kind == "use":
            items = (self.machine.variables[index].owner for index in sorted(read_by_guard(supply.guard)))
            item = next(each for each in items if isinstance(each, Card) and each.use is not None)
            return str(item), _USED_UP
        place = self._place(edge)
        is_single_clue = self.variable.kind == "has" and self.variable.bits == 1
        if location.role == "clue" and is_single_clue and self.cause.losses and (supply.is_in_reach or gate):
            return place, ", and joins the inventory only the first time that it is drawn"
        if gate is None:
            return place, "" if supply.is_in_reach else ", which players can't get back to"
        wanted = self.machine.variables[gate.want.variable]
        if wanted.kind == "seen" and wanted.owner is location.card and not gate.want.is_more:
            return place, ", which players can come to only once"
        joint = "which" if self._is_on_one_card(edge, gate.edge) else "and the way there"
        final = f", and nothing can {self._verb(gate.want).do.format(self._name(gate.want.variable))}"
        return place, f", {joint} {self._needs(gate, edge)}{final if supply.is_final and wanted.kind != 'seen' else ''}"

    def _fix(self, name: str) -> str:
        condition, blamed, verb = condition_of(self.cause.root.edge), self.cause.blamed, self._verb(self.want)
        ways, subject = [], name
        if blamed and blamed.edge and blamed.edge.kind == "use" and blamed.move and blamed.move.item:
            ways.append(f"take away the `use` of {titled(self.game.clues[blamed.move.item])}")
        elif blamed and verb is not _READ:
            subject = self._it
            ways.append(f"don't {self._verb(self.want, is_loss=True).do.format(name)} {self._step_where(blamed)}")
        if verb is not _READ or self.want.is_more:
            ways.append(f"add a way that is always open to {verb.do.format(subject)}")
        ways.append(f"loosen the condition at {condition.span}" if condition else "add another way on")
        return capital(f"{', '.join(ways[:-1])}, or {ways[-1]}." if len(ways) > 1 else f"{ways[0]}.")
