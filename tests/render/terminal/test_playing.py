import json

import pytest

import authoring
from tests.support.games import CELLAR, HOSTILE, ROOT, on_disk
from tests.support.small_games import stories

STORED = ROOT / "tests" / "stored"


def test_an_illegal_move_names_the_legal_ones(write, run):
    result = run("play", write(CELLAR), "--moves", "No, choose 3", "--format", "json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Move 2, `choose 3`, isn't legal at card 1. The legal moves are choose 1." in result.stderr


def test_a_player_is_refused_by_the_printed_number_and_an_author_by_the_id(write, run):
    folder = write("cards: [{id: vault, number: 17, text: x, goal: true, steps: [{challenge: climbing, text: Up}]}]")
    shown = run("play", folder, input="9\n").stdout
    assert "isn't legal at card 17." in shown
    assert "vault" not in shown
    assert "isn't legal at card vault." in run("play", folder, "--moves", "roll 9").stderr


def test_a_game_is_played_to_its_end_with_typed_dice_and_undo(write, run):
    text = run("play", write(CELLAR), input="y\n1 with 1\nundo\n2 with 1\nnonsense\n1\n1\nfinish\nmoves\n").stdout
    for part in (
        "You keep: Crowbar",
        "You no longer have: Crowbar",
        "Psychic Scale: 3 → 4",
        "[3]",
        "isn't legal",
        "The End",
    ):
        assert part in text
    assert "yes, roll 2 with 1, choose 1, choose 1, finish" in text


def test_a_closed_option_is_refused_by_the_number_that_was_typed(write, run):
    options = "[{text: a, to: 2, hidden: true}, {text: b, to: 2, if: seen 2}, {text: c, to: 2}]"
    folder = write(f"cards: [{{id: 1, text: x, choices: {options}}}, {{id: 2, text: x, goal: true}}]")
    assert "Option 1 is closed." in run("play", folder, input="1\n").stdout


def test_a_seed_fixes_the_dice(write, run):
    folder = write(CELLAR)
    rolls = [
        run("play", folder, "--seed", seed, "--moves", "yes", input="\nmoves\n").stdout for seed in (1, 1, *range(2, 7))
    ]
    assert rolls[0] == rolls[1]
    assert len(set(rolls)) > 2


def test_save_and_resume(write, run):
    folder = write(CELLAR)
    run("play", folder, "--save", "mine.json", input="no\n1\n")
    assert json.loads(run("play", folder, "--resume", "mine.json", "--format", "json").stdout)["card"] == "2"
    assert "left alone" in run("play", folder, input="save game/game.yaml\n").stdout
    assert run("play", folder, "--resume", "game/game.yaml").exit_code == 2


def test_a_play_saved_in_format_1_opens(write, run):
    result = run("play", write(CELLAR), "--resume", STORED / "play-format-1.json", "--format", "json")
    assert json.loads(result.stdout)["psychic"] == 4


def test_a_loop_with_no_move_is_reported(write, run):
    folder = write("cards: [{id: 1, text: x, steps: [{add: {n: 1}}, {goto: 1}]}]", game="counters: {n: {max: 3}}")
    assert "round for ever" in run("play", folder).stdout
    assert json.loads(run("play", folder, "--format", "json").stdout)["next"] == []


def test_authors_text_is_no_markup_on_the_screen(write, run):
    text = run(
        "play", write(f"cards: [{{id: 1, text: {json.dumps('[red]a[/red] :smile: ' + HOSTILE)}, goal: true}}]")
    ).stdout
    assert "[red]a[/red] :smile: <script>" in text
    assert "##[" not in text


def test_route_to_an_ending_a_clue_and_nowhere(write, run):
    folder = write(CELLAR)
    assert authoring.route(folder, "free").moves == ["no", "choose 1", "choose 1", "finish"]
    assert authoring.route(folder, "clue:1").moves == []
    assert "Did you mean `Free`?" in run("route", folder, "--to", "Fre").stderr
    result = run("route", write(CELLAR.replace("has 1", "psychic > 4")), "--to", "4")
    assert result.exit_code == 1
    assert "needs `psychic > 4`" in result.stdout


@pytest.mark.parametrize("number", range(12))
def test_there_is_a_route_to_exactly_the_reachable_cards(number):
    wild, verdict = stories()[number]
    with on_disk(wild) as folder:
        for card in authoring.load(folder).everything:
            route = authoring.route(folder, card.key)
            if not card.finishes:
                assert route.reachable == verdict.findings.isdisjoint(
                    {("unreachable-card", str(card)), ("undrawn-clue", str(card))}
                )
            assert verdict.rules.replay(route.moves) if route.reachable else route.reasons


def test_a_closed_option_says_so_without_styles(write, run):
    choices = "[{text: Knock, to: 2}, {text: Unlock, to: 2, if: seen 2}]"
    game = write(f"cards: [{{id: 1, text: x, choices: {choices}}}, {{id: 2, text: x, ending: Out}}]")
    text = run("play", game, input="quit\n").stdout
    assert "1. Knock" in text
    assert "2. [closed] Unlock" in text
