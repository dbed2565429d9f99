import json

from authoring.base.records import digest
from tests.support import pdfs
from tests.support.games import SOUND, TRACKED

SECOND = "cards: [{id: 3, text: Later., goal: true}]"


def test_every_edit_stays_in_a_pdf(write, run, tmp_path):
    def changed(chapter):
        result = run("print", write(chapter, SECOND), "-o", "out", "--changed")
        assert result.exit_code == 0
        return " ".join(result.stdout.split())

    def holding(word):
        return [path.name for path in sorted((tmp_path / "out").glob("c*.pdf")) if word in pdfs.text_of(path)]

    run("print", write(SOUND, SECOND), "-o", "out")
    first = SOUND.replace("Home", "Harbour")
    assert "Wrote changed.pdf and chapter-1.pdf to" in changed(first)
    again = changed(first)
    assert again == "No card changed since the last print. The earlier changes are still in changed.pdf."
    assert holding("Harbour") == ["changed.pdf", "chapter-1.pdf"]
    changed(first.replace("fork", "bridge"))
    assert (holding("Harbour"), holding("bridge")) == (["chapter-1.pdf"], ["changed.pdf", "chapter-1.pdf"])
    assert "Removed as out of date: changed.pdf" in run("print", write(first, SECOND), "-o", "out").stdout


def test_the_board_and_rules_follow_their_settings_even_if_the_record_lacks_them(write, run, tmp_path):
    run("print", write(TRACKED), "-o", "out")
    before = (tmp_path / "out/rules.pdf").read_bytes()
    said = run("print", write(TRACKED, game="rules: {die: 8}"), "-o", "out", "--changed").stdout
    assert "The rules changed: print rules.pdf again." in said
    assert (tmp_path / "out/rules.pdf").read_bytes() != before
    record = json.loads((tmp_path / "out/.storydeck-print").read_text())
    (tmp_path / "out/.storydeck-print").write_text(
        json.dumps({key: record[key] for key in ("format", "numbers", "printed")})
    )
    (tmp_path / "out/.storydeck-output").write_text(json.dumps(manifest_of(tmp_path / "out")))
    game = write(TRACKED, game="rules: {die: 8, danger: {track: [3, 4, 5, 7], reset: 2}}")
    assert "print board.pdf" in run("print", game, "-o", "out", "--changed").stdout
    assert "7" in pdfs.text_of(tmp_path / "out/board.pdf")
    assert "Removed as out of date: board.pdf" in run("print", write(SOUND), "-o", "out", "--changed").stdout


def manifest_of(folder):
    return {
        "format": 1,
        "files": {path.name: {"sha256": digest(path), "group": "print home"} for path in folder.iterdir()},
    }


def test_a_shops_changed_pictures_outlast_the_next_run(write, run, tmp_path):
    for _ in range(2):
        run("print", write(SECOND), "-o", "out", "--for", "mpc", "--changed")
        assert (tmp_path / "out/chapter-1/story/card-003-front.png").exists()
