"""Diagrams as DOT and Mermaid, and the story graph as GraphML and JSON, for other programs to work with."""

import json
import re
from io import BytesIO

import graphviz
import networkx as nx

from authoring.analysis.graph.graph import Graph
from authoring.base.words import printable
from authoring.language.findings import Severity
from authoring.render.maps.diagram import Arrow, Box, Diagram
from authoring.render.maps.metrics import lines_of
from authoring.render.maps.styles import ARROWS, BOXES, FAULT_COLOURS

_MERMAID_MARKUP = re.compile(r"[^\w ,.'?!·…=-]|_")


def _legend(diagram: Diagram) -> list[Box]:
    shapes = {box.shape for box in diagram.boxes}
    return [Box("", shape, style.label) for shape, style in BOXES.items() if shape in shapes]


def _arrow_lines(arrow: Arrow) -> list[str]:
    """These formats have few kinds of line and no legend for them, so the rarer arrows say what they are."""
    return [arrow.kind, *arrow.lines] if arrow.kind in ("return", "offer", "combine") else arrow.lines


def as_dot(diagram: Diagram) -> str:
    def label(lines: list[str]) -> str:
        # Graphviz reads backslashes and entities in a label.
        return str(graphviz.nohtml("\\n".join(line.replace("\\", "\\\\").replace("&", "&amp;") for line in lines)))

    def add(graph: graphviz.Digraph, name: str, box: Box) -> None:
        style = BOXES[box.shape]
        stroke = {"color": FAULT_COLOURS[box.severity], "penwidth": "3"} if box.severity else {"color": style.stroke}
        text = label([line.text for line in lines_of(box)])
        graph.node(name, text, shape=style.dot, fillcolor=style.fill, fontcolor=style.text, **stroke)

    dot = graphviz.Digraph(graph_attr={"label": label([diagram.title]), "labelloc": "t"}, node_attr={"style": "filled"})
    names = {box: f"n{number}" for number, box in enumerate(diagram.boxes)}
    for box, name in names.items():
        add(dot, name, box)
    for arrow in diagram.arrows:
        style = ARROWS[arrow.kind]
        colour = FAULT_COLOURS[Severity.ERROR] if arrow.faulty else style.colour
        text = label(_arrow_lines(arrow))
        dot.edge(names[arrow.source], names[arrow.target], text or None, color=colour, style=style.dot)
    with dot.subgraph(name="cluster_legend", graph_attr={"label": "Legend"}) as legend:
        entries = _legend(diagram)
        for number, box in enumerate(entries):
            add(legend, f"legend{number}", box)
            if number:
                legend.edge(f"legend{number - 1}", f"legend{number}", style="invis")
    return str(dot.source)


def as_mermaid(diagram: Diagram) -> str:
    def label(lines: list[str]) -> str:
        escaped = (_MERMAID_MARKUP.sub(lambda found: f"#{ord(found[0])};", line) for line in lines)
        return '"' + "<br>".join(escaped) + '"'

    def node(name: str, box: Box) -> str:
        text = label([line.text for line in lines_of(box)])
        return f"  {name}{BOXES[box.shape].mermaid.format(text)}:::is_{box.shape}"

    names = {box: f"n{number}" for number, box in enumerate(diagram.boxes)}
    lines = ["flowchart TD", *(node(name, box) for box, name in names.items())]
    for arrow in diagram.arrows:
        text = _arrow_lines(arrow)
        link = ARROWS[arrow.kind].mermaid + (f"|{label(text)}|" if text else "")
        lines.append(f"  {names[arrow.source]} {link} {names[arrow.target]}")
    legend = _legend(diagram)
    lines += ["  subgraph Legend", *("  " + node(f"legend{number}", box) for number, box in enumerate(legend)), "  end"]
    for box in legend:
        style = BOXES[box.shape]
        lines.append(f"  classDef is_{box.shape} fill:{style.fill},stroke:{style.stroke},color:{style.text}")
    for box, name in names.items():
        if box.severity:
            lines.append(f"  style {name} stroke:{FAULT_COLOURS[box.severity]},stroke-width:4px")
    return "\n".join(lines) + "\n"


def as_node_link(graph: Graph) -> str:
    return json.dumps({"format": 1} | nx.node_link_data(graph, edges="edges"), indent=1) + "\n"


def as_graphml(graph: Graph) -> str:
    """GraphML has neither null nor lists."""
    flat = graph.copy()
    for details in (flat.graph, *flat.nodes.values(), *flat.edges.values()):
        for key, value in list(details.items()):
            if value is None:
                del details[key]
            elif isinstance(value, str | list):
                details[key] = printable(value if isinstance(value, str) else " ".join(value))
    written = BytesIO()
    nx.write_graphml_xml(flat, written, named_key_ids=True)
    return written.getvalue().decode()
