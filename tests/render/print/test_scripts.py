import json
import shutil
from importlib.resources import files

import pypdfium2
import pytest
from fontTools.ttLib import TTFont

from authoring.language.text import Run
from authoring.language.theme_names import BUILT_IN
from authoring.render.print.direction import directed
from authoring.render.print.hyphenation import breakable
from tests.support import pdfs
from tests.support.printing import printed


def card(text):
    return "cards: " + json.dumps([{"id": 1, "text": text, "goal": True}], ensure_ascii=False)


def test_emoji_print_with_no_setting(write):
    text = pdfs.text_of(printed(write(card("Boots ✅ owl 🦉 ❤️ 👍🏽 👩‍🚀 🇵🇹 1️⃣")), chapters=(1,)))
    assert "✅" in text and "🦉" in text


@pytest.mark.parametrize("role", ["text", "headings", "fallback"])
def test_an_emoji_font_supplies_only_what_the_main_one_lacks(write, role):
    folder = write(card("Room 101 🦉"), game=f"print: {{fonts: {{{role}: [mine.ttf]}}}}")
    shutil.copyfile(files("manimgx_fonts") / "NotoEmoji[wght].ttf", folder / "mine.ttf")
    with TTFont(folder / "mine.ttf", lazy=True) as font:
        assert ord("1") in font.getBestCmap()
    named = pdfs.picture(printed(folder, cards=("1",), name="cards.pdf")).tobytes()
    assert named == pdfs.picture(printed(write(card("Room 101 🦉")), cards=("1",), name="cards.pdf")).tobytes()


@pytest.mark.parametrize(
    ("language", "broken"),
    [
        ("de", "Arbeits-un-fä-hig-keits-be-schei-ni-gung"),
        ("en-GB", "anti-dis-es-tab-lish-ment-ari-an-ism"),
        ("tlh", "abcdef-ghijkl-mnopqr-stuvwx-yzabcd"),
    ],
)
def test_a_word_too_wide_for_its_line_breaks_by_its_language(language, broken):
    data = breakable({"title": broken.replace("-", ""), "story": [Run("Bescheinigung")]}, 70, language)
    assert data == {"title": broken.replace("-", "\u00ad"), "story": [Run("Bescheinigung")]}


def test_a_sentence_against_the_page_keeps_its_own_direction():
    english, hebrew, end = [Run("Lose 1 "), Run("זהב", True), Run(".")], [Run("שקט, Al!")], Run("\u202c")
    assert directed([english, hebrew, "+1"], True) == [[Run("\u202a"), *english, end], hebrew, "\u202a+1\u202c"]
    assert directed([english, hebrew, "+1"], False) == [english, [Run("\u202b"), *hebrew, end], "+1"]


def test_a_right_to_left_card_is_mirrored(write):
    def places(language):
        chapter = "cards: [{id: 1, text: שקט!, steps: [{say: Hush}], choices: [{text: Knock, to: 77}]}, "
        chapter += "{id: 77, text: x, goal: true}]"
        pdf = printed(write(chapter, game=f"language: {language}"), "cards.pdf", cards=("1",), layout="fold")
        return [pdfs.hits(pdf, word)[0].x for word in ("ק", "!", "Hush", "Knock", "77")]

    (word, _, say, choice, number), mirrored = places("en"), places("he")
    assert choice < number and mirrored[4] < mirrored[3]
    assert mirrored[1] < mirrored[0] and mirrored[0] > word + 40 and mirrored[2] > say + 40


def test_no_break_is_made_beside_a_syllable_without_a_vowel():
    assert breakable({"title": "Schraubenschlüssel"}, 50, "de") == {"title": "Schrau\u00adbenschlüs\u00adsel"}


@pytest.mark.parametrize("theme", BUILT_IN)
def test_a_long_word_in_a_title_stays_whole_and_on_its_card(write, theme):
    chapter = "chapter: Sturmflutwarnungen\ncards: [{id: 1, title: Großer Schraubenschlüssel, text: x, goal: true}]"
    folder = write(chapter, game=f"language: de\nprint: {{theme: {theme}, story_size: [63, 120]}}")
    text = pypdfium2.PdfDocument(printed(folder, chapters=(1,), layout="single"))[0].get_textpage()
    for word in ("Sturmflutwarnungen", "Schraubenschlüssel"):
        start, count = text.search(word).get_next()
        assert text.get_charbox(start + count - 1)[2] - text.get_charbox(start)[0] < 55 / 25.4 * 72
