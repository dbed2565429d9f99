"""Decks, copies, offers, combinations and heroes on paper."""

import json
from collections import Counter
from itertools import product

import pytest

import authoring
from authoring.edit.diff.reprint import to_reprint
from authoring.language.findings import FaultsError
from authoring.language.numbers import Numbers
from authoring.language.rulebook.deck_tables import deck_tables
from authoring.language.theme_names import BUILT_IN
from authoring.language.wording.instructions import Instructions
from authoring.language.wording.phrases import flat
from tests.render.print.test_mechanics import lacking, pages, printed, rules_of
from tests.render.print.test_secrets import maker_of
from tests.support.card_words import card_words
from tests.support.games import SOUND

GAME = """
party: {min: 1, max: 2}
heroes: {ida: {name: Ida, text: Never sleeps., start: {gold: 40}}, jon: {name: Jon}}
counters:
  gold: {max: 50, start: 7, each: true, label: Gold}
  pluck: {max: 3, start: 2, each: true, label: Pluck, at_min: [{retire: Fled}]}
decks: {sea: {name: The Sea, reshuffle: true}}
starter_kit: [{id: 1, name: Biscuit, copies: 2}]
clues:
  - {id: 2, kind: story, text: t, deck: sea, copies: 3, again: true, name: Gulls}
  - {id: 4, kind: item, text: t, deck: sea, name: Crate}
  - {id: 8, kind: story, deck: sea, aside: true, name: Squall, text: Wet., steps: [{add: {pluck: -1}}]}
"""
CHAPTER = """
chapter: One
decks: {hold: {name: Cargo}}
cards:
  - {id: 1, text: Afloat., steps: [{deal: sea}, {deal: hold}, {shuffle_in: 8}, {draw: 16}], goal: true}
clues:
  - {id: 16, kind: item, text: t, name: Oar, offers: [{text: Row, steps: [{add: {gold: 1}}]}]}
  - {id: 32, kind: story, text: t, deck: hold, name: Rats}
"""


def words_on(folder, series, id):
    game = authoring.load(folder)
    return card_words(game, game.series(series)[id])


@pytest.mark.parametrize("layout", ["duplex", "fold", "single"])
def test_copies_are_printed_as_many_times_and_each_hero_has_their_own_start(write, layout):
    out = printed(write(CHAPTER, game=GAME), layout=layout)
    text = " ".join(pages(out / "chapter-1.pdf"))
    assert [text.count(each) for each in ("Biscuit", "Gulls", "Crate", "Start: 40", "Start: 7")] == [2, 3, 1, 1, 1]
    assert lacking(text, "Shuffle the Cargo deck.", "Never sleeps.", "Pluck at 0", "repeat the step", "Row") == []
    [rules] = pages(out / "rules.pdf")
    assert lacking(rules, "Set Clue 8 aside, and shuffle the rest of the Sea deck.", "2 × Biscuit", "Fled") == []


@pytest.mark.parametrize("theme", [*BUILT_IN, "telltale"])
def test_nothing_tells_the_backs_of_a_deck_apart(write, theme):
    folder = write(CHAPTER, game=GAME + f"print: {{theme: {theme}}}")
    own = folder / "themes/telltale"
    own.mkdir(parents=True)
    (own / "theme.yaml").write_text("card_view: 1\n")
    (own / "theme.typ").write_text(
        '#let emblem(card, face) = [#card.key #card.title #card.number #card.at("kind", default: "")]\n'
        '#let field(card) = if card.at("kind", default: "") == "item" { red } else { blue }\n'
    )
    out = printed(folder, target="png", cards=("clue:2", "clue:4", "clue:8", "clue:32"))
    backs = Counter(path.read_bytes() for path in out.glob("*-back.png"))
    assert sorted(backs.values()) == [1, 5]


def test_a_card_that_goes_back_to_its_deck_is_labelled_with_its_name(write):
    maker = maker_of(write(CHAPTER, game=GAME))
    labels = [flat(maker.card(maker.game.clues[id]).data["label"]) for id in ("2", "32", "4")]
    assert labels == ["The Sea", "Cargo", "Item"]


def test_a_decks_card_never_goes_on_to_another(write):
    game = GAME.replace("Wet.", "Wet again. " * 150) + "print: {overflow: continue}"
    with pytest.raises(FaultsError) as raised:
        printed(write(CHAPTER, game=game))
    [finding] = raised.value.findings
    assert finding.message.startswith("Clue 8 doesn't fit") and "on its front" in finding.fix


@pytest.mark.parametrize(("count", "fits"), [(9, True), (40, False)])
def test_a_hero_keeps_every_track_or_print_says_so(write, count, fits):
    counters = ", ".join(f"c{n}: {{max: 4, each: true, label: Knack{n}x}}" for n in range(count))
    folder = write(SOUND, game=f"heroes: {{ida: {{}}}}\ncounters: {{{counters}}}")
    if fits:
        assert lacking("".join(pages(printed(folder) / "chapter-1.pdf")), *(f"Knack{n}x" for n in range(count))) == []
    else:
        with pytest.raises(FaultsError) as raised:
            printed(folder)
        assert "no room on the card of hero ida" in raised.value.findings[0].message


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("add: {pluck: 1}", ["Pluck Start 3", "Pluck Start 1"]),
        ("rule: Lose your Pluck.", ["Pluck Start 3", "Pluck Start 1"]),
        ("say: It never changes.", ["3 Pluck", "1 Pluck"]),
    ],
)
def test_a_heros_track_says_where_it_starts_unless_it_never_moves(write, step, words):
    chapter = f"cards: [{{id: 1, text: t, steps: [{{{step}}}], goal: true}}]"
    game = "heroes: {ida: {start: {pluck: 3}}, jo: {}}\ncounters: {pluck: {max: 4, start: 1, each: true}}"
    text = " ".join(pages(printed(write(chapter, game=game)) / "chapter-1.pdf"))
    assert lacking(text, *words) == []


def test_a_cover_with_many_decks_sets_them_up_overleaf(write):
    decks = ", ".join(f"d{n}: {{name: Heap{n}}}" for n in range(28))
    clues = ", ".join(f"{{id: {n + 1}, kind: story, text: t, name: n, deck: d{n}}}" for n in range(28))
    chapter = f"chapter: One\ndecks: {{{decks}}}\ncards: [{{id: 1, text: t, goal: true}}]\nclues: [{clues}]"
    front, back, *_ = pages(printed(write(chapter)) / "chapter-1.pdf")
    assert "Heap" not in front and lacking(back, *(f"Shuffle the Heap{n} deck" for n in range(28))) == []


def test_a_virtual_table_has_a_pile_for_each_deck(write):
    out = printed(write(CHAPTER, game=GAME), target="tabletop")
    objects = json.loads((out / "saved-object.json").read_text())["ObjectStates"]
    piles = {each["Nickname"]: each.get("ContainedObjects", [each]) for each in objects}
    sizes = {name: len(piles[name]) for name in ("The Sea", "The Sea: Aside", "Cargo", "Starter kit")}
    assert sizes == {"The Sea": 4, "The Sea: Aside": 1, "Cargo": 1, "Starter kit": 2}
    assert {(card["Nickname"], card["Transform"]["rotZ"]) for card in piles["The Sea"]} == {("", 180)}
    assert len({(each["Transform"]["posX"], each["Transform"]["posZ"]) for each in objects}) == len(objects)


def test_changed_has_the_copies_and_heroes_that_differ(write):
    folder = write(CHAPTER, game=GAME)
    printed(folder)
    settings = folder / "game.yaml"
    settings.write_text(settings.read_text().replace("copies: 3", "copies: 4").replace("gold: 40", "gold: 41"))
    text = " ".join(pages(printed(folder, changed=True) / "changed.pdf"))
    assert [text.count(each) for each in ("Gulls", "Start: 41", "Start: 7", "Crate")] == [4, 1, 0, 0]


def test_the_rules_explain_only_the_pieces_in_use(write):
    rules = rules_of(write(CHAPTER, game=GAME))
    assert {"Heroes", "Decks", "Copies", "Offers"} <= set(rules) and "Combining clues" not in rules
    assert lacking(rules["Decks"], "To shuffle a card in", "To set a card aside") == ["To set a card aside"]
    assert lacking(rules["Heroes"], "leaves the party", "When you choose") == ["When you choose"]
    assert set(rules_of(write(SOUND))).isdisjoint(["Heroes", "Decks", "Copies", "Offers"])


def test_the_rules_say_when_a_card_counts_as_seen(write):
    chapter = "cards: [{id: 1, text: t, steps: [{if: seen 1, then: [{danger: 1}]}], goal: true}]"
    assert "when you leave it: only then have you been to it before" in rules_of(write(chapter))["Reading a card"]


def test_a_book_has_its_heroes_and_decks_on_the_sheet(write):
    text = " ".join(pages(printed(write(CHAPTER, game=GAME), target="gamebook") / "gamebook.pdf"))
    expected = ("1 · Ida", "Start: 40", "You need one 6-sided die", "Roll Clue Discarded Held Aside 1 Clue 2 2 Clue 2")
    assert lacking(text, *expected, "Draw a card from the Sea table", "Pluck at 0") == []


@pytest.mark.parametrize("size", [1, 2, 5, 6, 7, 19, 36, 37, 217])
def test_a_books_table_gives_the_odds_of_a_shuffled_deck(write, size):
    copies = [len(range(start, size, 5)) for start in range(min(size, 5))]
    clue = "kind: story, text: t, name: n, deck: d"
    clues = ", ".join(f"{{id: {id}, {clue}, copies: {n}}}" for id, n in enumerate(copies, 1))
    game = authoring.load(write(SOUND, game=f"decks: {{d: {{}}}}\nclues: [{clues}]"))
    [table] = deck_tables(Instructions(game, Numbers(game), in_book=True))
    assert Counter(flat(line["clue"]) for line in table["lines"]) == {f"Clue {id}": n for id, n in enumerate(copies, 1)}

    spans = [(line["rolls"].split()[0], line["rolls"].split()[-1]) for line in table["lines"]]
    throws = ["".join(faces) for faces in product("123456", repeat=len(spans[0][0]))]
    found = Counter(at for throw in throws for at, (low, high) in enumerate(spans) if low <= throw <= high)
    # Lines that are all as likely stay so whichever of them are ticked, and so rolled again.
    assert len(found) == size and len(set(found.values())) == 1
    assert all(sum(low <= throw <= high for low, high in spans) <= 1 for throw in throws)


MADE = """
chapter: One
cards:
  - {id: 1, text: t, steps: [{draw: 1}, {draw: 2}, {draw: 4}, {draw: 5}], choices: [{text: On, to: 2}]}
  - {id: 2, text: t, no_offers: true, goal: true}
clues:
  - {id: 1, kind: item, text: t, name: Hook}
  - {id: 2, kind: item, text: t, name: Wax}
  - {id: 4, kind: item, text: t, name: Wick, offers: [{text: Sniff, to: 2, hidden: true}]}
  - {id: 5, kind: item, text: t, name: Line}
  - {id: 6, kind: item, text: t, name: Tool}
  - {id: 9, kind: story, text: t, name: Knot}
combinations: [{of: [1, 5], makes: 6, keep: [1]}, {of: [2, 4], makes: 6}, {of: [4, 5], makes: 9, keep: [4, 5]}]
"""


def test_a_made_clue_says_what_to_discard_for_each_pair(write):
    folder = write(MADE)
    assert words_on(folder, "clue", "6") == [
        "<guard> If you combined Clue 1 and Clue 5, discard Clue 5, then keep this.",
        "<guard> If you combined Clue 2 and Clue 4, discard both, then keep this.",
    ]
    assert words_on(folder, "clue", "9") == ["<guard> If you combined Wick (Clue 4) and Line (Clue 5), keep both."]


def test_a_made_clue_that_can_be_lost_says_that_it_comes_back(write):
    folder = write(MADE.replace("name: Tool", "name: Tool, use: [{danger: -1}]"))
    assert words_on(folder, "clue", "6")[0].endswith("then keep this, even if you had lost it.")


def test_an_offer_knows_that_its_own_clue_is_held(write):
    folder = write(MADE.replace("hidden: true", "steps: [{discard: 4}, {discard: 5}]"))
    assert "Discard Wick (Clue 4), then discard Clue 5 if you have it." in "".join(words_on(folder, "clue", "4"))


def test_a_hidden_offer_is_only_on_its_target(write):
    folder = write(MADE)
    assert words_on(folder, "clue", "4") == []
    assert words_on(folder, "card", "2")[:2] == [
        "<guard> If you worked out this number at Clue 4 but you don’t have Clue 4, go back and choose again.",
        "You can’t take an offer or combine clues here.",
    ]


def test_an_item_is_named_only_past_where_it_is_found(write):
    folder = write("""
    chapter: One
    cards:
      - {id: 1, text: t, choices: [{text: a, to: 2}, {text: b, to: 3, if: has 7}]}
      - {id: 2, text: t, steps: [{draw: 7}], choices: [{text: a, to: 1}, {text: b, to: 4, if: has 7}]}
      - {id: 3, text: t, steps: [{may: Dig, then: [{draw: 8}]}], choices: [{text: b, to: 4, if: has 8}]}
      - {id: 4, text: t, steps: [{discard: 8}, {draw: 7}], goal: true}
    clues: [{id: 7, kind: item, text: t, name: Key}, {id: 8, kind: item, text: t, name: Bone}]
    """)
    said = [" ".join(words_on(folder, "card", id)) for id in "1234"]
    assert [[name for name in ("Key", "Bone") if name in each] for each in said] == [[], ["Key"], [], ["Bone"]]


def test_a_clue_names_the_leader_unless_it_can_be_read_for_another(write):
    chapter = """
    chapter: One
    cards: [{id: 1, text: t, steps: [{draw: 21}, {who: Who, then: [{draw: 22}]}], goal: true}]
    clues:
      - {id: 21, kind: story, text: t, name: n, steps: [{add: {gold: 2}}]}
      - {id: 22, kind: story, text: t, name: n, steps: [{draw: 23}]}
      - {id: 23, kind: item, text: t, name: n, steps: [{add: {gold: 2}}],
         offers: [{text: Sell, steps: [{add: {gold: 3}}]}]}
    """
    folder = write(chapter, game=GAME)
    assert words_on(folder, "clue", "21") == ["The leader gains 2 Gold."]
    first, *_, last = words_on(folder, "clue", "23")
    assert (first, last.strip()) == ("Add 2 to the active hero’s Gold.", "The leader gains 3 Gold.")


def test_diff_says_which_heros_card_to_print_again(write):
    folder = write(CHAPTER, game=GAME)
    old = authoring.load(folder)
    new = authoring.load(write(CHAPTER, game=GAME.replace("Never sleeps.", "Sleeps.")))
    reprint = to_reprint(old, new)
    assert (reprint.heroes, reprint.cards, reprint.components) == (["Ida"], [], [])
