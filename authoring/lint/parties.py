"""Says which parties a fault can happen to, where that isn't all of them."""

from collections.abc import Iterator, Sequence
from itertools import product

from authoring.analysis.prover.diagnosis import Parties, Party
from authoring.base.words import listed
from authoring.language.pieces import Hero

_PARTIES_NAMED = 4


def which_parties(parties: Parties, heroes: Sequence[Hero]) -> list[str]:
    if not parties.spared:
        return []
    if parties.untried:
        return [f"It can't happen to {_each_named(parties.spared)}. Not every other party was tried."]
    if len(parties.troubled) == 1:
        return [f"It can happen only to {_each_named(parties.troubled)}."]
    everyone = [*parties.troubled, *parties.spared]
    for words, meant in _descriptions(everyone, heroes):
        if meant == set(parties.troubled):
            return [f"It can happen only to a party {words}."]
    if len(parties.troubled) <= len(parties.spared):
        return [f"It can happen only to {_each_named(parties.troubled)}."]
    return [f"It can happen to every party but {_each_named(parties.spared)}."]


def _descriptions(everyone: list[Party], heroes: Sequence[Hero]) -> Iterator[tuple[str, set[Party]]]:
    """Ways to describe some of the parties, the simplest first."""
    sizes = sorted({len(party) for party in everyone})
    by_size = [(f"of {size}", {party for party in everyone if len(party) == size}) for size in sizes]
    for size in sizes[1:-1]:
        by_size.append((f"of {size} or more", {party for party in everyone if len(party) >= size}))
        by_size.append((f"of {size} or fewer", {party for party in everyone if len(party) <= size}))
    by_hero = []
    for hero in heroes:
        by_hero.append((f"with {hero.name}", {party for party in everyone if hero in party}))
        by_hero.append((f"without {hero.name}", {party for party in everyone if hero not in party}))
    yield from by_hero
    yield from by_size
    for (words, parties), (more_words, others) in product(by_hero, repeat=2):
        yield f"{words} and {more_words}", parties & others
    for (words, parties), (more_words, others) in product(by_size, by_hero):
        yield f"{words} {more_words}", parties & others


def _each_named(parties: Sequence[Party]) -> str:
    names = []
    for party in parties:
        together = listed([hero.name for hero in party])
        names.append(f"{together} alone" if len(party) == 1 else f"{together} together")
    if len(names) > _PARTIES_NAMED + 1:
        return f"{'; '.join(names[:_PARTIES_NAMED])}; or {len(names) - _PARTIES_NAMED} other parties"
    return "; or ".join(names)
