"""A game with values moved about gets findings at their places, and if it has no errors it can be worded and played."""

from functools import partial
from random import Random

import pytest
import yaml

import authoring
from authoring.engine.compile import compile_game
from authoring.engine.machine import Machine
from authoring.engine.play import Play
from authoring.language.placeholders import mark
from authoring.lint.reporters.text import TextReporter
from authoring.render.web.playable import playable_page
from tests.support.brawl import BRAWL, BRAWL_RULES
from tests.support.caravan import CARAVAN, CARAVAN_RULES
from tests.support.card_words import card_words
from tests.support.games import FAIR, FAIR_RULES
from tests.support.mutants import fuzz, rearranged
from tests.support.quiz import QUIZ, QUIZ_RULES

LOOK = """
rules_in_prose: false
print:
  faces: one
  secrets: booklet
  kinds: {memory: {label: Memory, icon: story}}
  book: {trim: 6x9, paper: cream, blurb: Sand., copyright: Ours}
clues: [{id: echo, kind: item, shown_as: memory, name: Echo, text: "{if cheat}Yours.{else if score > 1}Ours.{end}"}]
"""
GAMES = {
    name: [{"title": name, "chapters": ["one.yaml"]} | yaml.safe_load(rules), yaml.safe_load(chapter)]
    for name, rules, chapter in (
        ("pieces", CARAVAN_RULES, CARAVAN),
        ("secrets", QUIZ_RULES + LOOK, QUIZ),
        ("charts and prose", BRAWL_RULES, BRAWL),
        ("mechanics", FAIR_RULES, FAIR),
    )
}
BITS = [
    *(
        "is ",
        "with ",
        "party",
        "left ",
        "held ",
        "count ",
        "has ",
        "not ",
        " and ",
        " or ",
        " >= ",
        " * ",
        " + ",
        " - ",
    ),
    *("ida", "dunes", "wind", "grit", "score", "size", "3", "11", "0", "-1", "1000000", "1d2", "100d10", "(", ")"),
    *("{if ", "{if has 3}", "{if grit > 1}", "{else}", "{else if ", "{end}", "{", "}", "\\", "*", "**", "\n\n", ". "),
    *("{card 20}", "{counter grit}", "{gain grit}", "{2nd lose grit}", "{needs grit}", "{size}", "{routine blows}"),
    *("{hero ida}", "{deck dunes}", "ß", "ﬃ", "٣", "½", "\u0301", "🐦", "1/1", "2+", "<=1", "1-2", "K", "|", "\n"),
]


def is_sound(folder, documents):
    for name, document in zip(("game.yaml", "one.yaml"), documents, strict=False):
        (folder / name).write_text(yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")
    report = authoring.validate(folder / "game.yaml", budget=100_000)
    assert all(each.message and each.line for each in report.findings)
    assert list(TextReporter().lines(report))
    try:
        game = authoring.load(folder / "game.yaml")
    except authoring.FaultsError:
        assert not report.ok
        return False
    for card in game.everything:
        card_words(game, card)
    program = compile_game(game)
    assert playable_page(program)
    play, random = Play(Machine(program)), Random(0)
    while len(play.moves) < 30 and (legal := play.as_json()["next"]):
        play.make(random.choice(legal))
    return True


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_reported_on(name, tmp_path):
    mutate = partial(rearranged, bits=BITS, others=list(GAMES.values()))
    assert fuzz(partial(is_sound, tmp_path), GAMES[name], mutate, 12)[False]


def test_a_long_run_of_spaces_in_a_mark_is_gone_through_once():
    assert mark("{if has" + " " * 1_000_000 + "1 }").condition == "has 1"


def test_a_chapters_name_that_the_system_refuses_is_a_finding(tmp_path):
    game, chapter = GAMES["mechanics"]
    assert not is_sound(tmp_path, [game | {"chapters": ["a" * 300]}, chapter])
