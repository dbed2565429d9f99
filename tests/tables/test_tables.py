import itertools
import json
import random
import tracemalloc
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest
import xlsxwriter
import yaml
from hypothesis import given
from hypothesis import strategies as st

import authoring
from authoring.tables.check import load_selector
from authoring.tables.even import most_even
from authoring.tables.generate import generate
from authoring.tables.grid import looks_like_a_date
from authoring.tables.odds import start_odds
from authoring.tables.plan import plan
from tests.support.games import ROOT, THOROUGH, only
from tests.support.pdfs import page_sizes, text_of

MUSEUM = ROOT / "decks" / "closing-time"
HEAD = """\
selector: Test
omens: [Owl, Coin]
rooms: [Barn, "Cook's Room"]
scenarios:
  - {id: 1, title: One, set: old}
  - {id: 2, title: Two, set: old, omens: [Coin]}
  - {id: 3, title: Three, set: new, not_rooms: [Barn]}
tables:
  - name: all
"""
RIGHT = {
    ("Barn", "Owl"): ["1"],
    ("Barn", "Coin"): ["2", "1"],
    ("Cook's Room", "Owl"): ["3"],
    ("Cook's Room", "Coin"): ["1"],
}


@pytest.fixture
def selector(tmp_path):
    def selector(cells="{Barn: [1, [2, 1]], Cook's Room: [3, 1]}", more=""):
        (tmp_path / "selector.yaml").write_text(f"{HEAD}    cells: {cells}\n{more}", encoding="utf-8")
        return tmp_path / "selector.yaml"

    return selector


def faults(path):
    return [(each.rule, each.scenario, each.room, each.omen) for each in authoring.validate(path).findings]


def cells_of(path):
    assert faults(path) == []
    return {cell: [entry.value for entry in entries] for cell, entries in load_selector(path).tables[0].cells.items()}


@pytest.mark.parametrize(
    ("cells", "more", "expected"),
    [
        ("{Barn: [1, 2], Cook's Room: [3]}", "", [("table-gap", None, "Cook's Room", "Coin")]),
        ("{Barn: [1, 2, 1], Cook's Room: [3, 1]}", "", [("table-gap", None, "Barn", None)]),
        ("{Cook's Room: [3, 2]}", "", [("table-missing", "1", None, None), ("table-gap", None, "Barn", None)]),
        ("{Bran: [1, 2], Cook's Room: [3, 1]}", "", [("table-unknown", None, "Bran", None)]),
        ("{Barn: [9, 2], Cook's Room: [3, 1]}", "", [("table-unknown", "9", "Barn", "Owl")]),
        ("{Barn: [1, 2], Cook's Room: [3, 1]}", "    sets: [old]", [("table-unknown", "3", "Cook's Room", "Owl")]),
        ("{Barn: [1, 2], Cook's Room: [3, 1]}", "    appears: {max: 1}", [("table-frequency", "1", None, None)]),
        ("{Barn: [[1, 3], 2], Cook's Room: [3, 1]}", "", [("table-requirement", "3", "Barn", "Owl")]),
        ("{Barn: [[1, 1], 2], Cook's Room: [3, 1]}", "", [("table-fallback", "1", "Barn", "Owl")]),
    ],
)  # fmt: skip
def test_each_fault_of_a_table(selector, cells, more, expected):
    assert faults(selector(cells, more)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Room,Owl,Coin\nBarn,1,2/1\nCook's Room,3,1\n",
        (
            "\ufeffOur table, final;;\r\n\r\n"
            " ; COIN ; owl \r\n;;\r\ncook’s  room; 1,0 ;3.0\r\nBARN;2 / 1;1\r\n"
            "Made in May\r\n"
        ),
        'sep=|\n||Owl|Coin\n|"Barn"|1|2/1\n|Cook\'s Room|3|01',
        "Coin,Room,Owl,Remarks\n2/1,Barn,1.00E+00,check this\n1,Cook's Room,3\n",
        "Owl\tCoin\nBarn\t1\t2/1\t\t\nCook's Room\t3\t1\n",
    ],
)
def test_a_grid_reads_the_same_however_a_spreadsheet_saved_it(selector, tmp_path, text):
    (tmp_path / "grid.csv").write_bytes(text.encode())
    assert cells_of(selector("grid.csv")) == cells_of(selector()) == RIGHT


def test_a_cell_is_blamed_at_its_place_in_csv_and_xlsx(selector, tmp_path):
    def workbook(last):
        with xlsxwriter.Workbook(tmp_path / "grid.xlsx") as book:
            book.add_worksheet("Notes").write(0, 0, "Hello")
            sheet = book.add_worksheet()
            for row, values in enumerate(
                [["Title"], [], ["", "Owl", "Coin"], ["Barn", 1.0, "2/1"], ["Cook's Room", 3, last]]
            ):
                sheet.write_row(row, 1, values)
        return selector("grid.xlsx")

    assert cells_of(workbook(1)) == RIGHT
    assert (only(workbook(8)).file, only(workbook(8)).line, only(workbook(8)).column) == ("grid.xlsx", 5, 4)
    (tmp_path / "grid.csv").write_text("Room,Owl,Coin\nBarn,1,2\nCook's Room,3,2-Jan\n")
    finding = only(selector("grid.csv"))
    assert (finding.file, finding.line, finding.column, "date" in finding.fix) == ("grid.csv", 3, 15, True)
    assert authoring.validate(tmp_path / "grid.csv").title == "Test"


def test_a_workbook_that_is_broken_or_vast_is_refused(selector, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "grid.xlsx") as book:
        book.add_worksheet().write("XFD1048576", 1)
    assert only(selector("grid.xlsx")).rule == "limit"
    (tmp_path / "grid.xlsx").write_bytes((tmp_path / "grid.xlsx").read_bytes()[:900])
    assert only(selector("grid.xlsx")).rule == "syntax"


@given(st.lists(st.lists(st.integers(0, 4), min_size=1, max_size=3, unique=True), min_size=1, max_size=7))
def test_no_assignment_is_more_even(candidates):
    def squares(chosen):
        return sum(count**2 for count in Counter(chosen).values())

    chosen = most_even(np.array([[each in row for each in range(5)] for row in candidates]), random.Random(1))
    assert all(each in fitting for each, fitting in zip(chosen, candidates, strict=True))
    assert squares(chosen) == min(map(squares, itertools.product(*candidates)))


@pytest.mark.parametrize("seed", range(30))
def test_a_larger_assignment_is_as_even_as_a_least_cost_flow(seed):
    dice = random.Random(seed)
    rows = [{int(dice.triangular(0, 20, 0)) for _ in range(dice.randint(1, 3))} for _ in range(70)]
    flow = nx.MultiDiGraph()
    flow.add_node("all", demand=len(rows))
    for cell, row in enumerate(rows):
        flow.add_node(f"cell {cell}", demand=-1)
        for each in row:
            flow.add_edge(f"cell {cell}", each)
            flow.add_edge(each, "all", capacity=1, weight=2 * flow.in_degree(each) - 1)
    chosen = most_even(np.array([[each in row for each in range(20)] for row in rows]), dice)
    assert all(each in row for each, row in zip(chosen, rows, strict=True))
    assert sum(count**2 for count in Counter(chosen).values()) == nx.min_cost_flow_cost(flow)


@pytest.mark.skipif(not THOROUGH, reason="Tracing memory is slow. STORYDECK_THOROUGH=1 runs it")
def test_the_largest_table_is_generated_in_little_memory(tmp_path):
    names = {key: [f"{key} {number}" for number in range(100)] for key in ("omens", "rooms")}
    scenarios = [{"id": id, "title": "t"} for id in range(1, 2001)]
    (tmp_path / "large.json").write_text(json.dumps({"selector": "Large", **names, "scenarios": scenarios}))
    large = load_selector(tmp_path / "large.json")
    tracemalloc.start()
    try:
        table = generate(large, large.in_sets(None), fallback=False, seed=1)
        assert tracemalloc.get_traced_memory()[1] < 100_000_000
    finally:
        tracemalloc.stop()
    assert set(Counter(first for row in table.cells.values() for (first,) in row).values()) == {5}


@pytest.mark.parametrize("rooms", [["Barn"], ["Barn", "Cook's Room"]])
def test_the_omen_set_aside_is_the_only_one_drawn_where_it_starts(selector, rooms):
    loaded = load_selector(selector())
    steps = " ".join(plan(loaded, replace(loaded.scenarios["2"], rooms=rooms), []).steps)
    assert "don't draw from the stack: take Coin instead" in steps
    assert "is drawn" not in steps
    assert "omen is drawn" in " ".join(plan(loaded, replace(loaded.scenarios["1"], rooms=rooms), []).steps)


def generated(run, *options):
    return json.loads(run("table", "generate", MUSEUM, "--format", "json", *options).stdout)


def test_a_combined_table_is_even_spread_and_seeded(run):
    rows = generated(run)["cells"].values()
    assert Counter(Counter(cell[0] for row in rows for cell in row).values()) == {2: 41, 3: 29}
    scenarios = load_selector(MUSEUM / "selector.yaml").scenarios
    for line in (*rows, *zip(*rows, strict=True)):
        repeated = [scenarios[id] for id, count in Counter(cell[0] for cell in line).items() if count > 1]
        assert all(each.rooms or each.omens for each in repeated)
    assert generated(run) == generated(run) != generated(run, "--seed", 1)


def test_fallbacks_are_even_too_and_rare_scenarios_are_explained(run):
    table = generated(run, "--sets", "custom", "--fallback")
    cells = [cell for row in table["cells"].values() for cell in row]
    seconds = Counter(second for first, second in cells if first != second)
    assert seconds.total() == 169
    assert max(seconds.values()) - min(seconds[id] for id in ["51", "52", "53", "54", "55", "56"]) <= 1
    assert "Scenario 67 comes first in 2 cells, where 8 would be even: it fits only 2 cells" in table["rare"][0]


def test_generated_tables_read_back(selector, run, tmp_path):
    (tmp_path / "grid.csv").write_text(
        run("table", "generate", selector("not-yet.csv"), "--fallback", "--format", "csv").stdout
    )
    inline = yaml.safe_load(run("table", "generate", selector(), "--fallback").stdout)["cells"]
    assert cells_of(selector("grid.csv")) == cells_of(selector(json.dumps(inline)))


def test_an_impossible_request_names_its_cause(selector, run):
    result = run("table", "generate", selector(), "--sets", "new")
    assert (result.exit_code, "No scenario fits the cell for Owl in Barn" in result.stderr) == (1, True)
    assert "Did you mean `new`?" in run("table", "generate", selector(), "--sets", "nwe").stderr


@pytest.mark.parametrize(("played", "scenario"), [("", "2"), ("2", "1"), ("1, 02", None)])
def test_pick_skips_what_was_played(selector, run, played, scenario):
    result = run(
        "table",
        "pick",
        selector(),
        "--table",
        "all",
        "--room",
        "barn",
        "--omen",
        "Coin",
        "--played",
        played,
        "--format",
        "json",
    )
    assert json.loads(result.stdout)["scenario"] == scenario


OTHERS = ["Armoury", "Coin Cabinet", "Reading Room", "Vault", "Waxworks", "Portrait Hall"]


@pytest.mark.parametrize(
    ("scenario", "found", "action"),
    [
        (1, [], None),
        (57, ["Vault"], "roll"),
        (63, ["Vault"], "no-roll"),
        (63, ["Boiler Room"], "start"),
        (66, ["Waxworks"], "no-roll"),
        (66, ["Waxworks", "Portrait Hall"], "start"),
        (65, ["Aviary", "Glasshouse", "Map Room"], "no-roll"),
        (65, [*OTHERS[:5], "Aviary"], "no-roll"),
        (65, ["Map Room", *OTHERS[:2], "Aviary"], "start"),
        (65, [*OTHERS, "Aviary"], "start"),
        (69, ["Aviary"], "no-roll"),
        (68, [*OTHERS, "Boiler Room", "Cloakroom", "Map Room"], "roll"),
        (68, [*OTHERS, "Boiler Room", "Cloakroom", "Map Room", "Fossil Hall"], "start"),
    ],
)
def test_what_to_do_in_this_room(run, scenario, found, action):
    answer = json.loads(
        run("table", "plan", MUSEUM, "--scenario", scenario, "--found", ",".join(found), "--format", "json").stdout
    )
    assert (answer["action"], answer["set_aside"]) == (action, ["Comet"] * (scenario == 57))


def test_the_standard_odds(run):
    odds = json.loads(run("table", "odds", MUSEUM, "--format", "json").stdout)
    assert (odds["starts_at"][0], len(odds["starts_at"]), odds["never"], odds["mean"], odds["warnings"]) == (
        "1/729",
        13,
        "0",
        6.029,
        [],
    )
    assert set(odds["tables"]["combined"].values()) == {"2/169", "3/169"}
    assert "very early" in run("table", "odds", MUSEUM, "--scenario", 63).stdout


@pytest.mark.parametrize("id", ["1", "58", "63", "65", "66", "68"])
@pytest.mark.parametrize("roll", [{}, {"dice": None, "at_least": 9}])
def test_exact_odds_agree_with_playing_the_plan(id, roll):
    selector, dice, games = load_selector(MUSEUM / "selector.yaml"), random.Random(1), 1500
    selector.roll = selector.roll._replace(**roll)
    selector.omens = selector.omens[:9]

    def starts_at():
        rooms = dice.sample(selector.rooms, 9)
        for omen in range(1, 10):
            action = plan(selector, selector.scenarios[id], rooms[:omen]).action
            total = sum(dice.choices((0, 1, 2), k=omen if roll else 6))
            if action == "start" or (action == "roll" and (total >= 9 if roll else total < omen)):
                return omen
        return None

    seen, odds = Counter(starts_at() for _ in range(games)), start_odds(selector, selector.scenarios[id])
    for omen, chance in (*enumerate(odds.starts_at, 1), (None, odds.never)):
        assert abs(Fraction(seen[omen], games) - chance) <= 4 * (chance * (1 - chance) / games) ** 0.5 + 0.001


def test_the_sample_builds_a_page_for_each_table(run, tmp_path):
    assert run("build", MUSEUM, "-o", "out", "--strict").exit_code == 0
    assert page_sizes(tmp_path / "out/tables.pdf")[:4] == [(297, 210)] * 3 + [(210, 297)]
    text = text_of(tmp_path / "out/tables.pdf")
    assert all(part in text for part in ("Minimum requirements", "Perihelion", "set Comet aside", "any but Vault"))


def test_a_date_is_known_as_other_countries_write_it():
    cells = ["03.01.2026", "3-1-26", "01. Mär", "3-janv.", "12", "1.10", "3/1", "cellar"]
    assert list(map(looks_like_a_date, cells)) == [True] * 4 + [False] * 4


def test_tables_take_their_own_theme_or_the_games(write, run, tmp_path):
    folder = write("cards: [{id: 1, text: x, goal: true}]", game="print: {theme: pulp}")
    selector = "selector: Fair\nomens: [Drum]\nrooms: [Barn]\nscenarios: [{id: 1, title: Ride}]\n"
    for look, font in (("", b"Anton"), ("print: {theme: modern}", b"Barlow")):
        (folder / "fair.yaml").write_text(selector + look)
        run("print", folder / "fair.yaml", "-o", "out")
        assert font in (tmp_path / "out/tables.pdf").read_bytes()
    (folder / "fair.yaml").write_text(selector + "print: {theme: plup}")
    assert "Did you mean `pulp`" in run("validate", folder / "fair.yaml", "--print").output
