"""How each kind of box and arrow looks, in every format. Shapes and dashes differ too, so that grey is enough."""

from typing import NamedTuple

from authoring.analysis.graph.links import LinkKind
from authoring.language.findings import Severity
from authoring.render.maps.diagram import Shape

INK = "#26303a"
FAULT_COLOURS = {Severity.ERROR: "#c62828", Severity.WARNING: "#a85d00"}


class BoxStyle(NamedTuple):
    label: str
    fill: str
    stroke: str
    text: str
    dot: str
    mermaid: str


class ArrowStyle(NamedTuple):
    label: str
    colour: str
    dashes: str
    width: float
    dot: str
    mermaid: str


BOXES: dict[Shape, BoxStyle] = {
    "start": BoxStyle("start", "#1f4e6b", "#1f4e6b", "#ffffff", "oval", "([{}])"),
    "card": BoxStyle("story card", "#ffffff", "#56626e", INK, "box", "({})"),
    "challenge": BoxStyle("challenge or roll", "#fde9d2", "#b3671b", INK, "hexagon", "{{{{{}}}}}"),
    "clue": BoxStyle("clue", "#efe9f8", "#7a62a8", INK, "note", "[/{}/]"),
    "deck": BoxStyle("deck", "#55428a", "#35275c", "#ffffff", "folder", "[({})]"),
    "death": BoxStyle("death", "#33302f", "#33302f", "#ffffff", "octagon", "[\\{}/]"),
    "goal": BoxStyle("goal", "#d9f0dc", "#236b3a", INK, "box3d", "[[{}]]"),
    "ending": BoxStyle("ending", "#fbe9a6", "#8a6a00", INK, "doubleoctagon", "((({})))"),
    "script": BoxStyle("routine or counter's end", "#eceff2", "#56626e", INK, "component", "[{}]"),
    "stub": BoxStyle("goes to that card", "#e2f3f4", "#0f7680", "#0b5961", "cds", ">{}]"),
    "missing": BoxStyle("missing card", "#ffffff", "#c62828", "#c62828", "diamond", "{{{}}}"),
}
ARROWS: dict[LinkKind, ArrowStyle] = {
    "choice": ArrowStyle("choice", "#46525e", "", 1.3, "solid", "-->"),
    "goto": ArrowStyle("sent on", "#46525e", "", 2.6, "bold", "==>"),
    "draw": ArrowStyle("draw a clue", "#7a62a8", "1 3.5", 1.6, "dotted", "-.->"),
    "gain": ArrowStyle("gain a clue", "#7a62a8", "5 3", 1.1, "dashed", "--o"),
    "deal": ArrowStyle("deal from a deck", "#55428a", "1 4.5", 2.6, "dotted,bold", "-.->"),
    "offer": ArrowStyle("a clue's offer", "#7a62a8", "", 1.8, "solid", "-->"),
    "combine": ArrowStyle("combine", "#a3336f", "9 2 2 2", 1.6, "dashed", "--o"),
    "end": ArrowStyle("game over", "#8a6a00", "", 1.8, "solid", "-->"),
    "death": ArrowStyle("after a death", "#8b8480", "7 3 1 3", 1.2, "dashed", "--x"),
    "return": ArrowStyle("Story Return", "#0f7680", "7 4", 2.2, "dashed,bold", "-.-o"),
    "next-chapter": ArrowStyle("next chapter", "#236b3a", "", 2.6, "bold", "==>"),
}
