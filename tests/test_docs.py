"""Runs the docs. Each page gets a fresh folder with the sample decks, and its fences are taken in order.

`sh` runs commands, `text` has lines of the last one's output, `diff FILE` edits, `python` runs, and any other fence
with a file name writes that file. `yaml +FILE` sets those keys in a file, and leaves the rest.
"""

import re
import shlex
import shutil

import click
import pytest
import yaml

import authoring
from authoring.base import limits
from authoring.cli import main
from tests.support.games import CELLAR, ROOT, SAMPLE, SECOND_SAMPLE, THIRD_SAMPLE
from tests.support.manual import fences, is_reachable, links, write_file

PAGES = [ROOT / "README.md", *(page for page in sorted((ROOT / "docs").glob("*.md")) if page.name != "rules.md")]


def squeezed(text):
    return " ".join(text.split())


def apply_diff(path, diff):
    old, new = ("".join(line[1:] for line in diff.splitlines(True) if line[0] in marks) for marks in (" -", " +"))
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


def set_keys(path, body):
    keys = yaml.safe_load(path.read_bytes()) | yaml.safe_load(body)
    path.write_text(yaml.safe_dump(keys, sort_keys=False), encoding="utf-8")


def run_line(run, line):
    expected = re.search(r"# exits with (\d)", line)
    arguments = shlex.split(line, comments=True)[1:]
    # `serve` runs until it is interrupted, so only its options are tried.
    result = run(*arguments, "--help") if arguments[0] == "serve" else run(*arguments)
    assert result.exit_code == (int(expected[1]) if expected else 0), f"{line}\n{result.output}"
    return result.output


def copy_decks(folder, commands):
    """The later samples take seconds to prove, so `validate decks` finds them only where they are named."""
    left_out = [sample.name for sample in (SECOND_SAMPLE, THIRD_SAMPLE) if sample.name not in commands]
    shutil.copytree(ROOT / "decks", folder / "decks", ignore=shutil.ignore_patterns(*left_out))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_commands_and_files_work(page, run, tmp_path):
    text, output = page.read_text(encoding="utf-8"), ""
    copy_decks(tmp_path, "".join(body for _, _, body in fences(text)))
    # The README shows this game's finding.
    (tmp_path / "cellar.yaml").write_text(f"chapter: The Cellar{CELLAR}", encoding="utf-8")
    for kind, name, body in fences(text):
        if kind == "sh":
            for line in body.splitlines():
                output = run_line(run, line) if line.startswith("storydeck ") else output
        elif kind == "text":
            assert [line for line in body.splitlines() if squeezed(line) not in squeezed(output)] == []
        elif kind == "diff":
            apply_diff(tmp_path / name, body)
        elif kind == "python":
            exec(body, {})
        elif name.startswith("+"):
            set_keys(tmp_path / name[1:], body)
            assert authoring.validate((tmp_path / name[1:]).parent).ok
        elif kind:
            assert kind != "yaml" or isinstance(yaml.safe_load(body), dict)
            write_file(tmp_path / name, body)


def test_every_link_leads_somewhere_and_the_readme_leads_to_every_page():
    pages = [*PAGES, ROOT / "CHANGELOG.md"]
    assert [(page.name, link) for page in pages for link in links(page) if not is_reachable(page, link)] == []
    linked = {ROOT / link.partition("#")[0] for link in links(ROOT / "README.md")}
    assert set((ROOT / "docs").glob("*.md")) - linked == set()


def test_the_architecture_names_only_files_that_exist():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    paths = [path.as_posix() for top in ("authoring", "tests") for path in (ROOT / top).glob("**/*")]
    named = re.findall(r"`(?!NAME|authoring/`)([\w/]+(?:/|\.\w+))`", page)
    assert len(named) > 100
    assert [name for name in named if not any(path.endswith("/" + name.rstrip("/")) for path in paths)] == []


def commands(group=main, path=()):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield (*path, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


@pytest.mark.parametrize("command", list(commands()), ids=" ".join)
def test_each_commands_help_has_an_example_that_works(command, run, tmp_path):
    example = run(*command, "--help").stdout.split("Example:\n")[1].splitlines()[0].strip()
    assert example.startswith(f"storydeck {' '.join(command)}")
    copy_decks(tmp_path, example)
    (tmp_path / "story.twee").write_text(":: Start\nThe end.")
    if command != ("new",):
        authoring.new(tmp_path / "my-game")
        authoring.new(tmp_path / "old-draft", template="story")
    run_line(run, example)


def test_completion_offers_commands_and_rules(run, monkeypatch):
    monkeypatch.setenv("_STORYDECK_COMPLETE", "bash_complete")
    for words, offered in (("storydeck val", "validate"), ("storydeck explain soft", "soft-lock")):
        monkeypatch.setenv("COMP_WORDS", words)
        monkeypatch.setenv("COMP_CWORD", str(words.count(" ")))
        assert run().stdout.strip() == f"plain,{offered}"


def test_the_api_page_names_all_that_is_public():
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8").partition("## JSON")[0]
    assert set(re.findall(r"(?m)^\| `(\w+)", page)) == set(authoring.__all__)


# How the row that states each limit starts, and which of its figures the limit is.
LIMIT_ROWS = {
    "FILE_BYTES": ("A YAML, CSV, XLSX", 0),
    "GAME_BYTES": ("A game's chapters together", 0),
    "ASSET_BYTES": ("A picture or font", 0),
    "ART_PIXELS": ("A picture or font", 1),
    "THEME_FILES": ("A game's own theme", 0),
    "THEME_BYTES": ("A game's own theme", 1),
    "THEME_SECONDS": ("Typesetting one file", 0),
    "THEME_MEMORY": ("Typesetting one file", 1),
    "RULEBOOK_LENGTH": ("A game's own rulebook", 0),
    "RULEBOOK_DEPTH": ("A game's own rulebook", 1),
    "VARIED_VALUES": ("Starting values", 0),
    "YAML_DEPTH": ("Nesting in YAML", 0),
    "YAML_VALUES": ("Values in one file", 0),
    "CHAPTERS": ("Chapters", 0),
    "CARDS": ("Cards and clues together", 0),
    "CONDITION_LENGTH": ("A condition", 0),
    "CONDITION_DEPTH": ("A condition", 1),
    "DRAW_CHAIN": ("A chain of clues", 0),
    "LOCATIONS": ("Steps, counting", 0),
    "NUMBER": ("A number", 0),
    "DIE": ("Sides of a die", 0),
    "DICE": ("Dice in one", 0),
    "DICE_TOTAL": ("Dice in one", 1),
    "ROWS": ("Rows of", 0),
    "CHART_ENTRIES": ("Headings and cells", 0),
    "DECKS": ("Decks", 0),
    "DECK_CARDS": ("Decks", 1),
    "COPIES": ("Copies", 0),
    "HEROES": ("Heroes", 0),
    "PARTIES": ("Heroes", 1),
    "OFFERS": ("Offers", 0),
    "COMBINATIONS": ("Offers", 1),
    "ROUTINES": ("Routines", 0),
    "ROUTINE_DEPTH": ("Routines", 1),
    "TRACK": ("Spaces of the Danger Meter", 0),
    "SCHEMA_FINDINGS": ("Schema errors", 0),
    "WORD_BYTES": ("A .docx file", 0),
    "UNPACKED_BYTES": ("A .docx file", 1),
    "PDF_PAGES": ("A PDF manuscript", 1),
    "SHEET_CELLS": ("A spreadsheet", 0),
    "TABLE_SIDE": ("A selector", 0),
    "SCENARIOS": ("A selector", 3),
}


def test_the_limits_page_has_each_limit():
    page = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    stated = {}
    for name, (start, index) in LIMIT_ROWS.items():
        (cell,) = re.findall(rf"(?m)^\| {re.escape(start)}[^|]*\|(.*)\|$", page)
        digits, millions = re.findall(r"(\d+(?:,\d{3})*)( MB| million)?", cell)[index]
        stated[name] = int(digits.replace(",", "")) * (10**6 if millions else 1)
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}


def without_wins(sample, folder):
    """A player who knows what wins keeps away from the other endings."""
    settings = shutil.copytree(sample, folder / "aimless") / "game.yaml"
    settings.write_bytes(re.sub(rb"wins: .*", b"", settings.read_bytes()))
    return settings.parent


def test_the_sample_is_a_whole_sound_game(tmp_path):
    game = authoring.load(SAMPLE)
    words = [len(card.text.value.split()) for card in game.cards.values()]
    assert (len(game.chapters), len(words) >= 125, sum(words) / len(words) >= 70, len(game.clues) >= 75) == (
        5,
        True,
        True,
        True,
    )
    assert (game.lint, [card for card in game.everything if card.ignore], authoring.validate(SAMPLE).findings) == (
        [],
        [],
        [],
    )
    aimless = without_wins(SAMPLE, tmp_path)
    playtests = [authoring.playtest(aimless, plays=3000, player=player) for player in ("careful", "completionist")]
    shares = [max(each["endings"][id] for each in playtests) for id in playtests[0]["endings"]]
    assert len(shares) >= 4
    assert min(shares) > 0


def test_the_second_sample_is_clean_in_both_languages_and_every_ending_is_met(tmp_path):
    game = authoring.load(SECOND_SAMPLE)
    assert (game.lint, {rule.value for card in game.everything for rule in card.ignore}) == ([], {"already-lost"})
    # That covers its claims, and texts that the translation lacks.
    assert (SECOND_SAMPLE / "translations/de.po").exists()
    assert authoring.validate(SECOND_SAMPLE).findings == []
    endings = authoring.playtest(without_wins(SECOND_SAMPLE, tmp_path), plays=1000, player="completionist")["endings"]
    assert (len(endings), min(endings.values()) > 0, max(endings.values()) < 0.5) == (8, True, True)


def test_the_third_sample_is_clean_and_as_fair_to_every_party():
    assert authoring.load(THIRD_SAMPLE).lint == []
    assert authoring.validate(THIRD_SAMPLE).findings == []
    parties = authoring.odds(THIRD_SAMPLE, budget=2_500_000).next
    assert len(parties) == 7
    assert all(0.9 < chance.least <= chance.most < 0.95 for chance in parties.values()), parties
    # Any two do better with the third.
    *_, trio = parties.values()
    assert all(chance.most < trio.least for move, chance in parties.items() if len(str(move).split()) == 3)
