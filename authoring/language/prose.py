"""An author's `prose`: the steps that it stands for, and the figures that its placeholders take from them."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from authoring.base.spans import Written
from authoring.base.words import brief, did_you_mean, listed_as_code
from authoring.language.amounts import Amount, Parameter, Term
from authoring.language.conditions import Comparison, Condition, atoms
from authoring.language.findings import Finding
from authoring.language.game import Card, Game
from authoring.language.mentions import Call, Mention, Prose, Use, references_in
from authoring.language.parts import Feature, Figure, Option, Part, walk
from authoring.language.placeholders import Placeholder, mark, placeholder
from authoring.language.scripts import Routine, Script
from authoring.language.text import braces, icon_name, reference

_MOST_LISTED = 8


class OwnWords:
    """The `prose` of a step, an option or a routine. `around` is the routine whose parameters it can name.

    It stands for all the steps inside, and for the routines that those do, unless these are printed in their own right.
    An option's stands for its condition alone.
    """

    def __init__(self, game: Game, owner: Part | Routine, around: Routine | None) -> None:
        assert owner.prose
        self.game, self.owner, self.around, self.text = game, owner, around, owner.prose

    @cached_property
    def own_parts(self) -> list[Part]:
        if isinstance(self.owner, Routine):
            return self.owner.parts
        return [] if isinstance(self.owner, Option) else list(walk([self.owner]))

    @cached_property
    def routines(self) -> list[Routine]:
        """Those that it stands for. The routine of a `do` isn't one: its prose is only the line that calls for it."""
        named = {each.name.value for each in references_in([Prose(self.text)]) if each.use is Use.PRINT_ROUTINE}
        found: list[Routine] = []
        waiting = [part for part in self.own_parts if part is not self.owner]
        for part in waiting:
            for routine in self.game.routines_done([part]):
                if not (routine in found or routine.id in named or _is_printed_anyway(routine)):
                    found.append(routine)
                    waiting += routine.parts
        return found

    @cached_property
    def parts(self) -> list[Part]:
        return [*self.own_parts, *(part for routine in self.routines for part in routine.parts)]

    @cached_property
    def mentions(self) -> list[Mention]:
        """Those of the mechanics that it stands for."""
        if isinstance(self.owner, Option):
            return [self.owner.condition] if self.owner.condition else []
        return [each for part in self.parts for each in part.mentions() if not isinstance(each, Prose)]

    @cached_property
    def figures(self) -> list[Figure]:
        """In the order written. Another routine's parameters have no meaning here."""
        found = list(_figures_in(self.mentions)) if isinstance(self.owner, Option) else []
        found += figures_of(self.game, self.own_parts)
        inner = figures_of(self.game, self.parts[len(self.own_parts) :])
        found += (each for each in inner if not _has_parameter(each))
        if self.around:
            for name, takes in self.around.takes.items():
                if takes.default is not None:
                    found.append(Figure("default", name, Amount.of(takes.default, takes.name.span)))
        return found

    def meant_by(self, asked: Placeholder) -> list[Figure]:
        """One figure, unless the placeholder fits none, or several that differ."""
        if self.around and asked.verb in self.around.takes and not (asked.name or asked.place):
            name = Written(asked.verb, self.text.span)
            return [Figure(asked.verb, "", Amount((Term(1, Parameter(name)),), name.span))]
        fitting = [each for each in self.figures if each.verb == asked.verb and asked.name in ("", each.name)]
        if asked.place:
            return fitting[asked.place - 1 : asked.place]
        return list({str(each.value): each for each in fitting}.values())

    def check(self, card: Card | None) -> Iterator[Finding]:
        if secret := next((part for part in self.own_parts if part.secret_branches()), None):
            message = f"This prose stands for the secret steps at {secret.span}, so nothing would send players to them"
            yield Finding(
                "schema", message, self.text.span, "Put `prose` on the steps inside the secret instead.", card
            )
        for found in braces(self.text.value):
            if reference(found[0]) or icon_name(found[0]) or mark(found[0]):
                continue
            asked, span, written = placeholder(found[0]), self.text.part(*found.span()), brief(found[0])
            meant = self.meant_by(asked) if asked else []
            if not meant:
                yield Finding(
                    "unknown-name", f"The steps have no figure for `{written}`", span, self._fix(written), card
                )
            elif len(meant) > 1:
                values = listed_as_code((str(each.value) for each in meant), "or")
                inner = written.strip("{ }")
                fix = f"Say which by its place in the steps, as in `{{1st {inner}}}` and `{{2nd {inner}}}`."
                yield Finding("unknown-name", f"`{written}` could be {values}", span, fix, card)

    def _fix(self, written: str) -> str:
        known = [f"{{{name}}}" for name in self.around.takes] if self.around else []
        known = list(dict.fromkeys([*known, *(f"{{{f'{verb} {name}'.strip()}}}" for verb, name, _ in self.figures)]))
        if not known:
            return "They have no figures at all. For the brace itself, write `\\{`."
        return did_you_mean(written, known, f"This prose can use {listed_as_code(known[:_MOST_LISTED], 'or')}.")


def all_own_words(game: Game) -> Iterator[tuple[OwnWords, Card | None]]:
    """Each with the card or clue that it is on."""
    for owner in game.owners:
        around = owner if isinstance(owner, Routine) else None
        if around and around.prose:
            yield OwnWords(game, around, around), None
        for part in owner.parts:
            if part.prose:
                yield OwnWords(game, part, around), owner if isinstance(owner, Card) else None


def check_prose(game: Game) -> Iterator[Finding]:
    """After a slip in reading, a figure may only seem to be missing."""
    for words, card in all_own_words(game):
        if not (game.has_misread_file or (card and card.misread)):
            yield from words.check(card)


def figures_of(game: Game, parts: Iterable[Part]) -> Iterator[Figure]:
    for part in parts:
        mentions = list(part.mentions())
        yield from (*part.figures(), *_figures_in(mentions))
        for call in (each for each in mentions if isinstance(each, Call) and each.routine.value in game.routines):
            given = {name.value for name in call.given}
            for name, takes in game.routines[call.routine.value].takes.items():
                if name not in given and takes.default is not None:
                    yield Figure(name, "", Amount.of(takes.default, takes.name.span))


def _figures_in(mentions: Iterable[Mention]) -> Iterator[Figure]:
    for each in mentions:
        if isinstance(each, Amount) and each.dice:
            yield Figure("dice", "", each.dice)
        elif isinstance(each, Condition):
            for atom, _ in atoms(each.expression):
                if isinstance(atom, Comparison):
                    yield Figure("needs", atom.left.lone_name or "", atom.right)


def _has_parameter(figure: Figure) -> bool:
    return isinstance(figure.value, Amount) and any(isinstance(term.value, Parameter) for term in figure.value.terms)


def _is_printed_anyway(routine: Routine) -> bool:
    return bool(routine.prose) or any(
        Feature.CHART in part.features() or part.secret_branches() for part in routine.parts
    )


def printed_routines(game: Game, done: list[Routine]) -> tuple[list[Routine], bool]:
    """Those of the routines that no prose stands for, and whether any line in our own words calls for one."""
    covered = {part for words, _ in all_own_words(game) for part in words.own_parts if part is not words.owner}
    named = game.all_named(Use.PRINT_ROUTINE)
    owners: list[Card | Script] = [*game.everything, *game.all_ends]
    owners += (routine for routine in done if routine.id in named or _is_printed_anyway(routine))
    printed, has_lines = set(owners), False
    for owner in owners:
        for part in (part for part in owner.parts if part not in covered):
            for routine in game.routines_done([part]):
                has_lines |= part.prose is None
                if routine not in printed:
                    printed.add(routine)
                    owners.append(routine)
    return [routine for routine in done if routine in printed], has_lines
