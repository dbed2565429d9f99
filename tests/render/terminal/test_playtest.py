import pytest

from authoring.analysis.simulation.statistics.advice import percent
from tests.support.feedback import send

WALL = """
cards:
  - id: 1
    text: x
    steps:
      - {challenge: climbing, text: The wall}
      - {challenge: climbing, text: The roof}
      - {challenge: climbing, text: The roof}
    choices: [{text: a, to: 2, if: level >= 1}, {text: b, to: 2, if: level >= 1}]
  - {id: 2, text: x, goal: true, returns: [{text: Again, back: true}]}
"""


@pytest.fixture
def shown(run):
    return lambda *arguments: " ".join(run("playtest", *arguments, "--plays", 200).stdout.split())


def test_no_two_rows_read_alike_for_simulated_or_real_plays(write, shown, tmp_path):
    folder = write(WALL)
    file = send(tmp_path / "sent" / "one.json", folder, "roll 4, roll 4, roll 4, choose 1, return 1")
    text = shown(folder, "--all", "--from", file)
    line = (folder / "chapter-1.yaml").read_text().splitlines().index(
        "      - {challenge: climbing, text: The roof}"
    ) + 1
    for label in (
        "Card 1 The wall (climbing)",
        f"Card 1 The roof (climbing), line {line}",
        f"Card 1 The roof (climbing), line {line + 1}",
        f"Card 1 level >= 1, line {line + 2} (1)",
        f"Card 1 level >= 1, line {line + 2} (2)",
        "Card 2 the card before",
    ):
        assert text.count(label) == 2, label


def test_advice_on_a_return_that_goes_back_names_no_card(write, shown):
    assert "The Story Return from card 2 to the card before wins a new clue in none" in shown(write(WALL))


def test_counters_with_one_label_keep_their_own_figures(write, shown):
    game = "counters: {own: {max: 9, start: 3, label: Life}, foe: {max: 9, start: 7, label: Life}}"
    assert "3 / 3 / 3 7 / 7 / 7" in shown(write("cards: [{id: 1, text: x, goal: true}]", game=game))


@pytest.mark.parametrize(
    ("share", "words"), [(0, "0%"), (0.0001, "<0.1%"), (0.5, "50%"), (0.995, "99.5%"), (0.9999, ">99.9%"), (1, "100%")]
)
def test_only_all_plays_are_100_percent(share, words):
    assert percent(share) == words
