"""Says what keeps a way on shut, and how a play came to fail it."""

from itertools import islice

from authoring.analysis.prover.trap_walk import Shut
from authoring.base.words import capital, listed
from authoring.engine.machine import Machine, Trace
from authoring.engine.variables import DANGER, PSYCHIC
from authoring.language.conditions import Comparison, Fact
from authoring.language.findings import Finding
from authoring.language.game import Card, titled
from authoring.language.steps import Challenge, If, Option
from authoring.lint.fixes import has_to_drew
from authoring.lint.needs import each_need, in_words, unmet

_NEEDS_EXPLAINED = 3


def explain_shut(machine: Machine, finding: Finding, shut: Shut) -> None:
    """Points the finding at what keeps an edge shut, and says how the play came to fail it."""
    origin = shut.edge.origin
    if isinstance(origin, Challenge):
        finding.span, finding.label = origin.span, "this needs a win, and no roll is high enough"
        finding.fix = "Let a loss lead on too, or make the challenge easier."
    elif isinstance(origin, Option | If) and origin.condition:
        finding.span, finding.label = origin.condition.span, "this is shut"
        finding.fix = "Add a way on without this condition, or a way to meet it from here."
        expression, guard = origin.condition.expression, machine.program.variables.guard
        wanted = shut.edge.kind != "else"
        if expression and (
            needs := unmet(expression, wanted, lambda atom: machine.holds(guard(atom), shut.trace.state))
        ):
            finding.label = f"this needs {in_words(needs, machine.program.game)}"
            for need in islice(each_need(needs), _NEEDS_EXPLAINED):
                _explain_atom(machine, finding, need.atom, need.wanted, shut.trace)


def _explain_atom(machine: Machine, finding: Finding, atom: Fact | Comparison, wanted: bool, trace: Trace) -> None:
    if isinstance(atom, Comparison):
        finding.notes.append(f"In this play, {atom.name} is {_value_of(machine, atom.name, trace.state)} there.")
    elif atom.verb == "has" and wanted:
        clue = machine.program.game.clues[atom.id]
        note, fix = _why_not_held(machine, clue, trace)
        finding.notes.append(f"{capital(titled(clue))} {note}.")
        finding.fix = f"Add a way on that doesn't need {clue}, or {fix}."
        if not clue.is_kept:
            finding.edits += has_to_drew(atom)


def _value_of(machine: Machine, name: str, state: int) -> int:
    if name == "danger":
        return machine.program.game.rules.danger.track[machine.value(state, DANGER) - 1]
    value = machine.value(state, PSYCHIC if name in ("psychic", "level") else machine.program.variables.counter(name))
    return machine.program.game.rules.psychic.level(value) if name == "level" else value


def _why_not_held(machine: Machine, clue: Card, trace: Trace) -> tuple[str, str]:
    if not clue.is_kept:
        return "is a story clue, so it is never kept", f"ask for it with `drew {clue.id}`"
    held = machine.mask(machine.program.variables.flag("has", clue.id))
    for step in trace.unwound():
        if step.before and step.edge and step.before.state & held and not step.state & held:
            node = machine.program.locations[step.before.node]
            lost = f"is lost in chapter {node.chapter} at {node.owner}"
            if step.edge.kind == "roll" and clue.booster:
                kind = clue.booster.type.value
                how = f"rolling a 1 with it as booster discards it, here as in any {kind} challenge"
                return f"{lost}: {how}", "stop it from being a booster"
            if step.edge.kind == "use":
                return f"{lost}: it can be used up at any time", "take away its `use`"
            return f"{lost}, where it is discarded for good", "don't discard it"
    finders = [
        str(card) for card in machine.program.game.everything if any(draw.value == clue.id for draw in card.draws())
    ]
    if not finders:
        return "is drawn on no card", "let players find it"
    where = f"it is found at {listed(finders, 'or')} in chapter {clue.chapter}"
    return f"is missed in this play: {where}", "let players go back for it"
