"""Second House's puzzles, each worked out from the words on its clues. This file gives away the answers."""

import re
from itertools import permutations
from string import ascii_uppercase

import pytest

import authoring
from tests.support.games import THIRD_SAMPLE


@pytest.fixture(scope="module")
def game():
    return authoring.load(THIRD_SAMPLE)


def answer(game, card, choice=0):
    return game.cards[card].choices[choice].answers[0].value.upper()


def found(game, clue, pattern):
    return re.findall(pattern, game.clues[clue].text.value)


def test_the_rooms_have_one_order_and_it_takes_every_heros_memory(game):
    memories = {
        "dot": lambda at: at("O") not in (0, 4) and abs(at("O") - at("T")) > 1,
        "moss": lambda at: at("S") < at("T") and abs(at("T") - at("C")) == 1,
        "kip": lambda at: abs(at("O") - at("S")) == 3 and at("B") != 2,
    }

    def orders(heroes):
        return ["".join(row) for row in permutations("BCOST") if all(memories[each](row.index) for each in heroes)]

    assert orders(memories) == [answer(game, "five-doors")] == ["".join(found(game, "rooms", r"\*\*\d (\w)"))]
    assert all(len(orders(pair)) > 1 for pair in permutations(memories, 2))


def test_the_two_books_give_the_minute(game):
    (left, returned), (ashore, back) = (
        map(int, found(game, book, r"7\.(\d\d)\*\* Mr\. Gathercole")) for book in ("door-book", "toll-book")
    )
    fast = (ashore + back - left - returned) / 2
    [dip] = found(game, "spoiled-snap", r"7\.(\d\d)")
    assert answer(game, "two-clocks") == f"7{int(dip) - fast:g}"


@pytest.mark.parametrize(("front_row", "choice"), [("ODILE", 0), ("", 1)])
def test_the_knocks_spell_her_word_or_the_near_miss(game, front_row, choice):
    seats = list(dict.fromkeys(front_row + ascii_uppercase.replace("Q", "")))
    counts = ["one", "two", "three", "four", "five"]
    knocks = found(game, "moss-knocks", r"\*\*(\w+)\*\*, and \*\*(\w+)")
    word = "".join(seats[5 * counts.index(row.lower()) + counts.index(seat)] for row, seat in knocks)
    assert word == answer(game, "knocks", choice)


def test_the_list_of_rooms_opens_the_lock(game):
    names = found(game, "rooms", r"\*\*\d (\w+)")
    assert "".join(name[at] for at, name in enumerate(names)) == answer(game, "lock")


def test_the_tank_and_the_dumb_bell_have_each_gained_the_weight_of_the_silver(game):
    before, after = found(game, "waybill", r"\*\*(\d+)d"), found(game, "weights", r"([\w-]+): \*\*(\d+) lb")
    gains = {name: int(now) - 5 * int(pence) for pence, (name, now) in zip(before, after, strict=True)}
    [silver] = found(game, "bags", r"(\d+) lb")
    assert {name: gain for name, gain in gains.items() if gain > 0} == dict.fromkeys(["tank", "dumb-bell"], int(silver))
