"""Heroes, decks, offers, combinations and guesses in `play`."""

import json

import pytest

from tests.support.dunes import DUNES, DUNES_RULES, MOVES, MOVES_REVISED, REVISED, RULES_REVISED

VIPER = ["1, 2", "1", "viper"]


@pytest.fixture
def dunes(write, run):
    folder = write(DUNES, game=DUNES_RULES)
    return lambda *lines, seed=1: " ".join(run("play", folder, "--seed", seed, input="\n".join(lines)).stdout.split())


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ([], "The dunes begin here. Your party: Choose 1 or 2 heroes. 1. Ines Roca Knows the wells. Nerve 2"),
        (["pia, ines roca", "moves"], "> party ines pia"),
        (["3 2", "moves"], "> party omar pia"),
        (["Ines Roca and 3", "moves"], "> party ines pia"),
        (["2 & 3", "moves"], "> party omar pia"),
        (["1 2 3"], "> Choose 1 or 2 heroes."),
        (["1, Zed"], "There is no hero Zed. Type their numbers or names"),
        (["1 2"], "Ines Roca (active) Nerve 2 Water 1 Omar Nerve 0 Water 1 Sands (Cards left: 3)"),
        (["1"], "Date ×2"),
        (["1", "use date"], "You give up: Date (1 left)"),
        (["1"], "2. Chart: Find the well 3. [closed] Chart: Count the days"),
        (["1", "2"], "The well."),
        (["1", "20 + 11"], "→ Combine Old lens and Tube"),
        (["1", "combine tube old lens"], "You keep: Spyglass"),
        (["1", "combine 31"], "You keep: Spyglass"),
        (["1", "go 31"], "You keep: Spyglass"),
        (["1", "chart + tube"], "Chart and Tube don’t make anything."),
        (["1", "11 + 11"], "Choose two different clues that you have."),
        (["1", "combine 25"], "25 leads nowhere from here."),
        (["1", "1"], "Sands Cards left: 3 Enter: Draw the top card."),
        (["1", "1", "40"], "Nothing stirs."),
        (["1", "1", "storm"], "storm isn’t among the cards left in this deck."),
        (VIPER, "Choose a hero: Who is in front? 1. Ines Roca (Nerve 2 · Water 1) 2. Omar"),
        ([*VIPER, "Ines Roca"], "Win if 1d6 + 2 × 2 (Ines Roca’s Nerve) is at least 6."),
        ([*VIPER, "2"], "Omar (active)"),
        ([*VIPER, "2", "1"], "Omar’s Water: 1 → 0 Omar’s Water can go no lower. Omar leaves the party."),
        ([*VIPER, "2", "1"], "Omar (has left the party)"),
        (["2", "1", "viper", "1", "1"], "1. Ending: Parched"),
        (["1 2", "1", "calm", "go 76"], "That guess is wrong. Sands: Storm goes into the deck."),
        (["1 2", "1", "calm", "go 76", "storm"], "Omar’s turn Omar’s Nerve: 0 → 1"),
        (["1", "1", "calm", "go 77"], "Shade."),
        (["1", "1", "calm", "go 9", "storm", "go 9", "calm", "go 9", "storm", "guess", "storm"], "Days 4"),
    ],
)
def test_what_is_shown(dunes, typed, shown):
    assert shown in dunes(*typed).replace("`", "")


def test_nothing_says_which_clues_combine(dunes):
    said = dunes("1", "items", "help", "frobnicate").replace("combine 11 20", "", 1).replace("11 + 20", "", 1)
    assert "isn't legal" in said or "isn’t legal" in said
    assert "combine 11 20" not in said and "Combine Old lens" not in said


def test_a_deck_that_has_run_out_says_so(write, run):
    folder = write("cards: [{id: 1, text: x, steps: [{deal: d}, {deal: d}], ending: E}]", game=ONE_CARD)
    assert "Omens: there is no card left to draw." in run("play", folder, input="\n").stdout


ONE_CARD = "decks: {d: {name: Omens}}\nclues: [{id: 1, kind: story, deck: d, name: Crow, text: x}]"


def test_the_seed_fixes_a_deal_through_undo(dunes):
    dealt = set()
    for seed in range(8):
        said = dunes("1", "1", "", "undo", "", "quit", seed=seed)
        dealt.add((said.count("Nothing stirs."), said.count("It strikes.")))
    assert dealt == {(2, 0), (0, 2)}


@pytest.mark.parametrize("reworded", [False, True])
def test_a_save_follows_heroes_clues_and_offers(write, run, tmp_path, reworded):
    save, folder = tmp_path / "save.json", write(DUNES, game=DUNES_RULES)
    run("play", folder, "--moves", MOVES, "--save", save, input="")
    if reworded:
        write(DUNES.replace("Count the days", "Tally").replace(": 5", ": 6"), game=DUNES_RULES.replace("Omar", "O"))
    else:
        write(REVISED, game=RULES_REVISED)
    run("play", folder, "--resume", save, "--save", tmp_path / "new.json", input="")
    expected = MOVES.replace("offer 5", "offer 6") if reworded else MOVES_REVISED
    assert ", ".join(json.loads((tmp_path / "new.json").read_text())["moves"]) == expected


@pytest.mark.parametrize(("choice", "last"), [("1", "You win"), ("2", "The End")])
def test_a_win_is_told(write, run, choice, last):
    choices = "[{text: a, steps: [{end: Home}]}, {text: b, steps: [{end: Lost}]}]"
    folder = write(f"cards: [{{id: 1, text: x, choices: {choices}}}]", game="wins: [Home]")
    shown = run("play", folder, input=f"{choice}\n1\n").stdout
    assert (shown.splitlines()[-2], "You win." in shown) == (last, False)
