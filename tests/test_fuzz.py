"""Mutated input must give findings or a clear error, never another exception.

FUZZ_EXAMPLES=20000 makes a long run of these.
"""

import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

import authoring
from authoring.base.spans import Source, Span
from authoring.language.conditions import ConditionError, parse_condition
from authoring.language.text import escape, plain, unwrapped
from authoring.lint.reporters.as_json import reports_as_json
from authoring.lint.reporters.ci import WRITERS
from authoring.lint.reporters.text import TextReporter
from tests.interchange.test_import_twine import LOCKED_OUT
from tests.support.games import CELLAR, ROOT, fences

EXAMPLES = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", "120")))
GAME, CHAPTER = (text for _, text in fences((ROOT / "docs/format.md").read_text(encoding="utf-8")))
((_, SELECTOR),) = fences((ROOT / "docs/tables.md").read_text(encoding="utf-8"))
WORKBOOK = (ROOT / "tests/stored/workbook-format-1.csv").read_text(encoding="utf-8-sig")

YAML_BITS = [
    *"{}[],:-#&*!|>\"'?\n\t\r\\\x00é", "  ", "- ", ": ", "&a ", "*a", "null", "true", "[]", "{}", "0", "-1", "1.5",
    "999999999999", "gate", "otherwise", "---\n",
]  # fmt: skip
TWINE_BITS = [
    *"[](){}<>|$\"'`\\\n:,*_", "[[", "]]", "<<", ">>", "->", "][", "<<if $a>>", "<<else>>", "<</if>>", "<<back>>",
    '<<goto "Out">>', '<<include "Hall">>', '<<link "a">>', "<</link>>", "<<set $key++>>", '<<set $key to "x">>',
    "(if: $key > 1)[", "(else:)[", '(display: "Start")', "(link-undo:)", "(set: $key to not it)", "\n[if key]\n",
    "\n--\n", "<% } %>", "\n:: Hall\n", "\n:: StoryInit\n", "&#0;", "\x0b",
]  # fmt: skip
SHEET_BITS = [*',;\t"\n\r>/{}[]: ', '""', "1", "2.0", "id", "text", "end", "sep=;\n", "> ", "card", "\ufeff", "\x00"]
CONDITION_BITS = [
    "has", "seen", "not", "and", "or", "otherwise", "psychic", "(", ")", ">=", "=", "!", "1", "-1", "a", " ", " ",
    "²",
]  # fmt: skip


@st.composite
def mutated(draw, text, bits):
    """A few edits, each of which replaces some characters, a word or a line."""
    random = draw(st.randoms(use_true_random=True))
    for _ in range(random.randint(1, 4)):
        start = random.randint(0, len(text))
        end = start + random.choice([0, 0, 1, 3])
        if random.random() < 0.5:
            start = text.rfind(": ", 0, start) + 2
            end = min(
                found
                for mark in random.choice([",}\n", "\n"])
                if (found := (text + mark).find(mark, min(start, len(text)))) >= 0
            )
        copied = text[random.randint(0, len(text)) :][: random.randint(0, 30)]
        text = text[:start] + random.choice([*random.sample(bits, 3), "", copied]) + text[end:]
    return text


def assert_reported_well(files):
    with TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_bytes(text.encode())
        with suppress(authoring.StorydeckError):
            report = authoring.validate(Path(folder, next(iter(files))))
            assert all(each.message and 0 <= each.span.start <= len(each.span.source.text) for each in report.findings)
            assert list(TextReporter().lines(report))
            assert reports_as_json([report])["ok"] == report.ok
            assert all(isinstance(write([report], False), str) for write in WRITERS.values())


def imported(name, text):
    with TemporaryDirectory() as folder, suppress(authoring.StorydeckError):
        Path(folder, name).write_bytes(text.encode())
        return authoring.import_story(Path(folder, name), Path(folder, "game")).report.findings
    return []


@EXAMPLES
@given(mutated(CHAPTER, YAML_BITS) | mutated("chapter: One" + CELLAR, YAML_BITS))
def test_chapters(text):
    assert_reported_well({"game.yaml": GAME, "chapter-1.yaml": text})


@EXAMPLES
@given(mutated(GAME, YAML_BITS))
def test_game_files(text):
    assert_reported_well({"game.yaml": text, "chapter-1.yaml": CHAPTER})


@EXAMPLES
@given(
    mutated(SELECTOR, YAML_BITS), mutated("Room,Drum,Ribbon\nCarousel,3/1,4\nIce House,2,2\nStables,4,1\n", SHEET_BITS)
)
def test_selectors_and_grids(selector, grid):
    assert_reported_well({"selector.yaml": selector})
    assert_reported_well({"selector.yaml": SELECTOR + "  - {name: saved, cells: grid.csv}\n", "grid.csv": grid})


@EXAMPLES
@given(st.lists(st.sampled_from(CONDITION_BITS)).map("".join) | st.text())
def test_conditions(text):
    span = Span(Source(ROOT, "x", text), 0, len(text))
    try:
        assert parse_condition(text, span).text
    except ConditionError as error:
        assert 0 <= error.span.start <= error.span.end <= len(text)


@EXAMPLES
@given(st.lists(st.sampled_from(["*", "**", "{", "}", "card 1", "\\", " ", "\n", "a"])).map("".join) | st.text())
def test_escaped_text_reads_as_itself_and_marks_lose_no_letter(text):
    assert plain(escape(text), lambda series, id: id) == unwrapped(text)
    assert plain(text, lambda series, id: f"{series} {id}").count("a") == text.count("a")


@EXAMPLES
@given(
    st.sampled_from(list(LOCKED_OUT)).flatmap(
        lambda name: st.tuples(st.just(name), mutated(LOCKED_OUT[name], TWINE_BITS))
    )
)
def test_twee_gives_a_game_that_reads(story):
    findings = imported("story.twee", f':: StoryData\n{{"format": "{story[0]}"}}\n{story[1]}')
    unreadable = ("syntax", "schema", "bad-condition", "unknown-name", "duplicate-id", "cut-off-text")
    assert [each.message for each in findings if each.rule in unreadable] == []


@EXAMPLES
@given(mutated('id,text,option1,target1\n1,"A, b",Go,2\n2,End\n', SHEET_BITS), mutated(WORKBOOK, SHEET_BITS))
def test_sheets_give_yaml_that_reads(story, workbook):
    assert [each.message for each in imported("story.csv", story) if each.rule in ("syntax", "schema")] == []
    assert [each.message for each in imported("book.csv", workbook) if each.rule == "syntax"] == []
