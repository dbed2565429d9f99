import csv
import json
import re
import zipfile
from collections import Counter

import networkx as nx
import pytest
import xlsxwriter
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import authoring
from authoring.base.spans import Source
from authoring.edit.meaning import Meaning
from authoring.interchange.common.yaml_out import as_yaml
from authoring.interchange.twine.archive import read_stories
from authoring.interchange.twine.twee_writer import TweeWriter
from authoring.language.syntax.yaml_tree import read_tree
from authoring.language.text import unwrapped
from tests.support.caravan import CARAVAN, CARAVAN_RULES
from tests.support.games import CELLAR, HOSTILE, SAMPLE, on_disk
from tests.support.wild_games import wild_games
from tests.support.workbooks import by_workbook


def meaning(game):
    return Meaning(game).of(game)


def there_and_back(folder, scratch, format):
    authoring.export(folder, scratch / f"book.{format}")
    authoring.import_story(scratch / f"book.{format}", scratch / format)
    return scratch / format


def findings(folder):
    return Counter(
        (each.rule, each.chapter, each.card, each.clue, each.move) for each in authoring.validate(folder).findings
    )


@settings(max_examples=15)
@given(wild_games(), st.sampled_from(["xlsx", "csv"]))
def test_a_round_trip_changes_nothing_and_no_finding(wild, format):
    with on_disk(wild) as folder:
        back = by_workbook(folder, folder.parent, format)
        assert meaning(authoring.load(back)) == meaning(authoring.load(folder))
        assert findings(back) == findings(folder)


@pytest.mark.parametrize("format", ["xlsx", "csv"])
def test_the_sample_comes_back_the_same(tmp_path, format):
    assert meaning(authoring.load(by_workbook(SAMPLE, tmp_path, format))) == meaning(authoring.load(SAMPLE))


@pytest.mark.parametrize("text", ["=SUM(A1)", "+1", "-x", "@me", "'=quoted", "007", "1.10", "true", "_x000D_", HOSTILE])
def test_no_cell_is_a_formula_and_odd_text_survives(write, tmp_path, text):
    words = json.dumps(text)
    game = "counters: {to: {min: -2, max: 2, start: -1}}\nx-notes: [1, a]"
    folder = write(
        f"cards: [{{id: 1, title: {words}, text: {words}, ending: {words}, steps: [{{add: {{to: -1}}}}]}}]", game=game
    )
    for format in ("xlsx", "csv"):
        assert meaning(authoring.load(there_and_back(folder, tmp_path, format))) == meaning(authoring.load(folder))
    assert b"<f>" not in zipfile.ZipFile(tmp_path / "book.xlsx").read("xl/worksheets/sheet1.xml")
    with open(tmp_path / "book.csv", encoding="utf-8-sig", newline="") as file:
        assert not any(cell.startswith(("=", "+", "@", "-x")) for row in csv.reader(file) for cell in row)
    assert yaml.safe_load((tmp_path / "csv/game.yaml").read_text())["x-notes"] == [1, "a"]


def test_a_workbook_in_format_1_opens(tmp_path, write):
    authoring.import_story(SAMPLE.parent.parent / "tests/stored/workbook-format-1.csv", tmp_path / "back")
    assert meaning(authoring.load(tmp_path / "back")) == meaning(authoring.load(write(CELLAR)))


def test_an_editors_slip_is_reported_at_its_row_and_their_work_is_never_overwritten(write, run, tmp_path):
    run("export", write(CELLAR), "--format", "csv", "-o", "book.csv")
    (tmp_path / "book.csv").write_bytes((tmp_path / "book.csv").read_bytes().replace(b"> choice", b"> chioce", 1))
    result = run("import", "book.csv", "-o", "back")
    assert (result.exit_code, "book.csv:9:1" in result.stderr, "Did you mean `choice`?" in result.stderr) == (
        1,
        True,
        True,
    )
    assert run("export", "game", "-o", "book.csv").exit_code == 2


def test_twee_has_the_text_and_the_map(write, tmp_path):
    text = "**Bold** [[no link]] (set: $x to 1) <b> a//b"
    result = authoring.export(write(CELLAR.replace("The hatch slams.", json.dumps(text))), tmp_path / "story.twee")
    assert "every link is open" in result.remarks[0]
    authoring.import_story(tmp_path / "story.twee", tmp_path / "back")
    cards = {id.replace("-", " "): card for id, card in authoring.load(tmp_path / "back").cards.items()}
    assert cards["2 Cellar"].text.value.startswith(text)
    assert {name: {link.value for link in card.links()} for name, card in cards.items()} == {
        "1 Shed": {"2-Cellar", "Clue-1-Crowbar"},
        "2 Cellar": {"3", "4"},
        "3": {"2-Cellar"},
        "4": set(),
        "Clue 1 Crowbar": set(),
    }


@given(
    st.text()
    | st.lists(st.sampled_from([*"ab:#-'\"\n,?[ ", "  ", "word " * 30, "no", "1", "\n\n", "\x85"])).map("".join)
)
def test_any_text_is_written_as_yaml_that_reads_back(text):
    data = {"title": text, "cards": [{"text": text, "choices": [{"text": text, "to": 1}], "#": [text]}]}
    read = read_tree(Source(SAMPLE, "x", as_yaml(data))).root[0]
    assert read["title"] == text
    assert unwrapped(read["cards"][0]["text"]) == unwrapped(read["cards"][0]["choices"][0]["text"]) == unwrapped(text)


@pytest.mark.parametrize("text", ["Home\n:: Extra\n[[x]] (set: $a to 1)", ":: Top\r:: Next", "a\n\n--- $b <i>c</i>"])
def test_text_stays_text_wherever_it_stands_in_twee(write, tmp_path, text):
    def exported(words):
        steps = [{"rule": words}, {"say": words}, {"may": words, "then": [{"do": "r"}, {"mark": "f"}, {"gain": 1}]}]
        steps += [{"add": {"c": 1}}, {"if": "f", "then": [{"end": words}]}]
        cards = [{"id": 1, "text": words, "steps": steps, "choices": [{"text": words, "to": 2}]}]
        cards += [{"id": 2, "title": words, "text": "x", "ending": words}]
        clues = [{"id": 1, "kind": "item", "name": words, "text": words}]
        game = {"flags": {"f": words}, "counters": {"c": {"max": 3, "label": words}}}
        game |= {"routines": {"r": {"name": words, "steps": [{"say": words}]}}}
        folder = write(yaml.safe_dump({"cards": cards, "clues": clues}), game=yaml.safe_dump(game))
        game = authoring.load(folder)
        game.title = words
        (story,) = read_stories(Source(tmp_path / "story.twee", "story.twee", TweeWriter(game).text()))
        return story

    plain, story = exported("Words"), exported(text)
    assert (story.title, len(story.passages)) == (" ".join(text.split()), len(plain.passages))
    for one, other in zip(story.passages, plain.passages, strict=True):
        markup = r"(?m)\[\[|\(set:|\$|<|^-"
        assert re.findall(markup, one.text) == re.findall(markup, other.text)


def test_twee_keeps_a_quote_beside_a_style_from_joining_its_marks(write, tmp_path):
    twee = TweeWriter(authoring.load(write(CELLAR.replace("The hatch slams.", json.dumps("'**Run**' *a/*"))))).text()
    assert "&#39;''Run''&#39; //a&#47;//" in twee


def test_twee_names_are_distinct_and_hold_nothing_that_harlowe_would_run(write, tmp_path):
    titles = {"dark_room": "", "dark-room": "", "_": "", "---": "", "StoryData": "", "7": "_a ?b ''c'' ---"}
    cards = [
        {"id": id, "text": "x", "ending": "End"} | ({"title": title} if title else {}) for id, title in titles.items()
    ]
    start = {"id": 1, "text": "x", "choices": [{"text": "Go", "to": id} for id in titles]}
    authoring.export(write(f"cards: {json.dumps([start, *cards])}"), tmp_path / "story.twee")
    twee = (tmp_path / "story.twee").read_text(encoding="utf-8")
    names = ["dark-room", "dark-room, 2", "Card", "Card, 2", "StoryData, 2", "7 a ? b 'c'"]
    assert re.findall(r"\[\[Go->(.*)\]\]", twee) == names
    assert re.findall(r"(?m)^:: (.*) \[", twee) == ["1", *names]


@pytest.mark.parametrize(("sheet", "encoding"), [("book", "utf-8-sig"), ("Game", "latin-1")])
def test_guard_apostrophes_are_taken_off_a_csv_saved_as_a_workbook(write, tmp_path, sheet, encoding):
    texts = ["- Who goes there?", "'- Quoted", "=1+1", "'Tis spät — Ωж 龍"]
    cards = [{"id": id, "text": text, "ending": "End"} for id, text in enumerate(texts, 1)]
    folder = write(f"cards: {json.dumps(cards)}")
    authoring.export(folder, tmp_path / "saved.csv")
    with xlsxwriter.Workbook(tmp_path / "saved.xlsx") as book:
        cells = book.add_worksheet(sheet)
        for number, row in enumerate(csv.reader((tmp_path / "saved.csv").read_text(encoding).splitlines())):
            cells.write_row(number, 0, [cell.replace("\x8d", "\uf18d") for cell in row])
    authoring.import_story(tmp_path / "saved.xlsx", tmp_path / "back")
    for back in (tmp_path / "back", there_and_back(folder, tmp_path, "xlsx")):
        assert [card.text.value for card in authoring.load(back).cards.values()] == texts


MECHANICS_GAME = """
rules: {carry: {text: 2}}
flags: {oath: Word1, vow: Word2}
counters: {set: {max: 9, start: 5, label: Word3, at_min: [{say: Word4}, {end: Word5}]}}
routines:
  add:
    name: Word6
    takes: {to: Word7, text: {label: Word8, default: -1}}
    steps:
      - {roll: 1d6, text: Word9, results: {1-3: [{say: Word10}], 4: [], otherwise: [{goto: 2}]}}
      - {roll: 2d6, at_most: to, tie: [], lose: [{add: {set: text}}, {discard: {any: text}}]}
"""
MECHANICS_CHAPTER = """
chapter: One
counters: {set: {at_max: [{say: Word11}]}}
cards:
  - id: 1
    text: x
    expect: [{never: oath, text: Word12}, {can_reach: 2}]
    steps: [{do: add, text: Word13, with: {to: 7}}, {challenge: [climbing, strength], text: Word14}, {gain: 1}]
    choices: [{text: Word15, to: 3, hidden: card 1 + 2}, {text: Word16, back: true}]
  - {id: 2, text: x, goal: true}
  - {id: 3, text: x, goal: true}
clues:
  - {id: 1, kind: item, name: A, text: t, tags: [text, 007], power: {effect: win, cost: [{say: Word17}]}}
"""


def test_every_text_of_a_games_mechanics_has_a_cell_of_its_own(write, tmp_path):
    folder = write(MECHANICS_CHAPTER, game=MECHANICS_GAME)
    assert meaning(authoring.load(there_and_back(folder, tmp_path, "csv"))) == meaning(authoring.load(folder))
    with open(tmp_path / "book.csv", encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert sorted(cell for cell in cells if "Word" in cell) == sorted(f"Word{number}" for number in range(1, 18))
    assert "1 to 3" in cells


@settings(max_examples=20)
@given(wild_games(mechanics=True, claims=True))
def test_any_game_with_mechanics_comes_back_the_same(wild):
    with on_disk(wild) as folder:
        back = by_workbook(folder, folder.parent, "csv")
        assert meaning(authoring.load(back)) == meaning(authoring.load(folder))


def test_a_workbook_in_format_2_opens(tmp_path, write):
    authoring.import_story(SAMPLE.parent.parent / "tests/stored/workbook-format-2.csv", tmp_path / "back")
    assert meaning(authoring.load(tmp_path / "back")) == meaning(
        authoring.load(write(MECHANICS_CHAPTER, game=MECHANICS_GAME))
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1 to 3", "4", "There is already a `results` row for `4`"),
        ("routine,add", "routine,", "This `routine` row has no `id`"),
        ("format 2", "format 4", "made by a newer Storydeck"),
    ],
)
def test_a_slip_in_the_rows_of_mechanics_loses_nothing_unseen(tmp_path, old, new, message):
    stored = (SAMPLE.parent.parent / "tests/stored/workbook-format-2.csv").read_text(encoding="utf-8")
    (tmp_path / "book.csv").write_text(stored.replace(old, new), encoding="utf-8")
    with pytest.raises(authoring.StorydeckError, match=message):
        authoring.import_story(tmp_path / "book.csv", tmp_path / "back")


def twee_links(path):
    """For each passage, the names that it links to."""
    passages = re.findall(r"(?ms)^:: ([^\n]*?) \[[^\n]*\n(.*?)(?=^:: |\Z)", path.read_text(encoding="utf-8"))
    return {name: set(re.findall(r"\[\[(?:[^\]]*->)?([^\]]*)\]\]", body)) for name, body in passages}


def test_twee_has_a_passage_for_each_routine_and_end_and_links_hidden_options(write, tmp_path):
    chapter = MECHANICS_CHAPTER.replace("{id: 3, text: x,", "{id: 3, text: x, choices: [{text: b, back: true}],")
    authoring.export(write(chapter, game=MECHANICS_GAME), tmp_path / "story.twee")
    assert {name: links for name, links in twee_links(tmp_path / "story.twee").items() if links} == {
        "1": {"3", "Clue 1 A", "Routine Word6"},
        "3": {"1"},
        "Routine Word6": {"2", "With Word3 at 0", "Chapter 1, Word3 at 9"},
    }


@settings(max_examples=15)
@given(wild_games(mechanics=True, claims=True))
def test_twee_leads_wherever_the_story_graph_does(wild):
    with on_disk(wild) as folder:
        authoring.export(folder, folder / "story.twee")
        links, writer = twee_links(folder / "story.twee"), TweeWriter(authoring.load(folder))
        twee = nx.DiGraph(links)
        assert set(twee) == set(links) == set(writer.names.values())
        for source, target, back in writer.graph.edges(data="back"):
            assert back or nx.has_path(twee, writer.names[source], writer.names[target])


@pytest.mark.parametrize("is_hidden", [False, True])
def test_an_edited_copy_of_the_worksheet_is_never_passed_over(write, tmp_path, is_hidden):
    authoring.export(write("cards: [{id: 1, text: Old, ending: End}]"), tmp_path / "saved.csv")
    saved = (tmp_path / "saved.csv").read_text("utf-8-sig")
    with xlsxwriter.Workbook(tmp_path / "both.xlsx") as book:
        for name, text in (("Game", saved), ("Copy", saved.replace("Old", "New"))):
            sheet = book.add_worksheet(name)
            for number, row in enumerate(csv.reader(text.splitlines())):
                sheet.write_row(number, 0, row)
        if is_hidden:
            sheet.activate()
            book.get_worksheet_by_name("Game").hide()
    if is_hidden:
        authoring.import_story(tmp_path / "both.xlsx", tmp_path / "back")
        assert authoring.load(tmp_path / "back").cards["1"].text.value == "New"
    else:
        with pytest.raises(authoring.StorydeckError, match="Choose one with --sheet"):
            authoring.import_story(tmp_path / "both.xlsx", tmp_path / "back")


def test_a_workbook_in_format_3_opens(tmp_path, write):
    authoring.import_story(SAMPLE.parent.parent / "tests/stored/workbook-format-3.csv", tmp_path / "back")
    game = authoring.load(write(CARAVAN, game=CARAVAN_RULES))
    game.title = "Caravan"
    assert meaning(authoring.load(tmp_path / "back")) == meaning(game)


def test_only_a_game_with_pieces_needs_format_3(write, tmp_path):
    for version, chapter, rules in ((2, CELLAR, ""), (3, CARAVAN, CARAVAN_RULES)):
        authoring.export(write(chapter, game=rules), book := tmp_path / f"{version}.csv")
        assert f",format {version}," in book.read_text(encoding="utf-8")


def test_a_reader_in_twine_can_follow_heroes_decks_offers_and_combinations(write, tmp_path):
    authoring.export(write(CARAVAN, game=CARAVAN_RULES), story := tmp_path / "story.twee")
    links = twee_links(story)
    assert '"start": "Heroes"' in story.read_text(encoding="utf-8")
    assert nx.descendants(nx.DiGraph(links), "Heroes") == links.keys() - {"Heroes"}
    assert links["20"] == {"30", "Deck The Dunes", "Hints for 20", "Answers for 20"}
    assert links["Combinations in chapter 1"] == {"Clue 3 Wick", "Clue 8 Oil", "Clue 11 Lamp"}
    assert (links["Offers in chapter 1"], links["Clue 50 Chart"]) == ({"Clue 50 Chart"}, {"40"})


def test_the_pieces_texts_stay_text_in_twee(write, tmp_path):
    chapter, rules = CARAVAN, CARAVAN_RULES
    markup = json.dumps("x\n:: Extra\n[[y]] (set: $a to 1) <b>")
    for text in ("Ida", "The Dunes", "The oasis", "Grit", "Salt", "Taste the wind.", "Find the well", '"Who stamps?"'):
        chapter, rules = chapter.replace(text, markup), rules.replace(text, markup)
    authoring.export(write(chapter, game=rules), story := tmp_path / "story.twee")
    assert not re.search(r"(?m)^:: Extra|\[\[y|\(set:|\$a|<b>", story.read_text(encoding="utf-8"))
