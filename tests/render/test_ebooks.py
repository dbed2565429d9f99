"""The EPUB and the manuscript carry all of a book, give nothing away, and can be read by other programs."""

import json
import subprocess
import zipfile
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

import authoring
from authoring import PrintOptions
from tests.support.games import HOSTILE, THOROUGH
from tests.support.observatory import observatory
from tests.support.printing import printed

CARRIED = ("Night orders", "Fill it.", "Ida has none.", "Table of Gales", "2 or more", "She counts stars.", "Oath")
CARRIED += ("The Sky", "Decoder", "The lens glints.", "The floor turns.", "It has a tail.", "Cracked.", HOSTILE)


def parts_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name.removeprefix("book/"): archive.read(name) for name in archive.namelist()}


def words_of(xml):
    return "".join(ElementTree.fromstring(xml).itertext())


def test_an_epub_has_a_screen_for_each_section_and_gives_nothing_away(write, tmp_path):
    folder = observatory(write)
    result = authoring.print_cards(folder, tmp_path / "a", PrintOptions(target="epub", isbn="978-0-306-40615-7"))
    assert [(each.rule, each.span.written) for each in result.report.findings] == [("undescribed-art", "dome.svg")]
    again = printed(folder, "gamebook.epub", target="epub", isbn="978-0-306-40615-7")
    assert again.read_bytes() == result.files[0].read_bytes()
    parts = parts_of(again)
    pages = {name: words_of(xml) for name, xml in parts.items() if name.startswith("page-")}
    assert [each for each in CARRIED if each not in "".join(pages.values())] == []

    apart = ("The stair is steep", HOSTILE, "There it is.", "The floor turns.", "Look up.", "It has a tail.")
    files = [next(name for name, text in pages.items() if words in text) for words in apart]
    assert len(set(files)) == len(apart)
    assert all(f'idref="{file}" properties="page-spread-left"' in parts["package.opf"].decode() for file in files)
    stair, lever, comet, turning, *_ = files
    assert f'href="{lever}#'.encode() in parts[stair] and f'href="{turning}#'.encode() in parts[lever]
    assert f'href="{comet}#'.encode() not in parts[stair] + parts[lever]
    assert b"Culprit" not in parts["nav.xhtml"] + parts["package.opf"]
    everything = " ".join(parts).encode() + b"".join(parts.values())
    assert not any(word in everything.lower() for word in (b"halley", b"butler", b"photographer", b"<script"))

    (image,) = ElementTree.fromstring(parts[stair]).iterfind(".//{*}img")
    assert image.get("alt") == 'A stair, with "one" step missing.'
    assert Image.open(BytesIO(parts[image.get("src")])).size == (800, 400)
    assert Image.open(BytesIO(parts["cover.jpg"])).size == (1600, 2560)
    assert b"urn:isbn:9780306406157" in parts["package.opf"]


@pytest.mark.skipif(not THOROUGH, reason="Java is slow to start, so CI runs it apart")
def test_epubcheck_finds_nothing(write):
    epub = printed(observatory(write, "theme: pulp"), "gamebook.epub", target="epub")
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar", "/usr/share/java/epubcheck.jar", "--failonwarnings", epub]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert checked.returncode == 0 and "No errors or warnings" in checked.stdout, checked.stdout + checked.stderr


def test_a_manuscript_carries_all_of_the_book(write, tmp_path):
    parts = parts_of(docx := printed(observatory(write), "gamebook.docx", target="docx"))
    assert all(ElementTree.fromstring(xml) is not None for name, xml in parts.items() if "media" not in name)
    text = words_of(parts["word/document.xml"])
    assert ([each for each in CARRIED if each not in text], "Halley" in text) == ([], False)
    authoring.import_story(docx, tmp_path / "back")
    cards = authoring.load(tmp_path / "back").cards
    assert [each.to.value for each in cards["1"].choices] == ["2"]
    (pull, _), (onward,) = cards["2"].choices, cards[cards["2"].choices[0].to.value].choices
    assert (pull.text.value, onward.to.value) == ("Pull the lever", "3")


@pytest.mark.parametrize("language", ["en", "de", "he", "ja"])
def test_a_manuscript_imports_again_with_the_same_text_and_links(write, tmp_path, language):
    chapter = f"""
    cards:
      - id: 1
        title: The Fork
        text: "A *very* **long** Donaudampfschifffahrtsgesellschaftskapitänsmütze 龍.\\n\\n12\\n\\nIt is 3 miles."
        choices: [{{text: Run. Don't look back, to: 3}}, {{text: Take the 2 coins, to: 2}}, {{text: Wait, to: 1}}]
      - {{id: 2, text: {json.dumps(HOSTILE)}, choices: [{{text: Go on, to: 3}}]}}
      - {{id: 3, text: You see the Fork from home., ending: Safe and sound}}
    """
    folder = write(chapter, game=f"language: {language}\nopening: {{text: Once.}}\nprint: {{author: Ann}}")
    authoring.import_story(printed(folder, "gamebook.docx", target="docx"), tmp_path / "back")

    def story(game):
        return [game.title, game.language, game.look.author.value, game.opening_text.value] + [
            (
                card.id,
                card.name,
                card.text.value.split(),
                card.ending and card.ending.value,
                [(each.text.value, each.to.value) for each in card.choices],
            )
            for card in game.cards.values()
        ]

    assert story(authoring.load(tmp_path / "back")) == story(authoring.load(folder))
