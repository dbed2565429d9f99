"""Says what became of a deck's card, or of a hero, in a play that needs them."""

from authoring.base.words import capital, listed
from authoring.engine.machine import Machine, Trace
from authoring.engine.program import Location
from authoring.language.game import Card, Game, titled
from authoring.language.mentions import Use
from authoring.language.pieces import Hero


def why_not_dealt(machine: Machine, clue: Card, trace: Trace) -> tuple[str, str] | None:
    """A note on where it is, and what to do about that. None if a copy is in its stack, or held."""
    game, variables = machine.program.game, machine.program.variables
    deck = game.deck_of(clue)
    if deck is None or machine.value(trace.state, variables.decks.stack[clue]):
        return None
    if machine.holds(variables.inventory.holds(clue), trace.state):
        return None
    name, bringers = capital(titled(clue)), _naming(game, Use.SHUFFLE_IN, clue.id)
    if machine.value(trace.state, variables.decks.discards[clue]):
        if deck.reshuffles or bringers or _naming(game, Use.RESHUFFLE, deck.id):
            return f"{name} is in the discards of {deck.name}.", f"reshuffle {deck.name} on the way"
        return f"{name} is in the discards, and {deck.name} is never reshuffled.", "give its deck `reshuffle: true`"
    if bringers:
        back = f"only {listed(bringers, 'or')} can shuffle it in"
    else:
        back = "nothing brings it back" if not clue.starts_aside else "nothing shuffles it in"
    if where := _where_set_aside(machine, clue, trace):
        place = f"in chapter {where.chapter} at {where.owner}"
        return f"{name} was set aside {place}, and {back}.", f"add `shuffle_in: {clue.id}` on the way"
    return f"{name} starts aside, and {back}.", f"add `shuffle_in: {clue.id}` on the way"


def _naming(game: Game, use: Use, id: str) -> list[str]:
    return [str(owner) for owner in game.owners if any(name.value == id for name in owner.named(use))]


def _where_set_aside(machine: Machine, clue: Card, trace: Trace) -> Location | None:
    decks = machine.program.variables.decks

    def in_deck(state: int) -> int:
        return machine.value(state, decks.stack[clue]) + machine.value(state, decks.discards[clue])

    for step in reversed(trace.unwound()):
        if step.before and step.edge and step.edge.kind != "deal" and in_deck(step.state) < in_deck(step.before.state):
            return machine.program.locations[step.before.node]
    return None


def why_not_in_party(machine: Machine, hero: Hero, trace: Trace) -> str | None:
    """None if they are in it."""
    member = machine.program.variables.party.members[hero]
    if machine.value(trace.state, member):
        return None
    for step in reversed(trace.unwound()):
        if machine.value(step.state, member):
            where = machine.program.locations[step.node]
            return f"{hero.name} leaves the party in chapter {where.chapter} at {where.owner}."
    return f"{hero.name} isn't in this party."
