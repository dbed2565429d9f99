"""What a failed condition still needs, in words."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple, assert_never

from authoring.base.words import listed
from authoring.language.conditions import Atom, Comparison, Expression, Fact, HeroTest, Joined, Joiner, Marked, Not
from authoring.language.game import Game, titled


class Need(NamedTuple):
    atom: Atom
    wanted: bool


class Needs(NamedTuple):
    """Two or more."""

    word: Joiner
    parts: list["Need | Needs"]


def unmet(expression: Expression, wanted: bool, holds: Callable[[Atom], bool]) -> Need | Needs | None:
    """What must change for the expression to be as `wanted`, with each `not` moved inwards. None if it already is."""
    match expression:
        case Fact() | Comparison() | Marked() | HeroTest():
            return None if holds(expression) == wanted else Need(expression, wanted)
        case Not():
            return unmet(expression.part, not wanted, holds)
        case Joined():
            word: Joiner = "and" if (expression.word == "and") == wanted else "or"
            parts: list[Need | Needs] = []
            for part in expression.parts:
                if need := unmet(part, wanted, holds):
                    parts += need.parts if isinstance(need, Needs) and need.word == word else [need]
                elif word == "or":
                    return None
            return Needs(word, parts) if len(parts) > 1 else next(iter(parts), None)
        case _:
            assert_never(expression)


def each_need(needs: Need | Needs) -> Iterator[Need]:
    if isinstance(needs, Need):
        yield needs
    else:
        for part in needs.parts:
            yield from each_need(part)


def in_words(needs: Need | Needs, game: Game) -> str:
    # In “clue 1 and clue 2 to be gone”, the last words would seem to cover both.
    facts = [(atom.verb, wanted) for atom, wanted in each_need(needs) if isinstance(atom, Fact) and atom.verb != "seen"]
    held = ("has", True)
    says_held = any(fact == held != following for fact, following in pairwise(facts))

    def words(part: Need | Needs) -> str:
        if isinstance(part, Need):
            return _one(part, game, says_held)
        return listed([words(each) if isinstance(each, Need) else f"({words(each)})" for each in part.parts], part.word)

    return words(needs)


def _one(need: Need, game: Game, says_held: bool) -> str:
    atom, wanted = need
    if isinstance(atom, Comparison):
        return f"`{atom}`" if wanted else f"`{atom}` to be false"
    if isinstance(atom, Marked):
        return f"the flag `{atom.flag.value}` to be {'ticked' if wanted else 'clear'}"
    if isinstance(atom, HeroTest):
        state = "the active hero" if atom.verb == "is" else "in the party"
        return f"{game.heroes[atom.hero.value].name} {'' if wanted else 'not '}to be {state}"
    if atom.verb == "seen":
        return f"{'an' if wanted else 'no'} earlier visit to card {atom.id}"
    clue = titled(game.clues[atom.id])
    if atom.verb == "drew":
        return f"{clue} {'' if wanted else 'not '}to have been drawn"
    if not wanted:
        return f"{clue} to be gone"
    return f"{clue} to be held" if says_held else clue
