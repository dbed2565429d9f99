"""What a player at a terminal sees: the story since the last move, the tracks, and the moves to choose from."""

from collections.abc import Iterator
from typing import assert_never

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from authoring.base.terminal import for_log, one_line
from authoring.engine import events as e
from authoring.engine.machine import Trace
from authoring.engine.play import Play
from authoring.engine.variables import DANGER, PSYCHIC
from authoring.language.game import Card
from authoring.language.numbers import Numbers
from authoring.language.steps import Challenge, May, Option
from authoring.language.wording.instructions import Instructions
from authoring.language.wording.phrases import Rich, flat

_RUN_STYLES = {(False, False): "", (True, False): "bold", (False, True): "italic", (True, True): "bold italic"}


def styled(content: Rich | str, style: str = "") -> Text:
    if isinstance(content, str):
        return Text(for_log(one_line(content)), style)
    runs = [(for_log(one_line(run.text)), _RUN_STYLES[run.bold, run.italic]) for run in content]
    return Text.assemble(*runs, style=style)


class Screen:
    def __init__(self, play: Play) -> None:
        self.play, self.machine, self.program, self.game = play, play.machine, play.program, play.program.game
        self.words = Instructions(self.game, Numbers(self.game))
        self.phrase = self.words.phrase

    def story(self, since: Trace | None) -> Iterator[RenderableType]:
        for step in self.play.trace.unwound(since):
            for event in e.events_of(self.machine, step):
                yield from self._event(event)

    def since_arriving(self) -> Trace | None:
        """The point just before the story card now being read."""
        step = self.play.trace
        while step.before and self.program.locations[step.node].role != "card":
            step = step.before
        return step.before

    def _chapter(self, number: int) -> Iterator[RenderableType]:
        chapter = self.game.chapters[number - 1]
        yield Rule(styled(f"{self.phrase.plain('chapter', number=number)}: {chapter.title}", "bold"), characters="═")
        if number == 1:
            yield from (styled(paragraph, "italic") for paragraph in self.words.prose(self.game.opening_text))
        if chapter.goal:
            yield styled(f"{self.phrase.plain('your-goal')}: {flat(self.words.line(chapter.goal))}", "green")

    def _card(self, card: Card) -> Iterator[RenderableType]:
        is_clue = card.series == "clue"
        number = self.words.numbers.of(card)
        heading = f"{self.phrase.plain('clue', number=number) if is_clue else number}  {card.name}".strip()
        yield Text()
        yield Rule(styled(heading, "bold"), align="left", style="magenta" if is_clue else "cyan")
        for paragraph in self.words.prose(card.text):
            yield from (styled(paragraph), Text())
        if card.art:
            yield styled(f"[{card.art.value}]", "dim")

    def _event(self, event: e.Event) -> Iterator[RenderableType]:
        match event:
            case e.ChapterBegan(chapter):
                yield from self._chapter(chapter.number)
            case e.Read(card):
                yield from self._card(card)
            case e.Said(step):
                label = f"{self.phrase.plain('rule')}: " if step.is_rule else ""
                yield styled(label, "bold yellow") + styled(self.words.line(step.text), "italic")
            case e.Died():
                yield styled(self.phrase("death"), "bold reverse")
            case e.Rolled(number, booster):
                key = "play-rolled-with" if booster else "play-rolled"
                yield styled(self.phrase(key, n=number, name=booster.name if booster else ""))
            case e.Judged(_, outcome):
                yield styled(self.phrase(outcome), "bold green" if outcome == "win" else "bold red")
            case e.Noticed(notice):
                yield styled(self.phrase(f"play-{notice}", name=self.game.rules.danger.name), "yellow")
            case e.Changed():
                yield styled(self._change(event), "cyan")
            case (
                e.Chose()
                | e.Answered()
                | e.Used()
                | e.Finished()
                | e.LookedUp()
                | e.Called()
                | e.CameToEnd()
                | e.UsedPower()
                | e.Discarded()
            ):
                pass
            case _:
                assert_never(event)

    def _change(self, change: e.Changed) -> Rich:
        rules, variable, before, after = self.game.rules, change.variable, change.before, change.after
        if variable.kind == "has":
            return self.phrase("play-gain" if after else "play-loss", name=self.game.clues[variable.name].name)
        if variable.kind == "danger":
            shown = [f"{rules.danger.track[at - 1]} ({at}/{len(rules.danger.track)})" for at in (before, after)]
            return self.phrase("play-change", name=rules.danger.name, before=shown[0], after=shown[1])
        name = self.game.counters[variable.name].label if variable.name else rules.psychic.name
        return self.phrase("play-change", name=name, before=before, after=after)

    def status(self) -> Iterator[RenderableType]:
        danger, psychic = self.game.rules.danger, self.game.rules.psychic
        position, space = self.play.value(DANGER), self.play.value(PSYCHIC)
        line = styled(f"{danger.name} ", "bold")
        for at, number in enumerate(danger.track, 1):
            line.append(
                f"[{number}]" if at == position else f" {number} ", "bold red" if at == position else "not bold dim"
            )
        line.append(styled(f"   {psychic.name} {space} ({self.phrase.plain('level-number', n=psychic.level(space))})"))
        for name, value in self.play.counters().items():
            line.append(styled(f"   {self.game.counters[name].label} {value}"))
        items = ", ".join(map(self.item, self.play.inventory())) or self.phrase.plain("play-nothing")
        yield from (
            Rule(style="dim"),
            line,
            styled(f"{self.phrase.plain('play-inventory')}: {items}", "dim"),
            Rule(style="dim"),
        )

    def item(self, clue: Card) -> str:
        return f"{clue.name} ({clue.booster.kind} {clue.booster.bonus:+})" if clue.booster else clue.name

    def numbered_moves(self) -> list[str | None]:
        """The move behind each number in the menu; None for an option that is closed."""
        legal = self.play.legal()
        return [str(edge.move) if edge.move in legal else None for edge in self.play.node.edges if edge.move]

    def question(self) -> Iterator[RenderableType]:
        node, legal = self.play.node, self.play.legal()
        if isinstance(node.part, May):
            yield styled(f"{self.phrase.plain('may')}: ", "bold") + styled(self.words.line(node.part.text))
        elif isinstance(node.part, Challenge):
            needed = self.phrase.plain("play-needed", n=self.game.rules.danger.track[self.play.value(DANGER) - 1])
            name, text = node.part.name(self.words), self.words.line(node.part.text)
            yield styled(f"{flat(name)}: ", "bold") + styled(
                f"{flat(text).rstrip('.')}. {needed} {flat(node.part.bonus_sentence(self.words))}"
            )
        for number, edge in enumerate((edge for edge in node.edges if edge.move), 1):
            label = self._label(edge.origin) if edge.kind in ("option", "finish") else self._answer(edge.kind)
            if edge.move in legal:
                yield styled(f"  {number}. {label}")
            else:
                # In words too, since a pipe or a screen reader gets no styles.
                yield styled(f"  {number}. [{self.phrase.plain('play-closed')}] ", "dim") + styled(label, "dim strike")
        if node.role == "roll":
            yield styled("  Enter rolls the die, or type the number that you rolled.")
        for move in legal:
            item = self.game.clues[move.item] if move.item else None
            if item and move.verb == "use":
                yield styled(f"  {move}: {item.name}. {flat(self.words.use(item))}", "dim")
            elif item and move.number == 1:
                yield styled(f"  with {item.id}: put up {self.item(item)}")
        if self.play.is_over:
            yield styled(self.phrase("play-over"), "bold green")
        elif not legal:
            yield styled(self.phrase("play-loop" if self.play.is_looping else "play-dead-end"), "bold red")

    def _answer(self, answer: str) -> str:
        if isinstance(self.play.node.part, May):
            return self.phrase.plain(f"play-{answer}")
        if answer == "no":
            return self.phrase.plain("play-pass")
        return self.phrase.plain("play-retry" if self.play.node.role == "retry" else "play-try")

    def _label(self, origin: object) -> str:
        if isinstance(origin, Card):
            banner = self.words.finish(origin)
            heading = flat(banner["label"])
            if banner["name"]:
                heading += f": {flat(banner['name'])}"
            return f"{heading}. {self.phrase.plain('play-finish')}."
        assert isinstance(origin, Option)
        kind = f"{self.phrase.plain('returns')}: " if origin.kind == "return" else ""
        aside = self.words.option_aside(origin)
        return f"{kind}{flat(self.words.line(origin.text))}{f'  ({aside})' if aside else ''}"
