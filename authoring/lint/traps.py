"""Dead ends, soft locks and stranded returns, each with the play that shows it."""

from collections.abc import Iterator

from authoring.analysis.prover.diagnosis import Diagnoser, Diagnosis, Shut
from authoring.base.words import brief, capital, listed, named
from authoring.engine.machine import Trace
from authoring.engine.narrator import Narrator
from authoring.engine.variables import DANGER, PSYCHIC
from authoring.language.conditions import Comparison, Fact, atoms
from authoring.language.findings import Finding
from authoring.language.game import Card, Chapter, titled
from authoring.language.steps import Challenge, If, Option
from authoring.lint.structure import has_no_way_out, no_way_out


class Traps:
    def __init__(self, diagnoser: Diagnoser) -> None:
        self.diagnoser, self.machine, self.program = diagnoser, diagnoser.machine, diagnoser.program
        self.game, self.answers = self.program.game, diagnoser.prover.answers
        self.narrator = Narrator(self.machine)

    def findings(self, chapter: Chapter) -> Iterator[Finding]:
        for card in chapter.everything:
            if self.answers("dead-end", card):
                yield self.dead_end(card)
            elif card.series == "card" and has_no_way_out(card):
                yield no_way_out(card)
            for option in card.returns:
                if self.answers("strand", option):
                    yield self.stranded(chapter, card, option)
        locks: dict[int, Finding] = {}
        for finding in map(self.soft_lock, self.diagnoser.soft_locks(chapter)):
            locks.setdefault(finding.span.start, finding)
        yield from locks.values()

    def dead_end(self, card: Card) -> Finding:
        diagnosis = self.diagnoser.dead_end(card)
        play = diagnosis.play
        options = [edge for edge in play.node.edges if edge.kind == "option"]
        if options:
            fix = "Add an option that is always open, or one with `if: otherwise`."
            finding = Finding("dead-end", f"Players can come to {card} with every option closed", card.span, fix, card)
            self.explain_shut(finding, Shut(options[0], play.trace))
            finding.fix = fix
        elif play.node.part:
            finding = Finding(
                "dead-end",
                f"The `pick` on {card} has no options",
                play.node.part.span,
                "Add some, or delete it.",
                card,
            )
        elif play.node.role == "stop":
            origins = (step.edge.origin for step in reversed(play.trace.unwound()) if step.edge)
            option = next(origin for origin in origins if origin in (*card.choices, *card.returns))
            assert isinstance(option, Option)
            message = f"The option “{brief(option.text.value)}” on {card} can leave players with nowhere to go"
            finding = Finding("dead-end", message, option.text.span, "Give the option a `to`.", card, move=option.move)
        else:
            finding = no_way_out(card)
            if not has_no_way_out(card):
                finding.message = f"Players can get to the end of {card} with no way on"
        return self.with_play(finding, diagnosis)

    def soft_lock(self, diagnosis: Diagnosis) -> Finding:
        play, shut = diagnosis.play, diagnosis.shut
        nodes = [self.program.locations[trace.node] for trace in diagnosis.circle] or [play.node]
        cards = sorted({node.card for node in nodes if node.card}, key=lambda card: card.span.start)
        where = named("card", [card.id for card in cards])
        if play.is_looping:
            message = f"Players are sent round {where} for ever, with no move to make"
        else:
            message = f"Players can {'circle' if len(cards) > 1 else 'be stuck on'} {where} for ever"
        owner = self.program.locations[shut.edge.source].owner if shut else cards[0]
        assert owner
        finding = Finding("soft-lock", message, owner.span, "Add a way out to one of these cards.", owner)
        if shut:
            self.explain_shut(finding, shut)
        else:
            finding.label = "no way from here leads to a goal or an ending"
        return self.with_play(finding, diagnosis)

    def stranded(self, chapter: Chapter, card: Card, option: Option) -> Finding:
        diagnosis = self.diagnoser.stranded(chapter, option)
        aim = "the goal" if chapter.aims[0].goal else "an ending"
        message = f"After the Story Return “{brief(option.text.value)}” on {card}, {aim} can be out of reach for good"
        finding = Finding("stranded-return", message, card.span, f"Return to a card that leads to {aim}.", card)
        if diagnosis.shut:
            self.explain_shut(finding, diagnosis.shut)
            blocked = self.program.locations[diagnosis.shut.edge.source].owner
            finding.notes.insert(
                0, f"The way on at {blocked} (line {finding.line}) {finding.label.removeprefix('this ')}."
            )
            finding.fix = f"Return to a card past {blocked}, or keep the way there open for a second visit."
        assert option.to
        finding.span, finding.move = option.to.span, option.move
        finding.label = f"no way back to {aim} from here"
        return self.with_play(finding, diagnosis)

    def with_play(self, finding: Finding, diagnosis: Diagnosis) -> Finding:
        play, move = diagnosis.play, diagnosis.no_return
        visits = self.narrator.visits(play.trace)
        finding.moves, finding.story = play.moves, visits
        finding.point_of_no_return = move or None
        if move == 0:
            finding.notes.append("No play can finish the game, whatever it does.")
        elif move and finding.rule != "stranded-return":
            before = play.rests[move - 1]
            step, node = play.rests[move].unwound(since=before)[0], self.program.locations[before.node]
            deed = next(self.narrator.deeds(step), "take the challenge")
            finding.notes.append(
                f"Point of no return: move {move}, `{play.moves[move - 1]}`, in chapter {node.chapter} at {node.owner} "
                f"({self.span_of(step)}). You {deed}, and the {diagnosis.lost} can no longer be finished."
            )
        return finding

    def span_of(self, step: Trace) -> str:
        assert step.edge
        origin = step.edge.origin or self.program.locations[step.edge.source].owner
        return str(origin.span) if origin else ""

    def explain_shut(self, finding: Finding, shut: Shut) -> None:
        """Points the finding at what keeps an edge shut, and says how the play came to fail it."""
        origin = shut.edge.origin
        if isinstance(origin, Challenge):
            finding.span, finding.label = origin.span, "this needs a win, and no roll is high enough"
            finding.fix = "Let a loss lead on too, or make the challenge easier."
        elif isinstance(origin, Option | If) and origin.condition:
            finding.span, finding.label = origin.condition.span, "this is shut"
            finding.fix = "Add a way on without this condition, or a way to meet it from here."
            asked = atoms(origin.condition.expression, shut.edge.kind != "else")
            guard = self.program.variables.guard
            failed = [
                (atom, wanted) for atom, wanted in asked if self.machine.holds(guard(atom), shut.trace.state) != wanted
            ]
            if failed:
                needs = [self.need(atom, wanted) for atom, wanted in failed[:3]]
                word = "or" if " or " in origin.condition.text.lower() else "and"
                finding.label = f"this needs {listed(needs, word)}"
            for atom, wanted in failed[:3]:
                self.explain_atom(finding, atom, wanted, shut.trace)

    def need(self, atom: Fact | Comparison, wanted: bool) -> str:
        if isinstance(atom, Comparison):
            return f"`{'' if wanted else 'not '}{atom.name} {atom.operator} {atom.number}`"
        if atom.verb == "seen":
            return f"{'an' if wanted else 'no'} earlier visit to card {atom.id}"
        clue = titled(self.game.clues[atom.id])
        if atom.verb == "drew":
            return f"{clue} {'' if wanted else 'not '}to have been drawn"
        return clue if wanted else f"{clue} to be gone"

    def explain_atom(self, finding: Finding, atom: Fact | Comparison, wanted: bool, trace: Trace) -> None:
        if isinstance(atom, Comparison):
            finding.notes.append(f"In this play, {atom.name} is {self.value_of(atom.name, trace.state)} there.")
        elif atom.verb == "has" and wanted:
            clue = self.game.clues[atom.id]
            note, fix = self.why_not_held(clue, trace)
            finding.notes.append(f"{capital(titled(clue))} {note}.")
            finding.fix = f"Add a way on that doesn't need {clue}, or {fix}."

    def value_of(self, name: str, state: int) -> int:
        if name == "danger":
            return self.game.rules.danger.track[self.machine.value(state, DANGER) - 1]
        value = self.machine.value(
            state, PSYCHIC if name in ("psychic", "level") else self.program.variables.counter(name)
        )
        return self.game.rules.psychic.level(value) if name == "level" else value

    def why_not_held(self, clue: Card, trace: Trace) -> tuple[str, str]:
        if not clue.is_kept:
            return "is a story clue, so it is never kept", f"ask for it with `drew {clue.id}`"
        held = self.machine.mask(self.program.variables.flag("has", clue.id))
        for step in trace.unwound():
            if step.before and step.edge and step.before.state & held and not step.state & held:
                node = self.program.locations[step.before.node]
                lost = f"is lost in chapter {node.chapter} at {node.owner}"
                if step.edge.kind == "roll" and clue.booster:
                    kind = clue.booster.type.value
                    how = f"rolling a 1 with it as booster discards it, here as in any {kind} challenge"
                    return f"{lost}: {how}", "stop it from being a booster"
                if step.edge.kind == "use":
                    return f"{lost}: it can be used up at any time", "take away its `use`"
                return f"{lost}, where it is discarded for good", "don't discard it"
        finders = [str(card) for card in self.game.everything if any(draw.value == clue.id for draw in card.draws())]
        if not finders:
            return "is drawn on no card", "let players find it"
        where = f"it is found at {listed(finders, 'or')} in chapter {clue.chapter}"
        return f"is missed in this play: {where}", "let players go back for it"
