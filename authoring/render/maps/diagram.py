"""The boxes and arrows of a chapter's map, and of the game's overview."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

from authoring.analysis.graph.links import links_of
from authoring.base.words import brief, counted, listed, named, printable
from authoring.language.findings import Finding
from authoring.language.game import Card, Chapter, Game
from authoring.language.steps import Challenge


@dataclass(eq=False)
class Box:
    """`shape` is card, start, goal, ending, death, challenge, clue, missing, or stub for the end of a cut arrow.

    `key` is the card's name in the story graph; for a stub, that of the card that it stands for.
    """

    key: str
    shape: str
    heading: str
    lines: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    severity: str | None = None
    faults: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Arrow:
    source: Box
    target: Box
    kind: str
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
    faults = [finding for finding in findings if finding.severity != "note"]
    box.faults = list(dict.fromkeys(finding.rule for finding in faults))[:3]
    box.severity = min((finding.severity for finding in faults), default=None)
    return box


def _box(card: Card, chapter: Chapter) -> Box:
    challenges = list(dict.fromkeys(part.kind for part in card.parts if isinstance(part, Challenge)))
    traits = {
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
    tags += [trait for trait in ("goal", "death") if traits[trait]]
    if card.death and not card.death.to:
        tags.append("goes back")
    if card.ending:
        tags.append(f"ending: {card.ending.value}")
    heading = printable(brief(card.id if card.series == "card" else f"Clue {card.id}", 24))
    lines = _wrapped(card.name) if card.name.lower() != str(card) else []
    shape = next(trait for trait, has in traits.items() if has)
    return Box(card.key, shape, heading, lines, _wrapped(" · ".join(tags + challenges), 22))


def chapter_diagram(game: Game, chapter: Chapter, findings: list[Finding]) -> Diagram:
    about: dict[Card | None, list[Finding]] = {}
    for finding in findings:
        about.setdefault(finding.about, []).append(finding)
    cards = [card for card in chapter.everything if game.series(card.series)[card.id] is card]
    cards.sort(key=lambda card: card.key != f"card:{chapter.start_id}")
    boxes = {card.key: _mark(_box(card, chapter), about.get(card, [])) for card in cards}
    arrows: dict[tuple[str, ...], Arrow] = {}
    for card in cards:
        faulty_moves = {finding.move for finding in about.get(card, []) if finding.move and finding.severity != "note"}
        for link in links_of(card):
            key = link.key
            if key not in boxes:
                boxes[key] = Box(
                    key, "missing", printable(brief(f"{link.series} {link.to.value}?", 24)), severity="error"
                )
            label = ", ".join(filter(None, (link.outcome, link.condition and f"if {link.condition}")))
            label = label.replace("if otherwise", "otherwise")
            arrow = Arrow(boxes[card.key], boxes[key], link.kind, _wrapped(label, 20, 4))
            arrow = arrows.setdefault((card.key, key, link.kind, label), arrow)
            arrow.faulty |= arrow.target.shape == "missing"
            arrow.faulty |= bool(link.option and link.option.card_move in faulty_moves)
    title = f"Chapter {chapter.number}"
    if chapter.title.lower() not in ("", title.lower()):
        title += f": {printable(brief(chapter.title))}"
    return Diagram(f"chapter-{chapter.number}", title, list(boxes.values()), list(arrows.values()))


def _needed_from_earlier(game: Game, chapter: Chapter) -> Iterator[str]:
    for card in chapter.everything:
        for fact in card.facts():
            clue = game.clues.get(fact.id) if fact.verb == "has" else None
            if clue and 0 < clue.chapter < chapter.number:
                yield clue.id


def overview_diagram(game: Game, findings: list[Finding]) -> Diagram:
    boxes: list[Box] = []
    arrows: list[Arrow] = []
    earlier: tuple[Box, list[str]] | None = None
    for chapter in game.chapters:
        goals = [card.id for card in chapter.cards if card.goal]
        deaths = sum(card.death is not None for card in chapter.everything)
        counts = (counted(len(chapter.cards), "card"), counted(len(chapter.clues), "clue"), counted(deaths, "death"))
        tags = [" · ".join(counts)]
        if needed := sorted(set(_needed_from_earlier(game, chapter)), key=lambda id: (len(id), id)):
            tags += _wrapped(f"asks for earlier {named('clue', needed)}", 36, 3)
        shape = "card"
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
    return Diagram("overview", printable(brief(game.title)) or "Overview", boxes, arrows)
