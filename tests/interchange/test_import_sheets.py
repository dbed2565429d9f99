import pytest
import xlsxwriter
import yaml

import authoring
from authoring import ImportOptions
from authoring.interchange.sheets.outline import HEADER

CARDS = [
    {
        "id": 1,
        "text": "A café, at \\*dusk\\*.\n\nTwo doors.\n",
        "choices": [{"text": "Left", "to": 2}, {"text": "Right", "to": 3}],
    },
    {"id": 2, "text": "Home.", "ending": "Ending 2"},
    {"id": 3, "text": "Away.", "ending": "Ending 3"},
]
TEXT = '"A café, at *dusk*.\nTwo doors."'


@pytest.fixture
def imported(tmp_path):
    def imported(content, name="story.csv", **options):
        if content is not None:
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        folder = tmp_path / f"game{len(list(tmp_path.iterdir()))}"
        imported.remarks = "\n".join(authoring.import_story(tmp_path / name, folder, ImportOptions(**options)).remarks)
        return yaml.safe_load((folder / "chapter-1.yaml").read_text(encoding="utf-8"))["cards"]

    return imported


@pytest.mark.parametrize(
    "content",
    [
        f"id,text,option1,target1,option2,target2\n1,{TEXT},Left,2,Right,3\n2,Home.\n3,Away.,,,,\n",
        f"ID; Story; optionA; optionB; pathA; pathB\n1; {TEXT}; Left; Right; 2; 3\n2; Home.\n3; Away.",
        (
            "My story;;\r\n;;\r\npart;text;choiceText;nextPart\r\n"
            f"1.0;{TEXT};Left;2.0\r\n\r\n1.0;{TEXT};Right;3,0\r\n"
            "2;Home.;;\r\n3;Away.;;"
        ).encode("cp1252"),
        f"\ufeffCard\tText\tChoice\tGo to\n1\t{TEXT}\tLeft\t2\n\t\tRight\t3\n2\tHome.\t\t-\n3\tAway.",
        f"1,{TEXT},Left,2,Right,3\n2,Home.\n3,Away.",
        f"text,Choice 1,Choice 1 next,Choice 2,Choice 2 next\n{TEXT},Left,2,Right,3\nHome.\nAway.".encode("utf-16"),
    ],
)
def test_layouts_are_recognised_however_they_were_saved(imported, content):
    assert imported(content) == CARDS


def test_with_no_id_column_a_target_is_a_row_number(imported):
    cards = imported("text,option,target\nOne,Go,4\n\nTwo,Go,6\n\nThree")
    assert [(card["id"], card.get("choices", [{}])[0].get("to")) for card in cards] == [(2, 4), (4, 6), (6, None)]


def test_a_headerless_sheet_may_have_titles(imported):
    assert imported("hall,The Hall,Dark.,Go,yard\nyard,The Yard,Light.")[1] == {
        "id": "yard",
        "title": "The Yard",
        "text": "Light.",
        "ending": "The Yard",
    }


def test_an_unclear_layout_says_what_was_seen_and_which_option_settles_it(imported):
    content = "id,Story,Description,Wahl,Ziel\n1,a,b,Go,2\n2,c,d"
    with pytest.raises(authoring.FaultsError, match="`Story` or `Description`") as caught:
        imported(content)
    assert "--text-column" in caught.value.findings[0].fix
    cards = imported(content, text_column="description", choice_columns=("Wahl",), target_columns=("E",))
    assert cards[0] == {"id": 1, "text": "b", "choices": [{"text": "Go", "to": 2}]}
    assert "row 2: Story: a" in imported.remarks


@pytest.mark.filterwarnings("error::DeprecationWarning")
def test_a_workbook_with_notes_on_another_sheet(imported, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "story.xlsx") as book:
        book.add_worksheet("Notes").write(0, 0, "Remember milk")
        sheet = book.add_worksheet("Story")
        rows = [
            ["id", "text", "choice", "target"],
            [1.0, TEXT.strip('"'), "Left", 2.0],
            [1, "", "Right", "3"],
            [2, "Home."],
            [3, "Away."],
        ]
        for index, row in enumerate(rows):
            sheet.write_row(index + 2, 1, row)
    assert imported(None, "story.xlsx") == CARDS


@pytest.mark.parametrize(
    "content",
    [
        "Zone,Description,Choice1,Dest1,Choice2,Dest2\n0,Door?,Yes,1,No,2\n1,In,,-1\n2,Out",
        "text,choice1,result1,choice2,result2\nDoor?,Yes,1,No,2\nIn\nOut",
        "id,question,yes,no\n0,Door?,1,2\n1,In\n2,Out",
        "id,text,yes_text,yes_next,no_text,no_next,background_path\n0,Door?,Yes,1,No,2,a.png\n1,In\n2,Out",
        "Page,Text,Choice 2,Page 2,Choice 1,Page 1\n0,Door?,No,2,Yes,1\n1,In\n2,Out",
        "id,text,Choice 1,Choice 1 Text,Choice 2,Choice 2 Text\n0,Door?,1,Yes,2,No\n1,In\n2,Out",
        "node_id,node_text,choice_id,choice_text,next_node_id\n0,Door?,a,Yes,1\n0,Door?,b,No,2\n1,In\n2,Out",
        "id,text,choices,targets\n0,Door?,Yes|No,1|2\n1,In\n2,Out",
    ],
)
def test_other_headings(imported, content):
    first, *rest = imported(content)
    assert first == {"id": 0, "text": "Door?", "choices": [{"text": "Yes", "to": 1}, {"text": "No", "to": 2}]}
    assert [(card["id"], "ending" in card) for card in rest] == [(1, True), (2, True)]


def test_a_story_may_go_on_over_rows_end_by_a_choice_and_start_lower_down(imported):
    cards = imported("id,text,option,target\n9,Dead.\n1,One.\n,Two.,Jump,9\n,,Give up,END")
    assert (cards[1]["text"], [choice["to"] for choice in cards[1]["choices"]]) == (
        "One.\n\nTwo.\n",
        [9, cards[2]["id"]],
    )
    assert (cards[2]["ending"], "Play starts at card 1" in imported.remarks) == ("Give up", True)


def test_a_heading_about_something_else_is_no_column_of_choices(imported):
    cards = imported(f"part,text,choiceText,choiceShape,nextPart\n1,{TEXT},Left,<,2\n1,,Right,>,3\n2,Home.\n3,Away.")
    assert (cards, "choiceShape: <" in imported.remarks) == (CARDS, True)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Мост рухнул, но выше есть брод.", "cp1251"),
        ("Most się zawalił, ale wyżej jest bród.", "cp1250"),
        ("Η γέφυρα έπεσε στο ποτάμι.", "cp1253"),
        ("橋は落ちている。川は静かだ。", "cp932"),
        ("Die Brücke ist fort; größere Füße hülfen.", "cp1252"),
        ("It’s “only” £5, you naïve thing.", "cp1252"),
    ],
)
def test_an_encoding_is_guessed_aloud(imported, text, encoding):
    cards = imported(f'id,text,option,target\n1,"{text}",On,2\n2,End'.encode(encoding))
    assert (cards[0]["text"], "--encoding" in imported.remarks) == (text, True)


def test_an_option_overrules_the_guess(imported):
    content = "id,text,option,target\n1,Да,On,2\n2,End".encode("koi8-r")
    assert (imported(content, encoding="KOI8-R")[0]["text"], "guess" in imported.remarks) == ("Да", False)
    with pytest.raises(authoring.StorydeckError, match="`hex` is no encoding"):
        imported(content, encoding="hex")


def test_a_game_engines_escapes_become_their_characters_but_a_path_stays(imported):
    cards = imported("id,text,option,target\n1,Out.\\nIt\\'s wet.,On,2\n2,Type C:\\new")
    assert [card["text"] for card in cards] == ["Out.\n\nIt's wet.\n", "Type C:\\new"]
    assert "for a quote, in B2." in imported.remarks


@pytest.fixture
def workbook(tmp_path):
    book = xlsxwriter.Workbook(tmp_path / "story.xlsx")
    sheet, old = book.add_worksheet(), book.add_worksheet("Old")
    for each in (sheet, old):
        each.write_row(0, 0, ["id", "text", "option1", "target1", "option2", "target2"])
        each.write_row(1, 0, [1, "One.\r\nTwo.", "On", 1])
    old.hide()
    return book, sheet


def test_cells_are_read_as_the_sheet_shows_them(imported, workbook):
    book, sheet = workbook
    percent, time, tenths, hundredths = (book.add_format({"num_format": each}) for each in (9, "h:mm", "0.0", "0.00"))
    for place, value, style in [
        *[("C2", 0.5, percent), ("D2", 1.1, tenths), ("E2", 9.5 / 24, time), ("F2", 1.1, hundredths)],
        *[("A3", 1.1, tenths), ("A4", 1.1, hundredths), ("B4", True, None), ("D4", 1, hundredths)],
    ]:
        sheet.write(place, value, style)
    sheet.write_rich_string("B3", "It is ", book.add_format({"italic": True}), "not ", "so.")
    book.close()
    cards = imported(None, "story.xlsx")
    assert cards[0]["choices"] == [{"text": "50%", "to": "1-1"}, {"text": "9:30", "to": "1-10"}]
    assert [card["text"] for card in cards] == ["One.\n\nTwo.\n", "It is *not* so.", "TRUE"]
    assert cards[2]["choices"][0]["to"] == 1


def test_an_error_cell_is_an_error(workbook, tmp_path):
    book, sheet = workbook
    sheet.write_formula("F2", "=NA()", None, "#N/A")
    sheet.write("A3", 2)
    sheet.write_formula("B3", "=#REF!", None, "#REF!")
    book.close()
    result = authoring.import_story(tmp_path / "story.xlsx", tmp_path / "game")
    assert [finding.rule for finding in result.report.findings] == ["unknown-card", "unknown-name"]
    assert "an error in F2 (#N/A) and B3 (#REF!)" in "".join(result.remarks)


def test_an_error_cell_in_an_exported_workbook_is_refused(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "story.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, HEADER)
        sheet.write_formula("D2", "=NA()", None, "#N/A")
    with pytest.raises(authoring.FaultsError, match="shows the error #N/A") as caught:
        authoring.import_story(tmp_path / "story.xlsx", tmp_path / "game")
    assert (caught.value.findings[0].span.line, caught.value.findings[0].span.column) == (2, 4)


def test_rows_of_hints_and_totals_are_no_cards(imported):
    rows = (
        f"id,text,option1,target1,option2,target2\n(no.)\n1,{TEXT},Left,2,Right,3\n2,Home._x000D_\n3,Away.\nSum,,,2,,3"
    )
    assert (imported(rows), "Passed over row 2 and row 6" in imported.remarks) == (CARDS, True)


def test_an_exported_sheet_that_was_typed_over(imported):
    rows = [
        HEADER,
        ("game", "", "T"),
        ("chapter", "chapter-1.yaml", "C"),
        ("card", "1", "Hall", "Dark.", "", "", "goal: true"),
    ]
    assert imported("\n".join(map(", ".join, rows))) == [{"id": 1, "title": "Hall", "text": "Dark.", "goal": True}]
    with pytest.raises(authoring.FaultsError, match="has lost its column `text`"):
        imported(",".join(name for name in HEADER if name != "text"))
    with pytest.raises(authoring.FaultsError, match="no cards"):
        imported(",".join(HEADER))


@pytest.mark.parametrize("far", ["row", "colour", "value"])
def test_only_cells_with_content_count_towards_the_limit(tmp_path, far):
    with xlsxwriter.Workbook(tmp_path / "story.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([("id", "text", "choice", "target"), (1, "A fork.", "On", 2), (2, "Home.")]):
            sheet.write_row(number, 0, row)
        if far == "row":
            sheet.set_row(1_048_575, 12.8)
        else:
            sheet.write(1_048_575, 900, "x" if far == "value" else "", book.add_format({"bg_color": "red"}))
    if far == "value":
        with pytest.raises(authoring.FaultsError, match="spans more than"):
            authoring.import_story(tmp_path / "story.xlsx", tmp_path / "out")
    else:
        authoring.import_story(tmp_path / "story.xlsx", tmp_path / "out")
        assert list(authoring.load(tmp_path / "out").cards) == ["1", "2"]
