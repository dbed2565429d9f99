"""Mutated text must give findings or a clear error, never another exception."""

from collections import Counter
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import authoring
from authoring.base.spans import Source, Span, Written
from authoring.engine.compile import compile_game
from authoring.language.parsing import Names, ParseError, parse_amount, parse_condition
from authoring.language.text import escape, plain, unwrapped
from authoring.language.translation.edition import Edition
from authoring.language.translation.update import po_edit, updated
from authoring.lint.editions import check_edition
from authoring.lint.report import Report
from authoring.lint.reporters.as_json import reports_as_json
from authoring.lint.reporters.ci import WRITERS
from authoring.lint.reporters.text import TextReporter
from authoring.render.web.playable import playable_page
from tests.interchange.twine.locked_out import LOCKED_OUT
from tests.support.games import CELLAR, FAIR, FAIR_RULES, ROOT
from tests.support.manual import files_in
from tests.support.mutants import TIMES, fuzz, retyped
from tests.support.translations import translated

COUNT = 60
EXAMPLES = settings(max_examples=COUNT * TIMES)
GAME, CHAPTER = (
    (ROOT / "authoring/starter/cards" / name).read_text(encoding="utf-8") for name in ("game.yaml", "chapter-1.yaml")
)
MECHANICS = {"game.yaml": f"title: Fair\nchapters: [chapter-1.yaml]{FAIR_RULES}", "chapter-1.yaml": FAIR}
((_, SELECTOR),) = files_in((ROOT / "docs/tables.md").read_text(encoding="utf-8"))
GRID = "Room,Drum,Ribbon\nCarousel,3/1,4\nIce House,2,2\nStables,4,1\n"
STORY_SHEET = 'id,text,option1,target1\n1,"A, b",Go,2\n2,End\n'
MANUSCRIPT = "Gate\nby A\n\n1\nA *gate*. Left (turn to 2) or [right](#3)?\n\n2. Yard\nIf so, go to 3. Mud.\n\n3\nEnd.\n"
MANUSCRIPT_BITS = [
    *"#*_[](){}<>\\|.?:-\n\f\t²٣", "\n\n", "\n# ", "\n- ", "\n1. ", "\n---\n", " turn to 1",
    "0", "1.2", "<b>", "[[Yard]]",
]  # fmt: skip
NAMES = Names({"oil", "2-keys"}, has_heroes=True)
UNREAD = ("syntax", "schema", "limit")

YAML_BITS = [
    *"{}[],:-#&*!|>\"'?\n\t\r\\\x00é", "  ", "- ", ": ", "&a ", "*a", "null", "true", "[]", "{}", "0", "-1", "1.5",
    "999999999999", "gate", "otherwise", "---\n",
]  # fmt: skip
MECHANICS_BITS = [
    *YAML_BITS, "1d6", "d", "0d0", "count ", " + ", " - ", "wrestle", "heft", "grit", "2-5", "9+", "clue 1 + ", "back",
    "[{do: wrestle}]", "[{goto: 1}]", "[{end: x}]", "{any: item}", "[{add: {grit: -9}}]",
]  # fmt: skip
AMOUNT_BITS = [
    "d",
    "D6",
    "2",
    "0",
    "count",
    "oil",
    "2-keys",
    "-x",
    "level",
    "+",
    "-",
    " ",
    " ",
    "(",
    "²",
    "9" * 9,
    "*",
    "party",
    "left",
    "held",
]
TWINE_BITS = [
    *"[](){}<>|$\"'`\\\n:,*_", "[[", "]]", "<<", ">>", "->", "][", "<<if $a>>", "<<else>>", "<</if>>", "<<back>>",
    '<<goto "Out">>', '<<include "Hall">>', '<<link "a">>', "<</link>>", "<<set $key++>>", '<<set $key to "x">>',
    "(if: $key > 1)[", "(else:)[", '(display: "Start")', "(link-undo:)", "(set: $key to not it)", "\n[if key]\n",
    "\n--\n", "<% } %>", "\n:: Hall\n", "\n:: StoryInit\n", "&#0;", "\x0b",
]  # fmt: skip
SHEET_BITS = [*',;\t"\n\r>/{}[]: ', '""', "1", "2.0", "id", "text", "end", "sep=;\n", "> ", "card", "\ufeff", "\x00"]
CONDITION_BITS = [
    "has", "seen", "not", "and", "or", "otherwise", "psychic", "(", ")", ">=", "=", "!", "1", "-1", "a", " ", " ",
    "²", "is", "with", "party", "left", "held", "*",
]  # fmt: skip


def is_validated(files):
    with TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_bytes(text.encode())
        try:
            report = authoring.validate(Path(folder, next(iter(files))))
        except authoring.StorydeckError as error:
            assert str(error)
            return False
        assert all(each.message and 0 <= each.span.start <= len(each.span.source.text) for each in report.findings)
        assert list(TextReporter().lines(report))
        assert reports_as_json([report])["ok"] == report.ok
        assert all(isinstance(write([report], False), str) for write in WRITERS.values())
        return not any(each.rule in UNREAD for each in report.findings)


def is_imported(name, text, never):
    """What is imported has a card, and no finding of the rules in `never`."""
    with TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(text.encode())
        try:
            result = authoring.import_story(Path(folder, name), Path(folder, "game"))
        except authoring.StorydeckError as error:
            assert str(error)
            assert not Path(folder, "game").exists()
            return False
        assert [each.message for each in result.report.findings if each.rule in never] == []
        return any("id:" in path.read_text(encoding="utf-8") for path in Path(folder, "game").glob("chapter*.yaml"))


@pytest.mark.parametrize(
    ("files", "name", "bits"),
    [
        pytest.param({"game.yaml": GAME, "chapter-1.yaml": CHAPTER}, "chapter-1.yaml", YAML_BITS, id="chapter"),
        pytest.param({"cellar.yaml": "chapter: One" + CELLAR}, "cellar.yaml", YAML_BITS, id="lone chapter"),
        pytest.param({"game.yaml": GAME, "chapter-1.yaml": CHAPTER}, "game.yaml", YAML_BITS, id="game file"),
        pytest.param(MECHANICS, "game.yaml", MECHANICS_BITS, id="routines"),
        pytest.param(MECHANICS, "chapter-1.yaml", MECHANICS_BITS, id="chapter with mechanics"),
        pytest.param({"selector.yaml": SELECTOR}, "selector.yaml", YAML_BITS, id="selector"),
        pytest.param(
            {"selector.yaml": SELECTOR + "  - {name: saved, cells: grid.csv}\n", "grid.csv": GRID},
            "grid.csv",
            SHEET_BITS,
            id="grid",
        ),
    ],
)
def test_files_are_reported_on(files, name, bits):
    outcomes = fuzz(lambda text: is_validated(files | {name: text}), files[name], partial(retyped, bits=bits), COUNT)
    # Almost any text is a grid, whose faults are the table rules'.
    assert outcomes[False] or name == "grid.csv"


PO_BITS = [
    *'"\\\n#{} \r\x00é', "#~ ", "#| ", "#, fuzzy\n", "msgid ", 'msgstr ""\n', 'msgctxt "card 1"\n', "msgstr[0] ",
    "{card 9}", "{counter x}", "\\n", "**", 'msgid_plural "s"\n', "charset=x",
]  # fmt: skip


def test_a_po_file_is_refused_at_a_place_or_updated_with_nothing_lost(write):
    folder = write(FAIR, game=FAIR_RULES)
    path, game = translated(folder), authoring.load(folder)

    def is_taken(text):
        try:
            edition = Edition.read(game, "de", path, text.encode())
        except authoring.FaultsError as error:
            assert 0 <= error.findings[0].span.start <= len(text)
            return False
        assert list(TextReporter().lines(Report(path, "", findings=list(check_edition(edition)))))
        translation = edition.translated()
        assert playable_page(compile_game(translation))
        once = po_edit(edition, None, updated(edition)).new
        again = Edition.read(game, "de", path, once)
        assert po_edit(again, once, updated(again)).new == once
        assert work_in(again.file) == work_in(edition.file)
        return True

    def work_in(file):
        return Counter(filter(None, (each for entry in file.entries for each in (entry.translation, *entry.comments))))

    original = path.read_text(encoding="utf-8")
    entries = original[original.index("#. title") :].replace("#. text", "# A remark\n#. text")
    fuzz(is_taken, entries, partial(retyped, bits=PO_BITS), COUNT // 2)


def parses(text):
    try:
        assert parse_condition(Written(text, Span(Source(ROOT, "x", text), 0, len(text))), NAMES).text == " ".join(
            text.split()
        )
    except ParseError as error:
        assert 0 <= error.span.start <= error.span.end <= len(text)
        return False
    return True


@EXAMPLES
@given(st.lists(st.sampled_from(CONDITION_BITS)).map("".join) | st.text())
def test_no_condition_can_end_in_an_open_bracket(text):
    parses(text)
    assert not parses(f"{text} (")


@EXAMPLES
@given(
    st.recursive(
        st.sampled_from(["has 1", "drew a", "SEEN 04", "psychic >= 3", "oil!=-1", "is ida", "left sky > held 3"]),
        lambda part: (
            st.builds("not {}".format, part)
            | st.builds("({})".format, part)
            | st.builds("{} {} {}".format, part, st.sampled_from(["and", "or", "AND"]), part)
        ),
        max_leaves=6,
    )
)
def test_any_condition_of_the_grammar_parses(text):
    assert parses(text)
    assert not parses(f"({text}")


def amount_of(text):
    written = Written(text, Span(Source(ROOT, "x", text), 0, len(text)))
    return parse_amount(written, NAMES, dice_allowed=True)


@EXAMPLES
@given(st.lists(st.sampled_from(AMOUNT_BITS), max_size=6).map("".join) | st.text())
def test_an_amount_is_refused_at_a_place_or_reads_as_it_prints(text):
    try:
        printed = str(amount_of(text))
    except ParseError as error:
        assert error.fix
        assert 0 <= error.span.start <= error.span.end <= len(text)
    else:
        assert str(amount_of(printed)) == printed


@EXAMPLES
@given(st.lists(st.sampled_from(["*", "**", "{", "}", "card 1", "\\", " ", "\n", "a"])).map("".join) | st.text())
def test_escaped_text_reads_as_itself_and_marks_lose_no_letter(text):
    assert plain(escape(text), lambda series, id: id) == unwrapped(text)
    assert plain(text, lambda series, id: f"{series} {id}").count("a") == text.count("a")


@pytest.mark.parametrize("format", LOCKED_OUT)
def test_twee_gives_a_game_that_reads(format):
    head = f':: StoryData\n{{"format": "{format}"}}\n'
    never = ("syntax", "schema", "bad-condition", "unknown-name", "duplicate-id", "cut-off-text")
    fuzz(
        lambda text: is_imported("story.twee", head + text, never),
        LOCKED_OUT[format],
        partial(retyped, bits=TWINE_BITS),
        COUNT // 3,
    )


def test_a_story_sheet_gives_a_game_that_reads():
    fuzz(
        lambda text: is_imported("story.csv", text, ("syntax", "schema")),
        STORY_SHEET,
        partial(retyped, bits=SHEET_BITS),
        COUNT,
    )


@pytest.mark.parametrize("name", ["book.txt", "book.md"])
def test_a_manuscript_gives_a_game_that_reads(name):
    never = ("syntax", "schema", "unknown-name", "cut-off-text")
    fuzz(lambda text: is_imported(name, text, never), MANUSCRIPT, partial(retyped, bits=MANUSCRIPT_BITS), COUNT // 3)


@pytest.mark.parametrize("format", [1, 2, 3])
def test_a_workbook_gives_yaml_that_reads(format):
    workbook = (ROOT / f"tests/stored/workbook-format-{format}.csv").read_text(encoding="utf-8-sig")
    fuzz(
        lambda text: is_imported("book.csv", text, ("syntax",)),
        workbook,
        partial(retyped, bits=SHEET_BITS),
        COUNT // format,
    )
