import json
import sys
import tomllib
from xml.etree import ElementTree

import networkx as nx
import pygraphviz
import pytest
from packaging.requirements import Requirement
from PIL import Image

import authoring
from authoring.render.maps.styles import BOXES
from bench.games import write_campaign
from tests.support.games import CELLAR, HOSTILE, ROOT
from tests.support.pdfs import text_of

SVG = "{http://www.w3.org/2000/svg}"
EVERY_EDGE = """
cards:
  - id: 1
    text: x
    steps: [{challenge: climbing, text: x, win: [{draw: 1}], lose: [{if: psychic > 2, then: [{goto: 2}]}]}]
    choices: [{text: a, to: 3, if: has 1}, {text: b, to: 3, if: otherwise}]
  - {id: 2, text: x, death: {psychic: -1}}
  - {id: 3, text: x, goal: true, returns: [{text: r, to: 1}]}
clues: [{id: 1, kind: item, name: Key, text: t}]
"""


def svg_texts(path):
    return [element.text for element in ElementTree.parse(path).iter(f"{SVG}text")]


def test_the_story_graph_has_typed_edges(write, tmp_path):
    authoring.graph(write(EVERY_EDGE, "cards: [{id: 4, text: x, ending: E}]"), tmp_path, format="json")
    graph = nx.node_link_graph(json.loads((tmp_path / "map-overview.json").read_text()), edges="edges")
    assert {(a, b, each["kind"], each["condition"], each["outcome"]) for a, b, each in graph.edges(data=True)} == {
        ("card:1", "clue:1", "draw", None, "win"),
        ("card:1", "card:2", "goto", "psychic > 2", "lose"),
        ("card:1", "card:3", "choice", "has 1", None),
        ("card:1", "card:3", "choice", "otherwise", None),
        ("card:2", "card:1", "death", None, None),
        ("card:3", "card:1", "return", None, None),
        ("card:3", "card:4", "next-chapter", None, None),
    }


def test_a_map_has_conditions_faults_and_a_legend(write, run, tmp_path):
    assert run("graph", write(CELLAR), "-o", "out").exit_code == 1
    assert {"if has 1", "soft-lock", "Crowbar", "start", "ending", "error"} <= set(
        svg_texts(tmp_path / "out/map-chapter-1.svg")
    )


def test_each_kind_of_box_has_a_shape_of_its_own():
    assert (
        len({style.dot for style in BOXES.values()}) == len({style.mermaid for style in BOXES.values()}) == len(BOXES)
    )


@pytest.mark.parametrize("title", ['<b>&amp;\\N"]', "a:b\\", HOSTILE])
def test_authors_text_stays_text_in_every_format(write, tmp_path, title):
    folder = write(f"chapter: {json.dumps(title)}\ncards: [{{id: 1, title: {json.dumps(title)}, text: x, goal: true}}]")
    maps = {
        format: authoring.graph(folder, tmp_path / "out", format=format).files[1]
        for format in authoring.api.MAP_FORMATS
    }
    assert svg_texts(maps["svg"])[0].startswith(f"Chapter 1: {title[:40]}")
    assert title[:15] in text_of(maps["pdf"])
    assert Image.open(maps["png"]).width > 600
    assert nx.read_graphml(maps["graphml"]).nodes["card:1"]["title"] == title
    assert "<" not in maps["mermaid"].read_text().replace("<br>", "")
    drawn = ElementTree.fromstring(pygraphviz.AGraph(str(maps["dot"])).draw(format="svg", prog="dot"))
    assert any(element.text.startswith(f"Chapter 1: {title[:15]}") for element in drawn.iter(f"{SVG}text"))


def test_maps_are_drawn_with_no_graphviz_at_all(write, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    monkeypatch.setenv("PATH", "")
    files = authoring.graph(write(EVERY_EDGE), tmp_path / "out").files
    boxes = [each.get("transform") for each in ElementTree.parse(files[1]).iter() if "box" in each.get("class", "")]
    assert len(set(boxes)) == 5


def test_a_long_chapter_has_every_card(tmp_path):
    files = authoring.graph(write_campaign(tmp_path / "game", 1, 150), tmp_path / "out").files
    assert {str(id) for id in range(1, 151)} <= set(svg_texts(files[1]))


@pytest.mark.parametrize(("cards", "ways"), [(60, 9), (300, 1)])
def test_a_map_that_mermaid_would_refuse_comes_in_parts_too(write, run, tmp_path, cards, ways):
    def card(id):
        choices = [{"text": "On", "to": (id + step) % cards + 1} for step in range(ways)]
        return {"id": id, "title": "&" * 36, "text": "x", "choices": choices}

    game = write(f"cards: {json.dumps([card(id) for id in range(1, cards + 1)])}")
    assert "Mermaid refuses map-chapter-1.mmd" in run("graph", game, "-o", "out", "--format", "mermaid").output
    parts = [path.read_text(encoding="utf-8") for path in (tmp_path / "out").glob("map-chapter-1-part-*.mmd")]
    assert all(part.count("-->") <= 500 and len(part) <= 50_000 for part in parts)
    assert sum(part.count("-->") for part in parts) == cards * ways
    assert not list((tmp_path / "out").glob("map-overview-*"))


def test_a_plain_layout_is_explained(write, tmp_path, monkeypatch):
    assert authoring.graph(write(CELLAR), tmp_path / "maps").remarks == []
    monkeypatch.setattr("authoring.render.maps.layout._run_graphviz", lambda dot: None)
    assert "`maps` extra" in authoring.graph(write(CELLAR), tmp_path / "maps").remarks[0]


def test_linux_needs_no_pygraphviz_which_has_no_wheel_for_musl():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    (needed,) = (each for each in map(Requirement, project["dependencies"]) if each.name == "pygraphviz")
    assert [needed.marker.evaluate({"sys_platform": each}) for each in ("linux", "darwin")] == [False, True]


def test_a_label_keeps_the_grouping_of_nested_conditions(write):
    steps = '[{if: psychic > 1, then: [{if: "(danger > 5)or(level > 0)", then: [{goto: 2}]}]}]'
    folder = write(f"cards: [{{id: 1, text: x, goal: true, steps: {steps}}}, {{id: 2, text: x, goal: true}}]")
    label = authoring.story_graph(folder).edges["card:1", "card:2", 0]["condition"]
    assert label == "psychic > 1 and ((danger > 5)or(level > 0))"
