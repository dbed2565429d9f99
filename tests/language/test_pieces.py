"""The numbers that make combinations add up, and the limits on pieces."""

import itertools
import json
import random

import pytest

import authoring
from authoring.base import limits
from authoring.language.numbers import Numbers, false_sums
from tests.support.games import found

CARDS = [{"id": 1, "text": "x", "goal": True}]


def item(id, **rest):
    return {"id": id, "kind": "item", "name": "n", "text": "t"} | rest


def chapter(**rest):
    return json.dumps({"chapter": "One", "cards": CARDS} | rest)


def crafting(rng, count):
    """Each combination makes a new item of two that no other uses, so some numbers always fit."""
    ids, combinations = [f"part-{n}" for n in range(count + 1)], []
    unused = list(ids)
    for n in range(count):
        pair = [unused.pop(rng.randrange(len(unused))) for _ in range(2)]
        combinations.append({"of": pair, "makes": f"made-{n}"})
        ids.append(f"made-{n}")
        unused.append(f"made-{n}")
    return [item(id) for id in ids], combinations


def clue_numbers(folder):
    game = authoring.load(folder)
    return {id: int(Numbers(game).of(clue)) for id, clue in game.clues.items()}


@pytest.mark.parametrize("seed", range(12))
def test_word_ids_get_numbers_whose_only_sums_are_the_combinations(write, seed):
    rng = random.Random(seed)
    clues, combinations = crafting(rng, rng.randint(1, 5))
    clues += [item(f"loose-{n}") for n in range(rng.randint(0, 8))]
    folder = write(chapter(clues=clues, combinations=combinations))
    numbers = clue_numbers(folder)
    by_number = {number: id for id, number in numbers.items()}
    sums = {
        (frozenset(pair), by_number[total])
        for pair in itertools.combinations(numbers, 2)
        if (total := sum(map(numbers.get, pair))) in by_number
    }
    assert len(by_number) == len(numbers)
    assert sums == {(frozenset(each["of"]), each["makes"]) for each in combinations}


def test_a_sum_that_follows_from_the_combinations_is_the_only_false_one(write):
    recipes = [("dough", "cheese", "pizza"), ("dough", "ham", "roll"), ("pizza", "ham", "feast")]
    clues = [item(id) for id in ("dough", "cheese", "ham", "pizza", "roll", "feast")]
    combinations = [{"of": pair, "makes": made} for *pair, made in recipes]
    game = authoring.load(write(chapter(clues=clues, combinations=combinations)))
    sums = false_sums(game, game.chapters[0])
    assert [({each.first.id, each.second.id}, each.total.id) for each in sums] == [({"cheese", "roll"}, "feast")]


def test_a_word_id_takes_the_number_that_the_author_s_numbers_leave_it(write):
    clues = [item(11), item("string"), item("key", number=31)]
    folder = write(chapter(clues=clues, combinations=[{"of": [11, "string"], "makes": "key"}]))
    assert clue_numbers(folder) == {"11": 11, "string": 20, "key": 31}


def test_printed_clues_keep_their_numbers_when_a_combination_is_added(write, tmp_path):
    clues = [item("hook"), item("line"), item("rod")]
    combinations = [{"of": ["hook", "line"], "makes": "rod"}]
    folder = write(chapter(clues=clues, combinations=combinations))
    before = clue_numbers(folder)
    authoring.print_cards(folder, tmp_path / "out")
    clues = [item("bait"), item("lure"), *clues]
    write(chapter(clues=clues, combinations=[{"of": ["bait", "rod"], "makes": "lure"}, *combinations]))
    after, game = clue_numbers(folder), authoring.load(folder)
    assert before.items() <= after.items()
    assert after["bait"] + after["rod"] == after["lure"]
    assert false_sums(game, game.chapters[0]) == []


def heroes(count, **rest):
    return chapter(), {"heroes": {f"hero-{n}": {"name": "H"} for n in range(count)}} | rest


def one_deck(cards):
    return [item(f"clue-{n}", deck="deck", copies=limits.COPIES) for n in range(cards // limits.COPIES + 1)]


def pairs(count):
    clues = [item(f"{part}-{n}") for n in range(count) for part in "abc"]
    return chapter(clues=clues, combinations=[{"of": [f"a-{n}", f"b-{n}"], "makes": f"c-{n}"} for n in range(count)])


PAST_A_LIMIT = {
    "copies": (chapter(clues=[item("torch", copies=limits.COPIES + 1)]), {}),
    "decks": (chapter(decks={f"deck-{n}": {"name": "D"} for n in range(limits.DECKS + 1)}), {}),
    "cards of a deck": (chapter(decks={"deck": {"name": "D"}}, clues=one_deck(limits.DECK_CARDS)), {}),
    "heroes": heroes(limits.HEROES + 1, party={"max": 1}),
    "parties": heroes(limits.HEROES),
    "offers": (chapter(clues=[item("map", offers=[{"text": "Go", "to": 1}] * (limits.OFFERS + 1))]), {}),
    "combinations": (pairs(limits.COMBINATIONS + 1), {}),
}


@pytest.mark.parametrize("what", PAST_A_LIMIT)
def test_past_a_limit_a_game_is_refused(write, what):
    text, declared = PAST_A_LIMIT[what]
    folder = write(text, game="".join(f"{key}: {json.dumps(value)}\n" for key, value in declared.items()))
    assert "limit" in {rule for rule, _ in found(folder)}
    assert authoring.validate(folder).proved == []
