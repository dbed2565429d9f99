from pathlib import Path

import pytest
import yaml

from authoring.base.spans import Source
from authoring.interchange.common.yaml_out import as_yaml, flow
from authoring.language.syntax.yaml_tree import read_tree
from authoring.tables.generate import Generated

LAID_OUT = """\
# About the file
chapter: "1984"

cards:
  # Left out: a macro
  - id: 1
    text: >-
      The rain keeps on. The rain keeps on. The rain keeps on. The rain keeps on. The rain
      keeps on. The rain keeps on. The rain keeps on.
    steps: [{danger: 1}]
    choices:
      # Always open
      - {text: "Who is there?", to: 2}
      - {text: "no", to: 2}

  # Two
  # lines
  - id: 2
    text: |
      One.

      Two.
    steps:
      - draw: 1
      - {may: Rest, then: []}

clues:
  - id: 1
    text: >-
      "Run," she said.
"""


def test_options_take_a_line_prose_is_wrapped_and_cards_stand_apart():
    data = yaml.safe_load(LAID_OUT)
    first, second = data["cards"]
    data["#"], first["#"], second["#"] = ["About the file"], ["Left out: a macro"], ["Two\nlines"]
    first["choices"][0]["#"] = ["Always open"]
    second["text"] = second["text"].strip()
    assert as_yaml(data) == LAID_OUT


@pytest.mark.parametrize(
    "text",
    [
        *("", "no", "On", "~", "=", "<<", "1:30", "007", "0o7", "1e3", ".5e3", "1_000", "2001-01-01", "-", "--- a"),
        *("?a", ":a", "a:", "a, b", "a #b", " a", "a\u2028b", "a\nb", "\x00", "word \xa0" * 40 + "end"),
    ],
    ids=lambda text: ascii(text[:10]),
)
def test_text_reads_back_the_same_in_yaml_1_1_and_1_2(text):
    data = {"title": text, "text": text, text: [text, {text: text}]}
    cells = {text: [[text], [text, text]]}
    for written, value in (
        (as_yaml(data), data),
        (flow(data), data),
        (Generated([], cells, []).as_yaml(), {"cells": {text: [text, [text, text]]}}),
    ):
        assert yaml.safe_load(written) == read_tree(Source(Path("x"), "x", written)).root[0] == value
