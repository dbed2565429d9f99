import copy

import pytest

from authoring.base.edits import Edit, applied
from authoring.edit.meaning import Meaning
from authoring.language.index import Name
from authoring.language.reading.game import read_game
from authoring.language.reading.workspace import Workspace
from authoring.language.resolving import resolve
from authoring.lint.checking import check_game
from tests.support.games import SOUND

CLUES = "clues: [{id: 19, kind: item, name: n, text: t}, {id: 9, kind: item, name: n, text: t}]\n"


@pytest.mark.parametrize(
    "written",
    [
        "has 19 and has @",
        "'has 19   and has @'",
        '"has\\x2019\\tand \\\n        has @"',
        ">- # has 9\n        has 19\n        and has @",
        "&asked\n        has 19 and\n        (has @)",
    ],
)
def test_a_name_in_a_condition_has_its_exact_span(write, written):
    chapter = f"cards:\n  - id: 1\n    text: t\n    goal: true\n    steps:\n    - then: []\n      if: {written}\n"
    index = resolve(read_game(write(chapter.replace("@", "9") + CLUES) / "game.yaml")[0])
    (edited,) = applied([Edit(list(index.spans_of(Name("clue", "9")))[1], "@")]).values()
    assert edited.endswith(chapter + CLUES)


def test_a_name_in_prose_is_found_through_quotes_and_aliases(write):
    cards = "cards: [{id: 1, text: &t 'It''s {clue 19}, {clue  @ }', choices: [{text: *t, to: 1}], goal: true}]\n"
    index = resolve(read_game(write(cards.replace("@", "9") + CLUES) / "game.yaml")[0])
    _, *mentions = index.spans_of(Name("clue", "9"))
    (edited,) = applied(Edit(span, "@") for span in mentions).values()
    assert (len(mentions), edited.endswith(cards + CLUES)) == (2, True)


def test_unsaved_text_is_read_in_place_of_its_file(write):
    folder = write(SOUND)
    chapter = folder / "chapter-1.yaml"
    unsaved = Workspace({chapter: chapter.read_text().replace("to: 2", "to: 7")})
    assert [each.rule for each in check_game(folder / "game.yaml", workspace=unsaved).report.findings] == [
        "unknown-card"
    ]
    assert check_game(folder / "game.yaml").report.findings == []


def test_resolving_leaves_the_model_as_it_was(write):
    game, _ = read_game(write("cards: [{id: 1, text: t, steps: [{discard: 5}]}, {id: 1, text: t}]") / "game.yaml")
    before = copy.deepcopy(Meaning(game).of(game))
    assert resolve(game).damage.cards == set(game.everything)
    assert Meaning(game).of(game) == before
