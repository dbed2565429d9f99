"""An author's own rulebook: what is read from it, what is said of it, and where it is shown."""

import json
import random
import shutil
from contextlib import suppress

import pytest
from PIL import Image

import authoring
from authoring import PrintOptions
from authoring.base.spans import Source
from authoring.language.mentions import references_in
from authoring.language.numbers import Numbers
from authoring.language.reading.own_rulebook import read_rulebook
from authoring.language.rulebook.document import document
from authoring.language.text import Run
from authoring.language.theme_names import BUILT_IN
from authoring.language.wording.instructions import Instructions
from authoring.language.wording.phrases import flat
from authoring.lint.load import load_index
from authoring.render.web.watch import Watch
from tests.support import pdfs
from tests.support.games import THOROUGH
from tests.support.printing import faults, printed

CHAPTER = "cards: [{id: gate, number: 7, text: A toll., steps: [{do: haggle}], ending: Through}]"
GAME = "counters: {gold: {max: 5, label: Gold}}\nroutines: {haggle: {name: Haggle, steps: [{add: {gold: 1}}]}}\n"
HOSTILE = '#panic("x") $a$ <script>alert(1)</script> @b'
BOOK = f"""\
---
title: Unprinted
---
# Handbook
Start at {{card gate}}. <!-- Unprinted {{card 99}} -->
![The bridge](art/the bridge.jpg)
## Coins
1. Count your _{{counter gold}}_.
   - Twice ![coin](art/the%20bridge.jpg)
> **Example.** Ann pays.

| Toll | Who |
|--:|---|
| 3 | Carts<br>Coaches |
{{part setup}}
{{covers routine haggle, reading}}
{{new page}}
---
```
fenced
```
{HOSTILE}

{{part rest}}
"""


@pytest.fixture
def with_book(write):
    def with_book(book=BOOK, look="", name="rules.md"):
        folder = write(CHAPTER, game=f"{GAME}print: {{rulebook: {name}, {look}}}")
        (folder / "rules.md").write_bytes(book if isinstance(book, bytes) else book.encode())
        (folder / "art").mkdir(exist_ok=True)
        exif = Image.Exif()
        exif[0x010F] = "SecretCamera"
        Image.new("RGB", (1200, 500), "#00ff00").save(folder / "art/the bridge.jpg", exif=exif)
        return folder

    return with_book


def read(folder):
    game = authoring.load(folder)
    return document(Instructions(game, Numbers(game)), game.look.rulebook, lambda file, _: file.value)


def found(folder):
    return [each for each in authoring.validate(folder).findings if each.rule != "guessed-encoding"]


def test_it_is_plain_data_with_our_parts_in_their_places(with_book):
    title, elements = read(with_book())
    assert flat(title) == "Handbook"
    assert [each.get("name", each["kind"]) for each in elements] == [
        *("paragraph", "figure", "heading", "list", "example", "table", "setup", "anchor", "new-page", "ornament"),
        *("verbatim", "paragraph", "counters", "routines", "finishing"),
    ]
    assert elements[0]["text"] == [Run("Start at "), Run("7", link="card:gate"), Run(".")]
    assert elements[1]["pictures"] == [("art/the bridge.jpg", [Run("The bridge")])]
    assert elements[3]["items"][0][0]["text"][1] == Run("Gold", italic=True, link="counter:gold")
    assert (elements[5]["align"], flat(elements[5]["rows"][0][1])) == (["end", "start"], "Carts\nCoaches")


@pytest.mark.parametrize(
    "saved",
    [
        BOOK.replace("\n", "\r\n").encode("utf-8-sig"),
        BOOK.replace("\n", "\r").encode(),
        BOOK.encode("utf-16"),
        BOOK.replace("# ", "#\u00a0").encode(),
        BOOK.rstrip().encode(),
    ],
)
def test_however_it_is_saved(with_book, saved):
    assert read(with_book(saved)) == read(with_book())


@pytest.mark.parametrize(
    ("book", "levels"),
    [
        ("# A\n## B\n### C", [2, 3]),
        ("# A\n# B", [2, 2]),
        ("# A\n## B\n# C", [1, 2, 1]),
        ("### A", [2]),
        ("## A\n{text decks}\n## B\n{text setup}\n## C", [2, 2]),
    ],
)
def test_headings_take_their_levels_from_each_other(with_book, book, levels):
    assert [each["level"] for each in read(with_book(book)).elements if each["kind"] == "heading"] == levels


@pytest.mark.parametrize(
    ("theme", "target"), [*((each, "home") for each in BUILT_IN[:2]), *((each, "gamebook") for each in BUILT_IN[2:])]
)
def test_it_is_printed_in_order_as_text_and_without_metadata(with_book, theme, target):
    pdf = printed(with_book(look=f"theme: {theme}"), "rules.pdf" if target == "home" else "gamebook.pdf", target=target)
    text = pdfs.text_of(pdf).lower()
    said = ["handbook", "start at 7", "the bridge", "coins", "twice", "ann pays", "coaches", "setting up", "fenced"]
    places = [text.index(each) for each in [*said, HOSTILE, "finishing"]]
    assert places == sorted(places)
    assert not any(each in text for each in ("unprinted", "reading a", "add 1"))
    assert b"SecretCamera" not in pdf.read_bytes() and b"/DCTDecode" in pdf.read_bytes()


def test_what_it_never_covers_is_a_note_and_steps_are_printed_all_the_same(with_book):
    folder = with_book("Just play.\n{covers setup, reading, counters}\n{text routines}")
    notes = found(folder)
    assert [(each.rule, each.severity, each.span.written) for each in notes] == [
        ("unexplained-rule", "note", "rules.md")
    ] * 2
    assert "{part finishing}" in notes[0].fix and "{part routine haggle}" in notes[1].fix
    made = authoring.print_cards(folder, folder.parent / "out", PrintOptions(target="gamebook"))
    text = pdfs.text_of(made.files[0])
    assert len(made.report.findings) == 2 and "Add 1 to Gold" in text and "Finishing" not in text
    assert found(with_book()) == []


@pytest.mark.parametrize(
    ("line", "rule", "written", "says"),
    [
        ("{covers clues, setpu}", "unknown-name", "setpu", "`setup`"),
        ("{part haggle}", "unknown-name", "haggle", "`routine haggle`"),
        ("{part routine hagle}", "unknown-name", "hagle", "`haggle`"),
        ("> See <!-- {card gat} --> {card\n> gat}.", "unknown-card", "{card\n> gat}", "`gate`"),
        ("| {card gate} | {card 8} |\n|-|-|", "unknown-card", "{card 8}", ""),
        ("See {part setup}.", "schema", "{part setup}", "line to itself"),
        ("- {new page}", "schema", "{new page}", "inside a list"),
        ("![](../outside.png)", "schema", "../outside.png", "outside"),
        ("![](/etc/map.png)", "schema", "/etc/map.png", "outside"),
        ("![](https://example.com/a.png)", "schema", "https://example.com/a.png", "isn't a file"),
        ("| a |\n|-|\n| b | lost |", "schema", "| b | lost |", "more cells"),
        (">" * 500 + " deep", "limit", ">" * 500 + " deep", "nested"),
    ],
)
def test_a_fault_is_a_finding_at_its_place(with_book, line, rule, written, says):
    (finding,) = found(with_book(f"{{part rest}}\n\n{line}\n"))
    assert (finding.rule, finding.span.source.name, finding.span.written) == (rule, "rules.md", written)
    assert says in finding.message + finding.fix


@pytest.mark.parametrize(("name", "says"), [("rule.md", "no file"), ("../rules.md", "outside"), ("art", "not a file")])
def test_a_book_that_cant_be_read_is_a_finding_where_it_is_named(with_book, name, says):
    (finding,) = found(with_book(name=name))
    assert finding.span.written == name and says in finding.message


def test_a_missing_picture_or_letter_and_too_wide_a_table_are_found_in_printing(with_book):
    findings = faults(with_book("{part rest}\n\n![](art/gone.png)\n\nA 龍.\n\n" + "|Columns" * 30 + "\n" + "|-" * 30))
    assert {(each.rule, str(each.span), each.span.written[:12]) for each in findings} == {
        ("text-overflow", "rules.md:7", "|Columns|Col"),
        ("bad-art", "rules.md:3", "art/gone.png"),
        ("missing-glyph", "rules.md:5", "龍"),
    }


def test_it_follows_a_rename_and_an_edition_has_its_own(with_book):
    folder = with_book()
    file = authoring.translate(folder, "de").file
    ours, theirs = 'msgid "Start at {card gate}."\nmsgstr "', "_Beginne_ bei {card gate}."
    file.write_text(file.read_text("utf-8").replace(ours, ours + theirs), "utf-8")
    authoring.rename(folder, "gate", "arch")
    authoring.rename(folder, "haggle", "barter")
    assert (folder / "rules.md").read_text() == BOOK.replace("card gate", "card arch").replace("haggle", "barter")
    authoring.print_cards(folder, folder.parent / "out", language="de")
    text = pdfs.text_of(folder.parent / "out/rules.pdf")
    assert "Beginne bei 7." in text and "Sortiere" in text and "Ann pays" in text


def test_a_change_to_it_or_its_pictures_is_noticed(with_book):
    folder = with_book()
    printed(folder)
    for change in (
        lambda: (folder / "rules.md").write_text(BOOK.replace("Ann pays", "Bob pays")),
        lambda: Image.new("RGB", (1200, 500), "red").save(folder / "art/the bridge.jpg"),
    ):
        watch = Watch(folder / "game.yaml", [])
        watch.add_assets(load_index(folder / "game.yaml", watch).game)
        change()
        remarks = authoring.print_cards(folder, folder.parent / "out", PrintOptions(changed=True)).remarks
        assert watch.has_changed()
        assert remarks[:2] == ["No card changed since the last print.", "The rules changed: print rules.pdf again."]


BITS = [
    *("# ", "## ", "> ", "- ", "1. ", "  ", "\t", "|", "|-|-|", "---", "===", "```", "*", "_", "`", "\\", "{", "}"),
    *("\u00a0", "\n", "\n", "\n\n", "\r\n", "\x0c", "\u2028", "word", "<!--", "-->", "<br>", "&amp;", "[", "](x)"),
    *("[a]", "[a]: x.png", "![](x.jpg)", "![{card gate}][a]", "{card gate}", "{part setup}", "{covers }", "{new page}"),
]


def test_any_markdown_is_read_or_is_a_finding(with_book):
    rng, game = random.Random(1), authoring.load(with_book())
    words = Instructions(game, Numbers(game))
    for _ in range(20_000 if THOROUGH else 600):
        source = Source(game.path, "rules.md", "".join(rng.choices(BITS, k=rng.randrange(14))))
        with suppress(authoring.FaultsError):
            book, _ = read_rulebook(source, game.look.rulebook_file)
            assert all(each.braces.written.startswith("{card") for each in references_in(book.mentions)), source.text
            json.dumps(document(words, book, lambda file, _: file.value))


def test_diff_tells_what_was_reworded_and_what_to_print_again(with_book, run):
    folder = with_book()
    old = shutil.copytree(folder, folder.parent / "old")
    told = " ".join(run("diff", old, with_book(BOOK.replace("Ann pays", "Bob pays"))).output.split())
    assert all(each in told for each in ("rulebook", "Bob", "rules"))
