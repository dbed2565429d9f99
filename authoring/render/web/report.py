"""The page on which an author explores a game."""

from typing import Any

from authoring.analysis.graph.links import Link, Links, script_label
from authoring.analysis.simulation.figures import Figures
from authoring.language.findings import Finding
from authoring.language.game import Card, Game
from authoring.language.mentions import Use
from authoring.language.numbers import Numbers
from authoring.language.scripts import Script
from authoring.language.text import paragraphs
from authoring.language.wording.instructions import Instructions
from authoring.lint.checking import Checked
from authoring.lint.reporters.as_json import finding_as_json
from authoring.lint.reporters.paths import replay_command
from authoring.render.maps.diagram import Diagram
from authoring.render.maps.layout import Layout
from authoring.render.maps.svg import drawing, legend_entries
from authoring.render.web.page import page


def report_page(
    checked: Checked,
    layouts: dict[Diagram, Layout],
    playtests: list[Figures],
    links: list[str],
    is_live: bool = False,
    real: Figures | None = None,
) -> bytes:
    """`layouts` has the overview, then each chapter. It works for a game with any errors."""
    game, report = checked.game, checked.report
    words = None if checked.unsound else Instructions(game, Numbers(game))
    title = game.title or game.path.name
    ways: dict[Card, list[Link]] = {}
    for chapter in game.chapters:
        for card, link in Links(game).in_chapter(chapter):
            ways.setdefault(card, []).append(link)
    data = {
        "title": title,
        "size": report.size,
        "proved": report.proved,
        "maps": [
            {
                "title": diagram.title,
                "width": layout.width,
                "height": layout.height,
                "svg": drawing(layout),
                "legend": legend_entries(layout),
            }
            for diagram, layout in layouts.items()
        ],
        "cards": {
            card.key: _card(game, card, ways.get(card, [])) for card in (*game.cards.values(), *game.clues.values())
        },
        "findings": [_finding(finding, checked) for finding in report.findings],
        "returns": [
            {
                "card": verdict.card.key,
                "move": verdict.option.move,
                "text": verdict.option.text.value,
                "to": verdict.option.to and f"card:{verdict.option.to.value}",
                "cost": words.option_aside(verdict.option) if words else "?",
                "clues": [clue.key for clue in verdict.clues],
                "safe": verdict.safe,
            }
            for verdict in report.returns
        ],
        "items": _items(game, ways),
        "playtests": playtests,
        "real": real,
        "noPlaytest": "The game can't be played until its reading and reference errors are mended."
        if checked.unsound
        else "Playing…",
        "links": links,
    }
    return page(
        "report", f"{title}: report", "en", data, ["map.js", "panel.js", "lists.js", "charts.js", "report.js"], is_live
    )


def _card(game: Game, card: Card, links: list[Link]) -> dict[str, Any]:
    """Ids stand as written, since this is the author's view."""
    ways = [
        {
            "kind": link.kind,
            "to": link.key,
            "condition": link.condition,
            "outcome": link.outcome,
            "text": link.option and link.option.text.value,
            "via": link.via and script_label(game, link.via),
            "hidden": link.hidden,
            "carried": link.is_carried,
            "back": link.back,
            "ending": link.to.value if link.kind == "end" else None,
        }
        for link in links
    ]
    return {
        "id": card.id,
        "series": card.series,
        "kind": card.kind,
        "chapter": card.chapter,
        "title": card.name,
        "text": paragraphs(card.text.value, lambda _, id: id) if card.text else [],
        "place": str(card.span),
        # An item has the same ways in each chapter that it is carried through.
        "ways": list({tuple(way.values()): way for way in ways}.values()) if card.carried_parts else ways,
        "goal": card.goal,
        "ending": card.ending and card.ending.value,
        "goesBack": bool(card.death and not card.death.to),
    }


def _finding(finding: Finding, checked: Checked) -> dict[str, Any]:
    start = finding.span.start - finding.span.source.line_starts[finding.line - 1]
    line, end = finding.span.source.line_text(finding.line), start + finding.span.end - finding.span.start
    visits = [
        {
            "card": visit.card.key,
            "clues": [clue.key for clue in visit.clues],
            "text": str(visit),
            "noReturn": finding.point_of_no_return in visit.moves,
        }
        for visit in finding.story
    ]
    return finding_as_json(finding) | {
        "about": finding.about and finding.about.key,
        "excerpt": (line[:start].lstrip()[-80:], line[start:end][:200], line[end:][:80]),
        "story": visits,
        "replay": None if finding.moves is None else replay_command(checked.report.path, finding.moves),
    }


def _items(game: Game, ways: dict[Card, list[Link]]) -> list[dict[str, Any]]:
    items: dict[str, dict[str, Any]] = {
        clue.id: {
            "key": clue.key,
            "found": [],
            "needed": [],
            "lost": [],
            "booster": clue.booster and clue.booster.kind,
            "use": clue.use is not None,
            "power": clue.power and clue.power.effect,
            "limited": [tag.value for tag, _ in game.rules.carry if clue.is_tagged(tag.value)],
        }
        for clue in game.clues.values()
        if clue.is_kept
    }
    owners: list[Card | Script] = [*game.everything, *game.scripts]
    for owner in owners:
        roles = {
            "needed": _named(game, owner, Use.HAS, Use.COUNT),
            "lost": _named(game, owner, Use.DISCARD, Use.DISCARD_TAGGED),
        }
        roles["needed"] |= {id.value for id in owner.named(Use.SUM_CLUE)}
        if isinstance(owner, Card):
            roles["found"] = {link.to.value for link in ways.get(owner, []) if link.series == "clue"}
        for role, ids in roles.items():
            for id in items.keys() & ids:
                items[id][role].append(owner.key if isinstance(owner, Card) else str(owner).replace("`", ""))
    return list(items.values())


def _named(game: Game, owner: Card | Script, by_id: Use, by_tag: Use) -> set[str]:
    tagged = {clue.id for tag in owner.named(by_tag) for clue in game.tags.get(tag.value, [])}
    return tagged | {id.value for id in owner.named(by_id)}
