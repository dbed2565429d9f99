import pytest
import yaml

import authoring
from authoring import ImportOptions
from tests.support.games import played


class Imported:
    """Imports a story, and gives its cards by id."""

    def __init__(self, tmp_path):
        self.tmp_path, self.count = tmp_path, 0

    def __call__(self, text, format=None, name="story.twee", **options):
        data = f':: StoryData\n{{"format": "{format}"}}\n\n' if format else ""
        (self.tmp_path / name).write_text(data + text, encoding="utf-8")
        self.count += 1
        self.folder = self.tmp_path / f"game{self.count}"
        result = authoring.import_story(self.tmp_path / name, self.folder, ImportOptions(**options))
        self.remarks, self.report = "\n".join(result.remarks), result.report
        self.text = (self.folder / "chapter-1.yaml").read_text(encoding="utf-8")
        self.game = yaml.safe_load((self.folder / "game.yaml").read_text(encoding="utf-8"))
        self.cards = {str(card["id"]): card for card in yaml.safe_load(self.text)["cards"]}
        return self.cards

    def found(self, *severities):
        return [(each.rule, each.card) for each in self.report.findings if each.severity in severities]

    def links(self, *clicks):
        """The choices that are open after those with these texts have been taken."""
        moves = []
        for click in (*clicks, None):
            now = played(self.folder, ", ".join(moves))
            choices = self.cards[now["card"]].get("choices", [])
            texts = {choices[int(move[7:]) - 1]["text"]: move for move in now["next"] if move.startswith("choose")}
            moves += [texts.get(click, click)]
        return sorted(texts)


@pytest.fixture
def imported(tmp_path):
    return Imported(tmp_path)
