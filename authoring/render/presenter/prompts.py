"""What is asked where play rests, and the label of each move."""

from dataclasses import replace

from authoring.engine import events as e
from authoring.engine.program import Edge, Location, Program
from authoring.language.game import Card
from authoring.language.moves import Move
from authoring.language.parts import Moves, Option, Step
from authoring.language.steps import Challenge, Discard, End, May, Pick, Roll
from authoring.language.steps.counters import ChangeCounters
from authoring.language.steps.roll import Test
from authoring.language.steps.tracks import MoveTrack
from authoring.language.wording.blocks import Rich
from authoring.language.wording.phrases import flat
from authoring.render.presenter.status import Board
from authoring.render.presenter.story import booster, rule_of_rewards
from authoring.render.presenter.views import Offer, Prompt, Text
from authoring.render.presenter.words import ScreenWords


class Prompts:
    def __init__(self, program: Program, words: ScreenWords, board: Board) -> None:
        self.program = program
        self.words, self.board, self.printed, self.phrase = words, board, words.printed, words.phrase
        self.has_secrets = any(isinstance(part, Option) and part.hidden for part in words.game.all_parts)

    def prompt(self, at: Location) -> Prompt:
        words, plain = self.words, self.phrase.plain
        if at.role == "over":
            return Prompt(plain("play-over"), is_over=True, ending=self._ending(at))
        if not at.waits:
            return Prompt(plain("play-loop" if at.can_recur else "play-dead-end"))
        words.stand_at(at, at.part)
        prompt = Prompt(plain("play-dead-end"))
        if routine := self.printed.routine:
            prompt = replace(prompt, label=routine.name, gauges=self.board.routine_gauges[routine])
        # A number is asked for at every choice, since asking only where one helps would give the secret away.
        prompt = replace(self._question(at, prompt), takes_number=self.has_secrets and at.role == "choose")
        if not words.game.rules.never_repeats_rewards and any(edge.is_return for edge in at.edges):
            prompt = replace(prompt, returns_note=words.text(rule_of_rewards(words)))
        return prompt

    def _question(self, at: Location, prompt: Prompt) -> Prompt:
        """With what the step that waits here asks."""
        words, printed, phrase, step = self.words, self.printed, self.phrase, at.part
        if at.role == "discard":
            key = "play-discard-one" if isinstance(step, Discard) else "play-too-many"
            return replace(prompt, text=words.text(phrase(key)))
        match step:
            case May():
                return replace(prompt, label=phrase.plain("may"), text=words.text(printed.line(step.text)))
            case Challenge():
                needed = phrase("play-needed", n=words.value(e.needed_to_win(self.program, step, at)))
                label, text = flat(step.name(printed)), words.text(printed.line(step.text))
                note = words.text(needed, step.bonus_sentence(printed), printed.sentence(phrase("always-loses")))
                return replace(prompt, label=label, icon=step.icon(printed), text=text, note=note)
            case Roll():
                return replace(prompt, text=words.text(printed.line(step.text)), note=words.text(self._aim(step)))
            case ChangeCounters():
                clauses = printed.joined(step.clauses(printed, frozenset()))
                return replace(prompt, text=words.text(printed.sentence(clauses)))
            case Pick():
                return replace(prompt, label=prompt.label or phrase.plain("pick"))
        assert at.role in ("choose", "end", "stop"), f"{type(step).__name__} has no prompt"
        return prompt

    def _aim(self, roll: Roll) -> Rich:
        rolled, test = self.words.worked(roll.amount), roll.results
        if not isinstance(test, Test):
            return self.phrase("play-table", roll=rolled)
        if test.tie is None:
            key = "play-at-least" if test.at_least else "play-at-most"
        else:
            key = "play-above" if test.at_least else "play-under"
        return self.phrase(key, roll=rolled, against=self.words.worked(test.against))

    def _ending(self, at: Location) -> str:
        if isinstance(at.part, End):
            return at.part.name
        return at.card.ending.value if at.card and at.card.ending else self.phrase.plain("goal")

    def offer(self, event: e.Foreseen, edge: Edge, move: Move, at: Location) -> Offer:
        """The offer of the choice that brings this event about."""
        text, phrase, name = self.words.text, self.phrase, str(move)
        match event:
            case e.Chose(option):
                self.words.stand_at(at, option)
                return self._with_aside(self._option(option), edge, option, option.steps)
            case e.Answered():
                return self._answer(event, edge, name, at)
            case e.Rolled():
                return self._roll(event, move, at)
            case e.Used(item):
                label = text(phrase("play-use", name=item.name))
                return Offer("use", name, label, self.board.uses[item], "use", item.id)
            case e.UsedPower(item):
                label = text(phrase("play-power", name=item.name))
                return Offer("power", name, label, self.board.powers[item], "item", item.id, foresight=1)
            case e.Discarded(item):
                label = text(phrase("play-discard", name=item.name))
                return Offer("discard", name, label, text(booster(self.words, item)), item=item.id)
            case e.Finished(_, ending):
                if not isinstance(edge.origin, Card):
                    return Offer("finish", name, text(phrase.labelled(phrase("ending"), ending or "")), icon="ending")
                banner = self.printed.finish(edge.origin)
                label = text(phrase.labelled(banner["label"], banner["name"]) if banner["name"] else banner["label"])
                return Offer("finish", name, label, text(banner["text"]), banner["icon"])
            case _:
                raise AssertionError(f"{type(event).__name__} isn't a move")

    def _answer(self, answer: e.Answered, edge: Edge, move: str, at: Location) -> Offer:
        def labelled(key: str) -> Offer:
            return Offer("answer", move, self.words.text(self.phrase(key)))

        if isinstance(answer.step, May):
            if not answer.is_yes:
                return labelled("play-no")
            self.words.stand_at(at, answer.step)
            return self._with_aside(labelled("play-yes"), edge, None, answer.step.then)
        if not answer.is_yes:
            return labelled("play-accept" if answer.role == "reroll" else "play-pass")
        # To try a challenge is to roll too.
        return replace(labelled("play-retry" if answer.role == "retry" else "play-try"), foresight=2)

    def _option(self, option: Option) -> Offer:
        target, is_return = option.target if option.hidden else None, option.kind == "return"
        return Offer(
            "return" if is_return else "option",
            option.move,
            self.words.text(self.printed.line(option.text)),
            icon="return" if is_return else "",
            secret=self.words.numbers("card" if option.to else "clue", target.name.value) if target else "",
            is_shown_closed=target is None,
        )

    def _with_aside(self, offer: Offer, edge: Edge, option: Option | None, steps: list[Step]) -> Offer:
        """An option's condition, and the plain steps of an option or a free action, as a printed card shows them."""

        def aside(steps: list[Step]) -> Text:
            if option:
                return self.words.text(self.printed.option_aside(replace(option, steps=steps)))
            blocks = self.printed.blocks(steps)
            return self.words.text(*(flat(each["text"]) for each in blocks if each["type"] == "text"))

        offer = replace(offer, aside=aside(steps), foresight=1)
        rewards = [step for step in steps if isinstance(step, MoveTrack) and Moves(step.track, step.by).is_reward]
        if rewards and (guard := e.withholding(self.program, edge, rewards[0])) is not False:
            return replace(offer, is_withheld=guard, bare_aside=aside([each for each in steps if each not in rewards]))
        return offer

    def _roll(self, roll: e.Rolled, move: Move, at: Location) -> Offer:
        text, phrase = self.words.text, self.phrase
        if item := roll.booster:
            label = text(phrase("play-roll"), f"+ {item.name}")
            aside = text(f"{booster(self.words, item)}.", phrase("booster-note"))
            return Offer("boosted", str(move), label, aside, "challenge", item.id)
        if isinstance(at.part, Challenge):
            key = "play-roll"  # Every challenge has the same die, so it needs no naming.
        else:
            key = "play-roll-against" if roll.is_against else "play-roll-dice"
        label = text(phrase(key, dice=self.printed.dice_short(roll.dice)))
        return Offer("roll", str(move), label, icon="challenge", foresight=1)
