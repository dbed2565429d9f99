"""Compares what two versions say: each card and clue, and the rules that they share."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import asdict
from difflib import SequenceMatcher
from itertools import zip_longest

from authoring.base.records import digest
from authoring.base.spans import Written
from authoring.edit.diff.changes import Changed, DeckChanges, Detail, How
from authoring.edit.diff.lines import Line, Lines
from authoring.edit.diff.matching import Matching
from authoring.language.findings import FaultsError
from authoring.language.game import Card, Chapter, Game, home_of, titled
from authoring.language.mentions import Series
from authoring.language.numbers import Numbers
from authoring.language.scripts import CounterEnd, Routine, Script
from authoring.language.syntax.files import read_asset

# From the surest sign that two lines are one to the least sure.
_LIKENESSES: tuple[Callable[[Line], Hashable], ...] = (
    lambda line: line.text and (line.kind, line.within, line.text),
    lambda line: (line.kind, line.within, line.links, line.rest),
    lambda line: line.links and (line.kind, line.within, line.links),
    lambda line: not (line.text and line.links) and (line.kind, line.within),
)


def asset_digest(game: Game, written: Written) -> str:
    """A picture that is missing is known by its name."""
    try:
        return digest(read_asset(game.folder, written))
    except FaultsError:
        return written.value


class Content:
    def __init__(self, old: Game, new: Game, matching: Matching) -> None:
        self.old, self.new, self.matching = old, new, matching
        self.before, self.after = Lines(old, matching.names), Lines(new, {})
        self.numbers = Numbers(old), Numbers(new)

    def deck(self, series: Series) -> DeckChanges:
        """A card can't be called new or lost if it may stand in what couldn't be read of the other version."""
        pairs = {new: old for old, new in self.matching.cards.items()}
        changes = DeckChanges()
        for card in self.new.series(series).values():
            if (old := pairs.get(card)) is None:
                changes.added += [card] * _is_read(self.old, card.chapter)
                continue
            if old.id != card.id:
                changes.renamed[old.id] = card.id
            if not (old.misread or card.misread) and (details := list(self._card(old, card))):
                changes.changed.append(Changed(titled(card), details, card))
        gone = (card for card in self.old.series(series).values() if card not in self.matching.cards)
        changes.removed = [card for card in gone if _is_read(self.new, card.chapter)]
        return changes

    def _card(self, old: Card, new: Card) -> Iterator[Detail]:
        if not (self.old.has_misread_file or self.new.has_misread_file):
            yield from _differing(How.RENUMBERED, "number", self.numbers[0].of(old), self.numbers[1].of(new))
        yield from _differing(How.MOVED, "", home_of(old), home_of(new))
        yield from _differing(How.REWORDED, "title" if new.series == "card" else "name", old.name, new.name)
        yield from _differing(How.REWORDED, "text", self.before.prose(old.text), self.after.prose(new.text))
        yield from self._art(old.art, new.art)
        yield from self._lines(self.before.of_card(old), self.after.of_card(new))

    def _art(self, old: Written | None, new: Written | None) -> Iterator[Detail]:
        if (old and asset_digest(self.old, old)) != (new and asset_digest(self.new, new)):
            yield Detail(How.ART, "art", old.value if old else None, new.value if new else None)

    def _lines(self, old: list[Line], new: list[Line]) -> Iterator[Detail]:
        matcher = SequenceMatcher(None, [line.sign for line in old], [line.sign for line in new], autojunk=False)
        blocks = [(old[a:b], new[c:d]) for tag, a, b, c, d in matcher.get_opcodes() if tag != "equal"]
        leaving = {line.sign for gone, _ in blocks for line in gone}
        moved = {line.sign: line for _, come in blocks for line in come if line.sign in leaving}
        for line in moved.values():
            told = line.name if line.text else ", ".join(self.after.spelt(line)) or line.kind
            yield Detail(How.MECHANICS, line.where, told, told)
        for block in blocks:
            gone, come = ([line for line in side if line.sign not in moved] for side in block)
            pairs = _paired(gone, come)
            for line in (line for line in gone if line not in pairs.values()):
                yield self._lone(line, self.before, is_new=False)
            for line in come:
                yield from self._line(pairs[line], line) if line in pairs else [self._lone(line, self.after, True)]

    def _lone(self, line: Line, lines: Lines, is_new: bool) -> Detail:
        spelt = ", ".join(lines.spelt(line))
        told = (f"{line.name} ({spelt})" if line.text else spelt) if spelt else line.name
        is_prose = line.kind in ("say", "rule")
        how = How.RELINKED if line.links else How.REWORDED if is_prose else How.MECHANICS
        told = f"{line.kind} “{line.text}”" if is_prose else told
        return Detail(how, line.where, None if is_new else told, told if is_new else None)

    def _line(self, old: Line, new: Line) -> Iterator[Detail]:
        def within(what: str) -> str:
            return ", ".join(filter(None, (new.where, what)))

        yield from _differing(How.REWORDED, within(new.kind), old.text, new.text)
        leads = (", ".join(line.links) or "nowhere" for line in (old, new))
        yield from _differing(How.RELINKED, within(new.name), *leads)
        if old.rest != new.rest:
            before, after = self.before.spelt(old), self.after.spelt(new)
            told = {*before} & {*after} | {each for each in (*before, *after) if each.startswith(("to: ", "back: "))}
            sides = [", ".join(each for each in side if each not in told) or None for side in (before, after)]
            # An empty `tie`, or a name that now means something else, shows in no key.
            sides = sides if any(sides) else [None, "its outcomes or names have changed"]
            is_plain = not new.text and len(before) == len(after) == 1
            yield Detail(How.MECHANICS, within("" if is_plain else new.name), sides[0], sides[1])

    def shared(self) -> list[Changed]:
        """All that stands on no card."""
        if self.old.misread or self.new.misread:
            return []
        subjects = [("the game", self._game()), ("the opening", self._opening())]
        for number, (old, new) in enumerate(zip_longest(self.old.chapters, self.new.chapters), 1):
            subjects.append((f"chapter {number}", self._chapter(old, new)))
        subjects += [*self._counters(), *self._scripts()]
        return [Changed(subject, details) for subject, found in subjects if (details := list(found))]

    def _game(self) -> Iterator[Detail]:
        yield from _differing(How.REWORDED, "title", self.old.title, self.new.title)
        yield from _differing(How.REWORDED, "language", self.old.language, self.new.language)
        old, new = _rules(self.before), _rules(self.after)
        for key in {**old, **new}:
            yield from _differing(
                How.REWORDED if key.endswith(" name") else How.MECHANICS, key, old.get(key), new.get(key)
            )
        old, new = ({key: text.value for key, text in game.look.wording.items()} for game in (self.old, self.new))
        for key in {**old, **new}:
            yield from _differing(How.REWORDED, f"phrase `{key}`", old.get(key), new.get(key))
        old, new = _look(self.old), _look(self.new)
        for key in {**old, **new}:
            yield from _differing(How.ART, key, old.get(key), new.get(key))

    def _opening(self) -> Iterator[Detail]:
        texts = self.before.prose(self.old.opening_text), self.after.prose(self.new.opening_text)
        yield from _differing(How.REWORDED, "text", *texts)
        yield from self._art(self.old.opening_art, self.new.opening_art)

    def _chapter(self, old: Chapter | None, new: Chapter | None) -> Iterator[Detail]:
        if old is None or new is None:
            yield Detail(How.MECHANICS, "", *(f"“{each.title}”" if each else None for each in (old, new)))
        elif not (old.misread or new.misread):
            yield from _differing(How.REWORDED, "title", old.title, new.title)
            yield from _differing(How.REWORDED, "goal", self.before.prose(old.goal), self.after.prose(new.goal))
            starts = self.before.link("card", old.start_id), self.after.link("card", new.start_id)
            yield from _differing(How.RELINKED, "start", *starts)

    def _counters(self) -> Iterator[tuple[str, Iterator[Detail]]]:
        olds = {self.matching.now("counter", name): each for name, each in self.old.counters.items()}
        for name in {**olds, **self.new.counters}:
            old, new = olds.get(name), self.new.counters.get(name)
            caps = [
                old and old.cap and self.matching.now("counter", old.cap.value),
                new and new.cap and new.cap.value,
            ]
            ranges = [
                f"{each.min} to {each.max}, from {each.start}{f', cap: {cap}' if cap else ''}" if each else None
                for each, cap in zip((old, new), caps, strict=True)
            ]
            details = list(_differing(How.MECHANICS, "", *ranges))
            if old and new:
                details += _differing(How.REWORDED, "label", old.label, new.label)
            is_flag = all(each.is_flag for each in (old, new) if each)
            yield f"the {'flag' if is_flag else 'counter'} `{name}`", iter(details)

    def _scripts(self) -> Iterator[tuple[str, Iterator[Detail]]]:
        olds, news = _scripts(self.old, self.matching), _scripts(self.new, None)
        for subject, either in {**olds, **news}.items():
            if _is_read(self.old, either.chapter) and _is_read(self.new, either.chapter):
                yield subject, self._script(olds.get(subject), news.get(subject))

    def _script(self, old: Script | None, new: Script | None) -> Iterator[Detail]:
        if isinstance(old, Routine) and isinstance(new, Routine):
            yield from _differing(How.REWORDED, "name", old.name, new.name)
            for name in {**old.takes, **new.takes}:
                takes = [each.takes.get(name) for each in (old, new)]
                told = [
                    each and (f"default: {each.default}" if each.default is not None else "needed") for each in takes
                ]
                yield from _differing(How.MECHANICS, f"parameter `{name}`", *told)
                if takes[0] and takes[1]:
                    yield from _differing(How.REWORDED, f"parameter `{name}`", takes[0].label, takes[1].label)
        before, after = self.before.of_parts(old.steps if old else ()), self.after.of_parts(new.steps if new else ())
        yield from self._lines(list(before), list(after))


def _differing(how: How, what: str, old: str | None, new: str | None) -> Iterator[Detail]:
    if old != new:
        yield Detail(how, what, old or None, new or None)


def _paired(gone: list[Line], come: list[Line]) -> dict[Line, Line]:
    """For each new line, the old one that it is a revision of."""
    pairs: dict[Line, Line] = {}
    for likeness in _LIKENESSES:
        free: dict[Hashable, list[Line]] = {}
        taken = set(pairs.values())
        for line in (line for line in gone if line not in taken and likeness(line)):
            free.setdefault(likeness(line), []).append(line)
        for line in come:
            if line not in pairs and (alike := free.get(likeness(line))):
                pairs[line] = alike.pop(0)
    return pairs


def _is_read(game: Game, chapter: int) -> bool:
    return not game.misread and not any(each.misread and each.number == chapter for each in game.chapters)


def _told(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, tuple | list) else str(value)


def _rules(lines: Lines) -> dict[str, str]:
    rules = lines.game.rules
    told = {"die": rules.die, "no_repeat_rewards": rules.no_repeat_rewards}
    told |= {"challenge_types": sorted(rules.challenge_types)}
    for name, track in (("danger", asdict(rules.danger)), ("psychic", asdict(rules.psychic))):
        told |= {f"{name} {key}": value for key, value in track.items()}
    told |= {"carry": [f"{most} {lines.mechanics.of(tag)}" for tag, most in rules.carry]}
    return {key: _told(value) for key, value in told.items()}


def _look(game: Game) -> dict[str, str]:
    def fonts(files: Iterable[Written]) -> list[str]:
        return [f"{each.value} ({asset_digest(game, each)[:6]})" for each in files]

    look = game.look
    told = {"story_size": look.story_size, "clue_size": look.clue_size, "chapter colours": look.chapter_colours}
    told |= {"text fonts": fonts(look.text_fonts), "heading fonts": fonts(look.heading_fonts)}
    return {key: _told(value) for key, value in (told | {f"{k} colour": v for k, v in look.colours.items()}).items()}


def _scripts(game: Game, matching: Matching | None) -> dict[str, Script]:
    scripts: dict[str, Script] = {}
    for script in game.scripts:
        if isinstance(script, Routine):
            scripts[f"the routine `{matching.now('routine', script.id) if matching else script.id}`"] = script
        else:
            assert isinstance(script, CounterEnd)
            name = matching.now("counter", script.counter.value) if matching else script.counter.value
            chapter = f" in chapter {script.chapter}" if script.chapter else ""
            scripts[f"`{script.bound}` of `{name}`{chapter}"] = script
    return scripts
