"""A card's instructions, made from its steps, as blocks that a template lays out."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from authoring.language.entries import Entry, EntrySeries
from authoring.language.game import Card, Death
from authoring.language.mentions import Mention
from authoring.language.parts import Branch, Option, Part, Step, Way, walk
from authoring.language.scripts import Routine
from authoring.language.text import Run
from authoring.language.wording.blocks import Banner, Block, OptionRow, Options, Rich, Text, in_a_line, spaced
from authoring.language.wording.held import Held, implied_items
from authoring.language.wording.heroes import Actor
from authoring.language.wording.phrases import flat
from authoring.language.wording.sentences import Sentences, capitalised

_CLAUSES_IN_A_SENTENCE = 4


class InClauses(Step):
    """A step that is worded as clauses, which join those of its neighbours in a sentence."""

    __slots__ = ()

    @abstractmethod
    def clauses(self, words: "Instructions", held: Held) -> list[Rich]: ...

    @abstractmethod
    def still_held(self, held: Held) -> Held: ...

    def joined_with(self, words: "Instructions", following: "InClauses") -> "InClauses | None":
        """One step to word in place of the two, if they can share their verb."""
        return None


class InBlocks(Step):
    """A step that is worded as blocks of its own."""

    __slots__ = ()

    @abstractmethod
    def blocks(self, words: "Instructions") -> list[Block]: ...

    def beside_prose(self, words: "Instructions") -> list[Block]:
        """What is printed of it even where the author's words stand for it."""
        return []


def _is_in_clauses(step: Step) -> bool:
    return isinstance(step, InClauses) and step.prose is None


@dataclass(eq=False, slots=True)
class _SecretPointer(InClauses):
    """What players are shown in the place of secret steps."""

    clause: Rich

    def clauses(self, words: "Instructions", held: Held) -> list[Rich]:
        return [self.clause]

    def still_held(self, held: Held) -> Held:
        return frozenset()

    def mentions(self) -> Sequence[Mention]:
        return ()

    def branches(self) -> Sequence[Branch]:
        return ()

    def ways(self) -> Sequence[Way]:
        return ((),)


class Instructions(Sentences):
    shows_hidden = False
    """Hidden options and secret steps are left out, except where the whole map is wanted."""

    def keeps_secret(self, part: Part, branch: int = 0) -> bool:
        return not self.shows_hidden and branch in part.secret_branches()

    def in_the_open(self, part: Part, branch: int, steps: Sequence[Step]) -> Sequence[Step]:
        """The steps of this branch of a part or, if they are secret, one that sends players to their entry."""
        if not self.keeps_secret(part, branch):
            return steps
        if self.on_screen:
            return [_SecretPointer(part.span, self.phrase("secret-unseen"))]
        entry = self.entry("secret", self.numbers.of_secret(part, branch))
        return [_SecretPointer(part.span, self.phrase("secret-read", secret=entry))]

    def entry(self, series: EntrySeries, number: str) -> Rich:
        """“Secret 583”."""
        return self.phrase(series, number=[Run(number, link=f"{series}:{number}")])

    def ways_out(self, card: Card) -> list[Block]:
        """All that follows a card's steps, or a clue's."""
        blocks = self._no_offers(card)
        # Players do a card from the top down, so they would take “Give up” before they were told to guess.
        if self.shown(card.choices):
            blocks += self._guessing(card) + self._ways_on(card)
        else:
            blocks += self._ways_on(card) + self._guessing(card)
        if card.deals_again and not card.death:
            blocks.append(self.text(self.phrase("deal-again")))
        return blocks + self.offers(card) + self._hints(card)

    def _guessing(self, card: Card) -> list[Block]:
        blocks: list[Block] = [self.text(self.phrase("decoder-try"))] if self._needs_decoder(card) else []
        if card.wrong is not None:
            blocks += self.under("wrong", "wrong-block", card.wrong)
        return blocks

    def _needs_decoder(self, card: Card) -> bool:
        """A card that may have a hidden option, or may not, doesn't say so."""
        if self.shows_hidden:
            return False
        if card.wrong is not None:
            return any(entry.kind == "answer" for entry in self.numbers.entries)
        options = [*card.choices, *card.returns]
        return not self.shown(options) and any(option.answers for option in options)

    def _hints(self, card: Card) -> list[Block]:
        if self.shows_hidden or not card.hints:
            return []
        numbers = (self.numbers.entries[Entry("hint", card, index=index)] for index in range(len(card.hints)))
        hints = self.commas([self.entry("hint", number) for number in numbers])
        return [{"type": "say", "text": self.phrase("hint-one" if len(card.hints) == 1 else "hint-many", hints=hints)}]

    def all_hidden(self, options: Sequence[Option]) -> Text:
        has_answer = any(option.answers for option in options)
        return self.text(self.phrase("all-hidden-answer" if has_answer else "all-hidden"))

    def _no_offers(self, card: Card) -> list[Block]:
        if not card.no_offers or card.ending or card.death:
            return []
        combines = self.game.chapters[card.chapter - 1].combinations
        if self.game.offering_in(card.chapter):
            line = self.phrase("no-offers-or-combining" if combines else "no-offers")
        else:
            line = self.phrase("no-combining") if combines else []
        # A game whose rulebook says where these are allowed may word them as nothing.
        return [self.text(line)] if line else []

    def offers(self, clue: Card) -> list[Block]:
        if not (shown := self.shown(clue.offers)):
            return []
        outlasts_its_chapter = 0 < clue.chapter < len(self.game.chapters)
        note = self.phrase("offers-note-chapter" if outlasts_its_chapter else "offers-note", number=clue.chapter)
        with self.acting(Actor.LEADER):
            return [{**self.options("options", "offers", shown), "note": note}]

    def _ways_on(self, card: Card) -> list[Block]:
        blocks: list[Block] = [self.death(card, card.death)] if card.death else []
        if card.finishes:
            blocks.append(self.finish(card))
        choices, returns = self.shown(card.choices), self.shown(card.returns)
        if choices:
            only_way = len(choices) == 1 and not (card.finishes or returns) and card.wrong is None
            blocks.append(self.options("options", "go-on" if only_way else "choose", choices))
        if returns:
            blocks.append({**self.options("returns", "returns", returns), "note": self.phrase("returns-note")})
        options = [*card.choices, *card.returns]
        return blocks or ([self.all_hidden(options)] if options else [])

    def shown(self, options: Sequence[Option]) -> list[Option]:
        return [option for option in options if self.shows_hidden or not option.hidden]

    def use(self, card: Card) -> Rich:
        """In one line, for a screen."""
        text, body = self.use_in_full(card)
        return spaced(text, in_a_line(body))

    def use_in_full(self, card: Card) -> tuple[Rich, list[Block]]:
        """A sentence, and the steps that are too many for it."""
        with self.acting(Actor.ACTIVE):
            return self._use(card)

    def _use(self, card: Card) -> tuple[Rich, list[Block]]:
        expression = card.use_if.expression if card.use_if else None
        steps, held = card.use or (), implied_items(expression) - {card.id}
        only = self.sentence(self.phrase("option-if", condition=self.condition(expression))) if expression else []
        if not all(map(_is_in_clauses, steps)):
            return spaced(only, capitalised(self.phrase("use-block"))), self.blocks(steps, held)
        clauses = self.all_clauses(steps, held)
        text = self.phrase("use-clauses", clauses=self.joined(clauses)) if clauses else self.joined([])
        return spaced(only, self.sentence(text)), []

    def routine_steps(self, routine: Routine) -> list[Block]:
        self.here, self.routine = None, routine
        if routine.prose:
            blocks = self._in_own_words(routine, routine.steps)
        else:
            blocks = self.blocks(routine.steps) or [self.text(self.joined([]))]
        self.routine = None
        return blocks

    def blocks(self, steps: Sequence[Step], held: Held = frozenset()) -> list[Block]:
        blocks: list[Block] = []
        for is_simple, group in groupby(steps, _is_in_clauses):
            if is_simple:
                clauses = self.all_clauses(list(group), held)
                for start in range(0, len(clauses), _CLAUSES_IN_A_SENTENCE):
                    blocks.append(self.text(self.joined(clauses[start : start + _CLAUSES_IN_A_SENTENCE])))
            else:
                blocks += [block for step in group for block in self._compound(step)]
            held = frozenset()
        if any(step.prose for step in steps):
            # Between an author's own words, their story is set as those are.
            return [
                {"type": "text", "text": each["text"], "is_prose": True} if each["type"] == "say" else each
                for each in blocks
            ]
        return blocks

    def all_clauses(self, steps: Sequence[Step], held: Held) -> list[Rich]:
        worded: list[InClauses] = []
        for step in (step for step in steps if isinstance(step, InClauses)):
            if worded and (both := worded[-1].joined_with(self, step)):
                worded[-1] = both
            else:
                worded.append(step)
        clauses = []
        for step in worded:
            clauses += step.clauses(self, held)
            held = step.still_held(held)
        return clauses

    def text(self, clauses: Rich) -> Text:
        return {"type": "text", "text": self.sentence(clauses)}

    def _in_own_words(self, owner: Step | Routine, steps: Sequence[Step]) -> list[Block]:
        blocks: list[Block] = [{"type": "text", "text": each, "is_prose": True} for each in self.own_words(owner)]
        inside = (part for part in walk(steps) if isinstance(part, InBlocks))
        return blocks + [block for step in inside for block in step.beside_prose(self)]

    def _compound(self, step: Step) -> list[Block]:
        if step.prose:
            return self._in_own_words(step, [step])
        assert isinstance(step, InBlocks), f"{type(step).__name__} has no wording"
        return step.blocks(self)

    def under(
        self, inline: str, lead: str, steps: Sequence[Step], held: Held = frozenset(), **values: Rich
    ) -> list[Block]:
        """One sentence where the steps are simple; otherwise a lead, with the steps set in below it."""
        if (clauses := self.short_clauses(steps, held)) is not None:
            return [self.text(self.phrase(inline, clauses=self.joined(clauses), **values))]
        return [{"type": "branch", "text": capitalised(self.phrase(lead, **values)), "body": self.blocks(steps, held)}]

    def short_clauses(self, steps: Sequence[Step], held: Held) -> list[Rich] | None:
        """None unless the steps make one sentence."""
        clauses = self.all_clauses(steps, held)
        is_short = all(map(_is_in_clauses, steps)) and len(clauses) <= _CLAUSES_IN_A_SENTENCE
        return clauses if is_short else None

    def options(self, type: Literal["options", "returns"], label: str, options: Sequence[Option]) -> Options:
        rows = [self._row(option) for option in options]
        return {"type": type, "label": self.phrase(label, count=len(rows)), "rows": rows}

    def _row(self, option: Option) -> OptionRow:
        if self.keeps_secret(option):
            # Where it leads would give it away too.
            note = self.option_condition(option)
            return {"text": self.line(option.text), "note": note, "body": self.option_steps(option), "to": None}
        hidden = self.sentence(self.phrase("option-hidden")) if option.hidden else []
        back = [self.text(self.phrase("option-back"))] if option.back else []
        return {
            "text": self.line(option.text),
            "note": spaced(hidden, self.option_condition(option)),
            "body": [*self.option_steps(option), *back],
            "to": [Run(self.numbers("card", option.to.value), link=f"card:{option.to.value}")] if option.to else None,
        }

    def option_steps(self, option: Option) -> list[Block]:
        held = implied_items(option.condition.expression if option.condition else None)
        if option.clue_id:
            held |= {option.clue_id}
        return self.blocks(self.in_the_open(option, 0, option.steps), held)

    def option_aside(self, option: Option) -> str:
        """For a screen: the condition, plain costs and risks, which a printed card shows beside the option."""
        costs = [] if self.keeps_secret(option) else [self._cost(block) for block in self.option_steps(option)]
        return " ".join(flat(rich) for rich in (self.option_condition(option), *costs) if rich)

    def _cost(self, block: Block) -> Rich:
        """Of a routine or a roll, only that it is coming: the screen tells the rest as it happens."""
        if block["type"] == "routine":
            return self.sentence(block["text"])
        if block["type"] == "challenge":
            return self.sentence(block["label"])
        if block["type"] in ("text", "test", "table", "chart"):
            return block["text"]
        return []

    def death(self, card: Card, death: Death) -> Banner:
        if death.to:
            onward = self.phrase("death-to", card=self.reference("card", death.to.value))
        else:
            onward = self.phrase("death-back" if card.series == "card" else "death-again")
        text = self.sentence(self.joined([*self.track("psychic", death.psychic), onward]))
        return {"type": "banner", "icon": "death", "label": self.phrase("death"), "name": [], "text": text}

    def finish(self, card: Card) -> Banner:
        if card.goal and card.chapter < len(self.game.chapters):
            clause = self.phrase("goal-next", number=card.chapter + 1)
        else:
            clause = self.phrase("goal-last" if card.choices or card.returns else "ending-final")
        kind, name = ("ending", [Run(card.ending.value)]) if card.ending else ("goal", [])
        text = spaced(self.sentence(clause), self.win_note(card.ending.value) if card.ending else [])
        return {"type": "banner", "icon": kind, "label": self.phrase(kind), "name": name, "text": text}
