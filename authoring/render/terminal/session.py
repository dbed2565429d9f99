"""Reads what a player types, and plays it."""

import random
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from rich.console import Console, RenderableType

from authoring.base.errors import StorydeckError
from authoring.engine.machine import Trace
from authoring.engine.play import Play
from authoring.engine.saves import Save, write_save
from authoring.render.terminal.screen import Screen, styled

_HELP = """\
Type an option's number, or a move such as `choose 2`, `yes`, `roll 4 with knife` or `use flask`.
At a roll, Enter rolls for you; `4` is your own die; `with knife` or `4 with knife` puts up a booster.
undo   look   items   moves   save [FILE]   help   quit"""
_ROLL = re.compile(r"(?:roll|r)?\s*(\d+)?\s*(with\s+\S+)?", re.IGNORECASE)


class Session:
    def __init__(self, play: Play, seed: int, console: Console, save_path: Path | None = None) -> None:
        """With `save_path`, the play is saved there after every move."""
        self.play, self.seed, self.console, self.save_path = play, seed, console, save_path
        self.screen = Screen(play)

    def run(self, read: Callable[[], str]) -> None:
        self.show(self.screen.since_arriving() if self.play.moves else None)
        self.console.print(styled("Type `help` for the commands.", "dim"))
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
            self.print(map(styled, _HELP.splitlines()))
        elif word in ("undo", "u", "look", "l"):
            if word.startswith("u"):
                self.play.undo()
            self.show(self.screen.since_arriving())
        elif word in ("items", "i"):
            for clue in self.play.inventory():
                self.console.print(
                    styled(f"{clue.id}  {self.screen.item(clue)}: ", "bold") + styled(self.screen.words.line(clue.text))
                )
        elif word == "moves":
            self.console.print(styled(", ".join(self.play.moves)), soft_wrap=True)
        elif word == "save":
            path = Path(rest.strip()) if rest.strip() else self.save_path or Path("storydeck-play.json")
            self.save(path)
            self.console.print(styled(f"Saved. Go on later with `--resume {path}`."))
        else:
            before = self.play.trace
            self.play.make(self.meant(line))
            self.show(before)

    def meant(self, line: str) -> str:
        for item in self.play.inventory():
            line = re.sub(rf"(?i)\b(use|with) +{re.escape(item.name)}$", rf"\1 {item.id}", line)
        if self.play.node.role == "roll" and (roll := _ROLL.fullmatch(line)):
            return f"roll {roll[1] or self.rolled()} {roll[2] or ''}"
        numbered = {str(number): move for number, move in enumerate(self.screen.numbered_moves(), 1)}
        return numbered.get(line) or {"y": "yes", "n": "no"}.get(line.lower(), line)

    def rolled(self) -> int:
        """Fixed by the seed and the number of the move, so that neither undo nor resuming changes the dice."""
        return random.Random(f"{self.seed}:{len(self.play.moves)}").randint(1, self.play.program.game.rules.die)

    def autosave(self) -> None:
        if self.save_path:
            self.save(self.save_path)

    def save(self, path: Path) -> None:
        write_save(path, Save(self.play.program.game.title, self.seed, self.play.moves))

    def show(self, since: Trace | None) -> None:
        self.print([*self.screen.story(since), *self.screen.status(), *self.screen.question()])

    def print(self, parts: Iterable[RenderableType]) -> None:
        for part in parts:
            self.console.print(part)
