"""Two-way charts: their grids, and their play and proof against the plain checker."""

import itertools
import random
from contextlib import suppress

import pytest

import authoring
from authoring.edit.meaning import Meaning
from authoring.engine.compile import compiled_size
from authoring.render.web.playable import playable_page
from tests.support import plain_checker
from tests.support.agreement import assert_agrees
from tests.support.brawl import BRAWL, BRAWL_RULES
from tests.support.games import THOROUGH, machine_of, on_disk, only, played
from tests.support.wild_games import wild_game

RULES = "counters: {odds: {min: -5, max: 5, start: -1}, hit: {max: 9, label: Hit}, hurt: {max: 9, label: Hurt}}"
GRID = "roll <=-2 -1..1 2+\n1-2 0/3 1/2 2/1\n3-6 1/1 K/0 4/0"


@pytest.fixture
def chart(write):
    def chart(grid=GRID, down="1d6"):
        lines = "".join(f"          {line}\n" for line in grid.splitlines())
        step = f"      - down: {down}\n        across: odds\n        sets: [hit, hurt]\n        symbols: {{K: 9}}\n"
        return write(
            f"cards:\n  - id: 1\n    text: x\n    goal: true\n    steps:\n{step}        chart: |\n{lines}", game=RULES
        )

    return chart


@pytest.mark.parametrize(
    "grid",
    [
        GRID,
        "| The die | ≤ −2 | −1 to +1 | 2 or more |\n|---|:-:|---|---|\n"
        "| 1–2 | 0 / 3 | 1 / 2 | 2 / 1 |\n| 3–6 | 1/1 | K/0 | 4/0 |",
        "d6\t-2 or less\t-1/+1\t>=2\n\n1-2\t0/3\t1/2\t2/1\n3..6\t1/1\tK/0\t4/0",
        "2+ -1-1 <=-2\n3-6 4/0 K/0 1/1\n1-2 2/1 1/2 0/3",
    ],
)
def test_a_grid_may_be_typed_or_pasted(chart, grid):
    folder = chart(grid)
    assert authoring.validate(folder).findings == []
    found = [played(folder, f"roll {n}")["counters"] for n in (2, 3)]
    assert [(each["hit"], each["hurt"]) for each in found] == [(1, 2), (9, 0)]


@pytest.mark.parametrize(
    ("old", "new", "rule", "message", "written"),
    [
        (" 2/1", "", "bad-chart", "The row `1-2` has 2 cells, for 3 columns", "1-2 0/3 1/2"),
        ("2/1", "2", "bad-chart", "has 1 value, for 2 counters", "2"),
        ("K/0", "Q/0", "bad-chart", "`Q` is no number", "Q/0"),
        ("3-6", "3ish", "bad-chart", "isn't a heading", "3ish"),
        ("3-6", "6-3", "bad-chart", "runs backward", "6-3"),
        ("\n", " ", "bad-chart", "has no rows", None),
        ("3-6", "2-6", "overlapping-results", "The rows `1-2` and `2-6` both hold 2", "2-6"),
        ("-1..1", "<=1", "overlapping-results", "both hold -2", "<=1"),
        ("2+", "4+", "chart-gap", "no column for 2 to 3", "4+"),
        ("3-6", "3-5", "dead-end", "`1d6` can come to 6, and the chart has no row", "1d6"),
        ("<=-2 -1..1 2+", "0 1 2+", "dead-end", "`odds` can come to -1, and the chart has no column", "odds"),
    ],
)
def test_faults(chart, old, new, rule, message, written):
    findings = authoring.validate(chart(GRID.replace(old, new))).findings
    (finding,) = (each for each in findings if each.rule == rule)
    assert message in finding.message and written in (None, finding.span.written)


def test_a_huge_chart_is_refused(chart):
    assert only(chart("1\n" + "".join(f"{n} 0/0\n" for n in range(300)))).rule == "limit"


def test_a_grid_whose_headings_are_set_in_gets_advice(chart):
    assert "corner" in only(chart(GRID.replace("roll", "    "))).fix


def test_the_simulated_players_get_through(write, run):
    assert "100%" in run("playtest", write(BRAWL, game=BRAWL_RULES), "--player", "careful").stdout


def test_the_terminal_tells_the_cell(chart, run):
    shown = " ".join(run("play", chart(), input="2\nquit").stdout.split())
    assert "The row depends on 1d6. The column depends on -1 (Odds)." in shown
    assert "Roll 1–2, odds −1 to 1: set Hit to 1, then set Hurt to 2." in shown


def verdict_if_small(wild, game):
    with suppress(authoring.FaultsError, plain_checker.TooManyStates):
        return plain_checker.check(*wild, limit=300) if compiled_size(game) <= 400 else None


def test_wild_games_with_charts_and_prose_are_exact(tmp_path):
    compared = charts = 0
    for seed in itertools.count():
        wild = wild_game(random.Random(seed), words=True)
        if "'chart'" not in repr(wild):
            continue
        with on_disk(wild) as folder:
            game = authoring.load(folder)
            if not (verdict := verdict_if_small(wild, game)):
                continue
            assert_agrees(authoring.validate(folder), verdict)
            assert playable_page(machine_of(folder).program)
            authoring.export(folder, book := tmp_path / f"{seed}.csv")
            authoring.import_story(book, tmp_path / str(seed))
            back = authoring.load(tmp_path / str(seed))
            assert Meaning(back).of(back) == Meaning(game).of(game)
            compared += 1
            charts += any(event == "found a cell" for event, _ in verdict.rules.events)
        if compared == (40 if THOROUGH else 4):
            break
    assert charts > 1
