"""Reads what a player types, and plays it."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

from rich.console import Console, RenderableType
from rich.text import Text

from authoring.base.errors import StorydeckError
from authoring.base.ids import canonical
from authoring.base.words import brief
from authoring.engine.machine import Trace
from authoring.engine.play import IllegalMoveError, Play
from authoring.engine.saves import Saves
from authoring.language.answers import spelling
from authoring.language.game import Card
from authoring.language.moves import GUESS, parse_move
from authoring.language.parts import Option
from authoring.render.terminal.layout import Ruled
from authoring.render.terminal.pieces import TypedPieces
from authoring.render.terminal.screen import Screen
from authoring.render.terminal.styles import styled

_HELP = (
    "terminal-help-moves",
    "terminal-help-dice",
    "terminal-help-number",
    "terminal-help-hint",
    "terminal-help-commands",
)
_ROLL = re.compile(r"(?:roll|r)?\s*(\d+)?\s*(?:with\s+(\S+))?", re.IGNORECASE)
_GO = re.compile(r"(?:go\s*(?:to)?|turn\s*(?:to)?)?\s*([0-9]+)", re.IGNORECASE)
_SAY = re.compile(r"say\b\s*(.*)", re.IGNORECASE)
_TAKE_A_NAME = ("choose", "return", "use", "power", "discard", "offer", "combine")
_COMBINE = re.compile(r"combine\b.*|.+\+.+", re.IGNORECASE)


class Session:
    def __init__(self, play: Play, seed: int, console: Console, saves: Saves, save_path: Path | None = None) -> None:
        """With `save_path`, the play is saved there after every move."""
        self.play, self.seed, self.console = play, seed, console
        self.saves, self.save_path = saves, save_path
        self.screen = Screen(play)
        self.view, self.phrase = self.screen.view, self.screen.phrase
        self.pieces = TypedPieces(self.screen)
        self.status_shown: list[list[Text]] = []
        self.hints_shown: Counter[Card | None] = Counter()
        self.uncovered: dict[str, Trace] = {}
        """The hidden options that a right guess has listed, each with the point of the play at which it did."""

    def run(self, read: Callable[[], str]) -> None:
        self.show(self.view.since_arriving() if self.play.moves else None)
        self.console.print(styled(self.phrase("terminal-hint"), "dim"))
        while True:
            self.autosave()
            try:
                line = read().strip()
                if line.lower() in ("q", "quit", "exit"):
                    return
                self.obey(line)
            except (EOFError, KeyboardInterrupt):
                return
            except StorydeckError as error:
                self.console.print(styled(str(error), "red"))

    def obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        word = word.lower()
        if word in ("help", "?", "h"):
            self.help()
        elif word == "hint":
            self.hint()
        elif word in ("undo", "u", "look", "l"):
            if word.startswith("u"):
                self.play.undo()
            self.show(self.view.since_arriving())
        elif word in ("items", "i"):
            self.print(self.screen.items())
        elif word == "moves":
            self.console.print(styled(", ".join(self.play.moves)), soft_wrap=True)
        elif word == "save":
            path = Path(rest.strip()) if rest.strip() else self.save_path or Path("storydeck-play.json")
            self.saves.write(path, self.seed)
            self.console.print(styled(self.phrase("terminal-saved", file=str(path))))
        elif move := self.meant(line):
            before = self.play.trace
            try:
                self.play.make(move, self.as_printed)
            except IllegalMoveError:
                # Its list of the legal moves is in English, and would give hidden options and combinations away.
                if self.phrase.is_english("terminal-illegal") and not self.view.prompt().takes_number:
                    raise
                raise self.refusal(move) from None
            self.show(before)

    def refusal(self, move: str) -> StorydeckError:
        return StorydeckError(self.phrase.plain("terminal-illegal", move=brief(move)))

    def help(self) -> None:
        game, keys = self.play.program.game, list(_HELP)
        if any(isinstance(part, Option) and part.answers for part in game.all_parts):
            keys.insert(-2, "terminal-help-word")
        if game.combinations or any(clue.offers for clue in game.clues.values()):
            keys.insert(-2, "terminal-help-pieces")
        self.print(styled(self.phrase(key)) for key in keys)

    def hint(self) -> None:
        """The story card's next hint or, once there is no other, all of them again and the best move."""
        from authoring.render.terminal.advice import advice

        hints, card = self.view.prompt().hints, self.play.node.card
        shown = self.hints_shown[card]
        self.hints_shown[card] += 1
        for index in [shown] if shown < len(hints) else range(len(hints)):
            label = self.phrase.plain("play-hint", n=index + 1, total=len(hints)) + self.screen.colon
            self.console.print(styled(label, "bold") + self.screen.text(hints[index]))
        if shown >= len(hints):
            self.console.print(advice(self.play, self.screen))

    def as_printed(self, card: Card) -> str:
        return f"{card.series} {self.screen.numbers.of(card)}"

    def meant(self, line: str) -> str | None:
        """The move that a typed line stands for, or None if the player has been asked to say more."""
        role = self.play.node.role
        if role == "party":
            return self.pieces.party(line)
        if role == "deal":
            return self.dealt() if line.lower() in ("", "deal") else self.pieces.dealt(line)
        prompt, typed = self.view.prompt(), line
        if prompt.takes_number and (said := _SAY.fullmatch(line)):
            return self.guessed(said[1])
        if prompt.takes_pair and _COMBINE.fullmatch(line):
            return self.pieces.combination(line)
        for item in self.view.items():
            name = re.escape(item.face.title)
            line = re.sub(rf"(?i)\b(use|with|power|discard) +{name}$", rf"\1 {item.id}", line)
        if role == "roll" and (roll := _ROLL.fullmatch(line)):
            number, booster = roll.groups()
            move = f"roll {number or self.rolled(booster)}"
            return f"{move} with {booster}" if booster else move
        numbered = {str(number): offer.move for number, offer in enumerate(self.screen.numbered(), 1)}
        if line not in numbered and prompt.takes_number and (number := _GO.fullmatch(line)):
            return self.guessed(number[1])
        if line in numbered and numbered[line] not in self.view.legal():
            raise StorydeckError(self.phrase.plain("terminal-closed", n=line))
        if line in numbered:
            return numbered[line]
        if prompt.takes_word and spelling(line) and self.is_guess(line):
            return self.guessed(typed)
        if role == "hero":
            return self.pieces.hero(line)
        move = str(parse_move(line))
        if move in self.view.hidden() and self.uncovered.get(move) is not self.play.trace:
            raise self.refusal(line)
        answers = {self.phrase.plain(f"play-{move}").casefold(): move for move in ("yes", "no")}
        answers |= {"y": "yes", "n": "no"}
        return answers.get(line.casefold(), line)

    def is_guess(self, line: str) -> bool:
        """Words without `say` are one, unless they are a move: a mistyped move mustn't cost what a wrong guess does."""
        if str(parse_move(line)) in self.view.legal():
            return False
        return bool(self.view.opened_by(line)) or line.split()[0].lower() not in _TAKE_A_NAME

    def guessed(self, guess: str) -> str | None:
        """The hidden option or combination that a word or a number opens. If there are several, they are listed."""
        if not spelling(guess):
            raise StorydeckError(self.phrase.plain("terminal-word"))
        offers = self.view.opened_by(guess)
        if not offers and (barred := self.view.barred_to(guess)):
            said = self.phrase.plain("play-guess-barred", guess=brief(guess))
            self.print([styled(f"{said} ", "yellow") + self.screen.text(barred.condition, "yellow")])
            return str(GUESS) if GUESS in self.play.legal() else None
        if not offers and GUESS in self.play.legal():
            return str(GUESS)
        if not offers and guess.isdecimal():
            raise StorydeckError(self.phrase.plain("play-number-wrong", n=brief(guess)))
        if not offers:
            raise StorydeckError(self.phrase.plain("play-word-wrong", word=brief(guess)))
        if len(offers) == 1:
            return offers[0].move
        self.uncovered = {offer.move: self.play.trace for offer in offers}
        self.print(styled(f"  {offer.move}: ") + self.screen.label(offer) for offer in offers)
        return None

    def rolled(self, booster: str | None) -> int | None:
        """What the dice show."""
        rolls = {each.booster and each.booster.id: each for each in self.play.choices() if each.is_chance}
        # A booster that isn't held is refused when the move is made.
        choice = rolls.get(booster and canonical(booster), rolls[None])
        return self.play.sample(choice, self.luck()).number

    def dealt(self) -> str:
        (choice,) = self.play.choices()
        return str(self.play.sample(choice, self.luck()))

    def luck(self) -> random.Random:
        """The seed and the move's number fix it, so that neither undo nor resuming changes it."""
        return random.Random(f"{self.seed}:{len(self.play.moves)}")

    def autosave(self) -> None:
        if self.save_path:
            self.saves.write(self.save_path, self.seed)

    def show(self, since: Trace | None) -> None:
        """Between the moves on one card, the status is printed again only if it has changed."""
        status, locations = self.screen.status(), self.play.program.locations
        is_new_card = any(locations[step.node].role == "card" for step in self.play.trace.unwound(since))
        self.print(self.screen.story(since))
        if status and (is_new_card or status != self.status_shown):
            self.console.print(Ruled(status))
        self.status_shown = status
        self.print(self.screen.question())

    def print(self, parts: Iterable[RenderableType]) -> None:
        for part in parts:
            self.console.print(part)
