"""What Storydeck stored, or a page sent, is damaged. The command then works, or says why not and changes nothing."""

import json
import shutil
from functools import partial
from pathlib import Path

import pytest
import yaml

import authoring
from authoring.edit.map_editor.editor import MapEditor
from tests.support.caravan import CARAVAN, CARAVAN_RULES
from tests.support.faults import contents
from tests.support.games import ROOT
from tests.support.mutants import fuzz, rearranged, retyped
from tests.support.quiz import QUIZ, QUIZ_RULES

STORED = ROOT / "tests/stored"
MOVES = "party ida omar, deal dates, offer 50 1, choose 1, combine 3 8, choose 1, guess, deal viper, hero ida, roll 2"
MOVE_BITS = [*MOVES.replace(",", "").split(), "with", " ", ",", "0", "-1", "9" * 30, "٣", "\udc80"]
TEXT_BITS = [
    *"+<#*{}[]:-'\"\\ \t\r\n\x00\x85\u2028\ufeff\ud800",
    "{card 9}",
    "{if has 3}",
    "{end}",
    "10",
    "20",
    "007",
    "null",
]
WELL = "The Well\n\n1\nMoss. Turn to 2.\n\n2\nA bucket. Turn to 3.\n\n3\nWater.\n"
TOWER = "Du beginnst mit 5 Kraft.\n\n1\nDu nimmst die Laterne. Du verlierst 2 Kraft. Weiter bei 2.\n\n2\nDu rastest.\n"


def works(command, folder):
    before = contents(folder)
    try:
        command()
    except authoring.StorydeckError as error:
        assert str(error)
        assert contents(folder) == before
        return False
    return True


def test_moves_and_the_files_that_hold_them(write, run):
    folder = write(CARAVAN, game=CARAVAN_RULES)
    assert run("play", folder, "--moves", MOVES, "--save", "save.json", input="save\n").exit_code == 0
    save = json.loads(Path("save.json").read_bytes())
    feedback = json.loads((STORED / "feedback-format-1.json").read_bytes())
    feedback["plays"] = [{"id": "a"} | {key: save[key] for key in ("moves", "cards", "marks")}]

    def is_played(*options):
        result = run("play", folder, *options, "--format", "json")
        assert result.stderr if result.exit_code else json.loads(result.stdout)["card"]
        return result.exit_code == 0

    def is_counted(record):
        Path("sent.json").write_text(json.dumps(record))
        is_read = works(lambda: authoring.playtest(folder, plays=1, cut_off=5, feedback="sent.json"), folder)
        assert is_played("--resume", "sent.json") <= is_read
        return is_read

    mutate = partial(rearranged, bits=MOVE_BITS)

    def retyped_moves(random, moves):
        *before, last = moves.split(",")[: random.randint(1, 10)]
        return ",".join(map(str, before + mutate(random, [last])))

    fuzz(partial(is_played, "--moves"), MOVES, retyped_moves, 25)
    for record in (save, feedback):
        fuzz(is_counted, record, mutate, 8)


def test_the_requests_of_the_map(write):
    folder = write(CARAVAN, game=CARAVAN_RULES)
    file, editor = folder / "chapter-1.yaml", MapEditor(folder / "game.yaml")
    text, form = file.read_bytes(), editor.answer({"do": "open", "card": "card:10"})["form"]
    now = form | {"title": "Market", "options": [*form["options"], {"text": "Stay", "to": "+", "note": ""}]}
    add = {"do": "add", "chapter": "1", "id": "well", "now": json.loads(json.dumps(now | {"passages": []}))}

    def is_done(request):
        answer = editor.answer(request)
        if "number" in answer:
            assert not {"syntax", "schema"} & {each.rule for each in authoring.validate(folder, budget=1).findings}
            editor.answer({"do": "undo", "number": answer["number"]})
        assert file.read_bytes() == text
        return "problem" not in answer

    for request in ({"do": "save", "card": "card:10", "now": now}, add):
        mutate = partial(rearranged, bits=TEXT_BITS, others=[add, {"do": "redo", "number": 999}])
        fuzz(lambda request: is_done(request | {"was": form}), request, mutate, 8)


def test_a_numbers_file(write):
    folder = write(QUIZ, game=QUIZ_RULES)
    file = folder / "game.numbers.yaml"
    authoring.print_cards(folder, "out", authoring.PrintOptions(target="web"))

    def is_read(numbers):
        file.write_text(yaml.safe_dump(numbers))
        assert all(each.line for each in authoring.validate(folder, budget=1).findings)
        return works(lambda: authoring.renumber(folder, dry_run=True), folder)

    bits = ["card", "clue", "door", "hint", "answer", "of", "0", "1", "42", "999999999", " "]
    fuzz(is_read, yaml.safe_load(file.read_bytes()), partial(rearranged, bits=bits), 15)


def is_imported(file, folder):
    """A game that comes of it can be read."""
    if not works(lambda: authoring.import_story(file, folder), file.parent):
        return False
    assert [each.message for each in authoring.validate(folder).findings if each.rule in ("syntax", "schema")] == []
    return True


def test_the_record_of_an_import(tmp_path):
    (book := tmp_path / "well.txt").write_text(WELL)
    authoring.import_story(book, tmp_path / "first")
    book.write_text(WELL.replace("Moss.", "Ferns.") + "\n4\nDeeper.\n")

    def is_updated(record):
        game = shutil.copytree(tmp_path / "first", tmp_path / "game", dirs_exist_ok=True)
        (game / ".storydeck-import.json").write_text(json.dumps(record))
        return is_imported(book, game)

    def mutate(random, record):
        files = {name: retyped(random, text, TEXT_BITS) for name, text in record["files"].items()}
        return record | {"files": files} if random.random() < 0.5 else rearranged(random, record, TEXT_BITS)

    fuzz(is_updated, json.loads((tmp_path / "first/.storydeck-import.json").read_bytes()), mutate, 12)


@pytest.fixture
def is_imported_anew(tmp_path):
    def is_imported_anew(files):
        shutil.rmtree(tmp_path / "game", ignore_errors=True)
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)
        return is_imported(tmp_path / next(iter(files)), tmp_path / "game")

    return is_imported_anew


def test_a_words_file(is_imported_anew):
    def is_taught(text):
        return is_imported_anew({"book.txt": TOWER.encode(), "book.words.yaml": text.encode()})

    bits = [*"#*(.\\: \n", "# #", "* * *", "#" * 5000, "Kraft", "bei", "Du", "[]", "{}", '""', "null", "7", "Turn to #"]
    fuzz(is_taught, (STORED / "words-format-1.yaml").read_text(), partial(retyped, bits=bits), 25)


def test_a_pdf(is_imported_anew):
    """Its page's drawing is changed, since PDFium either mends or refuses a change to anything else."""
    head = (
        "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj\n"
        "3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 300 400]/Contents 4 0 R"
        "/Resources<</Font<</F 5 0 R>>>>>> endobj\n"
        "5 0 obj <</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 6 0 R>> endobj\n"
    )
    letters = "3 beginbfchar <7e> <d83d> <5e> <00ad> <40> <f0b7> endbfchar"
    lines = ["The Well", "1", "Moss grows on all the stones, uncom-", "fortably. Turn to 2.", "2", "@ Water."]

    def is_read(lines):
        drawing = "BT /F 9 Tf 20 380 Td 12 TL " + " ".join(f"({line}) '" for line in lines) + " ET"
        streams = (
            f"{n} 0 obj <</Length {len(each)}>> stream\n{each}\nendstream endobj\n"
            for n, each in ((4, drawing), (6, letters))
        )
        return is_imported_anew({"book.pdf": f"{head}{''.join(streams)}trailer <</Root 1 0 R>>".encode()})

    bits = [
        *"~^@-. 0",
        "\\000",
        "\\002",
        "\\014",
        ") ' (",
        ") Tj 0 0 Td (",
        ") ' /F 0 Tf (",
        ") ' 0 1 -1 0 9 9 Tm (",
        "99999999",
    ]
    fuzz(is_read, lines, partial(rearranged, bits=bits), 25)


def test_a_workbook_that_is_taken_back(write):
    folder, book = write(CARAVAN, game=CARAVAN_RULES), Path("book.csv")
    authoring.export(folder, book)

    def is_taken_back(text):
        book.write_text(text, encoding="utf-8", errors="replace")
        return works(lambda: authoring.import_into(book, folder, dry_run=True), folder)

    fuzz(is_taken_back, book.read_text(encoding="utf-8"), partial(retyped, bits=[*TEXT_BITS, ",", "> "]), 10)


def test_what_is_typed_in_a_play(write, run):
    folder = write(QUIZ, game=QUIZ_RULES)

    def is_played(lines):
        result = run("play", folder, input="\n".join(map(str, lines)).encode(errors="replace"))
        assert result.exit_code == 0
        return "Tallow Street" in result.stdout

    bits = [*MOVE_BITS, "say", "go", "hint", "undo", "Größe", "pencil", "42", "\u0301"]
    fuzz(is_played, ["hint", "organ", "go 42", "piano", "1", "guess 7"], partial(rearranged, bits=bits), 10)
