"""Bold and italic show, whatever faces a game's fonts have."""

import json
import shutil

import pytest
from PIL import Image, ImageStat

from authoring.render.print.theme_fonts import PACKAGED
from tests.support import pdfs
from tests.support.printing import printed

MARKS = ("", "*", "**", "***")
TEXT_PANEL = (60, 180, 760, 330)


def game(write, styles, word):
    cards = [{"id": id, "text": f"{mark}{word}{mark}", "goal": True} for id, mark in enumerate(MARKS, 1)]
    names = [f"{style}.ttf" for style in styles]
    settings = f"print: {{fonts: {{text: {json.dumps(names)}}}}}" if names else ""
    folder = write("cards: " + json.dumps(cards), game=settings)
    for style, name in zip(styles, names, strict=True):
        shutil.copy(PACKAGED["Zilla Slab"].file(style), folder / name)
    return folder


@pytest.mark.parametrize(
    ("styles", "word"),
    [
        (["Regular"], "Hill mill"),
        (["Regular", "Bold"], "Hill mill"),
        (["Regular", "Bold", "Italic"], "Hill mill"),
        (["Bold"], "Hill mill"),
        (["Italic"], "Hill mill"),
        ([], "ภูเขา"),
    ],
)
def test_each_kind_of_emphasis_looks_different_and_bold_is_darker(write, styles, word):
    out = printed(game(write, styles, word), "", target="png", cards=("1-4",))
    panels = [Image.open(out / f"card-00{id}-front.png").convert("L").crop(TEXT_PANEL) for id in range(1, 5)]
    assert len({panel.tobytes() for panel in panels}) == len(MARKS)
    plain, italic, bold, both = (ImageStat.Stat(panel).mean[0] for panel in panels)
    assert bold < plain - 0.3 and both < italic - 0.3


def test_imitated_emphasis_is_still_text_in_the_games_own_font(write):
    pdf = printed(game(write, ["Regular"], "Hill mill"), "gamebook.pdf", target="gamebook")
    assert pdfs.text_of(pdf).replace("\u2060", "").count("Hill mill") == len(MARKS)
    assert b"Libertinus" not in pdf.read_bytes()
