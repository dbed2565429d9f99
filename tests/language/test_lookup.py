import pytest

import authoring
from authoring.language.lookup import find_cards

CHAPTER = """
cards:
  - {id: gate, number: 7, text: x, steps: [{draw: key}], choices: [{text: a, to: 8}]}
  - {id: 8, text: x, goal: true}
clues: [{id: key, number: 7, kind: item, name: Key, text: x}]
"""


@pytest.mark.parametrize(
    ("name", "keys"), [("7", ["card:gate"]), ("clue:7", ["clue:key"]), ("7-8", ["card:gate", "card:8"])]
)
def test_a_word_id_is_found_by_its_printed_number(write, name, keys):
    assert [card.key for card in find_cards(authoring.load(write(CHAPTER)), name)] == keys
