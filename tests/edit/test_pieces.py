"""`rename`, `renumber`, `import --into` and quick fixes in games with heroes, decks, offers and combinations."""

import random
from collections import Counter

import pytest

import authoring
from authoring.analysis.graph.links import Links
from authoring.base.edits import applied
from authoring.edit.fixes import corrections
from authoring.edit.new_name import names_of
from authoring.edit.numbering import linked_cards
from authoring.language.numbers import Numbers
from authoring.language.reading.workspace import Workspace
from authoring.lint.load import read_and_resolve, unsound
from tests.support.caravan import CARAVAN, CARAVAN_RULES
from tests.support.small_games import games_with_pieces
from tests.support.translations import edit, entries_of, translated
from tests.support.wild_games import write_game


@pytest.fixture
def folder(write):
    return write(CARAVAN, game=CARAVAN_RULES)


def text_of(folder):
    return "".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.yaml")))


def findings(folder):
    """Cards are known by their place in the files. A word id that gets its `number` is no longer unguessable."""
    places = {card.key: index for index, card in enumerate(authoring.load(folder).everything)}
    found = (each for each in authoring.validate(folder).findings if each.rule != "unguessable")
    return Counter((each.rule, each.chapter, each.about and places[each.about.key]) for each in found)


@pytest.mark.parametrize(
    ("old", "places", "spelt"),
    [
        ("hero:ida", 2, "is fresh or"),
        ("deck:dunes", 7, "left fresh > 0"),
        ("stalls", 3, "{deal: fresh,"),
        ("grit", 4, "start: {fresh: 2}"),
        ("clue:50", 2, "{id: fresh, number: 50,"),
        ("clue:8", 4, "{of: [3, fresh], makes: 11, keep: [fresh]}"),
        ("clue:3", 4, "held fresh > 0"),
        ("storm", 2, "{shuffle_in: fresh}"),
    ],
)
def test_every_mention_of_a_piece_follows(folder, old, places, spelt):
    assert authoring.rename(folder, old, "fresh").places == places
    assert spelt in text_of(folder)


@pytest.mark.parametrize("old", ["hero:omar", "deck:stalls"])
def test_a_piece_with_no_name_is_known_by_its_new_id(folder, old):
    assert authoring.rename(folder, old, "fresh").remarks == ["It has no `name`, so players now read “fresh”."]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("ida", "pia", "There is already a hero `pia`"),
        ("dunes", "stalls", "There is already a deck `stalls`"),
        ("ida", "not", "conditions use that word"),
        ("coins", "party", "a meaning of their own for `party`"),
        ("clue:11", "12", r"clue 3 and clue 8 make clue 11, and 3 \+ 8 isn't 12"),
        ("clue:50", "5", r"3 \+ 5 = 8, so clue 3 and clue 50 would seem to make clue 8"),
    ],
)
def test_a_name_that_would_change_the_game_is_refused(folder, old, new, message):
    before = text_of(folder)
    with pytest.raises(authoring.StorydeckError, match=message):
        authoring.rename(folder, old, new)
    assert text_of(folder) == before


@pytest.mark.parametrize("new", ["left", "held", "is", "with"])
def test_a_counter_may_be_named_like_a_word_that_gives_way(folder, new):
    before = findings(folder)
    authoring.rename(folder, "coins", new)
    assert (f"and {new} >= 0" in text_of(folder), findings(folder)) == (True, before)


def test_translations_follow_heroes_and_decks(folder):
    path = translated(folder)
    authoring.rename(folder, "ida", "ines")
    authoring.rename(folder, "dunes", "sands")
    entries = entries_of(path)
    assert (entries["hero ines", "Ida"].string, entries["deck sands", "The Dunes"].string) == ("IDA", "THE DUNES")


def test_renumbering_leaves_the_clues_that_players_add(folder):
    before = Numbers(authoring.load(folder)).by_key
    result = authoring.renumber(folder)
    after = Numbers(authoring.load(folder)).by_key
    assert all(after[key] == number for key, number in before.items() if key.startswith("clue"))
    assert result.numbers["card 40"] == "4"
    assert any("add clues' numbers" in remark for remark in result.remarks)


def test_numbers_that_do_not_add_up_are_never_written(folder):
    edit(folder / "chapter-1.yaml", "combinations:\n", "combinations:\n  - {of: [11, 50], makes: sum}\n")
    edit(folder / "chapter-1.yaml", "combinations:\n", "combinations:\n  - {of: [3, 50], makes: sum}\n")
    edit(folder / "chapter-1.yaml", "clues:\n", "clues:\n  - {id: sum, kind: item, name: Sum, text: x}\n")
    with pytest.raises(authoring.StorydeckError, match="no numbers were found"):
        authoring.renumber(folder)


def test_a_card_is_linked_to_where_its_deals_and_offers_lead(folder):
    edit(folder / "chapter-1.yaml", "text: Sticky.", "text: Sticky., steps: [{goto: 30}]")
    game = authoring.load(folder)
    assert {card.id for card in linked_cards(Links(game), game.cards["10"])} == {"20", "30", "40"}


@pytest.mark.parametrize("seed", range(1, 7))
def test_no_rename_or_renumbering_changes_a_finding(tmp_path, seed):
    rng = random.Random(seed)
    folder = write_game(tmp_path / "game", *games_with_pieces()[seed][0])
    before = findings(folder)
    names = [name for name in names_of(authoring.load(folder)) if name != ("tag", "item")]
    for namespace in ("hero", "deck", "counter", "clue"):
        if alike := [name for name in names if name.namespace == namespace]:
            authoring.rename(folder, ":".join(rng.choice(alike)), f"fresh-{namespace}")
    assert findings(folder) == before
    authoring.renumber(folder, shuffle=seed % 2 == 0)
    assert findings(folder) == before


@pytest.mark.parametrize(
    ("name", "old", "new", "title"),
    [
        ("chapter-1.yaml", "is ida", "is zeb", "Declare the hero `zeb`"),
        ("chapter-1.yaml", "is ida", "is idda", "Change `idda` to `ida`"),
        ("chapter-1.yaml", "deal: stalls", "deal: omens", "Declare the deck `omens`"),
        ("chapter-1.yaml", "deck: stalls", "deck: omens", "Declare the deck `omens`"),
        ("chapter-1.yaml", "shuffle_in: storm", "shuffle_in: locusts", "Create clue locusts, in the deck `dunes`"),
        ("chapter-1.yaml", "of: [3, 8]", "of: [flint, 8]", "Create clue flint, as an item"),
        ("game.yaml", "{grit: 2}", "{luck: 2}", "Declare the counter `luck`, from 0 to 10"),
        ("game.yaml", "[The oasis]", "[The oasys]", "Change `The oasys` to `The oasis`"),
    ],
)
def test_a_quick_fix_leaves_no_error(folder, name, old, new, title):
    edit(folder / name, old, new)
    index, found = read_and_resolve(folder / "game.yaml", Workspace())
    (fix,) = (fix for each in found for fix in corrections(index.game, each) if fix.title == title)
    mended = Workspace({source.path: text for source, text in applied(fix.edits).items()})
    assert unsound(read_and_resolve(folder / "game.yaml", mended)[1]) == []


@pytest.mark.parametrize(("rows", "name"), [(2, "The spring"), (1, "The oasis")])
def test_a_workbook_renames_a_winning_ending_everywhere_or_nowhere(folder, tmp_path, rows, name):
    authoring.export(folder, book := tmp_path / "book.csv")
    book.write_bytes(book.read_bytes().replace(b"The oasis", b"The spring", rows).replace(b"Brine", b"Tears"))
    result = authoring.import_into(book, folder)
    game = authoring.load(folder)
    assert (game.wins[0].value, game.cards["30"].ending.value, "Tears" in text_of(folder)) == (name, name, True)
    assert ["which endings win" in each.message for each in result.left_alone] == [True] * (2 - rows)
