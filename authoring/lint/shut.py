"""Says what keeps a way on shut, and how a play came to fail it."""

from authoring.analysis.prover.diagnosis import Shut
from authoring.base.words import capital, listed
from authoring.engine.machine import Machine, Trace
from authoring.engine.variables import DANGER, PSYCHIC
from authoring.language.conditions import Comparison, Fact, atoms
from authoring.language.findings import Finding
from authoring.language.game import Card, titled
from authoring.language.steps import Challenge, If, Option
from authoring.lint.fixes import has_to_drew


def explain_shut(machine: Machine, finding: Finding, shut: Shut) -> None:
    """Points the finding at what keeps an edge shut, and says how the play came to fail it."""
    origin = shut.edge.origin
    if isinstance(origin, Challenge):
        finding.span, finding.label = origin.span, "this needs a win, and no roll is high enough"
        finding.fix = "Let a loss lead on too, or make the challenge easier."
    elif isinstance(origin, Option | If) and origin.condition:
        finding.span, finding.label = origin.condition.span, "this is shut"
        finding.fix = "Add a way on without this condition, or a way to meet it from here."
        asked = atoms(origin.condition.expression, shut.edge.kind != "else")
        guard = machine.program.variables.guard
        failed = [(atom, wanted) for atom, wanted in asked if machine.holds(guard(atom), shut.trace.state) != wanted]
        if failed:
            needs = [_need(machine, atom, wanted) for atom, wanted in failed[:3]]
            word = "or" if " or " in origin.condition.text.lower() else "and"
            finding.label = f"this needs {listed(needs, word)}"
        for atom, wanted in failed[:3]:
            _explain_atom(machine, finding, atom, wanted, shut.trace)


def _need(machine: Machine, atom: Fact | Comparison, wanted: bool) -> str:
    if isinstance(atom, Comparison):
        return f"`{'' if wanted else 'not '}{atom.name} {atom.operator} {atom.number}`"
    if atom.verb == "seen":
        return f"{'an' if wanted else 'no'} earlier visit to card {atom.id}"
    clue = titled(machine.program.game.clues[atom.id])
    if atom.verb == "drew":
        return f"{clue} {'' if wanted else 'not '}to have been drawn"
    return clue if wanted else f"{clue} to be gone"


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
