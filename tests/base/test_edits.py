from pathlib import Path

import pytest

from authoring.base.edits import Edit, applied
from authoring.base.spans import Source, Span


def source(text):
    return Source(Path("game.yaml"), "game.yaml", text)


def test_edits_are_made_at_their_places_in_the_old_text_in_any_order():
    first, second = source("to: 1, gain: 22"), source("id: 1")
    edits = [Edit(Span(first, 13, 15), ""), Edit(Span(second, 4, 5), "7"), Edit(Span(first, 4, 5), "100")]
    assert applied(edits) == {first: "to: 100, gain: ", second: "id: 7"}
    assert first.text == "to: 1, gain: 22"


def test_insertions_keep_their_order_and_a_repeated_edit_is_made_once():
    file = source("ab")
    swap = Edit(Span(file, 1, 2), "B")
    assert applied([swap, Edit(Span(file, 1, 1), "2"), Edit(Span(file, 1, 1), "1"), swap]) == {file: "a21B"}


@pytest.mark.parametrize(
    ("places", "cause"), [([(0, 2), (1, 3)], "overlap"), ([(0, 3), (1, 1)], "overlap"), ([(2, 4)], "outside")]
)
def test_edits_that_cannot_all_be_made_are_refused(places, cause):
    file = source("abc")
    with pytest.raises(ValueError, match=cause):
        applied(Edit(Span(file, *place), "x") for place in places)
