"""`playtest --from`: the plays and notes that playtesters send."""

import json
import random
import re
import shutil
import time

import pytest

import authoring
from authoring.analysis.simulation.playtest import playtest
from authoring.analysis.simulation.statistics.figures import figures_of
from authoring.analysis.simulation.statistics.replay import tally_of
from authoring.engine.play import Play
from tests.support.feedback import send
from tests.support.games import CELLAR, FAIR, FAIR_RULES, HOSTILE, ROOT, TRACKED, machine_of
from tests.support.report import get, serving

FREE, TRAPPED = "no, choose 1, choose 1, finish", "yes, roll 1 with 1, choose 1, choose 2"
STORED = ROOT / "tests" / "stored"


def real(game, *files):
    return authoring.playtest(game, plays=1, feedback=files)["real"]


def test_real_plays_are_counted_beside_the_simulated_ones(write, tmp_path):
    game = write(CELLAR)
    files = (
        send(tmp_path / "ada.json", game, FREE, TRAPPED, tester="Ada"),
        send(tmp_path / "bo.json", game, "yes, roll 6"),
    )
    both = authoring.playtest(game, plays=50, feedback=files)
    assert both | {"real": None} == authoring.playtest(game, plays=50)
    assert [(each["tester"], each["outcome"], each["card"], each["ending"]) for each in both["real"]["plays"]] == [
        ("Ada", "finished", "4", "Free"),
        ("Ada", "unfinished", "3", None),
        (None, "unfinished", "1", None),
    ]
    figures = both["real"]["figures"]
    assert (figures["plays"], figures["stuck"], figures["endings"]) == (3, 0, {"4": 1 / 3})
    assert figures["cards"] == {"1": 1, "2": 2 / 3, "3": 1 / 3, "4": 1 / 3}
    (challenge,), (gate,) = (figures["chapters"][0][key] for key in ("challenges", "gates"))
    assert [(each["share"], each["of"]) for each in (challenge, gate)] == [(0.5, 2), (0.5, 2)]


def test_a_dead_end_is_stuck(write, tmp_path):
    game = write(CELLAR.replace("      - {text: Look around, to: 3}\n", ""))
    sent = real(game, send(tmp_path / "a.json", game, "yes, roll 1 with 1, choose 1"))
    assert (sent["plays"][0]["outcome"], sent["figures"]["dead_ends"]) == ("stuck", 1)


def numbers_in(value, path=""):
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from () if key in ("margin", "margins", "advice", "seed") else numbers_in(each, f"{path}/{key}")
    elif isinstance(value, int | float):
        yield path, value


RETURNING = """
cards:
  - id: 1
    text: One two three.
    steps:
      - {challenge: climbing, text: Up, bonus: {add: 1, if: seen 1}, win: [{draw: 1}], lose: [{danger: 6}]}
      - {if: has 1, then: [{psychic: 1}]}
    choices: [{text: On, to: 3}, {text: Jump, to: 2, if: not has 1}]
  - {id: 2, text: Ouch., death: {to: 3}}
  - {id: 3, text: Top., goal: true, returns: [{text: Again, to: 1}]}
clues: [{id: 1, kind: item, name: Egg, text: Blue and small.}]
"""
SECOND = re.sub(r"(id|to): (\d)", r"\1: 1\2", TRACKED).replace("steps: [", "steps: [{gain: 1}, ")


@pytest.mark.parametrize("chapters, rules", [([RETURNING, SECOND], ""), ([FAIR], FAIR_RULES)], ids=["box", "fair"])
def test_random_plays_that_are_replayed_give_the_random_players_figures(write, chapters, rules):
    machine, dice, made, plays = machine_of(write(*chapters, game=rules)), random.Random(1), [], 2000
    for _ in range(plays):
        play = Play(machine)
        while choices := [each for each in play.choices() if each.outcomes[0].move.verb not in ("use", "power")]:
            play.make(str(play.sample(dice.choice(choices), dice)))
        made.append(play)
    replayed = dict(numbers_in(figures_of(machine.program, tally_of(machine.program, made), 0, "random", None)))
    simulated = dict(numbers_in(playtest(machine.program, plays, 0, "random", None, None)))
    shared = {key: value for key, value in simulated.items() if key in replayed or value > 0.05}
    assert len(shared) > 50
    assert {key: replayed.get(key) for key in shared} == pytest.approx(shared, rel=0.15, abs=0.09)


def test_a_later_file_takes_the_place_of_an_earlier_one(write, tmp_path):
    game, folder = write(CELLAR), tmp_path / "sent"
    send(folder / "b.json", game, "no", notes=[("1", "Fir")], tester="Ada", saved="2027-01-01T10:00:00Z")
    later = send(folder / "a.json", game, FREE, notes=[("1", "First")], tester="Ada", saved="2027-01-02T10:00:00Z")
    (folder / "._a.json").write_bytes(b"\0")
    (folder / "letter.txt").write_text("Here you are")
    sent = real(game, folder, later)
    assert (sent["files"], [each["outcome"] for each in sent["plays"]]) == (2, ["finished"])
    assert [each["text"] for each in sent["notes"]] == ["First"]


def test_plays_that_share_an_id_all_count_unless_another_file_has_all_their_moves(write, tmp_path):
    game, folder = write(CELLAR), tmp_path / "sent"
    first = send(folder / "a.json", game, FREE, "no", tester="Ada", saved="2027-01-01T10:00:00Z")
    first.write_text(first.read_text().replace("Ada 1", "Ada 0"))
    assert [each["outcome"] for each in real(game, folder)["plays"]] == ["finished", "unfinished"]
    send(folder / "b.json", game, "yes", tester="Ada", saved="2027-01-02T10:00:00Z")
    assert [each["file"] for each in real(game, folder)["plays"]] == ["a.json", "a.json", "b.json"]
    send(folder / "c.json", game, FREE, tester="Ada", saved="2027-01-03T10:00:00Z")
    assert [each["file"] for each in real(game, folder)["plays"]] == ["b.json", "c.json"]


def test_a_file_saved_later_from_a_browser_that_is_behind_loses_nothing(write, tmp_path):
    game, folder = write(CELLAR), tmp_path / "sent"
    ahead, behind = [("1", "Dull. Cut it."), ("2", "Too hard")], [("1", "Dull."), ("2", "Fine")]
    send(folder / "phone.json", game, "no, choose 1", notes=ahead, tester="Ada", saved="2027-01-01T10:00:00Z")
    send(folder / "desk.json", game, "no", notes=behind, tester="Ada", saved="2027-01-02T10:00:00Z")
    sent = real(game, folder)
    assert [(each["outcome"], each["moves"]) for each in sent["plays"]] == [("unfinished", ["no", "choose 1"])]
    assert [each["text"] for each in sent["notes"]] == ["Dull. Cut it.", "Too hard", "Fine"]


def test_a_play_of_an_earlier_version_counts_as_far_as_it_leads_to_the_same_cards(write, tmp_path):
    file = send(tmp_path / "a.json", write(CELLAR), FREE, notes=[("3", "Dull"), ("2", "Loud"), ("1", "Fine")])
    revised = CELLAR.replace("hatch, to: 4", "hatch, to: 5").replace("slams", "sighs")
    sent = real(write(revised.replace("id: 3, text: Only coal", "id: 5, text: Logs").replace("to: 3", "to: 4")), file)
    assert [(each["outcome"], each["card"], each["moves_left_out"]) for each in sent["plays"]] == [("outdated", "2", 2)]
    assert [(each["card"], each["written_on"], each["card_has_changed"]) for each in sent["notes"]] == [
        ("1", "1", False),
        ("2", "2", True),
        (None, "3", True),
    ]


def test_notes_follow_their_cards_through_new_numbers_and_a_new_title(write, tmp_path):
    game = write(CELLAR.replace("Only coal.", "'Only coal, as on {card 2}.'"))
    file = send(tmp_path / "a.json", game, FREE, notes=[("3", "Dull")], title="Working title")
    authoring.renumber(game, shuffle=True, seed=1)
    sent, (coal,) = (
        real(game, file),
        (id for id, card in authoring.load(game).cards.items() if "coal" in card.text.value),
    )
    assert coal != "3"
    assert (sent["plays"][0]["outcome"], sent["notes"][0]["card"]) == ("finished", coal)


def test_another_games_file_is_left_out(write, tmp_path):
    file = send(tmp_path / "a.json", write(TRACKED), "roll 6", title="Other")
    sent = real(write(CELLAR), file)
    assert (sent["plays"], sent["figures"]) == ([], None)
    assert sent["remarks"] == [f"{file} is from another game, “Other”, so it was left out."]


def test_the_stored_formats_open(write, run):
    sent = real(write(CELLAR), STORED / "feedback-format-1.json", STORED / "play-format-1.json")
    assert [each["card"] for each in sent["plays"]] == ["2", "4"]
    assert [(each["card"], each["card_has_changed"], each["text"]) for each in sent["notes"]] == [
        ("2", False, "Too dark")
    ]
    shutil.copy(STORED / "feedback-format-1.json", "ada.json")
    assert json.loads(run("play", "game", "--resume", "ada.json", "--format", "json").stdout)["over"]
    assert "left alone" in run("play", "game", "--resume", "ada.json", "--save", "ada.json").output


@pytest.mark.parametrize(
    "fields, message",
    [
        ({"format": 2}, "was written by a newer Storydeck"),
        ({"kind": "shopping"}, "isn't a saved play"),
        ({"plays": None}, "is damaged: `plays` is missing, or isn't a list"),
        ({"plays": [{"id": "a", "moves": [1], "cards": []}]}, "is damaged: `moves` is missing, or isn't text"),
        ({"plays": [{"id": "a", "moves": ["no"], "cards": [["1", ""]]}]}, "is damaged: a play's `cards` don't go with"),
        ({"notes": [{"id": "a", "card": [1]}]}, "is damaged: a card isn't given as its id and its mark"),
    ],
)
def test_a_bad_file_is_named(write, run, tmp_path, fields, message):
    file = send(tmp_path / "a.json", write(CELLAR))
    file.write_text(json.dumps(json.loads(file.read_text()) | fields))
    result = run("playtest", "game", "--from", "a.json")
    assert (result.exit_code, f"a.json {message}" in result.output) == (2, True)


@pytest.mark.parametrize(
    "words", ["game --from a.json b.json --all", "--from a.json b.json game --all", "--all --from=a.json b.json game"]
)
def test_the_command_takes_many_files_and_shows_notes_as_text(write, run, tmp_path, words):
    send(tmp_path / "a.json", write(CELLAR), FREE, notes=[("2", f"{HOSTILE}\n::error::\x1b[2J[bold]")], tester="Ada")
    send(tmp_path / "b.json", tmp_path / "game", TRAPPED)
    output = " ".join(run("playtest", "--plays", 100, *words.split()).output.split())
    for part in (
        "2 real plays and 1 note, from 2 files.",
        "Ada Finished on card 4: Free 4",
        "b.json Stopped on card 3",
    ):
        assert part in output
    assert "Card 4 1 of 2" in output
    assert '<script>alert(1)</script> #panic("x")' in output
    assert "# #[error]x : :error::�[2J[bold] (Ada)" in output


def test_build_and_serve_give_the_report_what_was_sent(write, run, tmp_path):
    send(tmp_path / "sent" / "a.json", write(CELLAR), FREE, notes=[("2", "Too dark")])
    run("build", "game", "-o", "out", "--from", "sent")
    assert "Too dark" in (tmp_path / "out" / "index.html").read_text(encoding="utf-8")

    def wait_for(words):
        while words not in get(preview, "/").read():
            time.sleep(0.02)

    with serving(tmp_path / "game", feedback=[tmp_path / "sent"]) as preview:
        wait_for(b"Too dark")
        (tmp_path / "sent" / "half.json").write_text('{"format": 1, "ki')
        send(tmp_path / "sent" / "b.json", tmp_path / "game", notes=[("1", "Too bright")])
        wait_for(b"Too bright")
