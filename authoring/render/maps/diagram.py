"""The boxes and arrows of a chapter's map, and of the game's overview."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from authoring.analysis.graph.links import Link, LinkKind, Links, script_key, script_label
from authoring.base.words import brief, counted, listed, named, printable
from authoring.language.findings import Finding, Severity
from authoring.language.game import Card, Chapter, Game
from authoring.language.scripts import Routine, Script
from authoring.language.steps import Challenge, Do, Roll

# A routine or a counter's end that more cards than this set off is drawn once, since its arrows would hide the story.
_CROWD = 6

Shape = Literal["card", "start", "goal", "ending", "death", "challenge", "clue", "script", "missing", "stub"]
"""A `stub` is the end of an arrow that was cut short."""


@dataclass(eq=False)
class Box:
    """`key` is the card's name in the story graph; for a stub, that of the card that it stands for."""

    key: str
    shape: Shape
    heading: str
    lines: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    severity: Severity | None = None
    faults: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Arrow:
    source: Box
    target: Box
    kind: LinkKind
    lines: list[str] = field(default_factory=list)
    faulty: bool = False


@dataclass(eq=False)
class Diagram:
    name: str
    title: str
    boxes: list[Box]
    arrows: list[Arrow]


def _wrapped(text: str, width: int = 18, most: int = 2) -> list[str]:
    return textwrap.wrap(printable(brief(text, 200)), width, max_lines=most, placeholder="…")


def _mark(box: Box, findings: list[Finding]) -> Box:
    faults = [finding for finding in findings if finding.severity is not Severity.NOTE]
    box.faults = list(dict.fromkeys(finding.rule for finding in faults))[:3]
    box.severity = min((finding.severity for finding in faults), default=None)
    return box


def _box(game: Game, card: Card, chapter: Chapter, remarks: list[str]) -> Box:
    challenges = [part.kind for part in card.parts if isinstance(part, Challenge)]
    challenges += [f"roll {part.amount.dice or ''}" for part in card.own_parts if isinstance(part, Roll)]
    traits: dict[Shape, bool] = {
        "clue": card.series == "clue",
        "start": card.id == chapter.start_id,
        "goal": card.goal,
        "ending": card.ending is not None,
        "death": card.death is not None,
        "challenge": bool(challenges),
        "card": True,
    }
    tags: list[str] = [card.kind] if card.is_kept else []
    if traits["start"] and card.series == "card":
        tags.append("start")
    tags += [trait for trait, has in traits.items() if has and trait in ("goal", "death")]
    if card.death and not card.death.to:
        tags.append("goes back")
    if card.ending:
        tags.append(f"ending: {card.ending.value}")
    if card.chapter != chapter.number:
        tags.append(f"chapter {card.chapter}" if card.chapter else "starter kit")
    onward = [line for each in dict.fromkeys(remarks) if each.startswith("→") for line in _wrapped(each, 22)]
    tags += [*challenges, *(each for each in remarks if not each.startswith("→"))]
    heading = printable(brief(card.id if card.series == "card" else f"Clue {card.id}", 24))
    lines = _wrapped(card.name) if card.name.lower() != str(card) else []
    most = 3 if game.scripts else 2
    shape = next(trait for trait, has in traits.items() if has)
    return Box(card.key, shape, heading, lines, _wrapped(" · ".join(dict.fromkeys(tags)), 22, most) + onward)


def chapter_diagram(game: Game, chapter: Chapter, findings: list[Finding]) -> Diagram:
    about: dict[Card | None, list[Finding]] = {}
    for finding in findings:
        about.setdefault(finding.about, []).append(finding)
    cards = [card for card in chapter.everything if not game.is_repeat(card)]
    cards.sort(key=lambda card: card.key != f"card:{chapter.start_id}")
    links = [(card, link) for card, link in Links(game).in_chapter(chapter) if not game.is_repeat(card)]
    crowded = _crowded(links)
    remarks = _routines_done(game, cards)
    for card, link in links:
        if link.back:
            remarks.setdefault(card, []).append("can go back")
        elif link.via and link.via in crowded:
            remarks.setdefault(card, []).append(f"→ {script_label(game, link.via)}")
    gained = (game.clues.get(link.to.value) for _, link in links if link.kind == "gain")
    cards += [card for card in (*gained, *(card for card, _ in links)) if card and card.chapter != chapter.number]
    boxes = {card.key: _mark(_box(game, card, chapter, remarks.get(card, [])), about.get(card, [])) for card in cards}
    arrows: dict[tuple[str, ...], Arrow] = {}

    def join(source: Box, link: Link, label: str) -> Arrow:
        if link.key not in boxes:
            boxes[link.key] = _target_box(link)
        arrow = Arrow(source, boxes[link.key], link.kind, _wrapped(label, 20, 4))
        arrow = arrows.setdefault((source.key, link.key, link.kind, label), arrow)
        arrow.faulty |= arrow.target.shape == "missing"
        return arrow

    rank = {key: number for number, key in enumerate(boxes)}
    for card, link in sorted(links, key=lambda way: rank[way[0].key]):
        if link.back or (link.kind == "gain" and link.key == card.key):
            continue
        if link.via and link.via in crowded:
            name = script_label(game, link.via)
            kind = "routine" if isinstance(link.via, Routine) else "counter's end"
            tags = [kind, f"from {counted(crowded[link.via], 'card')}"]
            box = Box(script_key(link.via), "script", printable(brief(name, 30)), tags=tags)
            join(boxes.setdefault(box.key, box), link, "")
            continue
        faulty_moves = {
            finding.move for finding in about.get(card, []) if finding.move and finding.severity is not Severity.NOTE
        }
        arrow = join(boxes[card.key], link, _label(game, link))
        arrow.faulty |= bool(link.option and link.option.card_move in faulty_moves)
    title = f"Chapter {chapter.number}"
    if chapter.title.lower() not in ("", title.lower()):
        title += f": {printable(brief(chapter.title))}"
    return Diagram(f"chapter-{chapter.number}", title, list(boxes.values()), list(arrows.values()))


def _routines_done(game: Game, cards: list[Card]) -> dict[Card, list[str]]:
    """One that most cards do tells nothing about any of them."""
    done = {
        card: dict.fromkeys(part.routine.value for part in card.own_parts if isinstance(part, Do)) for card in cards
    }
    counts = Counter(id for ids in done.values() for id in ids)
    telling = {id for id, count in counts.items() if id in game.routines and count <= max(_CROWD, len(cards) / 2)}
    return {card: [game.routines[id].name for id in ids if id in telling] for card, ids in done.items()}


def _crowded(links: list[tuple[Card, Link]]) -> dict[Script, int]:
    sources = Counter(script for script, _ in {(link.via, card) for card, link in links})
    return {script: count for script, count in sources.items() if script and count > _CROWD}


def _target_box(link: Link) -> Box:
    """For what is no card of the chapter."""
    if link.kind == "end":
        return Box(link.key, "ending", "Ending", _wrapped(link.to.value))
    return Box(link.key, "missing", printable(brief(f"{link.series} {link.to.value}?", 24)), severity=Severity.ERROR)


def _label(game: Game, link: Link) -> str:
    is_row = link.outcome not in (None, "win", "lose", "tie")
    parts = (
        "when used" if link.is_carried else None,
        "hidden" if link.hidden else None,
        ("other rolls" if link.outcome == "otherwise" else f"roll {link.outcome}") if is_row else link.outcome,
        link.condition and f"if {link.condition}".replace("if otherwise", "otherwise"),
    )
    label = ", ".join(filter(None, parts))
    return ": ".join(filter(None, (script_label(game, link.via) if link.via else "", label)))


def _needed_from_earlier(game: Game, chapter: Chapter) -> Iterator[str]:
    for card in chapter.everything:
        for fact in card.facts():
            clue = game.clues.get(fact.id) if fact.verb == "has" else None
            if clue and 0 < clue.chapter < chapter.number:
                yield clue.id


def overview_diagram(game: Game, findings: list[Finding]) -> Diagram:
    boxes: list[Box] = []
    arrows: list[Arrow] = []
    links, ends = Links(game), dict[str, Box]()
    earlier: tuple[Box, list[str]] | None = None
    for chapter in game.chapters:
        goals = [card.id for card in chapter.cards if card.goal]
        deaths = sum(card.death is not None for card in chapter.everything)
        counts = (counted(len(chapter.cards), "card"), counted(len(chapter.clues), "clue"), counted(deaths, "death"))
        tags = [" · ".join(counts)]
        if needed := sorted(set(_needed_from_earlier(game, chapter)), key=lambda id: (len(id), id)):
            tags += _wrapped(f"asks for earlier {named('clue', needed)}", 36, 3)
        shape: Shape = "card"
        if chapter.number == 1:
            shape = "start"
        elif goals and chapter is game.chapters[-1]:
            shape = "goal"
        heading = f"Chapter {chapter.number}"
        box = Box(
            f"chapter:{chapter.number}",
            shape,
            heading,
            _wrapped(chapter.title, 30) if chapter.title != heading else [],
            tags,
        )
        boxes.append(_mark(box, [finding for finding in findings if finding.chapter == chapter.number]))
        if earlier and earlier[1]:
            arrows.append(
                Arrow(earlier[0], box, "next-chapter", _wrapped(f"goal at card {listed(earlier[1], 'or')}", 24))
            )
        earlier = box, goals
        for card in chapter.cards:
            if card.ending:
                ending = Box(card.key, "ending", "Ending", _wrapped(card.ending.value), _wrapped(str(card)))
                boxes.append(_mark(ending, [finding for finding in findings if finding.about is card]))
                arrows.append(Arrow(box, ending, "choice"))
        for link in {link.key: link for _, link in links.in_chapter(chapter) if link.kind == "end"}.values():
            if link.key not in ends:
                boxes.append(ends.setdefault(link.key, _target_box(link)))
            arrows.append(Arrow(box, ends[link.key], "end"))
    return Diagram("overview", printable(brief(game.title)) or "Overview", boxes, arrows)
