from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

import authoring
from authoring.analysis.graph.graph import story_graph, story_returns
from authoring.render.maps.files import map_files
from tests.support.games import on_disk
from tests.support.wild_games import wild_games

GAME = """
counters:
  health: {max: 9, start: 5, label: Health, at_min: [{goto: 9}], at_max: [{end: Burst}]}
routines:
  search: {name: Search, steps: [{roll: 1d6, results: {1-3: [{do: fall}], otherwise: [{draw: 1}]}}]}
  fall: {steps: [{add: {health: -1d4}}]}
starter_kit: [{id: gin, name: Gin, use: [{add: {health: -1}}]}]
"""
CHAPTER = """
cards:
  - {id: 1, text: x, steps: [{do: search}], choices: [{text: a, to: 2, hidden: true}, {text: b, to: 3}]}
  - id: 2
    text: x
    steps: [{roll: 2d6, at_least: 7, tie: [{gain: 2}], win: [{add: {health: 1}}]}]
    choices: [{text: a, back: true}]
  - {id: 3, text: x, goal: true, returns: [{text: r, to: 2}]}
  - {id: 9, text: x, ending: Down}
clues:
  - {id: 1, kind: story, name: N, text: t}
  - {id: 2, kind: item, name: Key, text: t, steps: [{draw: 3}]}
  - {id: 3, kind: story, name: N, text: t}
"""


def map_texts(folder):
    game = authoring.load(folder)
    svg = map_files(game, story_graph(game), [], "svg")["map-chapter-1.svg"]
    return [each.text for each in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def test_edges_lead_through_routines_and_only_to_the_ends_that_a_change_can_reach(write):
    graph = authoring.story_graph(write(CHAPTER, game=GAME))
    flags = ("back", "hidden", "carried")
    assert {
        (a, b, edge["kind"], edge["outcome"], edge["via"], *(flag for flag in flags if edge[flag]))
        for a, b, edge in graph.edges(data=True)
    } == {
        ("card:1", "clue:1", "draw", "otherwise", "Search"),
        ("card:1", "card:9", "goto", None, "Health at 0"),
        ("card:1", "card:2", "choice", None, None, "hidden"),
        ("card:1", "card:3", "choice", None, None),
        ("card:2", "clue:2", "gain", "tie", None),
        ("card:2", "card:1", "choice", None, None, "back"),
        ("card:2", "card:3", "choice", None, None, "back"),
        ("card:3", "card:2", "return", None, None),
        ("clue:2", "clue:3", "draw", None, None),
        ("clue:gin", "card:9", "goto", None, "Health at 0", "carried"),
    }
    assert {key: ends for key, ends in graph.nodes(data="ends") if ends} == {"card:2": ["Burst"]}


def test_a_return_leads_to_a_gained_clue_but_not_to_what_reading_it_would_draw(write):
    game = authoring.load(write(CHAPTER, game=GAME))
    assert [clue.id for clue in story_returns(game, story_graph(game))[0].clues] == ["2"]


def test_the_map_names_rolls_routines_and_endings(write):
    words = " ".join(map_texts(write(CHAPTER, game=GAME)))
    for expected in ("Search: other rolls", "Health at 9: win", "Burst", "can go back", "hidden", "when used", "2d6"):
        assert expected in words


@pytest.mark.parametrize(("count", "arrows"), [(6, 6), (7, 1)])
def test_an_end_that_many_cards_set_off_is_drawn_once(write, count, arrows):
    cards = [f"{{id: {id}, text: x, steps: [{{add: {{hp: -1}}}}], goal: true}}" for id in range(1, count + 1)]
    folder = write(f"cards: [{', '.join(cards)}]", game="counters: {hp: {max: 3, start: 3, at_min: [{end: Dead}]}}")
    assert map_texts(folder).count("hp at 0") == arrows


@settings(max_examples=15)
@given(wild_games(mechanics=True, claims=True))
def test_any_game_with_mechanics_has_maps(wild):
    with on_disk(wild) as folder:
        game = authoring.load(folder)
        for format in ("svg", "dot", "mermaid", "graphml", "json"):
            files = map_files(game, story_graph(game), [], format)
            assert len(files) == len(game.chapters) + 1
            assert b">missing card<" not in b"".join(files.values())
