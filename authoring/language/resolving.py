"""Builds the index: finds what each name means, and reports those that are repeated or mean nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import assert_never

from authoring.base.spans import Written
from authoring.base.words import brief, capital, did_you_mean
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Card, Chapter, Game, home_of
from authoring.language.index import Index, Name, chapters_in_reach
from authoring.language.mentions import Mention, Prose, Reference, Series, Use, references_in
from authoring.language.numbers import own_number
from authoring.language.parsing import compared_with_nothing
from authoring.language.piece_checks import check_pieces, check_wins
from authoring.language.pieces import Deck
from authoring.language.placeholders import mark
from authoring.language.placement import check_calls, check_starter_kit, check_uses
from authoring.language.prose import check_prose
from authoring.language.respelling import may_be_shared, respelling
from authoring.language.rings import check_rings
from authoring.language.suggestions import Advice, Suggestions
from authoring.language.syntax.files import inside
from authoring.language.text import braces, icon_name, reference

# A way to what isn't there compiles to an unknown location, and printed numbers aren't compiled at all.
_COMPILE_ANYWAY = (
    Use.LEAD_TO,
    Use.DRAW,
    Use.PRINT_CARD,
    Use.PRINT_CLUE,
    Use.PRINT_COUNTER,
    Use.PRINT_ROUTINE,
    Use.SUM_CARD,
    Use.SUM_CLUE,
)
_EVERY_CHAPTER = None


def resolve(game: Game) -> Index:
    resolver = _Resolver(game)
    index, damage = resolver.index, resolver.damage
    resolver.define()
    for chapter in game.chapters:
        resolver.chapter(chapter)
    for card in game.everything:
        is_sound = resolver.resolve(card.own_mentions, card, _EVERY_CHAPTER if card.is_shared else card.chapter)
        if card.offers:
            is_sound &= resolver.resolve(card.offer_mentions, card, card.chapter or _EVERY_CHAPTER)
        if not resolver.resolve(card.carried_mentions, card, _EVERY_CHAPTER) or not is_sound:
            damage.cards.add(card)
    damage.whole_game |= not resolver.resolve(game.mentions, None, 0)
    for script in game.scripts:
        damage.whole_game |= not resolver.resolve(script.mentions, None, script.chapter or _EVERY_CHAPTER)
    if game.look.rulebook:
        resolver.resolve(game.look.rulebook.mentions, None, 0)
    index.findings += check_rings(game, damage)
    for finding in (*(() if damage.whole_game else check_uses(game)), *check_starter_kit(game), *check_pieces(game)):
        index.findings.append(finding)
        damage.cards |= {finding.about} if finding.about else set()
        damage.whole_game |= not finding.about
    # What such an item does is unknown, and players hold it everywhere.
    damage.whole_game |= any(item in damage.cards and (item.carried_parts or item.offers) for item in game.starter_kit)
    index.findings += check_wins(game)
    index.findings += check_prose(game)
    index.findings += _paths(game)
    return index


def findings_in(game: Game, mentions: list[Mention], chapter: int) -> list[Finding]:
    """For something that isn't in the game's files, such as a condition on the command line."""
    resolver = _Resolver(game)
    resolver.resolve(mentions, None, chapter)
    return resolver.findings


def _paths(game: Game) -> Iterator[Finding]:
    """Whether art and fonts exist is left to printing, so that a story can be checked before its pictures are made."""
    files: list[tuple[Written | None, Card | None]] = [(card.art, card) for card in game.everything]
    files += [
        (path, None) for path in (game.opening_art, *(hero.art for hero in game.heroes.values()), *game.look.files)
    ]
    for path, card in files:
        try:
            if path:
                inside(game.folder, path)
        except FaultsError as error:
            yield from (replace(finding, about=card) for finding in error.findings)


class _Resolver:
    def __init__(self, game: Game) -> None:
        self.game, self.index, self.suggest = game, Index(game), Suggestions(game)
        self.findings, self.damage = self.index.findings, self.index.damage
        self.damage.whole_game = game.misread
        self.damage.cards |= {card for card in game.everything if card.misread}
        # An id may be missing only because its card couldn't be read.
        self.partly_read = {chapter.number for chapter in game.chapters if chapter.misread}
        if game.misread:
            self.partly_read.add(0)

    def define(self) -> None:
        self.index.definitions |= {Name("counter", name): each.span for name, each in self.game.counters.items()}
        self.index.definitions |= {Name("routine", id): each.span for id, each in self.game.routines.items()}
        self.index.definitions |= {Name("deck", id): each.span for id, each in self.game.decks.items()}
        self.index.definitions |= {Name("hero", id): each.span for id, each in self.game.heroes.items()}
        numbered: dict[tuple[Series, str | None], Card] = {}
        for card in self.game.everything:
            for tag in card.tags:
                self.index.occurrences.setdefault(Name("tag", tag.value), []).append(Reference(Use.TAG, tag))
            first = self.game.series(card.series)[card.id]
            if first is not card:
                self.damage.cards |= {first, card}
                fix = f"Give one of them an id that no other {card.series} has."
                self.report("duplicate-id", f"There is already a {card}, at {first.span}", card, fix)
                continue
            self.index.definitions[Name(card.series, card.id)] = Written(card.id, card.span).bare
            number = own_number(card)
            first = numbered.setdefault((card.series, number), card)
            if number and first is not card:
                message = f"{capital(str(card))} would be printed as number {number}, like {first} at {first.span}"
                self.report("duplicate-id", message, card, "Give it another `number`, or none.")

    def report(self, rule: str, message: str, card: Card, fix: str) -> None:
        self.findings.append(Finding(rule, message, card.span, fix, card))

    def chapter(self, chapter: Chapter) -> None:
        self.damage.whole_game |= not self.resolve(chapter.mentions, None, chapter.number)
        self.damage.whole_game |= chapter.misread and bool(chapter.ends)
        start = self.game.cards.get(chapter.start_id)
        if start and start.chapter == chapter.number and start.death and not start.death.to:
            self.damage.cards.add(start)
            message = "This death goes back to the card before, but the chapter starts here"
            self.findings.append(Finding("unknown-card", message, start.death.span, "Give the death a `to`.", start))

    def resolve(self, mentions: list[Mention], owner: Card | None, chapter: int | None) -> bool:
        """Whether they can be compiled."""
        known, can_compile = len(self.findings), True
        for each in references_in(mentions):
            id, is_sound = self.meaning(each, owner, chapter)
            self.index.occurrences.setdefault(Name(each.use.namespace, id), []).append(each)
            can_compile &= is_sound or (
                each.use in _COMPILE_ANYWAY and not (chapter is _EVERY_CHAPTER and each.use.reach == "this chapter")
            )
        # After a slip in reading, a parameter may only seem to be missing.
        is_well_read = not self.game.misread and not (owner and owner.misread)
        wrong_calls = list(check_calls(self.game, mentions, owner)) if self.game.routines and is_well_read else []
        self.findings += wrong_calls
        self.check_braces((each for each in mentions if isinstance(each, Prose)), owner)
        for finding in self.findings[known:]:
            finding.chapter = finding.chapter or chapter or None
        return can_compile and not wrong_calls

    def meaning(self, mention: Reference, owner: Card | None, chapter: int | None) -> tuple[str, bool]:
        """The name as it is defined, and whether it may be used here."""
        use, name = mention.use, Written(mention.name.value, mention.braces or mention.name.span)
        game, may_be_unread = self.game, self.game.misread
        match use.namespace:
            case "card" | "clue":
                return name.value, self.card(mention, use.namespace, owner, chapter)
            case "counter":
                is_read = use in (Use.READ, Use.READ_FLAG)
                if counter := game.counter(name.value) if is_read else game.counters.get(name.value):
                    return counter.name, counter.is_flag or self.may_be_any_counter(use, name, owner)
                is_known = False
            case "challenge type":
                is_known = name.value in game.rules.challenge_types
            case "routine":
                is_known = name.value in game.routines
            case "hero":
                is_known = name.value in game.heroes
            case "deck":
                if deck := game.decks.get(name.value):
                    return name.value, self.deck(mention, deck, owner, chapter)
                is_known, may_be_unread = False, bool(self.partly_read)
            case "tag":
                is_known = name.value in game.tags
                may_be_unread = bool(self.partly_read) or any(clue.misread for clue in game.clues.values())
            case _:
                assert_never(use.namespace)
        if not is_known and name.value and not may_be_unread:
            what = "flag" if use in (Use.MARK, Use.READ_FLAG) else use.namespace
            message = f"There is no {what} `{brief(name.value)}`"
            self.report_undefined("unknown-name", message, mention, self.suggest.name(mention), owner)
        return name.value, is_known

    def report_undefined(self, rule: str, message: str, mention: Reference, advice: Advice, owner: Card | None) -> None:
        finding = Finding(rule, message, mention.braces or mention.name.span, advice.words, owner, undefined=mention)
        finding.edits = respelling(mention.name, advice.meant)
        finding.edits_are_safe = advice.is_certain and not may_be_shared(mention.name)
        self.findings.append(finding)

    def may_be_any_counter(self, use: Use, name: Written, owner: Card | None) -> bool:
        if use is Use.READ_FLAG:
            error = compared_with_nothing(name.value, name.span)
            self.findings.append(Finding(error.rule, str(error), error.span, error.fix, owner))
        elif use is Use.MARK:
            message = f"`{brief(name.value)}` is a counter, not a flag"
            fix = f"Use `set: {{{name.value}: 1}}`, or give the counter a range from 0 to 1."
            self.findings.append(Finding("unknown-name", message, name.span, fix, owner))
        return use not in (Use.READ_FLAG, Use.MARK)

    def deck(self, mention: Reference, deck: Deck, owner: Card | None, chapter: int | None) -> bool:
        if deck.chapter in (0, chapter) or mention.use is Use.BELONG or len(self.game.chapters) == 1:
            return True
        message = f"The deck `{brief(deck.id)}` belongs to chapter {deck.chapter}, so it is out of reach from here"
        fix = "Move it and its clues to game.yaml, where they last from chapter to chapter."
        self.findings.append(Finding("wrong-chapter", message, mention.name.span, fix, owner))
        return False

    def card(self, mention: Reference, series: Series, owner: Card | None, chapter: int | None) -> bool:
        use, id = mention.use, Written(mention.name.value, mention.braces or mention.name.span)
        found = self.game.series(series).get(id.value)
        is_shared = found is not None and found.is_shared
        if not is_shared and chapter is _EVERY_CHAPTER and use.reach == "this chapter" and len(self.game.chapters) > 1:
            message = f"This holds in every chapter, so it can't name {series} {brief(id.value)} in this way"
            fix = "Use a flag, `has` or `gain`, which reach across chapters, or a clue that is shared in game.yaml."
            self.findings.append(Finding("wrong-chapter", message, id.span, fix, owner))
            return False
        allowed = range(1) if is_shared else chapters_in_reach(self.game, use, chapter)
        if found is None and self.partly_read.isdisjoint(allowed):
            message, advice = f"There is no {series} {brief(id.value)}", self.suggest.card(series, id.value, allowed)
            self.report_undefined(f"unknown-{series}", message, mention, advice, owner)
        elif found and found.chapter not in allowed:
            message = f"{capital(str(found))} belongs to {home_of(found)}, so it is out of reach from here"
            self.findings.append(
                Finding("wrong-chapter", message, id.span, self.suggest.chapter(use, found, allowed), owner)
            )
        elif found and use is Use.GAIN and not found.is_kept:
            message = f"{capital(str(found))} is a story clue, so it can't be kept"
            self.findings.append(Finding("unknown-clue", message, id.span, "Use `draw`, or make it an item.", owner))
            return False
        return found is not None and found.chapter in allowed

    def check_braces(self, texts: Iterable[Prose], owner: Card | None) -> None:
        for text, kind in texts:
            for found in braces(text.value):
                if name := icon_name(found[0]):
                    icons = self.game.look.icons
                    if name not in icons and not self.game.misread:
                        message, span = f"There is no icon `{brief(name)}`", text.part(*found.span())
                        fix = did_you_mean(name, icons, "Name its picture under `print: icons:` in game.yaml.")
                        self.findings.append(Finding("unknown-name", message, span, fix, owner))
                elif mark(found[0]):
                    if kind == "line":
                        message = "Only the text of a card or clue, a `say` or some `prose` can depend on a condition"
                        fix = "Write it twice, each time under an `if`. For the brace itself, write `\\{`."
                        self.findings.append(Finding("unknown-name", message, text.part(*found.span()), fix, owner))
                        break
                elif reference(found[0]) is None and kind != "steps":
                    fix = "Write `{card 12}`, `{clue 4}` or `{counter gold}`. For the brace itself, write `\\{`."
                    message = f"`{brief(found[0])}` names no card, clue or counter"
                    self.findings.append(Finding("unknown-name", message, text.part(*found.span()), fix, owner))
