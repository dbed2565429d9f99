import json
import os

import pytest
import yaml

import authoring
from authoring.language.reading.schema_files import schema_path
from tests.support.games import SOUND, found, only

ACCENTED = "chapter: Café “déjà”\ncards:\n  - id: 1\n    text: |\n      One\n      two\n    goal: true\n    oops: 1\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_read_the_same_however_they_were_saved(tmp_path, encoding, line_end):
    path = tmp_path / "story.yml"
    path.write_bytes(ACCENTED.replace("\n", line_end).encode(encoding))
    report = authoring.validate(path)
    assert report.title == "Café “déjà”"
    assert [(each.rule, each.line, each.column) for each in report.findings][-1:] == [("schema", 8, 5)]
    assert len(report.findings) == (2 if encoding == "cp1252" else 1)


def test_json_reads_too_with_tabs_and_escaped_emoji(tmp_path):
    data = {"chapter": "A \U0001f600 b", "cards": [{"id": 1, "text": "x", "goal": True}]}
    (tmp_path / "story.json").write_text(json.dumps(data, indent="\t"))
    assert authoring.load(tmp_path).title == "A \U0001f600 b"


@pytest.mark.parametrize("written", ["1984", "1.10", "no", "on", "1:30", "true", "0x1F", "007", ".inf", "9" * 5000])
def test_text_that_looks_like_something_else_stays_as_written(write, written):
    game = authoring.load(write(f"cards: [{{id: 1, title: {written} , text: x, goal: true}}]"))
    assert game.cards["1"].name == written


def test_ids_are_one_however_they_are_spelt(write):
    chapter = """
    cards:
      - {id: "004", text: x, choices: [{text: a, to: "e\u0301te\u0301", if: NOT Seen 4 OR Psychic>=1}]}
      - {id: été, text: "{card 04}", choices: [{text: a, to: किला}]}
      - {id: किला, text: x, goal: true}
    """
    assert found(write(chapter)) == [("always-open", "4")]


@pytest.mark.parametrize(
    ("line", "words", "at"),
    [
        ("    title: Part 2: The Door", "colon", 5),
        ('    title: "Run," she said', "closing quote", 5),
        ("    title: *sigh* she said", "starts with `*`", 5),
        ("    title: *sigh", "starts with `*`", 5),
        ('    title: "Open', "never closed", 5),
        ("\ttitle: Tab", "tab", 5),
        ("    title: !bang x", "tag", 5),
        ('    title: "C:\\path"', "backslash", 5),
        ("    title: a\x07b", "U+0007", 5),
        ("    text: Again", "also on line 4", 5),
        ("    title: &a [*a]", "inside what it refers to", 5),
        ("    steps: [{danger: 1}", "isn't closed", 5),
        ("<<<<<<< HEAD", "merge conflict", 5),
    ],
)
def test_yaml_mistakes_are_put_in_a_writers_words(write, line, words, at):
    finding = only(write(f'cards:\n  - id: 1\n    text: x\n{line}\n    ending: "Done"\n'))
    assert (finding.rule, finding.line) == ("syntax", at)
    assert words in finding.message


@pytest.mark.parametrize(
    ("cards", "words", "pointed_at"),
    [
        ("  -id: 1\n    text: x", "dash has no space", "-"),
        ("  - {id: 1, text: x}\n  -id: 2\n    text: x", "dash has no space", "-"),
        ("  - id: 1\n    text: |\n    One line.\n    goal: true", "isn't indented far enough", "One line."),
        ("  - id: 1\n    text: {card 1} is it.", "can't start with this character", "{"),
        ("  - id: 1\n    text: “Look: a door”", "curly quotes", ":"),
        ("  - {id: 1, goal: true, text: “Run, hide”}", "curly quotes", "hide”"),
        ("  - id: 1\n    text: 'Tis late.", "apostrophe", "'"),
    ],
)
def test_a_beginners_slip_is_named_where_it_is(write, cards, words, pointed_at):
    finding = only(write(f"cards:\n{cards}\n"))
    assert (words in finding.message + finding.fix, finding.span.written) == (True, pointed_at)


def test_what_textedit_and_notepad_do_to_a_file_is_named(write, run, tmp_path):
    assert "rich text" in only(write("{\\rtf1\\ansi\n{\\fonttbl\\f0 Helvetica;}\n\\f0 chapter: One\\\n}")).message
    (tmp_path / "story.yaml.txt").write_text("chapter: One")
    assert "take the .txt off" in run("validate", "story.yaml").output


def test_lines_are_counted_as_editors_count_them(write):
    assert only(write('cards:\n  - {id: 1, text: "a\u2028b\x85c", goal: true}\nnope: 1')).line == 4


@pytest.mark.parametrize(
    ("card", "message", "fix"),
    [
        ("{id: 1, txet: x, goal: true}", "can't have `txet`", "Did you mean `text`?"),
        ("{id: 1, text: Run, hide, goal: true}", "comma before `hide`", "quotes"),
        ("{id: 1, goal: true}", "has no `text`", "Add `text:`"),
        ("{id: 1, text: x, goal: yes}", "`true` or `false`", "`yes` and `no` are text"),
        ("{id: 1, text: x, goal: true, ending: E}", "not both", ""),
        ("{id: 1, text: x, goal: true, steps: [{dangr: 1}]}", "`dangr`", "`danger`"),
        ("{id: 1, text: x, goal: true, steps: [{danger: 1, psychic: 1}]}", "can't also have", "one thing"),
        ("{id: 1, text: x, goal: true, steps: [draw 4]}", "", "`key: value`"),
        ("{id: a b, text: x, goal: true}", "can't be an id", "whole number"),
    ],
)
def test_one_schema_fault_gives_one_finding_with_a_fix(write, card, message, fix):
    finding = only(write(f"cards: [{card}]"))
    assert (finding.rule, finding.line) == ("schema", 2)
    assert message in finding.message
    assert fix in finding.fix


def test_keys_for_other_tools_and_aliases_are_allowed(write):
    card = "{id: 1, text: x, x-y: 1, steps: *cost, goal: true}"
    chapter = f"chapter: A\n$schema: x\nx-cost: &cost [{{danger: 1}}]\ncards: [{card}]"
    assert found(write(chapter)) == []


def test_a_newer_format_says_to_upgrade(write):
    assert "Upgrade" in only(write("format: 2\nchapter: A\nscenes: []")).fix


@pytest.mark.parametrize("text", ["", "# nothing", "[]", "words", "a: 1\n---\nb: 2", "? [a]\n: b"])
def test_a_file_that_is_no_chapter_is_an_error(write, text):
    assert {rule for rule, _ in found(write(text))} in ({"syntax"}, {"schema"})


def chain(length, draws=1):
    steps = (", ".join([f"{{draw: {id + 1}}}"] * draws * (id < length)) for id in range(1, length + 1))
    clues = "".join(
        f"  - {{id: {id}, kind: story, name: n, text: t, steps: [{each}]}}\n" for id, each in enumerate(steps, 1)
    )
    return "cards: [{id: 1, text: x, steps: [{draw: 1}], goal: true}]\nclues:\n" + clues


TOO_MUCH = {
    "depth": lambda: "cards: " + "[" * 100_000,
    "aliases": lambda: "x-0: &a0 [1, 1]\n" + "".join(f"x-{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)),
    "depth through aliases": lambda: "x-0: &a0 [1]\n" + "".join(f"x-{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 200)),
    "size": lambda: "#" * 10_000_001,
    "brackets": lambda: f"cards: [{{id: 1, text: x, goal: true, steps: [{{if: {'(' * 3000}, then: []}}]}}]",
    "number": lambda: "cards: [{id: 1, text: x, goal: true, steps: [{danger: 99999999}]}]",
    "cards": lambda: "cards:\n" + "".join(f"- {{id: {id}, text: x}}\n" for id in range(20_001)),
    "chain of draws": lambda: chain(2000),
    "tree of draws": lambda: chain(40, draws=2),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_past_a_limit_a_file_is_refused(write, name):
    assert {rule for rule, _ in found(write(TOO_MUCH[name]()))} == {"limit"}


def test_up_to_the_limits_a_game_is_checked(write):
    assert found(write(chain(100))) == []
    nested = "{may: m, then: [" * 47 + "]}" * 47
    assert found(write(f"cards: [{{id: 1, text: x, goal: true, steps: [{nested}]}}]")) == []


@pytest.mark.parametrize(
    "name", ["../secret.yaml", "/etc/hostname", "C:\\x.yaml", "link.yaml", "a\\..\\..\\secret.yaml"]
)
def test_a_path_cant_leave_the_games_folder(write, name):
    folder = write(SOUND)
    (folder.parent / "secret.yaml").write_text("password: [hunter2")
    (folder / "link.yaml").symlink_to("../secret.yaml")
    (folder / "game.yaml").write_text(f"title: T\nchapters: [chapter-1.yaml, '{name}']")
    assert "outside" in only(folder).message
    (folder / "game.yaml").write_text(f"title: T\nchapters: [chapter-1.yaml]\nopening: {{art: '{name}'}}")
    assert "outside" in only(folder).message


def test_a_missing_chapter_or_a_pipe_is_reported_where_it_is_named(write):
    folder = write(SOUND, SOUND)
    (folder / "chapter-2.yaml").unlink()
    assert (only(folder).file, only(folder).line) == ("game.yaml", 2)
    os.mkfifo(folder / "chapter-2.yaml")
    assert "not a file" in only(folder).message


@pytest.mark.parametrize(
    "game",
    [
        "rules: {danger: {track: [3, 4]}}",
        "rules: {psychic: {min: 5, max: 4}}",
        "counters: {oil: {max: 2, start: 3}}",
        "counters: {Level: {max: 2}}",
        "lint: {unused-item: loud}",
    ],
)
def test_rules_that_cant_work_are_errors(write, game):
    assert (only(write(SOUND, game=game)).rule, only(write(SOUND, game=game)).line) == ("schema", 3)


def test_any_file_of_a_game_means_the_game_once(write):
    folder = write(SOUND)
    (folder / "art.png").write_bytes(b"")
    paths = [folder, folder.parent, *folder.iterdir()]
    assert [report.title for report in authoring.validate_all(paths)] == ["Test"]


def test_an_unlisted_chapter_is_a_game_by_itself_when_named(write):
    folder = write(SOUND)
    (folder / "extra.yaml").write_text(
        yaml.safe_dump({"chapter": "Extra", "cards": [{"id": 1, "text": "x", "goal": True}]})
    )
    assert found(folder) == [("unlisted-chapter", None)]
    assert authoring.validate(folder / "extra.yaml").title == "Extra"


@pytest.mark.parametrize("name", ["game", "chapter", "selector"])
def test_every_key_in_a_schema_is_described(name):
    def described(schema):
        if isinstance(schema, dict) and "title" in schema and "properties" in schema:
            yield from ("description" in key for key in schema["properties"].values())
        for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
            yield from described(part)

    keys = list(described(json.loads(schema_path(name).read_text())))
    assert len(keys) > 15
    assert all(keys)


def test_the_two_schemas_agree_on_steps():
    game, chapter = (json.loads(schema_path(name).read_text())["definitions"] for name in ("game", "chapter"))
    assert game == {name: chapter[name] for name in game}


@pytest.mark.parametrize(
    ("step", "game"),
    [
        ("{challange: climbing, text: Up, optional: true, win: []}", ""),
        ("{challenge: climbing, text: Up}", "rules: {challenge_types: climbing}"),
        ("{add: {oil: 1}}", "counters: [oil]"),
        ("{danger: '2'}", ""),
    ],
)
def test_one_slip_sets_off_no_others(write, step, game):
    assert only(write(f"cards: [{{id: 1, text: x, goal: true, steps: [{step}]}}]", game=game)).rule == "schema"


@pytest.mark.parametrize(
    ("game", "is_cut"),
    [
        ("print:\n  wording:\n    clue-word: Clue #one", True),
        ("print:\n  author: Studio #9", True),
        ("print:\n  credits:\n    - Studio #9", True),
        ("flags:\n  oath: Oath #1", True),
        ("routines:\n  die:\n    steps:\n      - end: Ending #2", True),
        ("flags:\n  - oath #unused", False),
        ("language: en #for now", False),
    ],
)
def test_a_hash_that_cuts_off_any_text_is_found(write, game, is_cut):
    assert (("cut-off-text", None) in found(write(SOUND, game=game))) == is_cut
