"""An imported story plays as it does in its story format."""

import pytest

from tests.interchange.twine.shown_links import ROWS, story_of


@pytest.mark.parametrize(("format", "passages", "clicks", "links"), ROWS)
def test_the_same_links_are_open_as_in_the_engine(imported, format, passages, clicks, links):
    imported(story_of(passages), format)
    assert imported.links(*clicks) == list(links)


def test_a_story_that_cant_be_finished_in_twine_isnt_proved(imported):
    imported(":: Start\n<<if $lamp is false>>[[Cave]]<</if>> [[Hut]]\n:: Hut\n[[Start]]\n:: Cave\nOut.", "SugarCube")
    assert imported.found("error") == [("unreachable-ending", "Cave")]
    assert "The way to “Cave” is never open" in imported.remarks


def test_a_variable_that_may_be_unset_is_neither_true_nor_false(imported):
    hall = "<<if $lamp is false>>[[A]]<</if>><<if $lamp>>[[B]]<</if>>[[Start]]"
    imported(
        story_of(f"[[Hall]] [[Off|Hall][$lamp to false]] [[On|Hall][$lamp to true]]\n:: Hall\n{hall}"), "SugarCube"
    )
    assert [imported.links(way) for way in ("Hall", "Off", "On")] == [["Start"], ["A", "Start"], ["B", "Start"]]
