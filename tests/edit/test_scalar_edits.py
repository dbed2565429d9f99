from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring.base.edits import applied
from authoring.base.spans import Source
from authoring.edit.scalar_edits import reworded, with_text
from authoring.language.syntax.node import Node
from authoring.language.text import unwrapped


def root(text):
    return Node.read(Source(Path(), "", text))


def patched(edit):
    return applied([edit])[edit.span.source]


@pytest.mark.parametrize(
    ("before", "text", "after"),
    [
        ("a: teh door  # why\n", "the door", "a: the door  # why\n"),
        ("a: Room\n", "Room #4: in", 'a: "Room #4: in"\n'),
        ("a: Run\n", '"Run," she said', "a: '\"Run,\" she said'\n"),
        ("{a: Run, b: 1}", "Run, hide", '{a: "Run, hide", b: 1}'),
        ("a: Run\n", "null", 'a: "null"\n'),
        ("a: 'Its  \u00a0shut'\n", "It's \u00a0shut", "a: 'It''s  \u00a0shut'\n"),
        ('a: "caf\\u00e9 one"\n', "café two\n\nthree", 'a: "caf\\u00e9 two\\n\\nthree"\n'),
        ("a: |  # why\n  one two\n  three four\nb: 1\n", "one two 3 four", "a: |  # why\n  one two\n  3 four\nb: 1\n"),
        ("a: >-\n  one two\n  three four\n", "one two four", "a: >-\n  one two\n  four\n"),
        ("a: >\r\n  one two\r\n", "one\n\ntwo", "a: >\r\n  one\r\n\r\n\r\n  two\r\n"),
        ("a: |\n  one\n\n  two\n", "two", "a: |\n  two\n"),
        ("a: |\n  one\n\n  two\n", "one two", "a: |\n  one two\n"),
        ("a: one\n  two\n", "one two: 3", 'a: "one\n  two: 3"\n'),
        ("b: &x one\na: *x\n", "two", 'b: &x one\na: "two"\n'),
        ("a: &x one\n", "a: b", 'a: &x "a: b"\n'),
    ],
)
def test_only_the_changed_words_are_written(before, text, after):
    assert patched(reworded(root(before)["a"], text)) == after


def test_a_long_addition_to_a_block_is_wrapped():
    lines = patched(reworded(root("a: |\n  one\n  two\n")["a"], f"one {'more ' * 50}two")).splitlines()
    assert (max(map(len, lines)), len(lines), lines[-1]) == (91, 5, "  two")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("id: 1  # why\r\nb: 2", "id: 1  # why\r\ntitle: In, out\r\nb: 2"),
        ("{id: 1, b: 2}", '{id: 1, title: "In, out", b: 2}'),
        ('{"id": 1}', '{"id": 1, "title": "In, out"}'),
    ],
)
def test_a_key_is_added_in_its_mappings_style(before, after):
    assert patched(with_text(root(before), "title", "In, out")) == after


PIECES = ["one", "two", "é😀", " ", " ", "\n\n", *"#:,'\"\\-*&{}[]|>\u00a0\u3000\x07\x7f", "null", "12", "---"]
SHAPES = [
    "- a: one two  # c\n  b: 1\n",
    "- a: one\n    two\n  b: 1\n",
    "- {a: one two, b: 1}\n",
    "- {a: 'one\n    two', b: 1}\n",
    '- a: "one\\n\\ntwo \\\n    one"\n  b: 1\n',
    "- a: |\r\n    one two\r\n\r\n    two one\r\n\r\n  b: 1\r\n",
    "- a: >2-\n     one\n    two\n  b: 1\n",
    "- a:\n    one two\n  b: 1\n",
    "- a: ''\n  b: 1\n",
]


@settings(max_examples=150)
@given(st.sampled_from(SHAPES), st.lists(st.lists(st.sampled_from(PIECES), max_size=9), min_size=1, max_size=3))
def test_any_text_reads_back_in_any_style(written, texts):
    for text in filter(None, (unwrapped("".join(each)) for each in texts)):
        written = patched(reworded(root(written)[0]["a"], text))
        (mapping,) = root(written).value
        assert (unwrapped(mapping["a"]), list(mapping), mapping["b"]) == (text, ["a", "b"], 1)
