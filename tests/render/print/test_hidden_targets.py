"""A hidden option's condition stands above the story that it guards."""

import json

import pytest

from authoring.language.theme_names import BUILT_IN
from tests.support import pdfs
from tests.support.printing import printed


def safe(words=3):
    story = "Solution " + "is found here. " * (words // 3)
    secrets = [{"text": "Dial", "to": 2}, {"text": "Peek", "steps": [{"draw": 9}]}]
    choices = [each | {"hidden": True, "if": "oath"} for each in secrets]
    cards = [{"id": 1, "text": "A safe.", "goal": True, "choices": choices}, {"id": 2, "text": story, "goal": True}]
    clues = [{"id": 9, "kind": "premonition", "name": "Dream", "text": "Vision of it."}]
    return json.dumps({"chapter": "One", "cards": cards, "clues": clues})


def assert_guarded(pdf, word, count=1):
    (story,), guards = pdfs.hits(pdf, word), pdfs.hits(pdf, "worked")
    assert len(guards) == count
    assert any(guard.page == story.page and 0 < story.y - guard.y < 25 for guard in guards)


@pytest.mark.parametrize("theme", BUILT_IN)
def test_in_every_theme_on_cards_and_in_the_book(write, theme):
    folder = write(safe(), game=f"flags: [oath]\nprint: {{theme: {theme}}}")
    assert_guarded(printed(folder, "cards.pdf", cards=("2",)), "Solution")
    assert_guarded(printed(folder, "cards.pdf", cards=("clue:9",)), "Vision")
    assert_guarded(printed(folder, "gamebook.pdf", target="gamebook"), "Solution", count=2)


@pytest.mark.parametrize("words", [210, 900])
def test_on_the_first_face_of_a_long_story_and_only_there(write, words):
    folder = write(safe(words), game="flags: [oath]\nprint: {overflow: continue}")
    assert_guarded(printed(folder, "cards.pdf", cards=("2",)), "Solution")


def test_in_a_theme_that_sets_the_story_itself_and_knows_nothing_of_guards(write, run):
    folder = write(safe(), game="flags: [oath]\nprint: {theme: plain}")
    run("theme", "copy", "plain", folder)
    with (folder / "themes/plain/theme.typ").open("a") as theme:
        theme.write("""#let frame(card, face) = (
          inset: (top: 60mm, bottom: 3mm, left: 3mm, right: 3mm),
          under: if face.role == "story" { place(for (_, runs) in card.story { block(upper(rich(runs))) }) },
        )""")
    pdf = printed(folder, "cards.pdf", cards=("2",))
    assert pdfs.hits(pdf, "WORKED")[0].y < pdfs.hits(pdf, "SOLUTION")[0].y


def test_steps_round_a_draw_inside_another_step_are_all_on_the_clue(write):
    steps = "[{add: {oil: -1}}, {if: oil > 1, then: [{draw: 9}]}, {add: {oil: 3}}]"
    card = f"{{id: 1, text: A safe., goal: true, choices: [{{text: Peek, hidden: true, steps: {steps}}}]}}"
    chapter = f"cards: [{card}]\nclues: [{{id: 9, kind: story, name: Deed, text: Vision.}}]"
    text = pdfs.text_of(printed(write(chapter, game="counters: {oil: {max: 9}}"), "cards.pdf", cards=("clue:9",)))
    said = ["read on only when it names this clue", "1 oil.", "2 or more, draw Clue 9", "Vision.", "gain 3"]
    places = [text.replace("\u00a0", " ").index(each) for each in said]
    assert places == sorted(places)
