"""The rules name only what is printed."""

import pytest

from tests.support import pdfs
from tests.support.printing import printed

PLAIN = "cards: [{id: 1, text: A door., goal: true}]"
TRACKED = "cards: [{id: 1, text: A door., steps: [{danger: 1}], goal: true}]"


@pytest.mark.parametrize(
    ("chapter", "game", "has_sheet"), [(PLAIN, "", False), (PLAIN, "flags: [oath]", True), (TRACKED, "", True)]
)
def test_a_book_names_its_sheet_only_if_it_has_one(write, chapter, game, has_sheet):
    text = pdfs.text_of(printed(write(chapter, game=game), "gamebook.pdf", target="gamebook"))
    assert ("the adventure sheet" in text, "Adventure sheet" in text) == (has_sheet, has_sheet)


@pytest.mark.parametrize(
    ("chapter", "most", "has_sheet", "needs_pencil"),
    [(TRACKED, 5, False, False), (TRACKED, 99, False, True), (PLAIN, 5, True, True)],
)
def test_counters_on_the_board_need_no_record_sheet(write, chapter, most, has_sheet, needs_pencil):
    text = pdfs.text_of(printed(write(chapter, game=f"counters: {{oil: {{max: {most}}}}}"), "rules.pdf"))
    assert ("the record sheet" in text, "Record sheet" in text) == (has_sheet, has_sheet)
    assert ("pencil" in text) == needs_pencil


@pytest.mark.parametrize(
    ("step", "needs_pencil"), [("{roll: d6 + wits, at_least: 4}", False), ("{add: {wits: 1}}", True)]
)
def test_heroes_whose_numbers_never_change_need_no_pencil(write, step, needs_pencil):
    game = "heroes: {ada: {name: Ada}, bo: {name: Bo}}\ncounters: {wits: {max: 3, each: true}}"
    folder = write(f"cards: [{{id: 1, text: x, steps: [{step}], goal: true}}]", game=game)
    text = pdfs.text_of(printed(folder, "rules.pdf"))
    assert ("Choose 1 or 2 heroes" in text, "pencil" in text) == (True, needs_pencil)


def test_an_opening_without_a_picture_is_not_called_one(write):
    text = pdfs.text_of(printed(write(TRACKED, game="opening: {text: It was dusk.}"), "rules.pdf"))
    assert "First read the back of the board." in text and "picture" not in text
