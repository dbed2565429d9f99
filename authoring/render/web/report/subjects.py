"""Where each counter, flag, deck and hero is set, changed and tested."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Literal

from authoring.base.words import capital
from authoring.language.amounts import Amount
from authoring.language.conditions import Condition
from authoring.language.game import Card, Counter, Game
from authoring.language.mentions import Claimed, Reference, Use, references_in
from authoring.language.pieces import Deck, Hero
from authoring.language.scripts import Script
from authoring.language.steps.chart import Chart
from authoring.language.steps.counters import ChangeCounters
from authoring.language.wording.singular import singular
from authoring.render.web.report.sites import Site, Sites

Role = Literal["set", "changed", "tested", "claimed", "dealt"]
_ASKING = (Use.READ, Use.READ_FLAG, Use.LEFT, Use.HERO)
_OF_A_DECK: dict[Use, Role] = {Use.DEAL: "dealt", Use.RESHUFFLE: "changed"}


def subject_rows(game: Game) -> dict[str, dict[str, Any]]:
    """By key. Under `roles` each has its sites, with what is written there."""
    sites = Sites(game)
    written: dict[str, dict[Role, dict[Site, list[str]]]] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for owner in game.owners:
        for key, role, words in dict.fromkeys((*_changes(game, owner), *_tests(owner))):
            for site in sites.of(owner):
                written[key][role][site].append(words)
    rows = {f"counter:{name}": _counter(game, counter) for name, counter in game.counters.items()}
    rows |= {deck.key: _deck(game, deck) for deck in game.decks.values()}
    rows |= {hero.key: _hero(game, hero) for hero in game.heroes.values()}
    for key, row in rows.items():
        row["roles"] = {
            role: [site._asdict() | {"words": "; ".join(filter(None, words))} for site, words in found.items()]
            for role, found in written[key].items()
        }
    return rows


def _counter(game: Game, counter: Counter) -> dict[str, Any]:
    """`spellings` are the ways in which a card may name it."""
    facts = [f"starts at {counter.start}", f"from {counter.min} to {counter.max}"]
    if counter.is_flag:
        facts = ["starts ticked" if counter.start else "starts unticked"]
    if counter.cap:
        facts.append(f"never raised above `{counter.cap.value}`")
    if counter.is_each:
        facts.append("each hero has their own")
    ends = (end.bound for end in game.all_ends if end.counter.value == counter.name)
    facts += dict.fromkeys(f"has steps at {counter.value_at(bound)}" for bound in ends)
    spellings = [counter.label, capital(counter.label), singular(counter.label)]
    kind = "flag" if counter.is_flag else "counter"
    return _row(kind, counter.name, counter.label, str(counter.span), facts) | {"spellings": spellings}


def _deck(game: Game, deck: Deck) -> dict[str, Any]:
    facts = [f"cards: {sum(clue.copies for clue in game.clues_of(deck))}"]
    facts.append(f"chapter {deck.chapter}" if deck.chapter else "shared by all chapters")
    if deck.reshuffles:
        facts.append("reshuffled when it runs out")
    return _row("deck", deck.id, deck.name, str(deck.span), facts)


def _hero(game: Game, hero: Hero) -> dict[str, Any]:
    counters = (each for each in game.counters.values() if each.is_each)
    facts = [f"{capital(each.label)} {hero.start_of(each.name, each.start)}" for each in counters]
    return _row("hero", hero.id, hero.name, str(hero.span), facts)


def _row(kind: str, id: str, name: str, place: str, facts: list[str]) -> dict[str, Any]:
    return {"kind": kind, "id": id, "name": name, "place": place, "facts": facts, "spellings": [name]}


def _changes(game: Game, owner: Card | Script) -> Iterator[tuple[str, Role, str]]:
    for part in owner.parts:
        if isinstance(part, ChangeCounters):
            for name, amount in part.amounts:
                role: Role = "set" if part.verb == "set" else "changed"
                yield f"counter:{name.value}", role, _change(part, amount)
        elif isinstance(part, Chart):
            role = "set" if part.effect == "sets" else "changed"
            yield from ((f"counter:{name.value}", role, "by a chart") for name in part.counters)
    for use, name, _ in (each for each in owner.mentions if isinstance(each, Reference)):
        clue = game.clues.get(name.value)
        if use in _OF_A_DECK:
            yield f"deck:{name.value}", _OF_A_DECK[use], "reshuffle" if use is Use.RESHUFFLE else ""
        elif use in (Use.SHUFFLE_IN, Use.SET_ASIDE) and clue and (deck := game.deck_of(clue)):
            yield deck.key, "changed", f"{use.value[0]}: {clue.name}"


def _change(step: ChangeCounters, amount: Amount) -> str:
    if step.is_mark:
        return "tick" if amount.number else "untick"
    if step.verb == "set":
        return f"to {amount}"
    return str(amount) if str(amount).startswith("-") else f"+{amount}"


def _tests(owner: Card | Script) -> Iterator[tuple[str, Role, str]]:
    for mention in owner.mentions:
        role: Role = "claimed" if isinstance(mention, Claimed) else "tested"
        asked = mention.condition if isinstance(mention, Claimed) else mention
        if isinstance(asked, Condition | Amount):
            words = asked.text if isinstance(asked, Condition) else str(asked)
            for use, name, _ in references_in([asked]):
                if use in _ASKING:
                    yield f"{use.namespace}:{name.value}", role, words
