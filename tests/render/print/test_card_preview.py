from io import BytesIO

from PIL import Image

import authoring
from authoring.render.print.card_preview import preview_card

CARDS = f"""cards:
  - {{id: 1, text: Short., choices: [{{text: On, to: long}}]}}
  - {{id: long, text: {"Word after word. " * 400}, goal: true}}
"""


def test_png_gives_only_the_faces_of_that_card_at_their_trimmed_size(write):
    folder = write(CARDS)
    result = authoring.print_cards(folder, folder.parent / "out", authoring.PrintOptions(target="png", cards=("1",)))
    pictures = {path.name: Image.open(path).size for path in result.files if not path.name.startswith(".")}
    assert pictures == {"card-001-front.png": (825, 1425), "card-001-back.png": (825, 1425)}


def test_a_preview_has_both_faces_or_says_why_not(write):
    game = authoring.load(write(CARDS))
    short, long = (preview_card(game, game.cards[id]) for id in ("1", "long"))
    assert [Image.open(BytesIO(face)).size for face in short.faces] == [(825, 1425)] * 2
    assert short.faces[0] != short.faces[1] and not short.findings
    assert not long.faces and [finding.rule for finding in long.findings] == ["text-overflow"]
