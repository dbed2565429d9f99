"""What is asked where play rests, and the label of each move."""

from dataclasses import replace
from typing import assert_never

from authoring.engine import events as e
from authoring.engine.program import Edge, Location, Program
from authoring.language.game import Card
from authoring.language.moves import Move
from authoring.language.parts import Moves, Option, Step
from authoring.language.steps import Challenge, Discard, End, May, Pick, Roll
from authoring.language.steps.counters import ChangeCounters
from authoring.language.steps.roll import Test
from authoring.language.steps.tracks import MoveTrack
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
        words, printed, phrase, step = self.words, self.printed, self.phrase, at.part
        if not at.waits:
            key = "play-over" if at.role == "over" else "play-loop" if at.can_recur else "play-dead-end"
            return Prompt(phrase.plain(key), is_over=at.role == "over", ending=self._ending(at))
        words.stand_at(at, step)
        routine = printed.routine
        label, icon, text, note = routine.name if routine else "", "", words.text(), words.text()
        if at.role == "discard":
            text = words.text(phrase("play-discard-one" if isinstance(step, Discard) else "play-too-many"))
        elif isinstance(step, May):
            label, text = phrase.plain("may"), words.text(printed.line(step.text))
        elif isinstance(step, Challenge):
            needed = phrase("play-needed", n=words.value(e.needed_to_win(self.program, step, at)))
            label, icon, text = flat(step.name(printed)), step.icon(printed), words.text(printed.line(step.text))
            note = words.text(needed, step.bonus_sentence(printed), printed.sentence(phrase("always-loses")))
        elif isinstance(step, Roll):
            text, key, amounts = words.text(printed.line(step.text)), "play-table", {"roll": words.worked(step.amount)}
            if isinstance(test := step.results, Test):
                keys = ("play-at-most", "play-at-least") if test.tie is None else ("play-under", "play-above")
                key, amounts["against"] = keys[test.at_least], words.worked(test.against)
            note = words.text(phrase(key, **amounts))
        elif isinstance(step, ChangeCounters):
            text = words.text(printed.sentence(printed.joined(step.clauses(printed, frozenset()))))
        elif isinstance(step, Pick):
            label = label or phrase.plain("pick")
        else:
            assert at.role in ("choose", "end", "stop"), f"{type(step).__name__} has no prompt"
        gauges = self.board.routine_gauges[routine] if routine else ()
        # A number is asked for at every choice, since asking only where one helps would give the secret away.
        takes_number = self.has_secrets and at.role == "choose"
        warns = not words.game.rules.never_repeats_rewards and any(edge.is_return for edge in at.edges)
        returns_note = words.text(rule_of_rewards(words) if warns else "")
        return Prompt(phrase.plain("play-dead-end"), False, label, icon, text, note, gauges, takes_number, returns_note)

    def _ending(self, at: Location) -> str:
        if at.role != "over":
            return ""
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
            case e.Answered(step, is_yes, role):
                yes = "play-yes" if isinstance(step, May) else "play-retry" if role == "retry" else "play-try"
                no = "play-no" if isinstance(step, May) else "play-accept" if role == "reroll" else "play-pass"
                offer = Offer("answer", name, text(phrase(yes if is_yes else no)))
                if is_yes and isinstance(step, May):
                    self.words.stand_at(at, step)
                    return self._with_aside(offer, edge, None, step.then)
                return replace(offer, foresight=2) if is_yes else offer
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
            case (
                e.ChapterBegan()
                | e.Read()
                | e.Said()
                | e.Provided()
                | e.Judged()
                | e.LookedUp()
                | e.Called()
                | e.CameToEnd()
                | e.Died()
            ):
                raise AssertionError(f"{type(event).__name__} isn't a move")
            case _:
                assert_never(event)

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
            return self.words.text(
                *(flat(each["text"]) for each in self.printed.blocks(steps) if each["type"] == "text")
            )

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
