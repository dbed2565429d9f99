"""The tracks, counters and items that a game uses, and how their changes are told."""

from authoring.language.game import Card, Counter
from authoring.language.logic import Sum, value_of
from authoring.language.mentions import Use
from authoring.language.scripts import BOUNDS, Routine
from authoring.language.steps import Do
from authoring.language.text import Run
from authoring.language.wording.blocks import Rich
from authoring.language.wording.icons import icon_for
from authoring.language.wording.items import panel_in_a_line, power_panel
from authoring.render.presenter.story import booster, face
from authoring.render.presenter.views import Change, Count, Gauge, Item, Line, Status, Tick, Track
from authoring.render.presenter.words import ScreenWords


class Board:
    def __init__(self, words: ScreenWords) -> None:
        self.words, self.game, self.variables = words, words.game, words.variables
        self.usage = words.printed.usage
        clues, printed = self.game.clues.values(), words.printed
        self.uses = {item: words.text(printed.use(item)) for item in clues if item.use is not None}
        powers = {item: power_panel(printed, item, item.power) for item in clues if item.power}
        self.powers = {item: words.text(panel_in_a_line(panel)) for item, panel in powers.items()}
        numbers = {clue: words.numbers.of(clue) for clue in self.variables.inventory.variables}
        in_order = sorted(numbers, key=lambda clue: (len(numbers[clue]), numbers[clue]))
        gauges = (*self._tracks(), *map(self._gauge, self.usage.counters))
        self.status = Status(gauges, tuple(map(self._item, in_order)))
        self.routine_gauges = self._routine_gauges()
        self.changes = {change.variable: change for change in self._changes()}

    def _tracks(self) -> list[Gauge]:
        danger, psychic = self.game.rules.danger, self.game.rules.psychic
        tracks: list[Gauge] = [Track(danger.name, self.variables.danger, danger.track)] if self.usage.danger else []
        if self.usage.psychic:
            level = self.words.phrase("level-number", n=self.words.value(self.variables.level))
            ends = (psychic.min - 1, psychic.max)
            tracks.append(Count(psychic.name, self.variables.psychic, self.words.text(level), ends))
        return tracks

    def _gauge(self, counter: Counter) -> Gauge:
        variable, label = self.variables.counter(counter.name), self.words.label(counter)
        if counter.is_flag:
            return Tick(label, variable)
        if counter.cap:
            cap = self.words.value(value_of(self.variables.counter(counter.cap.value)))
            return Count(label, variable, self.words.text(self.words.phrase("play-cap", n=cap)))
        chapters = (chapter.number for chapter in self.game.chapters)
        has_end = any(self.game.end_of(counter.name, bound, number) for number in chapters for bound in BOUNDS)
        return Count(label, variable, ends=(counter.min, counter.max) if has_end else None)

    def _item(self, clue: Card) -> Item:
        if clue.booster:
            icon = icon_for(clue.booster.kind, self.game.look.icons)
        else:
            icon = "use" if clue.use is not None else clue.kind
        notes = tuple(filter(None, (self.uses.get(clue), self.powers.get(clue))))
        variable = self.variables.inventory.variable(clue)
        return Item(clue.id, variable, face(self.words, clue), icon, booster(self.words, clue), notes)

    def _routine_gauges(self) -> dict[Routine, tuple[Gauge, ...]]:
        """Its own counters and those that it changes, which stay in view in the routines that it does."""
        counters: dict[Routine, set[Counter]] = {routine: set() for routine in self.game.routines.values()}
        todo = [(routine, {*own, *self._changed_by(routine)}) for routine, own in self.usage.routine_counters.items()]
        while todo:
            routine, more = todo.pop()
            if not more <= counters[routine]:
                counters[routine] |= more
                calls = (part for part in routine.parts if isinstance(part, Do))
                todo += ((self.game.routines[call.routine.value], more) for call in calls)
        return {
            routine: tuple(self._gauge(each) for each in self.game.counters.values() if each in shown)
            for routine, shown in counters.items()
        }

    def _changed_by(self, routine: Routine) -> list[Counter]:
        return [self.game.counters[name.value] for name in routine.named(Use.CHANGE)]

    def _changes(self) -> list[Change]:
        words, danger, phrase = self.words, self.game.rules.danger, self.words.phrase

        def told(variable: int, rise: Rich, fall: Rich, is_gathered: bool = False) -> Change:
            return Change(variable, Line("change", words.text(rise)), Line("change", words.text(fall)), is_gathered)

        def moved(name: str, total: Sum) -> Rich:
            return phrase("play-change", name=name, before=words.value(total, True), after=words.value(total))

        def space(is_earlier: bool) -> Rich:
            number, at = (
                words.value(each, is_earlier)
                for each in (self.variables.danger_number, value_of(self.variables.danger))
            )
            return [*number, Run(" ("), *at, Run(f"/{len(danger.track)})")]

        tracks = {
            self.variables.psychic: moved(self.game.rules.psychic.name, value_of(self.variables.psychic)),
            self.variables.danger: phrase("play-change", name=danger.name, before=space(True), after=space(False)),
        }
        changes = [told(variable, text, text) for variable, text in tracks.items()]
        for counter in self.game.counters.values():
            variable, name = self.variables.counter(counter.name), words.label(counter)
            rise = fall = moved(name, value_of(variable))
            if counter.is_flag:
                rise, fall = phrase("play-marked", name=name), phrase("play-unmarked", name=name)
            changes.append(told(variable, rise, fall, counter not in self.usage.counters))
        for item in self.status.items:
            name = item.face.title
            changes.append(told(item.variable, phrase("play-gain", name=name), phrase("play-loss", name=name)))
        return changes
