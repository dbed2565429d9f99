import random

import pytest

from tests.support.games import CELLAR, FAIR, FAIR_RULES


@pytest.fixture
def fair(write, run):
    folder = write(FAIR, game=FAIR_RULES)
    return lambda *lines, seed=1: " ".join(run("play", folder, "--seed", seed, input="\n".join(lines)).stdout.split())


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ([], "You have 5 coins."),
        ([], "Coins 5 Grit 2 You have: Ticket (pack), Charm, Tonic (pack) pack: 2 of 2"),
        ([], "1. Step into the ring"),
        (["40"], "→ Whisper the word"),
        (["go 40"], "Behind the tents."),
        (["41"], "41 leads nowhere from here."),
        (["go 2"], "2 leads nowhere from here."),
        (["1"], "Wrestle: The smith, Heft 6"),
        (["1"], "Falls left: 0 → 1"),
        (["1"], "Falls left 1 You have"),
        (["1"], "Win if 2d6 + 2 (Grit) is more than 1d4 + 6 (Heft). Enter: Roll 2d6."),
        (["1", "7"], "Enter: Roll 1d4 for the other side."),
        (["1", "7", "3"], "The other side rolls 3 on 1d4. Tie: 9 against 9"),
        (["1", "7", "4"], "Lose: 9 against 10 Grit: 2 → 0 Grit can go no lower."),
        (["1", "7", "4"], "1. Ending: Beaten"),
        (["1", "7", "4", "1"], "The End"),
        (["1", "7", "2"], "Win: 9 against 8 Falls left: 1 → 0 Ticked: The oath"),
        (["1", "7", "2"], "✓ The oath"),
        (
            ["1", "7", "2"],
            "leave behind. pack: 3 of 2 1. Discard Ticket (pack) 2. Discard Tonic (pack) 3. Discard Belt",
        ),
        (["1", "7", "2", "2"], "You no longer have: Tonic"),
        (["1", "7", "2", "discard belt"], "You no longer have: Belt"),
        (["use Tonic"], "Enter: Roll 1d2."),
        (["use Tonic", "2"], "Grit: 2 → 4"),
        (["2"], "Win on 5 or more."),
        (["2", "4"], "2. Accept the loss"),
        (["2", "4", "1"], "→ Use the power of Charm Coins: 5 → 4"),
        (["2", "5", "3"], "That makes 5. Coins: 5 → 15"),
        (["2", "5", "3", "1"], "You have 15 coins."),
        (["2", "5", "4"], "The table has no row for 6."),
        (["2", "5", "4"], "This is a dead end."),
    ],
)
def test_what_is_shown(fair, typed, shown):
    assert shown in fair(*typed)


def test_secrets_and_what_the_game_never_uses_are_left_out(fair):
    text = fair("nonsense", "items")
    assert [each for each in ("Whisper", "choose 1", "Danger", "Psychic", "Falls left", "oath") if each in text] == []


def test_hidden_options_with_one_number_are_listed(write, run):
    choices = "[{text: Knock, to: 2, hidden: true}, {text: Ring, to: 2, hidden: true}]"
    game = write(f"cards: [{{id: 1, text: x, choices: {choices}}}, {{id: 2, text: x, ending: Out}}]")
    assert "choose 1: Knock\n  choose 2: Ring" in run("play", game, input="2\n").stdout
    assert "→ Ring" in run("play", game, input="2\nchoose 2\n").stdout


def test_a_seed_picks_one_of_the_ways_that_the_dice_can_fall(write, run, fair):
    falls = sorted(first + second for first in range(1, 7) for second in range(1, 7))
    for seed in range(5):
        assert f"You roll {random.Random(f'{seed}:1').choice(falls)} on 2d6." in fair("1", "", "quit", seed=seed)
    folder = write(CELLAR)
    for seed in range(5):
        text = run("play", folder, "--seed", seed, input="yes\n\n").stdout
        assert f"You roll a {random.Random(f'{seed}:1').randint(1, 6)}." in text


def test_an_option_shows_the_risk_that_its_card_prints(write, run):
    chapter = """
cards:
  - id: 1
    text: A ford.
    choices:
      - {text: Fight, to: 2, steps: [{do: wrestle, with: {heft: 6}}]}
      - {text: Wade, to: 2, steps: [{add: {coins: -2}}, {roll: 1d6 + grit, at_least: 5, lose: [{say: Wet.}]}]}
      - {text: Jump, to: 2, steps: [{challenge: climbing, text: Up, difficulty: 3}]}
  - {id: 2, text: Over., ending: Over}
"""
    shown = " ".join(run("play", write(chapter, game=FAIR_RULES), input="").stdout.split())
    assert (
        "1. Fight (Wrestle: Heft 6.) 2. Wade (Lose 2 Coins. Roll one die and add your Grit.) "
        "3. Jump (Climbing challenge.)"
    ) in shown
