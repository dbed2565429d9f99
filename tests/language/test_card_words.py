"""The words on a card, for each case in cards/*.test.

A case is a card's keys, added to the game below; with a `kind` it is a clue. `[game]` adds to game.yaml. `[words]` is
what its instructions say, or `[marks]` with their bold, italic and links. `[printed]` is what only the PDF shows.
"""

import re
import textwrap
from pathlib import Path

import pypdfium2
import pytest

import authoring
from tests.support.card_words import card_words
from tests.support.case_files import read_cases

CASES = read_cases(Path(__file__).with_name("cards"))
GAME = """
counters:
  oil: {max: 5, label: Oil}
  debt: {min: -5, max: 5}
  lamp: {max: 3, label: '*Lamp* oil'}
  foe: {max: 9, label: Foe's stamina}
starter_kit: [{id: rope, number: 9, name: Rope}]
"""
CARDS = """
chapter: One
cards:
  - {id: 1, text: t, goal: true}
  - {id: 2, text: t, goal: true}
  - {id: vault, number: 30, title: Spoiler, text: t, goal: true}
"""
CLUES = """
clues:
  - {id: key, number: 7, kind: item, name: Spoiler, text: t}
  - {id: 8, kind: item, name: Spoiler, text: t}
"""
FIRST_NUMBER = 101


def is_clue(case):
    return re.search(r"(?m)^kind:", case.sections["case"]) is not None


def game_of(write, cases):
    """Each case's card has its name for an id. A `[next]` section is a second chapter."""
    parts = {False: CARDS, True: CLUES}
    for number, case in enumerate(cases, FIRST_NUMBER):
        parts[is_clue(case)] += f"  - id: {case.name}\n    number: {number}\n    text: t\n"
        parts[is_clue(case)] += "    name: n\n" * is_clue(case) + textwrap.indent(case.sections["case"], "    ")
    later = [case.sections["next"] for case in cases if "next" in case.sections]
    return write(parts[False] + parts[True], *later, game=GAME + cases[0].sections.get("game", ""))


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_card_says(case, write):
    assert set(case.sections) <= {"case", "game", "next", "words", "marks", "printed"}
    game = authoring.load(game_of(write, [case]))
    card = (game.clues if is_clue(case) else game.cards)[case.name]
    section = "marks" if "marks" in case.sections else "words"
    case.expect({section: "".join(f"{line}\n" for line in card_words(game, card, section == "marks"))})


def letters(text):
    """Without what typesetting changes: capitals, line breaks and hyphens that it adds."""
    return re.sub(r"[\s\ufffe\u00ad]", "", text).casefold()


def test_the_words_reach_the_pdf(write, tmp_path):
    cases = [case for case in CASES if set(case.sections) <= {"case", "words", "printed"}]
    numbers = range(FIRST_NUMBER, FIRST_NUMBER + len(cases))
    authoring.print_cards(
        game_of(write, cases), tmp_path / "out", authoring.PrintOptions(layout="single", chapters=(1,))
    )
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tmp_path / "out/chapter-1.pdf")]
    missing = []
    for number, case in zip(numbers, cases, strict=True):
        rest = letters("".join(page for page in pages if str(number) in page))
        lines = re.sub(r"<[a-z ]+>", "", case.sections["words"]) + case.sections.get("printed", "")
        for words in filter(None, map(letters, re.split(r"[|\n]", lines))):
            if words not in rest:
                missing.append((str(case), words))
            rest = rest.replace(words, "|", 1)
    assert len(cases) > 100
    assert missing == []
