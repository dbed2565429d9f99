import re
from collections.abc import Iterator

from authoring.base.words import brief, listed
from authoring.language.amounts import Amount, Dice
from authoring.language.conditions import Comparison, Condition, atoms
from authoring.language.findings import Finding, Severity
from authoring.language.game import Card, Game, titled
from authoring.language.index import Index
from authoring.language.mentions import Mention, Prose, Reference, Use, references_in
from authoring.language.numbers import Numbers
from authoring.language.parts import Option
from authoring.language.prose import OwnWords, all_own_words, figures_of
from authoring.language.text import braces
from authoring.lint.rule import Rule, found

_FIGURE = re.compile(r"\d{1,3}(?:,\d{3})+\b|\d{1,18}")
# The numbers of a list of stages, and a word that points back to one.
_STAGE = re.compile(
    r"(?:\A|\n\s*\n)\s*\**\d{1,2}(?=\**[.)]\**\s)|\b(?:step|stage|schritt|étape|paso|passo)\s+\d{1,2}\b", re.IGNORECASE
)
_LOOKED_UP = (Use.LEAD_TO, Use.SEEN, Use.DRAW, Use.GAIN, Use.SHUFFLE_IN, Use.SET_ASIDE)
"""Players must find these by number. A clue that they hold, they know by its name."""
_MOST_LISTED = 8


def check(index: Index) -> Iterator[Finding]:
    game = index.game
    if game.has_misread_file or not (everything := list(all_own_words(game))):
        return
    numbers = Numbers(game)
    for words, card in everything:
        if not (card and card.misread):
            yield from _check(words, card, numbers)


def _check(words: OwnWords, card: Card | None, numbers: Numbers) -> Iterator[Finding]:
    game, text = words.game, words.text
    plain = text.value
    for each in (*braces(plain), *_STAGE.finditer(plain)):
        plain = plain[: each.start()] + "_" * len(each[0]) + plain[each.end() :]
    typed = {each: int(each[0].replace(",", "")) for each in _FIGURE.finditer(plain)}
    used = _used(words)
    known = _numbers(words)
    named = {(each.use.namespace, each.name.value) for each in references_in([Prose(text)])}
    if isinstance(words.owner, Option) and words.owner.to:
        named.add(("card", words.owner.to.value))  # Its number is printed beside the option.
    printed = {numbers.of(each) for each in used if (each.series, each.id) not in named}
    # The 2 of “2 Gold” is an amount, whatever card has that number.
    labels = tuple(each.label.casefold().removesuffix("s") for each in game.counters.values())
    bare = {
        each: str(n)
        for each, n in typed.items()
        if not plain[each.end() :].lstrip("* \n").casefold().startswith(labels)
    }
    in_names = {int(number) for name in _names(words, used) for number in re.findall(r"\d{1,18}", name)}
    for each, number in typed.items():
        if number not in known | in_names and bare.get(each) not in printed:
            has = (
                f"They have {listed(list(map(str, sorted(known))), most=_MOST_LISTED)}." if known else "They have none."
            )
            fix = "Put a placeholder such as `{lose gold}` in its place. If it is no figure of the rules, spell it out."
            message = f"This prose says {brief(each[0])}, and its steps have no such figure"
            yield found(message, text.part(*each.span()), fix, card, notes=[has])
    said = " ".join(plain.casefold().split())
    for other, use in used.items():
        goes_by_name = use.use not in _LOOKED_UP and _says(said, other.name)
        if _is_only_a_name(other):
            continue
        if not ((other.series, other.id) in named or goes_by_name or numbers.of(other) in bare.values()):
            yield _omitted(words, titled(other), f"{{{other}}}", use, card)
    for part in (part for part in words.parts if part is not words.owner):
        for routine in game.routines_done([part]):
            if not (routine in words.routines or ("routine", routine.id) in named or _says(said, routine.name)):
                call = next(each for each in references_in(part.mentions()) if each.use is Use.DO)
                yield _omitted(words, str(routine), f"{{routine {routine.id}}}", call, card)
                named.add(("routine", routine.id))


def _is_only_a_name(card: Card) -> bool:
    """An item whose text is its name has nothing to look up, so the prose may call it what it likes."""
    is_bare = card.kind == "item" and not (card.parts or card.art or card.booster)
    return is_bare and card.text is not None and card.text.value.rstrip(".") == card.name


def _omitted(words: OwnWords, what: str, placeholder: str, use: Reference, card: Card | None) -> Finding:
    note = f"It is named at {use.name.span}. Readers of the printed game are told only what the prose says."
    fix = f"Name it in the prose, as `{placeholder}`."
    return found(f"This prose leaves out {what}, which its steps use", words.text.span, fix, card, notes=[note])


def _says(said: str, name: str) -> bool:
    return bool(name) and re.search(rf"(?<![a-z]){re.escape(name.casefold())}s?(?![a-z])", said) is not None


def _used(words: OwnWords) -> dict[Card, Reference]:
    """The cards and clues that players must be told of, which those of a hidden option aren't."""
    hidden = [part for part in words.parts if isinstance(part, Option) and part.hidden]
    untold = {
        *(option.target for option in hidden),
        *references_in(each for part in hidden for each in part.mentions()),
    }
    used: dict[Card, Reference] = {}
    for each in references_in(words.mentions):
        card = words.game.card_named(each)
        if card and each not in untold and (card not in used or each.use in _LOOKED_UP):
            used[card] = each
    return used


def _names(words: OwnWords, used: dict[Card, Reference]) -> Iterator[str]:
    """Those that the prose may repeat, figures and all: “Room 101 key”."""
    yield from (card.name for card in used if card.series == "clue")
    yield from (part.ending for part in words.parts if part.ending)


def _numbers(words: OwnWords) -> set[int]:
    """Each figure of the steps and of the routines that they do, and the ends of the counters that those name."""
    game, parts, mentions = words.game, list(words.parts), list(words.mentions)
    for routine in set(game.routines_reached(parts)) - set(words.routines):
        parts += routine.parts
        mentions += routine.mentions
    known = {number for each in mentions for number in _in_mention(each)}
    for _, _, value in (*words.figures, *figures_of(game, parts)):
        if isinstance(value, Amount):
            known.update(_in_mention(value))
        elif isinstance(value, str):
            known.update(map(int, re.findall("[0-9]+", value)))
    return {abs(number) for number in (*known, *_ends(game, mentions))}


def _in_mention(mention: Mention) -> Iterator[int]:
    if isinstance(mention, Amount):
        for term in mention.terms:
            if isinstance(term.value, Dice):
                yield from (term.value.count, term.value.sides)
            elif isinstance(term.value, int):
                yield term.value
            elif term.times != 1:
                yield term.times
    elif isinstance(mention, Condition):
        for atom, _ in atoms(mention.expression):
            if isinstance(atom, Comparison):
                yield from (*_in_mention(atom.left), *_in_mention(atom.right))
                # `gold > 4` is “5 or more”.
                if atom.right.number is not None and atom.operator in (">", "<"):
                    yield atom.right.number + (1 if atom.operator == ">" else -1)


def _ends(game: Game, mentions: list[Mention]) -> Iterator[int]:
    """Those at which something happens, as in “if your Stamina falls to 0”."""
    names = {each.name.value for each in references_in(mentions) if each.use is Use.CHANGE}
    for end in game.all_ends:
        if end.counter.value in names and (counter := game.counters.get(end.counter.value)):
            yield counter.value_at(end.bound)


RULE = Rule(__name__, Severity.WARNING, check, caveat="all this by the steps, which some prose tells differently")
