"""All the maps of a game in one format."""

import math
import re
from collections import Counter
from collections.abc import Iterable

from authoring.analysis.graph.graph import Graph
from authoring.language.findings import Finding, Severity
from authoring.language.game import Game
from authoring.render.maps import text_formats
from authoring.render.maps.diagram import Diagram, chapter_diagram, overview_diagram
from authoring.render.maps.layout import Layout, has_graphviz, lay_out
from authoring.render.maps.mermaid_parts import MOST_ARROWS, MOST_CHARACTERS, mermaid_parts
from authoring.render.maps.svg import as_svg

_MOST_PIXELS, _LONGEST_PDF_SIDE = 60_000_000, 14_000
_PAGE = """#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(sys.inputs.svg), format: "svg", width: float(sys.inputs.width) * 1pt)"""


def laid_out(game: Game, findings: list[Finding]) -> dict[Diagram, Layout]:
    return {diagram: lay_out(diagram) for diagram in _diagrams(game, findings)}


def svg_files(layouts: dict[Diagram, Layout]) -> dict[str, bytes]:
    return {f"map-{diagram.name}.svg": as_svg(diagram, layout).encode() for diagram, layout in layouts.items()}


def map_files(game: Game, graph: Graph, findings: list[Finding], format: str) -> dict[str, bytes]:
    if format in ("json", "graphml"):
        write = text_formats.as_node_link if format == "json" else text_formats.as_graphml
        parts = _graph_parts(game, graph, findings)
        return {f"map-{name}.{format}": write(part).encode() for name, part in parts.items()}
    if format == "dot":
        return {f"map-{each.name}.dot": text_formats.as_dot(each).encode() for each in _diagrams(game, findings)}
    if format == "mermaid":
        diagrams = (each for whole in _diagrams(game, findings) for each in (whole, *mermaid_parts(whole)))
        return {f"map-{diagram.name}.mmd": text_formats.as_mermaid(diagram).encode() for diagram in diagrams}
    svgs = svg_files(laid_out(game, findings))
    if format == "svg":
        return svgs
    return {name.removesuffix("svg") + format: _rendered(svg.decode(), format) for name, svg in svgs.items()}


def map_remarks(names: Iterable[str], format: str) -> list[str]:
    if format in ("svg", "png", "pdf") and not has_graphviz():
        return ["The layout is plain, since Graphviz wasn't found. Install Graphviz, or Storydeck's `maps` extra."]
    parts = Counter(name.partition("-part-")[0] for name in names if "-part-" in name)
    return [
        f"Mermaid refuses {name}.mmd, since it has over {MOST_ARROWS} arrows or {MOST_CHARACTERS:,} characters. "
        f"Use its {count} parts, from {name}-part-1.mmd on."
        for name, count in parts.items()
    ]


def _diagrams(game: Game, findings: list[Finding]) -> list[Diagram]:
    return [overview_diagram(game, findings), *(chapter_diagram(game, chapter, findings) for chapter in game.chapters)]


def _graph_parts(game: Game, graph: Graph, findings: list[Finding]) -> dict[str, Graph]:
    """The overview is the whole graph."""
    marked = graph.copy()
    for details in marked.nodes.values():
        details["faults"] = []
    for finding in findings:
        if finding.about and finding.severity is not Severity.NOTE:
            marked.nodes[finding.about.key]["faults"].append(finding.rule)
    parts = {"overview": marked}
    for chapter in game.chapters:
        part = parts[f"chapter-{chapter.number}"] = type(marked)(**marked.graph)
        part.add_nodes_from((card.key, marked.nodes[card.key]) for card in chapter.everything)
        part.add_edges_from([edge for edge in marked.edges(list(part), keys=True, data=True) if edge[1] in part])
    return parts


def _rendered(svg: str, format: str) -> bytes:
    import typst

    width, height = map(float, re.findall(r'(?:width|height)="(\d+)"', svg)[:2])
    shrink = min(1, _LONGEST_PDF_SIDE / max(width, height)) if format == "pdf" else 1
    made = typst.compile(
        _PAGE.encode(),
        format="png" if format == "png" else "pdf",
        ppi=72 * min(2, math.sqrt(_MOST_PIXELS / (width * height))),
        sys_inputs={"svg": svg, "width": str(width * shrink)},
        # The built-in fonts give the same picture everywhere, but have no East Asian or Indic letters.
        ignore_system_fonts=not re.search("[\u0600-\u1dff\u2e80-\U0010ffff]", svg),
        timestamp=0,
    )
    assert isinstance(made, bytes)
    return made
