"""Every kind of text file is decoded alike, and a guess is made known."""

import json
import subprocess
import sys

import pytest

import authoring
from authoring.base.decoding import decoded
from authoring.engine.feedback import read_feedback
from tests.support.games import ROOT, SOUND

SENTENCES = [
    ("cp1251", "Паром ушёл, и на пристани никого нет."),
    ("koi8-r", "Паром ушёл, и на пристани никого нет."),
    ("cp1250", "Prom odpłynął, a na przystani już nikogo nie ma. Księżyc świeci."),
    ("cp1253", "Το πλοίο έφυγε και η προβλήτα είναι άδεια."),
    ("cp1254", "Vapur kalktı, iskelede kimse yok. Işıklar söndü, yağmur başlıyor."),
    ("cp1255", "המעבורת הפליגה ואין איש על הרציף."),
    ("cp932", "船はもう出てしまい、桟橋には誰もいない。"),
    ("gb18030", "渡船已经开走了，码头上一个人也没有。"),
    ("cp949", "배는 이미 떠났고 부두에는 아무도 없다."),
    ("mac-roman", "Die Fähre ist fort. Über dem Fluß hängt grünes Licht, schön und kühl."),
    *(("cp1252", text) for text in ("Café", "Déjà vu", "Señor Ruiz", "Zoë", "It’s late", "“Run”", "2 × 3", "£5")),
]
RUSSIAN = SENTENCES[0][1]


def chapter(text, id="hall"):
    return (
        f"chapter: One\ncards:\n  - {{id: 1, text: '{text}', choices: [{{text: a, to: {id}}}]}}\n"
        f"  - {{id: {id}, text: x, goal: true}}\n"
    )


def notes(report):
    return [(each.rule, each.severity, each.file) for each in report.findings]


@pytest.mark.parametrize(("encoding", "text"), SENTENCES)
def test_a_game_in_an_older_encoding_is_read_with_a_note_and_edited_in_place(tmp_path, encoding, text):
    path = tmp_path / "story.yaml"
    path.write_bytes(chapter(text).encode(encoding))
    assert authoring.load(path).cards["1"].text.value == text
    report = authoring.validate(path)
    assert notes(report) == [("guessed-encoding", "note", "story.yaml")]
    assert report.findings[0].line == 3
    authoring.rename(path, "hall", "home")
    assert path.read_bytes() == chapter(text, "home").encode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_unicode_needs_no_note_and_keeps_its_form(tmp_path, encoding, mark):
    path = tmp_path / "story.yaml"
    path.write_bytes((mark + chapter(RUSSIAN)).encode(encoding))
    assert notes(authoring.validate(path)) == []
    authoring.rename(path, "hall", "дом")
    assert path.read_bytes() == (mark + chapter(RUSSIAN, "дом")).encode(encoding)


@pytest.mark.parametrize("text", ["", "é", "Ж", "1+1-", "# coding: latin-1\né", "GIF89a é", '<meta charset="koi8-r">é'])
def test_what_is_sound_utf8_is_never_taken_for_anything_else(text):
    assert decoded(text.encode()) == text


def test_one_damaged_character_is_pointed_out_and_garbles_nothing(tmp_path):
    (tmp_path / "story.yaml").write_bytes(chapter(RUSSIAN).encode().replace(b"text: x", b"text: \xe9"))
    (finding,) = authoring.validate(tmp_path / "story.yaml").findings
    assert (finding.rule, finding.line, finding.column) == ("syntax", 4, 22)


@pytest.mark.parametrize(
    ("saved", "new", "words"),
    [
        (chapter(RUSSIAN).encode("cp1251"), "été", "which has no `é`"),
        (chapter("Déjà").encode("cp1252"), "ïðèñòàíü", "would be taken for another encoding"),
        (chapter(SENTENCES[6][1] + "X").encode("cp932").replace(b"X", b"\x87\x90"), "home", "written back"),
    ],
)
def test_an_edit_that_would_spoil_a_file_is_refused(tmp_path, saved, new, words):
    (tmp_path / "story.yaml").write_bytes(saved)
    with pytest.raises(authoring.StorydeckError, match=words):
        authoring.rename(tmp_path / "story.yaml", "hall", new)
    assert (tmp_path / "story.yaml").read_bytes() == saved


def test_a_selector_and_its_grid(tmp_path):
    selector = """selector: Старый дом у реки
omens: [Барабан, Зеркало]
rooms: [Подвал, Чердак]
scenarios: [{id: 1, title: Последняя ночь}]
tables: [{name: all, cells: grid.csv}]
"""
    (tmp_path / "selector.yaml").write_bytes(selector.encode("cp1251"))
    (tmp_path / "grid.csv").write_bytes(";Барабан;Зеркало\nПодвал;1;1\nЧердак;1;1\n".encode("cp1251"))
    report = authoring.validate(tmp_path / "selector.yaml")
    assert report.title == "Старый дом у реки"
    assert notes(report) == [("guessed-encoding", "note", "grid.csv"), ("guessed-encoding", "note", "selector.yaml")]


def test_a_theme(write):
    folder = write(SOUND, game="print: {theme: own}")
    (folder / "themes/own").mkdir(parents=True)
    (folder / "themes/own/theme.typ").write_bytes(f"// {RUSSIAN}".encode("cp1251"))
    assert notes(authoring.validate(folder)) == [("guessed-encoding", "note", "themes/own/theme.typ")]


def test_a_translation_that_an_editor_saved_as_ansi_is_never_converted_on_a_guess(write):
    folder = write(SOUND)
    path = authoring.translate(folder, "de").file
    path.write_bytes(path.read_text().replace('"Home."\nmsgstr ""', '"Home."\nmsgstr "Zurück."').encode("cp1252"))
    assert authoring.load(folder, language="de").cards["2"].text.value == "Zurück."
    assert ("guessed-encoding", "note", "translations/de.po") in notes(authoring.validate(folder))
    authoring.rename(folder, "2", "home")
    assert b'"card home"\nmsgid "Home."\nmsgstr "Zur\xfcck."' in path.read_bytes()


def test_a_twee_file(tmp_path):
    (tmp_path / "story.twee").write_bytes(f":: Start\n{RUSSIAN}\n".encode("cp1251"))
    result = authoring.import_story(tmp_path / "story.twee", tmp_path / "game")
    assert any("is a guess: windows-1251" in remark for remark in result.remarks)
    assert RUSSIAN in (tmp_path / "game/chapter-1.yaml").read_text(encoding="utf-8")


def test_a_saved_play(tmp_path):
    record = {"format": 1, "kind": "storydeck play", "title": RUSSIAN, "seed": 1, "moves": []}
    (tmp_path / "save.json").write_bytes(json.dumps(record, ensure_ascii=False).encode("cp1251"))
    assert read_feedback(tmp_path / "save.json").title == RUSSIAN


def test_a_game_in_utf8_doesnt_wait_for_chardet(write):
    code = "import authoring, sys; authoring.validate(sys.argv[1]); print('chardet' in sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", code, write(chapter(RUSSIAN))], text=True, cwd=ROOT)
    assert output.strip() == "False"


@pytest.mark.parametrize(
    ("name", "story"),
    [
        ("story.twee", ":: Start\n{}\n[[End]]\n\n:: End\nThe end.\n"),
        ("story.md", "# 1\n\n{} Turn to 2.\n\n# 2\n\nThe end.\n"),
        ("story.csv", "id,text,choice,target\n1,{},On,2\n2,The end.,,\n"),
    ],
)
def test_every_importer_takes_a_named_encoding(tmp_path, run, name, story):
    """Too few letters for a guess to be right."""
    (tmp_path / name).write_bytes(story.format("Say ж.").encode("cp866"))
    run("import", tmp_path / name, "-o", tmp_path / "game", "--encoding", "cp866")
    assert "Say ж." in (tmp_path / "game/chapter-1.yaml").read_text(encoding="utf-8")
