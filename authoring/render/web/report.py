"""The page on which an author explores a game."""

from typing import Any

from authoring.analysis.graph.links import links_of
from authoring.analysis.simulation.figures import Figures
from authoring.language.findings import Finding
from authoring.language.game import Card, Game
from authoring.language.mentions import Use
from authoring.language.numbers import Numbers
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
    checked: Checked, layouts: dict[Diagram, Layout], playtests: list[Figures], links: list[str], is_live: bool = False
) -> bytes:
    """`layouts` has the overview, then each chapter. It works for a game with any errors."""
    game, report = checked.game, checked.report
    words = None if checked.unsound else Instructions(game, Numbers(game))
    title = game.title or game.path.name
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
        "cards": {card.key: _card(card) for card in (*game.cards.values(), *game.clues.values())},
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
        "items": _items(game),
        "playtests": playtests,
        "noPlaytest": "The game can't be played until its reading and reference errors are mended."
        if checked.unsound
        else "Playing…",
        "links": links,
    }
    return page(
        "report", f"{title}: report", "en", data, ["map.js", "panel.js", "lists.js", "charts.js", "report.js"], is_live
    )


def _card(card: Card) -> dict[str, Any]:
    """Ids stand as written, since this is the author's view."""
    ways = [
        {
            "kind": link.kind,
            "to": link.key,
            "condition": link.condition,
            "outcome": link.outcome,
            "text": link.option and link.option.text.value,
        }
        for link in links_of(card)
    ]
    return {
        "id": card.id,
        "series": card.series,
        "kind": card.kind,
        "chapter": card.chapter,
        "title": card.name,
        "text": paragraphs(card.text.value, lambda _, id: id) if card.text else [],
        "place": str(card.span),
        "ways": ways,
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


def _items(game: Game) -> list[dict[str, Any]]:
    items: dict[str, dict[str, Any]] = {
        clue.id: {
            "key": clue.key,
            "found": [],
            "needed": [],
            "lost": [],
            "booster": clue.booster and clue.booster.kind,
            "use": clue.use is not None,
        }
        for clue in game.clues.values()
        if clue.is_kept
    }
    for card in game.everything:
        roles = {
            "found": [draw.value for draw in card.draws()],
            "needed": [fact.id for fact in card.facts() if fact.verb == "has"],
            "lost": [clue.value for clue in card.named(Use.DISCARD)],
        }
        for role, ids in roles.items():
            for id in items.keys() & ids:
                items[id][role].append(card.key)
    return list(items.values())
