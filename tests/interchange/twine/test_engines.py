"""The import against the real story formats, which are in ../shared, or in the folder STORYDECK_SHARED."""

import json

import pytest

from authoring.interchange.options import ImportOptions
from authoring.interchange.twine.archive import stories_at
from authoring.interchange.twine.importer import read_twine
from tests.interchange.twine.engines import IS_AVAILABLE, SHARED, Engine, offline_page
from tests.interchange.twine.in_step import Difference, InStep
from tests.interchange.twine.shown_links import ROWS, story_of
from tests.interchange.twine.wild_stories import wild_story
from tests.support.games import THOROUGH

pytestmark = pytest.mark.skipif(not IS_AVAILABLE, reason="It needs Chromium and the story formats")
thorough = pytest.mark.skipif(not THOROUGH, reason="STORYDECK_THOROUGH=1 runs it")


@pytest.fixture(scope="module")
def page():
    with offline_page() as page:
        yield page


@pytest.fixture
def engine(page, tmp_path):
    def engine(format, text):
        (tmp_path / "story.twee").write_text(text, encoding="utf-8")
        return Engine(page, stories_at(tmp_path / "story.twee")[0], format, tmp_path)

    return engine


def in_step(page, file, format, folder):
    for name, content in read_twine(file, ImportOptions(story_format=format.lower())).files().items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    return InStep(Engine(page, stories_at(file)[0], format, folder), folder)


def test_the_links_that_were_observed_are_open(imported):
    for row in json.loads((SHARED / "twine" / "observed.json").read_text(encoding="utf-8")):
        imported("".join(f":: {name}\n{text}\n" for name, text in row["passages"].items()), row["format"])
        assert imported.links(*row["click"]) == row["links"], row["name"]


@thorough
@pytest.mark.parametrize(("format", "passages", "clicks", "links"), ROWS)
def test_the_engine_shows_what_the_other_tests_expect(engine, format, passages, clicks, links):
    real = engine(format, story_of(passages))
    real.restart()
    for click in clicks:
        real.click([each["label"] for each in real.view["links"]].index(click))
    assert sorted(each["label"] for each in real.view["links"]) == list(links)


@pytest.mark.parametrize("format", ["Harlowe", "SugarCube"])
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=thorough) for seed in range(1, 20))])
def test_generated_stories_agree_click_for_click(page, tmp_path, format, seed):
    (tmp_path / "story.twee").write_text(wild_story(format, seed), encoding="utf-8")
    assert in_step(page, tmp_path / "story.twee", format, tmp_path).run(60) >= 60


@pytest.mark.parametrize(
    ("name", "format"),
    [
        ("cellar.twee", "Harlowe"),
        ("cloak-of-darkness.twee", "Chapbook"),
        pytest.param("smashing-pumpkins.twee", "SugarCube", marks=thorough),
        pytest.param("fogo.html", "SugarCube", marks=thorough),
    ],
)
def test_real_stories_agree_click_for_click(page, tmp_path, name, format):
    assert in_step(page, SHARED / "twine" / name, format, tmp_path).run(40) >= 40


def test_a_difference_is_noticed(engine, imported):
    imported(":: Start\n[[A]] [[B]]\n:: A\n[[B]]\n:: B\n[[A]]", "SugarCube")
    other = engine("SugarCube", ":: Start\n[[A]] [[B]]\n:: A\n[[B]]\n:: B\n[[A]] [[Start]]")
    with pytest.raises(Difference, match=r"only the engine has \['start'\]"):
        InStep(other, imported.folder).run(10)
