"""What is asked where play rests, and the label of each move."""

from dataclasses import replace

from authoring.engine import events as e
from authoring.engine.program import Edge, Location, Program
from authoring.language.answers import word_digest
from authoring.language.game import Card
from authoring.language.moves import Move
from authoring.language.parts import Moves, Option, Step, walk
from authoring.language.steps import Challenge, May
from authoring.language.steps.tracks import MoveTrack
from authoring.language.text import Run
from authoring.language.wording.kinds import kind_icon
from authoring.language.wording.phrases import flat
from authoring.language.wording.questions import Asking, Question
from authoring.render.presenter.status import Board
from authoring.render.presenter.story import booster, combining, rule_of_rewards
from authoring.render.presenter.views import Fork, Offer, Prompt, Text
from authoring.render.presenter.words import ScreenWords


class Prompts:
    def __init__(self, program: Program, words: ScreenWords, board: Board) -> None:
        self.program = program
        self.words, self.board, self.printed, self.phrase = words, board, words.printed, words.phrase
        hidden = [part for part in words.game.all_parts if isinstance(part, Option) and part.hidden]
        self.has_answers = any(option.answers for option in hidden)
        self.has_secrets = bool(hidden) or any(card.wrong is not None for card in words.game.cards.values())

    def prompt(self, at: Location) -> Prompt:
        words, plain = self.words, self.phrase.plain
        if at.role == "over":
            ending = self._ending(at)
            return Prompt(plain("play-won" if words.game.is_win(ending) else "play-over"), is_over=True, ending=ending)
        if not at.waits:
            return Prompt(plain("play-loop" if at.can_recur else "play-dead-end"))
        if at.role == "party":
            return self._party()
        words.stand_at(at, at.part)
        question, routine = self._question(at), self.printed.routine
        # A guess or a pair is asked for wherever one might help, since asking only where it does would give it away.
        takes_pair = at.takes_offers and bool(words.game.chapters[at.chapter - 1].combinations)
        takes_guess = at.role == "choose" and not self._is_plain_ending(at)
        prompt = Prompt(
            plain("play-dead-end"),
            label=question.label or (routine.name if routine else ""),
            icon=question.icon,
            text=words.text(question.text),
            note=words.text(*question.notes),
            gauges=self.board.routine_gauges[routine] if routine else (),
            takes_number=takes_pair or (self.has_secrets and takes_guess),
            takes_word=self.has_answers and takes_guess,
            takes_pair=takes_pair,
            hints=tuple(words.text(self.printed.line(hint)) for hint in at.card.hints) if at.card else (),
        )
        if at.role == "discard" and not question.asks_for_discard:
            prompt = replace(prompt, note=self.board.overloads())
        if not words.game.rules.never_repeats_rewards and any(edge.is_return for edge in at.edges):
            prompt = replace(prompt, returns_note=words.text(rule_of_rewards(words)))
        return prompt

    def _is_plain_ending(self, at: Location) -> bool:
        """Whether the game ends here, and there is nothing to guess."""
        is_last = at.chapter == len(self.words.game.chapters) or bool(at.card and at.card.ending)
        is_hidden = any(isinstance(edge.origin, Option) and edge.origin.hidden for edge in at.edges)
        kinds = {edge.kind for edge in at.edges}
        return is_last and "finish" in kinds and "guess" not in kinds and not is_hidden

    def _question(self, at: Location) -> Question:
        """What the step that waits here asks, unless it is a carrying limit that has stopped play."""
        question = at.part.question(self.printed, self.words) if isinstance(at.part, Asking) else None
        if at.role == "discard" and not (question and question.asks_for_discard):
            return Question(text=self.phrase("play-too-many"))
        assert question or at.role in ("choose", "end", "stop"), f"{type(at.part).__name__} asks no question"
        return question or Question()

    def _party(self) -> Prompt:
        sizes, phrase = self.words.game.party_sizes, self.phrase
        least, most = sizes[0], sizes[-1]
        asked = phrase("play-party-size", n=most)
        if least < most:
            asked = self.printed.party_range("play-party-range", "play-party-size", least=least, most=most)
        label, text = phrase.plain("play-party"), self.words.text(asked)
        return Prompt(phrase.plain("play-dead-end"), label=label, text=text, party=(least, most))

    def _ending(self, at: Location) -> str:
        if at.part and at.part.ending:
            return at.part.ending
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
                about = " · ".join(filter(None, (*self.board.kinds(item), booster(self.words, item))))
                return Offer("discard", name, label, text(about), item=item.id)
            case e.Dealt():
                return Offer("deal", move.verb, text(phrase("play-deal")), icon="story")
            case e.TookTurn(hero):
                return Offer("hero", name, text(hero.name), self.board.sheets[hero].tally)
            case e.Combined(combination):
                total = self.words.numbers("clue", combination.makes.value)
                return Offer("combine", name, text(combining(self.words, combination)), secret=total, pair=move.names)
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
            if answer.step.is_secret:
                return labelled("play-yes")
            return self._with_aside(labelled("play-yes"), edge, None, answer.step.then)
        if not answer.is_yes:
            return labelled("play-accept" if answer.role == "reroll" else "play-pass")
        # To try a challenge is to roll too.
        is_retry = answer.role == "retry"
        return replace(labelled("play-retry" if is_retry else "play-try"), foresight=2, is_retry=is_retry)

    def _option(self, option: Option) -> Offer:
        target, is_return = option.target if option.hidden else None, option.kind == "return"
        offer = Offer(
            "return" if is_return else "option",
            option.move,
            self.words.text(self.printed.line(option.text)),
            icon="return" if is_return else "",
            answers=tuple(word_digest(answer.value) for answer in option.answers),
            is_shown_closed=target is None,
        )
        if target:
            offer = replace(offer, condition=self.words.text(self.printed.option_condition(option)))
        if target and option.opens_by_number:
            offer = replace(offer, secret=self.words.numbers("card" if option.to else "clue", target.name.value))
        if option.clue_id is None:
            return offer
        clue = self.words.game.clues[option.clue_id]
        label = self.words.text(self.phrase.labelled([Run(clue.name, bold=True)], self.printed.line(option.text)))
        is_shown = False if target else self.program.inventory.holds(clue)
        icon = kind_icon(self.words.game, clue) or ""
        if offer.condition:
            # Without the clue, it isn't the condition that is wanting.
            offer = replace(offer, condition=(Fork(self.program.inventory.holds(clue), offer.condition, ()),))
        return replace(offer, kind="offer", label=label, icon=icon, item=clue.id, is_shown_closed=is_shown)

    def _with_aside(self, offer: Offer, edge: Edge, option: Option | None, steps: list[Step]) -> Offer:
        """An option's condition, and the plain steps of an option or a free action, as a printed card shows them."""

        def aside(steps: list[Step]) -> Text:
            if option:
                return self.words.text(self.printed.option_aside(replace(option, steps=steps)))
            blocks = self.printed.blocks(steps)
            return self.words.text(*(flat(each["text"]) for each in blocks if each["type"] == "text"))

        if option and option.secret_list:
            return replace(offer, aside=aside([]))
        # A warning of what a secret would withhold gives it away.
        has_secret = any(part.secret_branches() for part in walk(steps))
        offer = replace(offer, aside=aside(steps), foresight=0 if has_secret else 1)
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
        is_fight = not isinstance(at.part, Challenge) or any(each.value == "fighting" for each in at.part.types)
        roll_on = phrase.plain("play-fight-on" if is_fight else "play-roll-on")
        return Offer(
            "roll", str(move), label, icon="challenge", foresight=1, roll_on=roll_on, is_against=roll.is_against
        )
