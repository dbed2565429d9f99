"""A line break in a file is a space, but not in Chinese or Japanese."""

import pytest

import authoring
from authoring.language.text import unwrapped
from tests.support.games import found
from tests.support.translations import edit, translated


def game_with(write, text):
    return write(f"cards:\n  - id: 1\n    title: {text}\n    text: {text}\n    goal: true\n")


@pytest.mark.parametrize(
    ("text", "joined"),
    [
        ("鐘が鳴\nった", "鐘が鳴った"),
        ("钟响了。\nHello", "钟响了。Hello"),
        ("他说\n“走吧”\n就走了", "他说“走吧”就走了"),
        ("**鐘**\nが鳴る", "**鐘**が鳴る"),
        ("**鐘**\n*音*", "**鐘** *音*"),
        ("第一章 鐘\n\n朝", "第一章 鐘\n\n朝"),
        ("종이\n울렸다", "종이 울렸다"),
        ("the\n鐘\nrang", "the 鐘 rang"),
        ("“Go”\n“No”", "“Go” “No”"),
    ],
)
def test_lines_are_joined_as_their_language_needs(text, joined):
    assert unwrapped(text) == joined


@pytest.mark.parametrize("form", ["|-\n      X", ">-\n      X", "X", '"X"', "'X'"])
def test_every_kind_of_yaml_text_loses_the_break_and_keeps_a_typed_space(write, run, form):
    folder = game_with(write, form.replace("X", "第一章 鐘が鳴\n      った"))
    card = authoring.load(folder).cards["1"]
    assert card.title.value == card.text.value == "第一章 鐘が鳴った"
    assert "鐘が鳴った" in run("play", folder, input="").output


def test_a_translation_made_with_the_space_isnt_stale(write):
    path = translated(game_with(write, "鐘が鳴 った"), by=lambda text: "鐘\n響")
    folder = game_with(write, "鐘が鳴\n      った")
    assert found(folder) == []
    assert authoring.load(folder, language="de").cards["1"].title.value == "鐘響"
    edit(path, "鳴 った", "鳴る")
    assert found(folder) == [("stale-translation", "1")]


def test_an_import_joins_wrapped_lines_and_never_wraps_at_a_typed_space(tmp_path):
    spaced = " ".join(["かねが なった"] * 30)
    (tmp_path / "book.md").write_text(f"# 1\n\n鐘が鳴\nった。\n\nTurn to 2.\n\n# 2\n\n{spaced}\n", encoding="utf-8")
    authoring.import_story(tmp_path / "book.md", tmp_path / "game")
    cards = authoring.load(tmp_path / "game").cards
    assert [unwrapped(cards[id].text.value) for id in "12"] == ["鐘が鳴った。", spaced]


def test_a_wrapped_text_is_taken_back_from_a_workbook(write, tmp_path):
    folder = write("cards:\n  - id: 1\n    text: |\n      鐘が鳴\n      った。 朝だ。\n    goal: true\n")
    authoring.export(folder, tmp_path / "book.csv")
    edit(tmp_path / "book.csv", "朝だ", "夜だ")
    authoring.import_into(tmp_path / "book.csv", folder)
    assert unwrapped(authoring.load(folder).cards["1"].text.value) == "鐘が鳴った。 夜だ。"
