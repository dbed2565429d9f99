import pytest

from authoring.base import limits

STORIES = {
    "story.twee": ":: StoryTitle\nT\n:: Start\n[[B]]\n:: B\n[[C]]\n:: C\nThe end.",
    "story.csv": "id,text,choice 1,target 1\n1,a,On,2\n2,b,On,3\n3,c,,",
}


@pytest.mark.parametrize("name", STORIES)
def test_a_story_of_too_many_cards_is_refused(run, tmp_path, monkeypatch, name):
    (tmp_path / name).write_text(STORIES[name])
    monkeypatch.setattr(limits, "CARDS", 2)
    result = run("import", name, "-o", "game")
    assert (result.exit_code, (tmp_path / "game").exists()) == (1, False)
    assert f"error[limit] {name}:1:1  This would make 3 cards" in result.output
    monkeypatch.setattr(limits, "CARDS", 3)
    assert run("import", name, "-o", "game").exit_code == 0


def test_any_other_limit_that_the_new_game_passes_is_shown(run, tmp_path, monkeypatch):
    (tmp_path / "story.twee").write_text(STORIES["story.twee"])
    monkeypatch.setattr(limits, "YAML_VALUES", 20)
    result = run("import", "story.twee", "-o", "game")
    assert (result.exit_code, "error[limit]" in result.output) == (1, True)
