import csv
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings

import authoring
from authoring.base.cells import unguarded
from authoring.edit.workbook_merge.rows import game_rows
from authoring.interchange.sheets.stamps import holds_text
from tests.support.games import on_disk
from tests.support.wild_games import wild_games

STORED = Path(__file__).parent.parent / "stored"
GAME = """\
rules: {danger: {name: Trubble}}
flags: {oath: The oth}
"""
CHAPTER = """\
chapter: One
cards:
  # The way in.
  - id: 1
    title: Fork
    text: |
      The road forks beneeth a dead elm,
      where a naïve crow sits.
    steps: [{mark: oath}]
    choices:
      - {text: Go left, to: 2}  # risky
      - {text: Go right, to: 3}
  - id: 2
    text: The marsh has you.
    ending: Sunk
  - {id: 3, title: Inn, text: A fire and a bed., ending: Home}
"""


def replace(path, *pairs):
    text = path.read_bytes().decode()
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    path.write_bytes(text.encode())


def read_rows(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def write_rows(path, rows):
    with open(path, "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def lines(folder):
    return [line for path in sorted(folder.glob("*.yaml")) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.fixture
def folder(write):
    folder = write(CHAPTER, game=GAME)
    authoring.export(folder, "book.csv")
    return folder


BOOK = Path("book.csv")


def taken(folder, *edits, **options):
    """The lines that changed, and why each other edit was left alone."""
    before = lines(folder)
    replace(BOOK, *edits)
    result = authoring.import_into(BOOK, folder, **options)
    changed = [line.strip() for line in lines(folder) if line not in before]
    return changed, [(each.why, each.difference.what) for each in result.left_alone]


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        (("beneeth", "beneath"), "The road forks beneath a dead elm,"),
        (("Go left", '"Go left, fast"'), '- {text: "Go left, fast", to: 2}  # risky'),
        (("Sunk", "Drowned"), "ending: Drowned"),
        (("card,2,,", "card,2,Marsh,"), "title: Marsh"),
        (("The oth", "The oath"), "flags: {oath: The oath}"),
        (("Trubble", "Trouble"), "rules: {danger: {name: Trouble}}"),
        (("Test", "Trial"), "title: Trial"),
    ],
)
def test_an_edited_text_changes_one_line_and_only_once(folder, edit, line):
    assert taken(folder, edit) == ([line], [])
    assert taken(folder) == ([], [])


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        (("Go left,2", "Go left,3"), [("mechanics", "card 1, choice 1, to")]),
        (("Go left,2", "Go right,3"), [("mechanics", "card 1, choice 1"), ("mechanics", "card 1, choice 1, to")]),
        (("{name: Trubble}", "{start: 2}"), [("mechanics", "game, details")]),
        (("card,2,", "> choice,,,Wait,1\r\ncard,2,"), [("mechanics", "card 1, choice 3")]),
        (("Inn", ""), [("unfit", "card 3, title")]),
        (("Inn", "#NAME?"), [("unfit", "card 3, title")]),
        (("naïve", "nai\u0308ve"), []),
        (("naïve", "na?ve"), [("unfit", "card 1, text")]),
        (("naïve", "naÃ¯ve"), [("unfit", "card 1, text")]),
        (("a bed", "{card 9}"), [("unfit", "card 3, text")]),
        (("\r\ncard,3", ",Too grim?\r\ncard,3"), [("note", "card 2")]),
    ],
)
def test_what_is_left_alone_does_not_hold_up_the_rest(folder, edit, why):
    changed, left = taken(folder, edit, ("The marsh", "The bog"))
    assert (changed, sorted(left)) == (["text: The bog has you."], why)


def test_rows_that_were_moved_copied_or_deleted_are_listed(folder):
    *head, left, right, marsh, _ = read_rows(BOOK)
    write_rows(BOOK, [*head, right, [each.replace("Go left", "Hop") for each in left], left, marsh])
    result = authoring.import_into(BOOK, folder)
    assert (result.taken, sorted(each.message for each in result.left_alone)) == (
        [],
        ["After this, the workbook has lost 1 row.", "This row is new.", "This row was moved."],
    )


def test_the_authors_own_changes_stay(folder):
    replace(folder / "chapter-1.yaml", ("dead elm", "dead oak"), ("a bed", "a cot"))
    assert taken(folder, ("beneeth", "beneath")) == ([], [("both-sides", "card 1, text")])


def test_a_text_is_followed_through_a_rename_and_a_new_order(folder):
    left, right = "      - {text: Go left, to: 2}  # risky\n", "      - {text: Go right, to: 3}\n"
    replace(folder / "chapter-1.yaml", (left + right, f"      - {{text: Wait, to: 1}}\n{right}{left}"))
    authoring.rename(folder, "2", "bog")
    assert taken(folder, ("Go left", "Bear left"), ("The marsh", "The bog"), ("a bed", "{card 2}")) == (
        ["- {text: Bear left, to: bog}  # risky", "text: The bog has you."],
        [("both-sides", "card 3, text")],
    )


def test_an_alias_stays_if_all_its_uses_are_edited_alike(write):
    folder = write(CHAPTER.replace("Go left", "&go Og on").replace("Go right", "*go"), game=GAME)
    authoring.export(folder, BOOK)
    assert taken(folder, ("Og on", "Go on")) == ([], [("unfit", "card 1, choice 1")])
    assert taken(folder, ("Og on", "Go on")) == (["- {text: &go Go on, to: 2}  # risky"], [])


def test_a_file_keeps_its_encoding_and_line_ends(folder):
    chapter = folder / "chapter-1.yaml"
    chapter.write_bytes(before := CHAPTER.replace("\n", "\r\n").encode("cp1252"))
    replace(BOOK, ("Inn", "Café"), ("Fork", "Развилка"))
    (left,) = authoring.import_into(BOOK, folder).left_alone
    assert (chapter.read_bytes(), "Save it as UTF-8" in left.message) == (before.replace(b"Inn", b"Caf\xe9"), True)


@pytest.mark.parametrize(("word", "encoding"), [("Kuršių", "cp1257"), ("Łódź", "iso8859-2"), ("Dvořák", "cp852")])
def test_no_text_is_garbled_by_a_guess_at_the_workbooks_encoding(write, word, encoding):
    folder = write(CHAPTER.replace("naïve", word), game=GAME)
    authoring.export(folder, BOOK)
    BOOK.write_bytes(BOOK.read_bytes().decode("utf-8-sig").replace("Sunk", "Drowned").encode(encoding))
    assert [each.book for each in authoring.import_into(BOOK, folder).taken] == ["Drowned"]
    named = authoring.import_into(BOOK, folder, authoring.ImportOptions(encoding=encoding))
    assert (named.taken, named.left_alone) == ([], [])


def test_the_command_shows_both_lists(folder, run):
    authoring.export(folder, "plain.xlsx")
    with zipfile.ZipFile("plain.xlsx") as plain, zipfile.ZipFile("book.xlsx", "w") as edited:
        for name in plain.namelist():
            edited.writestr(name, plain.read(name).replace(b"beneeth", b"beneath").replace(b">Inn<", b">Tavern<"))
    replace(folder / "chapter-1.yaml", ("Inn", "Hostel"))
    before = lines(folder)
    assert "Would take 1 text" in run("import", "book.xlsx", "--into", "game", "--dry-run").output
    assert lines(folder) == before
    assert " ".join(run("import", "book.xlsx", "--into", "game").output.split()) == (
        "Taken Card 1, text (row 5, chapter-1.yaml:6) The road forks [-beneeth-][+beneath+] a dead elm, where … "
        "Left alone Card 3, title (row 10, chapter-1.yaml:16): It has changed on both sides since the export. "
        "[-Hostel-][+Tavern+] Took 1 text into 1 file. Left 1 change alone."
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["book.csv"], "Give either -o"),
        (["book.csv", "--into", "game", "-o", "new"], "Give either -o"),
        (["book.csv", "-o", "new", "--dry-run"], "go with --into"),
        (["none.csv", "--into", "game"], "There is no file"),
        (["game/game.yaml", "--into", "game"], "wasn't made by `storydeck export`"),
        (["book.csv", "--into", "other"], "little in common"),
    ],
)
def test_refusals(folder, run, arguments, message):
    authoring.new("other")
    result = run("import", *arguments)
    assert (result.exit_code, message in " ".join(result.stderr.split())) == (2, True)


@pytest.fixture
def first_release(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    authoring.import_story(shutil.copyfile(STORED / "workbook-format-1.csv", BOOK), "game")
    return tmp_path / "game"


@pytest.mark.parametrize("options", [[], ["--dry-run"]])
def test_a_workbook_that_lost_its_record_is_refused_even_in_a_checkout(folder, run, options):
    for command in ("init -q", "add .", "-c user.name=A -c user.email=a@example.com commit -qm Start"):
        subprocess.run(["git", *command.split()], cwd=folder, check=True)
    write_rows(BOOK, [row[:-1] for row in read_rows(BOOK)])
    replace(BOOK, ("beneeth", "beneath"))
    replace(folder / "chapter-1.yaml", ("The marsh has you.", "Reeds close over your hat."))
    before = lines(folder)
    result = run("import", BOOK, "--into", "game", *options)
    assert (result.exit_code, "--original" in result.stderr, lines(folder)) == (2, True, before)


def test_a_first_release_workbook_needs_an_original_which_may_be_the_game(first_release):
    with pytest.raises(authoring.StorydeckError, match="--original"):
        taken(first_release, ("Only coal", "Just coal"), ("Go down,2", "Go down,3"))
    assert taken(first_release, original=first_release) == (
        ["text: Just coal."],
        [("mechanics", "card 1, choice 1, to")],
    )


@pytest.mark.parametrize("original", [STORED / "workbook-format-1.csv", "then"], ids=["workbook", "game"])
def test_a_first_release_workbook_is_compared_with_its_original(first_release, original):
    shutil.copytree(first_release, "then")
    replace(first_release / "chapter-1.yaml", ("Heavy.", "Very heavy."), ("hatch slams", "hatch bangs"))
    assert taken(first_release, ("Only coal", "Just coal"), ("hatch slams", "door slams"), original=original) == (
        ["text: Just coal."],
        [("both-sides", "card 2, text")],
    )


@settings(max_examples=8)
@given(wild_games(mechanics=True, claims=True))
def test_every_text_of_any_game_can_be_replaced(wild):
    with on_disk(wild) as folder:
        authoring.export(folder, book := folder.parent / "book.csv")
        header, *rows = read_rows(book)
        for number, row in enumerate(rows):
            for index, column in enumerate(header):
                row[index] += f", {number}: 'new'" * bool(row[index] and holds_text(row[0].strip("> "), column))
        write_rows(book, [header, *rows])
        assert authoring.import_into(book, folder).left_alone == []
        now = game_rows(authoring.load(folder))
        assert [[row.cells.get(column, "") for column in header[:-1]] for row in now] == [
            [*map(unguarded, row[:-1])] for row in rows
        ]
