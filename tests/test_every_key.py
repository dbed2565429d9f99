"""Goes by the files and not by the model, so that a new key can't be forgotten by translations, workbooks or `diff`."""

import csv
import random
import re
from copy import deepcopy

import pytest
import yaml

import authoring
from authoring.edit.diff.content import ContentComparer
from authoring.edit.diff.counterparts import Counterparts
from authoring.edit.meaning import Meaning
from authoring.language.reading.workspace import Workspace
from authoring.lint.load import read_and_resolve, unsound
from tests.support.brawl import BRAWL, BRAWL_RULES
from tests.support.caravan import CARAVAN, CARAVAN_RULES
from tests.support.translations import entries_of
from tests.support.wild_games import wild_game, write_game
from tests.support.workbooks import by_workbook

GAMES = ["caravan", "brawl", 1]
# These never reach a player.
AUTHORS_OWN = {"chapters", "format", "expect", "ignore", "lint"}


def documents(which):
    if which == "brawl":
        return [{"title": "Brawl", "chapters": ["one.yaml"]} | yaml.safe_load(BRAWL_RULES), yaml.safe_load(BRAWL)]
    if which != "caravan":
        game, chapters = wild_game(random.Random(which), pieces=True)
        # Without the sharing that would be written as aliases.
        return yaml.safe_load(yaml.dump([game, *chapters], Dumper=NoAliases, sort_keys=False))
    return [{"title": "Caravan", "chapters": ["one.yaml"]} | yaml.safe_load(CARAVAN_RULES), yaml.safe_load(CARAVAN)]


class NoAliases(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True


def places(value, path=()):
    """The path to each value, at any depth."""
    entries = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in entries:
        if key not in AUTHORS_OWN:
            yield (*path, key), each
            yield from places(each, (*path, key))


def changed(files, path, value):
    """With None, the key is taken out."""
    parent = files = deepcopy(files)
    for key in path[:-1]:
        parent = parent[key]
    if value is None:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return files


def read(folder, files):
    """The game, or None if it has errors."""
    names = ["game.yaml", *files[0]["chapters"]]
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    texts = {
        folder / name: yaml.dump(each, Dumper=dumper, sort_keys=False) for name, each in zip(names, files, strict=True)
    }
    index, findings = read_and_resolve(folder / "game.yaml", Workspace(texts))
    return None if unsound(findings) else index.game


def with_marked_texts(folder, files):
    """A text is whatever may be any words at all. Each gets its own."""
    files[0].pop("wins", None)
    marks = []
    for number, (path, value) in enumerate(list(places(files))):
        mark = f"Words, number {number}!"
        if isinstance(value, str) and read(folder, marked := changed(files, path, mark)):
            files = marked
            marks.append(mark)
    return write_game(folder, files[0], files[1:]), marks


@pytest.mark.parametrize("which", GAMES)
def test_every_text_is_translated_and_has_a_cell_that_is_taken_back(tmp_path, which):
    files = documents(which)
    folder, marks = with_marked_texts(write_game(tmp_path / "game", files[0], files[1:]), files)
    assert len(marks) > 5
    authoring.export(folder, book := tmp_path / "book.csv")
    with book.open(encoding="utf-8-sig", newline="") as file:
        assert set(marks) <= {cell for row in csv.reader(file) for cell in row}
    book.write_bytes(book.read_bytes().replace(b"Words, number", b"Lines, number"))
    assert len(authoring.import_into(book, folder).taken) == len(marks)
    sources = {source for _, source in entries_of(authoring.translate(folder, "de").file)}
    assert {mark.replace("Words", "Lines") for mark in marks} <= sources


@pytest.mark.parametrize("which", ["caravan", "brawl", *range(8)])
def test_a_workbook_gives_the_same_game(tmp_path, which):
    files = documents(which)
    game = authoring.load(write_game(tmp_path / "game", files[0], files[1:]))
    back = authoring.load(by_workbook(game.folder, tmp_path, "xlsx" if isinstance(which, str) else "csv"))
    assert Meaning(back).of(back) == Meaning(game).of(game)


def others(value):
    """What a writer might put in its place."""
    yield None
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int):
        yield value + 1
    elif isinstance(value, str):
        yield re.sub(r"[0-9]+", lambda number: str(int(number[0]) + 1), value) if re.search("[0-9]", value) else "Other"


def is_told(old, new):
    content = ContentComparer(old, new, Counterparts(old, new))
    decks = [content.deck("card"), content.deck("clue")]
    return bool(content.shared()) or any(deck.added or deck.removed or deck.changed or deck.renamed for deck in decks)


@pytest.mark.parametrize("which", GAMES)
def test_a_change_to_any_one_key_shows_in_diff(tmp_path, which):
    files = documents(which)
    old = read(folder := write_game(tmp_path / "game", files[0], files[1:]), files)
    told, missed = 0, []
    for path, value in places(files):
        # A tag under another name is the same tag, and a chapter may name its first card as its start.
        if len(path) == 1 or path[-2] == "tags" or (path[0] > 0 and path[1:] == ("start",)):
            continue
        for other in others(value):
            new = read(folder, changed(files, path, other))
            if new and is_told(old, new):
                told += 1
            elif new and Meaning(new).of(new) != Meaning(old).of(old):
                missed.append((path, other))
    assert (missed, told > 30) == ([], True)
