"""A play told as a story, one line for each card that it visits."""

from collections.abc import Iterator

from authoring.base.spans import Written
from authoring.base.words import brief
from authoring.engine.machine import Machine, Trace
from authoring.language.findings import Visit
from authoring.language.game import Card, titled
from authoring.language.numbers import Numbers
from authoring.language.steps import Challenge, Discard, May, Option
from authoring.language.text import plain


class Narrator:
    def __init__(self, machine: Machine) -> None:
        self.machine, self.program = machine, machine.program
        self.numbers = Numbers(machine.program.game)

    def quoted(self, text: Written) -> str:
        return f"“{brief(plain(text.value, self.numbers), 48).rstrip('.')}”"

    def visits(self, trace: Trace) -> list[Visit]:
        visits: list[Visit] = []
        moves = 0
        for step in trace.unwound():
            if visits:
                visits[-1].deeds += self.deeds(step)
                if step.move:
                    moves += 1
                    visits[-1].moves.append(moves)
            node = self.program.locations[step.node]
            if node.role == "card" and node.card:
                visits.append(Visit(node.card))
            elif node.role == "clue" and node.owner:
                visits[-1].clues.append(node.owner)
        return visits

    def item_in(self, move: str) -> Card | None:
        """The booster or the used item that a move names."""
        words = move.split()
        return self.program.game.clues[words[-1]] if words[0] == "use" or len(words) == 4 else None

    def deeds(self, step: Trace) -> Iterator[str]:
        """What the player does or suffers in one step, each to follow “you”."""
        if step.edge is None or step.before is None:
            return
        kind, origin, node = step.edge.kind, step.edge.origin, self.program.locations[step.node]
        item = self.item_in(step.move) if step.move else None
        if isinstance(origin, Option):
            yield f"{'take the Story Return' if origin.kind == 'return' else 'choose'} {self.quoted(origin.text)}"
        elif isinstance(origin, May):
            yield f"say {kind} to {self.quoted(origin.text)}"
        elif isinstance(origin, Challenge):
            yield from self._challenge(step, origin, item)
        elif isinstance(origin, Discard) and step.state != step.before.state:
            yield f"discard {titled(self.program.game.clues[origin.clue.value])}"
        elif node.role == "clue" and node.owner:
            yield f"draw {titled(node.owner)}"
        elif item:
            yield f"use {titled(item)}"
        elif kind == "death":
            yield "die"
        elif kind == "finish":
            yield "finish the game" if node.role == "over" else "finish the chapter"
        if "overflow" in self.machine.notes(step):
            yield f"pass the top of the {self.program.game.rules.danger.name}"

    def _challenge(self, step: Trace, challenge: Challenge, booster: Card | None) -> Iterator[str]:
        assert step.edge and step.before
        name = f"the {challenge.type.value} challenge"
        if step.edge.kind == "no":
            yield "don't try again" if self.program.locations[step.before.node].role == "retry" else f"pass up {name}"
        elif step.edge.kind == "roll" and step.move:
            face = step.move.split()[1]
            with_booster = f" with {titled(booster)} as booster" if booster else ""
            yield f"roll a {face}{with_booster}" + (", which discards it" if booster and face == "1" else "")
        elif step.edge.kind in ("win", "lose"):
            yield f"{step.edge.kind} {name}"
