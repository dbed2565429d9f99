"""Decks, shared clues, offers and combinations on maps."""

import authoring
from authoring.render.maps.diagram import chapter_diagram
from tests.support.dunes import DUNES, DUNES_RULES


def diagram_of(folder, chapter=1):
    game = authoring.load(folder)
    return chapter_diagram(game, game.chapters[chapter - 1], [])


def test_each_piece_has_its_arrow(write):
    diagram = diagram_of(write(DUNES, game=DUNES_RULES))
    arrows = {(each.source.key, each.kind, each.target.key, *each.lines) for each in diagram.arrows}
    assert arrows >= {
        ("card:2", "deal", "deck:sand"),
        ("card:2", "deal", "deck:sand", "wrong guess"),
        ("deck:sand", "deal", "clue:41"),
        ("card:3", "draw", "clue:43"),
        ("clue:5", "offer", "card:3"),
        ("clue:11", "combine", "clue:31"),
        ("clue:20", "combine", "clue:31"),
    }
    shapes = {box.key: box.shape for box in diagram.boxes}
    assert (shapes["clue:43"], "clue:40" in shapes) == ("clue", False)


def test_a_deck_that_many_cards_deal_from_is_one_box(write):
    cards = [f"{{id: {n}, text: x, steps: [{{deal: d}}], choices: [{{text: y, to: {n + 1}}}]}}" for n in range(1, 41)]
    clues = [f"{{id: {n}, kind: story, deck: d, name: n, text: x}}" for n in range(1, 31)]
    chapter = f"cards: [{', '.join(cards)}, {{id: 41, text: x, ending: E}}]\nclues: [{', '.join(clues)}]"
    diagram = diagram_of(write(f"{chapter}\ndecks: {{d: {{name: Events}}}}"))
    assert (len(diagram.boxes), len(diagram.arrows)) == (42, 40)
    assert (diagram.boxes[0].tags[-1], diagram.boxes[-1].tags) == (
        "→ Events",
        ["deck of 30 cards", "dealt at 40 cards"],
    )


def test_a_chapter_leaves_out_the_shared_clues_that_it_never_reads(write):
    folder = write(
        DUNES.replace("ending: Inside", "goal: true"), "cards: [{id: 90, text: x, ending: E}]", game=DUNES_RULES
    )
    assert not {box.key for box in diagram_of(folder, 2).boxes} & {"clue:41", "clue:43", "deck:sand"}
