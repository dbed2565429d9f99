"""What to write in place of a name that means nothing."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from authoring.base.words import closest, listed_as_code, named
from authoring.language.amounts import TRACK_NAMES
from authoring.language.game import Card, Game
from authoring.language.mentions import Reference, Series, Use
from authoring.language.respelling import alike_but_for_case


class Advice(NamedTuple):
    """`meant` can take the name's place. That is certain only where the name has no other reading."""

    words: str
    meant: str | None = None
    is_certain: bool = False


class Suggestions:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._orphans: dict[tuple[Series, int], list[str]] = {}

    def name(self, mention: Reference) -> Advice:
        use, name = mention.use, mention.name.value
        if use.namespace == "counter" and (advice := self.parameter(mention)):
            return advice
        if use is Use.CHALLENGE:
            known, where = list(self.game.rules.challenge_types), "`rules: challenge_types`"
        elif use.namespace == "tag":
            return self._guess(name, self.game.tags) or Advice(f"Give some item `tags: [{name}]`.")
        elif use.namespace == "deck":
            known, where = list(self.game.decks), "`decks`"
        elif use.namespace == "hero":
            known, where = list(self.game.heroes), "`heroes`"
        elif name == "party" and use is Use.READ:
            return Advice("`party` counts the heroes in the party. List them under `heroes` in game.yaml.")
        elif name in ("held", "left") and use is Use.READ:
            return Advice(f"`{name}` needs a {'clue' if name == 'held' else 'deck'} after it.")
        elif use.namespace == "routine":
            known, where = list(self.game.routines), "`routines`"
        elif use is Use.READ_FLAG and name in self.game.clues:
            return Advice(f"To ask for the clue, write `has {name}`.", f"has {name}")
        elif use in (Use.MARK, Use.READ_FLAG):
            known, where = [each.name for each in self.game.counters.values() if each.is_flag], "`flags`"
        elif (first := name.partition("-")[0]) != name and (self.game.counter(first) or first in TRACK_NAMES):
            spaced = name.replace("-", " - ", 1)
            words = f"A name may hold hyphens, so a minus needs a space before it: `{spaced}`."
            return Advice(words, spaced if use is Use.READ else None)
        elif name == "count" and use is Use.READ:
            return Advice("`count` needs a tag after it, as in `count item`.")
        elif name in ("psychic", "danger"):
            return Advice(f"A track moves by a step of its own: `{name}: 1`.")
        else:
            known, where = [*self.game.counters, *(TRACK_NAMES if use is Use.READ else ())], "`counters`"
        choices = f"Use {listed_as_code(known, 'or')}, or declare" if known else "Declare"
        return self._guess(name, known) or Advice(f"{choices} it under {where} in game.yaml.")

    def parameter(self, mention: Reference) -> Advice | None:
        name = mention.name.value
        for routine in self.game.routines.values():
            if mention.use is Use.READ and mention in self._in_routines.get(routine.id, ()):
                guess = closest(name, [*routine.takes, *self.game.counters])
                if guess in routine.takes:
                    return Advice(f"Did you mean the parameter `{guess}`?", guess)
        if routine_id := next((id for id, each in self.game.routines.items() if name in each.takes), None):
            return Advice(
                f"That is a parameter, which only amounts and conditions in the routine `{routine_id}` can read. "
                "`set` a counter to it there, and use that."
            )
        return None

    @cached_property
    def _in_routines(self) -> dict[str, set[Reference]]:
        return {id: set(routine.references) for id, routine in self.game.routines.items()}

    def chapter(self, use: Use, found: Card, allowed: range) -> str:
        if use is Use.REACH:
            return "Name a card of this chapter or a later one, since play never goes back a chapter."
        if use is Use.EVER_SEEN:
            return "Name a card of this chapter or an earlier one."
        if not found.chapter:
            return f"Players hold it from the start, so it is never drawn. Ask for it with `has {found.id}`."
        if len(allowed) > 1:
            return "Name a clue of this chapter, of an earlier one, or of the starter kit."
        if found.series == "clue":
            return "Name a clue of this chapter. Only `has`, `gain` and `discard` reach back to earlier ones."
        return "Name a card of this chapter. Only a `goal` leads to the next."

    def card(self, series: Series, id: str, allowed: range) -> Advice:
        if series == "card" and id == "back":
            return Advice("To leave for the card before, write `back: true` in place of `to`.")
        if series == "clue" and id in self.game.decks:
            return Advice(f"That is a deck. To draw its top card, write `deal: {id}`.")
        if series == "clue" and id in self.game.tags:
            return Advice(f"That is a tag. Write `count {id} >= 1` in a condition, or `discard: {{any: {id}}}`.")
        if series == "clue" and id in self.game.counters and self.game.counters[id].is_flag:
            return Advice(
                f"That is a flag. Ask for it by its name alone, `if: {id}`, and change it with `mark` or `unmark`."
            )
        chapter = allowed[-1]
        if (series, chapter) not in self._orphans:
            self._orphans[series, chapter] = orphans(self.game, chapter, series)
        lonely = self._orphans[series, chapter]
        in_reach = [key for key, card in self.game.series(series).items() if card.chapter in allowed or card.is_shared]
        if guess := closest(id, lonely):
            words = f"Did you mean `{guess}`? Nothing leads to that {series}."
            return Advice(words, guess, self._is_certain(id, guess, in_reach))
        if advice := self._guess(id, in_reach):
            return advice
        other: Series = "clue" if series == "card" else "card"
        if id in self.game.series(other):
            return Advice(
                f"There is a {other} {id}, but cards and clues are numbered apart. Name a {series}, or add this one."
            )
        hint = f" Nothing leads to {named(series, lonely)}." if lonely else ""
        return Advice(f"Correct the id, or add the {series}.{hint}", lonely[0] if len(lonely) == 1 else None)

    def _guess(self, name: str, candidates: Iterable[str]) -> Advice | None:
        known = list(candidates)
        meant = closest(name, known)
        return Advice(f"Did you mean `{meant}`?", meant, self._is_certain(name, meant, known)) if meant else None

    def _is_certain(self, name: str, meant: str, known: list[str]) -> bool:
        """Only its case differs, it names nothing of another kind, and the author doesn't tell names apart by case."""
        if alike_but_for_case(name, known) != [meant]:
            return False
        game = self.game
        kinds = (game.cards, game.clues, game.counters, game.routines, game.tags, game.rules.challenge_types)
        return not any(name in names for names in kinds) and len({each.lower() for each in known}) == len(set(known))


def orphans(game: Game, number: int, series: Series) -> list[str]:
    """The ids of a chapter's cards or clues that no other card names."""
    if not 1 <= number <= len(game.chapters):
        return []
    chapter = game.chapters[number - 1]
    named_ids = {chapter.start_id} if series == "card" else set()
    uses = (Use.LEAD_TO,) if series == "card" else (Use.DRAW, Use.GAIN)
    if series == "clue":
        named_ids |= {each.makes.value for each in chapter.combinations}
        named_ids |= {each.id for each in chapter.clues if each.deck}
    cards = [*game.starter_kit, *game.shared_clues, *chapter.everything] if series == "card" else game.everything
    for owner in (*game.scripts, *cards):
        ids = {each.name.value for each in owner.references if each.use in uses}
        named_ids |= ids - {owner.id} if isinstance(owner, Card) and owner.series == series else ids
    return [card.id for card in (chapter.cards if series == "card" else chapter.clues) if card.id not in named_ids]
