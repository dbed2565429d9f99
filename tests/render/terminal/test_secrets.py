"""Answers, hints and secrets in `play`."""

import pytest

from tests.support.quiz import QUIZ, QUIZ_RULES


@pytest.fixture
def quiz(write, run):
    folder = write(QUIZ, game=QUIZ_RULES)
    return lambda *lines: " ".join(run("play", folder, input="\n".join(lines)).stdout.split())


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ([], "Worked out an answer? Type `say` and the answer. Stuck? Type `hint`."),
        (["say  GRAND-piáno ", "moves"], "> choose 1 >"),
        (["clavichord", "moves"], "> choose 1 >"),
        (["organ", "say look", "go 7", "moves"], "> guess, guess, guess >"),
        (["2", "moves"], "> guess >"),
        (["use pensil", "say", "", "organ", "moves"], "> guess >"),
        (["grosse", "moves"], "> guess >"),
        (["grosse"], "“grosse” is right, but something is missing. Only if Score is 2 or more."),
        (["piano", "1", "no", "organ"], "“organ” leads nowhere from here."),
        (["piano", "1", "no", "say GRÖSSE"], "Someone throws you an eraser."),
        (["piano", "1", "no", "2", "say 42"], "The ham is yours."),
        (["hint", "hint"], "> Hint 1 of 3: It stands in the parlour. > Hint 2 of 3: Its keys are black and white. >"),
        (["hint"] * 4, "soprano. > Hint 1 of 3: It stands in the parlour. Hint 2 of 3:"),
        (["hint", "piano", "hint"], "Chance of winning with best play"),
        (["hint", "hint", "piano", "1", "no", "2", "hint"], "Hint 1 of 1: A week has seven."),
        (["piano"], "1. Mr. Quill 2. Widow Marsh 3. The mayor Worked"),
        (["piano", "1"], "The landlord chalks it up. Score: 0 → 3"),
        (["piano", "1"], "1. Yes 2. No >"),
        (["piano", "1", "no"], "1. Stake it all (Only if Score is 1 or more.) 2. Play it safe Worked"),
        (["piano", "2"], "1. Sing a song 2. Tell a joke Worked"),
    ],
)
def test_what_is_shown(quiz, typed, shown):
    assert shown in quiz(*typed)


def test_a_secret_inside_an_open_option_stays_off_the_menu(write, run):
    steps = "[{add: {oil: 1}}, {if: oil >= 1, secret: true, then: [{add: {oil: -1}}]}]"
    chapter = f"cards: [{{id: 1, text: t, goal: true, choices: [{{text: Pour, to: 1, steps: {steps}}}]}}]"
    shown = run("play", write(chapter, game="counters: {oil: {max: 3}}"), input="").stdout
    assert "Pour  (Gain 1 oil. If oil is 1 or more, see what happens.)" in shown


@pytest.mark.parametrize("move", ["choose 1", "CHOOSE  01", "offer map 1", "return 1"])
def test_a_hidden_option_is_refused_by_its_move_just_as_one_that_is_not_there(write, run, move):
    hidden = "[{text: Whisper, to: 20, hidden: true}]"
    first = f"{{id: 1, text: x, steps: [{{draw: map}}], goal: true, choices: {hidden}, returns: {hidden}}}"
    clues = f"clues: [{{id: map, kind: item, name: Map, text: x, offers: {hidden}}}]"
    game = write(f"cards: [{first}, {{id: 20, text: The vault., ending: Out}}]\n{clues}")
    refused, absent = (run("play", game, input=typed).stdout for typed in (move, move.replace("1", "7")))
    assert "isn't legal here" in refused
    assert refused == absent.replace("7", "1")
    assert "The vault." in run("play", game, "--moves", move, "--save", "kept.json", input="").stdout
    assert "The vault." in run("play", game, "--resume", "kept.json", input="").stdout
