"""Says which part of a condition no play meets."""

from collections.abc import Sequence
from itertools import islice

from authoring.base.edits import Edit
from authoring.base.words import capital
from authoring.language.conditions import Atom, Comparison, Expression, Fact, HeroTest, Marked, Not, atoms
from authoring.language.game import titled
from authoring.lint.fixes import has_to_drew
from authoring.lint.proof import Proof

_ATOMS_TRIED = 4


def why_never(
    proof: Proof, expression: Expression | None, places: Sequence[int], wanted: bool = True
) -> tuple[list[str], list[Edit]]:
    """Notes on why it is never as `wanted` at these locations, and any edits that would mend a slip."""
    notes, edits = [], []
    for atom, holds in islice(atoms(expression, wanted), _ATOMS_TRIED):
        if proof.diagnoser.can_hold(places, atom if holds else Not(atom)) is False:
            notes.append(_never(proof, atom, holds, places))
            if isinstance(atom, Fact) and atom.verb == "has" and not proof.game.clues[atom.id].is_kept:
                edits += has_to_drew(atom)
    return list(dict.fromkeys(notes)), edits


def _never(proof: Proof, atom: Atom, wanted: bool, places: Sequence[int]) -> str:
    how_often = "never" if wanted else "always"
    if isinstance(atom, Comparison):
        name = atom.left.lone_name if atom.right.number is not None else None
        rises = name in ("psychic", "level") and wanted == (atom.operator in (">=", ">", "=="))
        if rises and (highest := proof.diagnoser.highest_psychic(places)) is not None:
            level = f" (level {proof.game.rules.psychic.level(highest)})" if name == "level" else ""
            return f"Psychic is never above {highest}{level} here."
        return f"`{atom}` is {how_often} true here."
    if isinstance(atom, Marked):
        return f"`{atom.flag.value}` is {how_often} ticked here."
    if isinstance(atom, HeroTest):
        state = "the active hero" if atom.verb == "is" else "in the party"
        return f"{proof.game.heroes[atom.hero.value].name} is {how_often} {state} here."
    card = proof.game.series(atom.series)[atom.id]
    if atom.verb == "has" and not card.is_kept:
        return f"{capital(titled(card))} is a story clue, so it is never kept. `drew {card.id}` asks if it was read."
    done = {"has": "holds", "drew": "has drawn", "seen": "has left"}[atom.verb]
    return f"{'No' if wanted else 'Every'} play {done} {titled(card)} when it comes here."
