"""Where each item is found, needed and lost."""

from collections.abc import Iterator, Mapping
from typing import Any

from authoring.analysis.graph.links import Link
from authoring.language.amounts import Copies, Count
from authoring.language.conditions import OPPOSITE, Comparison, Condition, Fact, atoms
from authoring.language.game import Card, Game
from authoring.language.mentions import Claimed, Use, references_in
from authoring.language.scripts import Script


def item_rows(game: Game, links: Mapping[Card, list[Link]]) -> list[dict[str, Any]]:
    """`unwanted` are the places whose conditions ask that it isn't held.

    `made` has the pairs that make it, and `combines` what it goes with, what that makes, and whether it is kept.
    """
    items: dict[str, dict[str, Any]] = {
        clue.id: {
            "key": clue.key,
            "found": [],
            "needed": [],
            "unwanted": [],
            "lost": [],
            "made": [],
            "combines": [],
            "offers": len(clue.offers),
            "booster": clue.booster.kind if clue.booster else None,
            "use": clue.use is not None,
            "power": clue.power.effect if clue.power else None,
            "limited": [tag.value for tag, _ in game.rules.carry if clue.is_tagged(tag.value)],
        }
        for clue in game.clues.values()
        if clue.is_kept
    }
    for owner in game.owners:
        asked = set(_asked_for(game, owner))
        lost = {id for tag in owner.named(Use.DISCARD_TAGGED) for id in _tagged(game, tag.value)}
        roles = {
            "needed": {id for id, is_wanted in asked if is_wanted},
            "unwanted": {id for id, is_wanted in asked if not is_wanted},
            "lost": lost | {id.value for id in owner.named(Use.DISCARD)},
        }
        if isinstance(owner, Card):
            roles["found"] = {link.to.value for link in links.get(owner, []) if link.kind in ("draw", "gain")}
        for role, ids in roles.items():
            for id in items.keys() & ids:
                items[id][role].append(owner.key if isinstance(owner, Card) else str(owner).replace("`", ""))
    for combination in game.combinations:
        first, second, made = (name.value for name in (*combination.of, combination.makes))
        if made in items:
            items[made]["made"].append([f"clue:{first}", f"clue:{second}"])
        for own, other in ((first, second), (second, first)):
            if own in items:
                is_kept = own not in combination.used_up
                items[own]["combines"].append({"other": f"clue:{other}", "makes": f"clue:{made}", "isKept": is_kept})
    return list(items.values())


def _asked_for(game: Game, owner: Card | Script) -> Iterator[tuple[str, bool]]:
    """Each clue that play asks about there, with whether it is wanted. A claim asks nothing of a player."""
    for mention in owner.mentions:
        if isinstance(mention, Condition):
            for atom, is_wanted in atoms(mention.expression):
                if isinstance(atom, Fact) and atom.verb == "has":
                    yield atom.id, is_wanted
                elif isinstance(atom, Comparison):
                    yield from _counted(game, atom, is_wanted)
        elif not isinstance(mention, Claimed):
            for use, name, _ in references_in([mention]):
                if use is Use.COUNT:
                    yield from ((id, True) for id in _tagged(game, name.value))
                elif use in (Use.SUM_CLUE, Use.HAS):
                    yield name.value, True


def _counted(game: Game, comparison: Comparison, holds: bool) -> Iterator[tuple[str, bool]]:
    operator = comparison.operator if holds else OPPOSITE[comparison.operator]
    for side, other, sign in ((comparison.left, comparison.right, 1), (comparison.right, comparison.left, -1)):
        for term in side.terms:
            if isinstance(term.value, Count | Copies):
                if operator in ("==", "!="):
                    wants_more = operator == "!=" or other.number != 0
                else:
                    wants_more = (sign * term.sign > 0) == (operator in (">", ">="))
                ids = _tagged(game, term.value.tag.value) if isinstance(term.value, Count) else [term.value.clue.value]
                yield from ((id, wants_more) for id in ids)


def _tagged(game: Game, tag: str) -> list[str]:
    return [clue.id for clue in game.tags.get(tag, [])]
