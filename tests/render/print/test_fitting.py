"""A face is first trusted to fit, and measured only if it turns out tight. Both ways must give the same card."""

import json

import pytest
from PIL import Image

import authoring
from authoring.language.numbers import Numbers
from authoring.language.theme_names import BUILT_IN
from authoring.render.print.assets import Assets
from authoring.render.print.imposition import single_faces
from authoring.render.print.pieces import PieceMaker
from authoring.render.print.targets import cards_job
from authoring.render.print.theme_data import game_theme
from authoring.render.print.typeset import scratch_folder, typeset
from tests.support.printing import faults


def prose(words):
    return " ".join((["The", "ferry", "crossed", "at", "dawn,", "unaccompanied."] * words)[:words])


def choices(count):
    return [{"text": prose(3 + number % 4), "to": 1} for number in range(count)]


def ever_fuller():
    """Fronts, backs and clues, from nearly empty to past their largest size."""
    challenge = {"challenge": "climbing", "text": "Climb", "win": [{"danger": -1}], "lose": [{"danger": 2}]}
    cards = [{"text": prose(words), "goal": True} for words in range(95, 230, 9)]
    cards += [{"text": "On.", "choices": choices(count)} for count in range(5, 14)]
    cards += [{"text": "Up.", "steps": [challenge], "choices": choices(count)} for count in range(3, 10)]
    clues = [{"kind": "story", "name": "Log", "text": prose(words)} for words in range(45, 90, 5)]
    clues += [{"kind": "story", "name": "Fork", "text": "Go.", "choices": choices(count)} for count in range(3, 6)]
    numbered = ([each | {"id": id} for id, each in enumerate(deck, 1)] for deck in (cards, clues))
    return json.dumps({"chapter": "One", **dict(zip(("cards", "clues"), numbered, strict=True))})


@pytest.mark.parametrize("theme", BUILT_IN)
def test_a_trusted_face_is_the_same_as_a_measured_one(write, theme):
    game = authoring.load(write(ever_fuller(), game=f"print: {{theme: {theme}}}"))
    with scratch_folder() as scratch:
        assets = Assets(game, scratch)
        pieces = [PieceMaker(game, Numbers(game), assets).card(card) for card in game.everything]
        pages = single_faces(pieces, 0)
        names = [f"{page.faces[0].key} {page.faces[0].side}" for page in pages]
        # A job that has only one side of a card trusts neither.
        parts = (slice(None), slice(0, None, 2), slice(1, None, 2))
        both, fronts, backs = jobs = [cards_job("", pieces, pages[part], names[part], 40) for part in parts]
        typeset(jobs, game_theme(game, assets, False), scratch)
        trusted, measured = (
            {name: Image.open(path).tobytes() for name, path in files.items()}
            for files in (both.files, fronts.files | backs.files)
        )
    assert not both.overflows and list(trusted) == names
    assert [name for name in names if trusted[name] != measured[name]] == []


def test_every_overflow_is_reported_at_once(write):
    """The cover is measured from the start, and the others only once they have been tried."""
    cards = [{"id": 1, "text": prose(600), "goal": True}, {"id": 2, "text": "On.", "choices": choices(60)}]
    clues = [{"id": 1, "kind": "story", "name": "Log", "text": prose(300)}]
    found = faults(write(json.dumps({"chapter": "One", "goal": prose(300), "cards": cards, "clues": clues})))
    assert [each.rule for each in found] == ["text-overflow"] * 4
    assert {each.about and each.about.key for each in found} == {None, "card:1", "card:2", "clue:1"}
