"""Every text of a game that a player reads, each with the way to put another in its place."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Literal

from authoring.base.spans import Span, Written
from authoring.language.answers import spelling
from authoring.language.game import STANDARD_CHALLENGE_TYPES, Card, Game, TermKind
from authoring.language.mentions import Use, references_in
from authoring.language.parts import TRACKS, Option, Part, Track
from authoring.language.reading.settings import standard_rules
from authoring.language.scripts import CounterEnd, Routine, Script
from authoring.language.steps import Challenge, Chart, Do, End, May, Retire, Roll, Say, Who
from authoring.language.text import braces, icon_name, unwrapped
from authoring.language.wording.catalogue import (
    catalogue,
    catalogue_file,
    form_key,
    phrase_key,
    placeholders,
    plural_forms,
)

Put = Callable[[Written], None]
ROLE = re.compile(
    r"title|opening|author|goal|name|text|ending|label( of a flag)?|may|challenge|roll|say|do|who|prose|chart"
    r"|answer(, or several with \| between)?"
    r"|(credit|choice|return|pick|offer|hint) [0-9]+|parameter \S+|kind of item|type of challenge"
    r"|copyright|blurb|description"
    r"|word for it where there are no pictures|phrase(, for ([0-9, ]+|any other number))?"
)
"""Every `role` that a text can have. It tells our notes in a PO file from a translator's."""
ANSWER = "answer, or several with | between"
# English has one plural, so these need no forms there. Other languages have several.
_AFTER_A_NUMBER = ("dice", "dice-sided", "any-items", "tagged-items", "counter-up", "counter-down")


@dataclass(eq=False)
class Text:
    """Something to translate. `context` and `source` are its msgctxt and msgid, and `role` says what it is for.

    Only `prose` takes marks and references. Storydeck's `own` phrases are texts where it has no catalogue.
    """

    context: str
    role: str
    written: Written
    put: Put
    kind: Literal["prose", "name", "phrase"] = "name"
    card: Card | None = None
    is_own: bool = False

    @cached_property
    def source(self) -> str:
        return unwrapped(self.written.value)

    @property
    def key(self) -> tuple[str, str]:
        return self.context, self.source

    @property
    def placeholders(self) -> list[str]:
        return placeholders(phrase_key(self.context.removeprefix("phrase ")))


def texts_of(game: Game, language: str) -> list[Text]:
    """Those that an edition in `language` needs, in the order of reading."""
    texts = [*_of_game(game, language), *_of_terms(game)]
    for script in game.scripts:
        texts += _of_script(script)
    texts += _of_pieces(game)
    texts += (text for card in (*game.starter_kit, *game.shared_clues) for text in _of_card(card))
    for chapter in game.chapters:
        context = f"chapter {chapter.number}"
        texts.append(Text(context, "title", Written(chapter.title, chapter.span), _put_string(chapter, "title")))
        if chapter.goal:
            texts.append(Text(context, "goal", chapter.goal, partial(setattr, chapter, "goal"), "prose"))
        texts += (text for card in chapter.everything for text in _of_card(card))
    texts += _of_rulebook(game)
    texts += list(_of_icons(game, texts))
    texts += _of_wording(game, language)
    return [text for text in texts if any(map(str.isalpha, text.source))]


def endings_by_place(game: Game) -> list[str]:
    """The name at each card and step that has one, so that two wordings of a game can be paired."""
    of_cards = [card.ending.value for card in game.everything if card.ending]
    return of_cards + [part.ending for part in game.all_parts if part.ending is not None]


def _put_string(owner: object, name: str) -> Put:
    return lambda written: setattr(owner, name, written.value)


def _of_game(game: Game, language: str) -> Iterator[Text]:
    def name_track(track: Track, written: Written) -> None:
        game.rules = game.rules.with_name(track, written.value)

    def label(name: str, written: Written) -> None:
        game.counters[name] = replace(game.counters[name], label=written.value)

    yield Text("game", "title", Written(game.title, game.span), _put_string(game, "title"))
    if game.opening_text:
        yield Text("game", "opening", game.opening_text, partial(setattr, game, "opening_text"), "prose")
    if game.look.author:
        yield Text("game", "author", game.look.author, partial(setattr, game.look, "author"))
    for index, credit in enumerate(game.look.credits):
        yield Text("game", f"credit {index + 1}", credit, partial(game.look.credits.__setitem__, index))
    for name, kind in game.look.kinds.items():
        yield Text(f"kind {name}", "label", kind.label, partial(setattr, kind, "label"))
    book, descriptions = game.look.book, game.look.descriptions
    if book.copyright:
        yield Text("game", "copyright", book.copyright, partial(setattr, book, "copyright"))
    if book.blurb:
        yield Text("game", "blurb", book.blurb, partial(setattr, book, "blurb"), "prose")
    for file, description in descriptions.items():
        yield Text(f"picture {file}", "description", description, partial(descriptions.__setitem__, file))
    for track in TRACKS:
        is_own = has_standard_name(game, track)
        if not (is_own and catalogue_file(language)):
            name = game.rules.name_of(track)
            written = Written(name, _find(game, name))
            yield Text(f"track {track}", "name", written, partial(name_track, track), is_own=is_own)
    for name, counter in game.counters.items():
        role = "label of a flag" if counter.is_flag else "label"
        yield Text(f"counter {name}", role, Written(counter.label, counter.span), partial(label, name))


def _of_rulebook(game: Game) -> Iterator[Text]:
    texts = game.look.rulebook.texts if game.look.rulebook else []
    for index, text in enumerate(texts):
        yield Text("rulebook", "text", text, partial(texts.__setitem__, index), "prose")


def _of_pieces(game: Game) -> Iterator[Text]:
    for hero in game.heroes.values():
        yield Text(f"hero {hero.id}", "name", hero.title, partial(setattr, hero, "title"))
        if hero.text:
            yield Text(f"hero {hero.id}", "text", hero.text, partial(setattr, hero, "text"), "prose")
    for deck in game.all_decks:
        yield Text(f"deck {deck.id}", "name", deck.title, partial(setattr, deck, "title"))


def has_standard_name(game: Game, track: Track) -> bool:
    return game.rules.name_of(track) == standard_rules(game.language).name_of(track)


def _find(game: Game, name: str) -> Span:
    source = game.span.source
    at = source.text.find(name)
    return game.span if at < 0 else Span(source, at, at + len(name))


def _put_term(game: Game, kind: TermKind, id: str) -> Put:
    return lambda written: setattr(game, "terms", {**game.terms, (kind, id): written.value})


def _of_icons(game: Game, texts: list[Text]) -> Iterator[Text]:
    named = {icon_name(found[0]) for text in texts if text.kind == "prose" for found in braces(text.written.value)}
    for name in (name for name in game.look.icons if name in named):
        written = Written(name, game.look.icons[name].span)
        yield Text(f"icon {name}", "word for it where there are no pictures", written, _put_term(game, "icon", name))


def _of_terms(game: Game) -> Iterator[Text]:
    tags = (tag for clue in reversed(game.clues.values()) if clue.is_kept for tag in clue.tags if tag.value != "item")
    for id, tag in sorted({tag.value: tag for tag in tags}.items()):
        yield Text(f"tag {id}", "kind of item", tag, _put_term(game, "tag", id))
    if own_types := [each for each in game.rules.challenge_types if each not in STANDARD_CHALLENGE_TYPES]:
        used = {each.name.value for each in references_in(game.all_mentions) if each.use is Use.CHALLENGE}
        for id in (each for each in own_types if each in used):
            yield Text(f"type {id}", "type of challenge", Written(id, _find(game, id)), _put_term(game, "type", id))


def _of_script(script: Script) -> Iterator[Text]:
    if isinstance(script, Routine):
        routine, context = script, f"routine {script.id}"

        def label(name: str, written: Written) -> None:
            routine.takes[name] = routine.takes[name]._replace(label=written.value)

        yield Text(context, "name", Written(routine.name, routine.span), _put_string(routine, "name"))
        for name, takes in routine.takes.items():
            yield Text(context, f"parameter {name}", Written(takes.label, takes.name.span), partial(label, name))
        if routine.prose:
            yield Text(context, "prose", routine.prose, partial(setattr, routine, "prose"), "prose")
    else:
        assert isinstance(script, CounterEnd)
        context = f"counter {script.counter.value}"
    yield from _of_parts(context, script.parts, None)


def _of_card(card: Card) -> Iterator[Text]:
    context = str(card)
    if card.title:
        role = "title" if card.series == "card" else "name"
        yield Text(context, role, card.title, partial(setattr, card, "title"), card=card)
    if card.text:
        yield Text(context, "text", card.text, partial(setattr, card, "text"), "prose", card)
    yield from _of_parts(context, card.parts, card)
    for index, hint in enumerate(card.hints):
        yield Text(context, f"hint {index + 1}", hint, partial(card.hints.__setitem__, index), "prose", card)
    if card.ending:
        yield Text(context, "ending", card.ending, partial(setattr, card, "ending"), card=card)


def _of_parts(context: str, parts: list[Part], card: Card | None) -> Iterator[Text]:
    for part in parts:
        if isinstance(part, End | Retire):
            yield Text(context, "ending", Written(part.name, part.span), _put_string(part, "name"), card=card)
        elif isinstance(part, Option | May | Challenge | Chart | Roll | Say | Do | Who) and part.text:
            role = f"{part.kind} {part.number}" if isinstance(part, Option) else type(part).__name__.lower()
            yield Text(context, role, part.text, partial(setattr, part, "text"), "prose", card)
        if part.prose:
            yield Text(context, "prose", part.prose, partial(setattr, part, "prose"), "prose", card)
        if isinstance(part, Option):
            for answer in part.answers:
                yield Text(context, ANSWER, answer, partial(_put_answers, part, answer), card=card)


def _put_answers(option: Option, old: Written, translation: Written) -> None:
    new = [Written(word.strip(), translation.span) for word in translation.value.split("|") if spelling(word)]
    if new:
        option.answers = [*(each for each in option.answers if each is not old), *new]


def _with_plural_forms(keys: Iterable[str]) -> set[str]:
    return {phrase_key(key) for key in keys if phrase_key(key) != key}


def _of_wording(game: Game, language: str) -> Iterator[Text]:
    """The phrases that the game has replaced and, for a language with no catalogue, all the others."""

    def put(key: str, written: Written) -> None:
        game.look.wording = {**game.look.wording, key: written}

    replaced, has_catalogue = dict(game.look.wording), bool(catalogue_file(language))
    ours = catalogue() | catalogue(game.language)
    ours_with_forms, replaced_with_forms = _with_plural_forms(ours), _with_plural_forms(replaced)
    for key in catalogue():
        if key != phrase_key(key) or (has_catalogue and key not in replaced):
            continue
        known = replaced if key in replaced else {key: Written(ours[key], game.span)}
        has_forms = key in (replaced_with_forms if key in replaced else ours_with_forms)
        counts = has_forms or (key in _AFTER_A_NUMBER and len(plural_forms(language)) > 2)
        forms = plural_forms(language) if counts else {"other": ""}
        for form, examples in forms.items():
            name = form_key(key, form)
            role = f"phrase, for {examples}" if examples else "phrase"
            written = known.get(name, known[key])
            yield Text(f"phrase {name}", role, written, partial(put, name), "phrase", is_own=key not in replaced)
