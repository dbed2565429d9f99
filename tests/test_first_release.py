"""Files that release 1.0 took or wrote, with the answers that it gave."""

import json
import shutil
from hashlib import sha256

import yaml

import authoring
from tests.support.games import ROOT

STORED = ROOT / "tests" / "stored"
GAME = STORED / "game-format-1"


def test_its_names_and_phrases_still_mean_the_same(run):
    assert run("validate", GAME, "--strict").exit_code == 0
    state = json.loads(run("play", GAME, "--moves", "roll 6, choose 1", "--format", "json").stdout)
    assert (state["card"], state["inventory"], state["next"]) == ("back", ["all"], ["choose 1", "use all"])
    assert state["counters"] == {"count": 1, "d6": 1, "a-1": 1, "2d6": 1, "10": 1, "flag": 0}


def test_its_selector_picks_the_same_scenario_from_a_table_and_from_a_grid(run):
    for table in ("combined", "saved"):
        where = ("--table", table, "--room", "Carousel", "--omen", "Drum", "--played", 3)
        assert "Play scenario 1: Last Ride" in run("table", "pick", STORED / "selector-format-1", *where).stdout


def test_its_workbook_gives_the_same_game(tmp_path):
    authoring.import_story(STORED / "workbook-format-1.xlsx", tmp_path / "back")
    assert not authoring.diff(GAME, tmp_path / "back", plays=1).affects_players
    wordings = [yaml.safe_load((each / "game.yaml").read_bytes())["print"] for each in (GAME, tmp_path / "back")]
    assert wordings[0] == wordings[1]


def test_upgrading_reprints_no_card_that_reads_the_same(run, tmp_path):
    (tmp_path / "out").mkdir()
    shutil.copy(GAME / "print-record.json", tmp_path / "out" / ".storydeck-print")
    digest = sha256((GAME / "print-record.json").read_bytes()).hexdigest()
    manifest = {"format": 1, "files": {".storydeck-print": {"sha256": digest, "group": None}}}
    (tmp_path / "out" / ".storydeck-output").write_text(json.dumps(manifest))
    # A print writes the numbers file beside its game, and the stored one must stay as the release left it.
    game = shutil.copytree(GAME, tmp_path / "game")
    assert "1 card changed" in run("print", game, "-o", "out", "--changed").stdout
    # Its step now names the item that it discards.
    assert list(json.loads((tmp_path / "out" / ".storydeck-print").read_bytes())["batch"]) == ["card:back"]
