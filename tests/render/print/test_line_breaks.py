import json
import re

import pypdfium2
import pytest

from authoring.language.text import Run
from authoring.render.print.line_breaks import with_line_breaks
from tests.support import pdfs
from tests.support.printing import printed


def test_no_line_of_an_instruction_begins_with_its_number(write):
    """The names grow, so that the end of the line falls everywhere in the sentence."""
    counters = {f"c{size}": {"max": 9, "label": "I" * size} for size in range(1, 31)}
    cards = [
        {"id": id, "steps": [{"add": {name: 2}}, {"draw": 77}, {"danger": 3}], "text": "Go.", "goal": True}
        for id, name in enumerate(counters, 1)
    ]
    chapter = json.dumps(
        {"chapter": "One", "cards": cards, "clues": [{"id": 77, "kind": "item", "name": "Rope", "text": "r"}]}
    )
    pdf = pypdfium2.PdfDocument(printed(write(chapter, game=f"counters: {json.dumps(counters)}"), chapters=(1,)))
    text = "\n".join(page.get_textpage().get_text_range() for page in pdf)
    assert len(re.findall(r"Clue[ \xa0]77", text)) == len(re.findall(r"by[ \xa0]3\.", text)) == len(cards)


@pytest.mark.parametrize(
    ("text", "long"),
    [
        ("An unexpected “lighthouse”, again", ["unexpected", "“lighthouse”,"]),
        ("Überraschung für Seemann", ["Überraschung"]),
        ("HARBOURMASTER Marigold half-past-ten 123456789", []),
    ],
)
def test_only_a_word_with_eight_small_letters_in_a_row_may_get_a_hyphen(text, long):
    ((_, runs),) = with_line_breaks({"story": [(True, [Run(text, italic=True)])]})["story"]
    assert [run.text for run in runs if run.link] == long
    assert "".join(run.text for run in runs) == text and all(run.italic for run in runs)


@pytest.mark.parametrize(("label", "space"), [("Gold Crowns of the Realm", "\xa0"), ("Selbstbewusstsein", " ")])
def test_a_word_is_tied_to_a_label_only_if_a_line_has_room_for_both(label, space):
    block = {"type": "text", "text": [Run("Erhöhe dein "), Run(label, bold=True, link="counter:x")]}
    assert with_line_breaks(block)["text"][0].text == f"Erhöhe dein{space}"


def test_a_book_in_its_own_words_gets_an_arrow_for_our_turn_to(write):
    chapter = "cards: [{id: 1, text: x, choices: [{text: Weiter, to: 2}]}, {id: 2, text: y, goal: true}]"
    folder = write(chapter, game="print: {wording: {goto: 'Lies {card}.'}}")
    assert "Weiter → 2" in pdfs.text_of(printed(folder, "gamebook.pdf", target="gamebook"))


def test_a_page_of_a_book_never_ends_inside_a_short_option(write):
    options = [
        {"text": f"Buy{n}", "if": f"gold >= {n % 9 + 1}", "steps": [{"say": "It is yours. " * (n % 5) + f"Sold{n}"}]}
        for n in range(90)
    ]
    chapter = json.dumps(
        {"chapter": "One", "cards": [{"id": 1, "text": "x", "steps": [{"pick": options}], "goal": True}]}
    )
    pdf = pypdfium2.PdfDocument(
        printed(write(chapter, game="counters: {gold: {max: 9}}"), "gamebook.pdf", target="gamebook")
    )
    pages = [text for page in pdf if "Buy" in (text := page.get_textpage().get_text_range())]
    assert len(pages) > 3
    assert all(re.findall(r"Buy(\d+)", page) == re.findall(r"Sold(\d+)", page) for page in pages)
