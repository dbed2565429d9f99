import re

import pytest
from pygls.workspace import PositionCodec

from authoring.base.spans import Source
from authoring.lsp.completion import completions
from authoring.lsp.positions import Positions
from authoring.lsp.snapshot import read_snapshot
from tests.support.games import FAIR, FAIR_RULES

CARDS, CLUES = ["1", "2", "3", "40"], ["ticket", "charm", "tonic", "1"]
COUNTERS = ["coins", "grit", "bout", "oath"]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("choices: [{text: Go, to: ", CARDS),
        ("choices:\n      - text: Go\n        to: '4", CARDS),
        ("title: 'See {card ", CARDS),
        ("art: |\n      You have {counter co", COUNTERS),
        ("art: |\n      Go\n      to: ", []),
        ("title: She has ", []),
        ("# to: ", []),
        ("steps:\n      - if: has 1 ", []),
        ("steps: [{draw: ", ["1"]),
        ("steps:\n      - if: oath and not has ", CLUES),
        ("steps: [{if: seen ", CARDS),
        ("steps: [{if: count ", ["item", "pack"]),
        ("steps: [{if: (", [*COUNTERS, "psychic", "level", "danger"]),
        ("steps: [{if: oath, then: [{unmark: ", ["oath"]),
        ("steps: [{add: {", COUNTERS),
        ("steps: [{add: {coins: 1, g", COUNTERS),
        ("steps: [{set: {coins: 1 + ", [*COUNTERS, "psychic", "level", "danger"]),
        ("steps:\n      - add:\n          co", COUNTERS),
        ("steps: [{do: ", ["wrestle"]),
        ("steps: [{discard: {any: ", ["item", "pack"]),
    ],
)
def test_completion_offers_what_fits(write, typed, offered):
    folder = write(FAIR, game=FAIR_RULES)
    before, mark, after = FAIR.partition("    text: Coconuts.\n")
    before += f"{mark}    {typed}"
    source = Source(folder / "chapter-1.yaml", "", f"{before}\n{after[after.index('  - {id: 40') :]}")
    snapshot = read_snapshot(folder / "game.yaml", {source.path: source.text})
    items = completions(snapshot.game, source, len(before), Positions(PositionCodec(), {}))
    assert [each.label for each in items] == offered


def test_a_line_cut_anywhere_costs_no_other_card(write):
    folder = write(FAIR, game=FAIR_RULES)
    whole = FAIR.replace("Sawdust.", '"Sawdust."').replace("Heavy.", '"Heavy."')
    lines = re.finditer(r"(?m)^ .*$", whole)
    for line in lines:
        owner = re.findall(r"id: (\w+)", whole[: line.end()])[-1]
        for cut in range(line.start() + 1, line.end(), 5):
            text = whole[:cut] + whole[line.end() :]
            snapshot = read_snapshot(folder / "game.yaml", {folder / "chapter-1.yaml": text})
            assert {*snapshot.game.cards, owner} >= set(CARDS), text
            assert (
                not snapshot.skipped or "id:" in line[0] or [each.rule for each in snapshot.findings] == ["syntax"]
            ), text


@pytest.mark.parametrize(("old", "new"), [("Sawdust.\n", "Sawdust.\nto: \n"), ("  - id: 2", " - id: 2")])
def test_a_wrong_indent_costs_no_other_card(write, old, new):
    folder = write(FAIR, game=FAIR_RULES)
    snapshot = read_snapshot(folder / "game.yaml", {folder / "chapter-1.yaml": FAIR.replace(old, new)})
    assert {*snapshot.game.cards, "2"} == set(CARDS)


def test_a_chapter_is_read_again_only_if_it_or_what_it_goes_by_has_changed(write):
    one = "cards: [{id: 1, text: a, choices: [{text: b, to: 2, if: count > 0}]}, {id: 2, text: c, goal: true}]"
    folder = write(one, "cards: [{id: 3, text: d, goal: true}]", game="counters: {count: {max: 3}}")
    main, second = folder / "game.yaml", folder / "chapter-2.yaml"
    first = read_snapshot(main, {})
    later = read_snapshot(main, {second: second.read_text().replace("id: 3", "id: 4")}, first)
    assert (later.game.chapters[0], list(later.game.cards)) == (first.game.chapters[0], ["1", "2", "4"])
    for old, new in (("count:", "gold:"), ("chapter-1.yaml, chapter-2.yaml", "chapter-2.yaml, chapter-1.yaml")):
        changed = read_snapshot(main, {main: main.read_text().replace(old, new)}, first)
        assert changed.game.cards["1"] is not first.game.cards["1"]


def test_faults_in_several_cards_are_all_passed(write):
    folder = write(FAIR, game=FAIR_RULES)
    text = FAIR.replace("to: 2}", "to: 2").replace("Coconuts.", "Coco: nuts: x").replace("Let in}", "[")
    snapshot = read_snapshot(folder / "game.yaml", {folder / "chapter-1.yaml": text})
    assert (list(snapshot.game.cards), [span.line for span in snapshot.skipped]) == (CARDS, [8, 15, 20])
