"""An imported story has the odds that it has in its story format. They are worked out here, from its files."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

_NEGLIGIBLE = Fraction(1, 10**12)
_NAME = re.compile(r"\b(?!(?:and|or|not)\b)[A-Za-z]\w*(?:-\w+)*")


def worked_out(text, values):
    return eval(_NAME.sub(lambda name: f"({values.get(name[0], 0)})", str(text)))


def totals(amount, values):
    """All that the amount can come to, once for each way in which its dice can fall."""
    dice = re.search(r"(\d+)d(\d+)", str(amount))
    if not dice:
        return [worked_out(amount, values)]
    throws = product(range(1, int(dice[2]) + 1), repeat=int(dice[1]))
    return [worked_out(amount.replace(dice[0], str(sum(faces))), values) for faces in throws]


def outcomes(step, values):
    """The steps that come of a step, with the values then. Each outcome is as likely as any other."""
    for key in step.keys() & {"set", "add"}:
        (name, amount), *others = step[key].items()
        base, rest = values.get(name, 0) if key == "add" else 0, [{key: dict(others)}] if others else []
        return [(rest, values | {name: base + total}) for total in totals(amount, values)]
    if "roll" in step:
        rows = {(*map(int, str(row).split("-")),): steps for row, steps in step["results"].items()}
        throws = totals(step["roll"], values)
        return [(steps, values) for total in throws for row, steps in rows.items() if row[0] <= total <= row[-1]]
    if "if" in step:
        return [(step["then"] if worked_out(step["if"], values) else step.get("else", []), values)]
    for key in step.keys() & {"mark", "unmark"}:
        return [([], values | {step[key]: int(key == "mark")})]
    assert "say" in step, step
    return [([], values)]


def odds(imported, counter=None):
    """The chance of each ending, or of each value of the counter there, when the first open choice is taken."""
    cards, found = imported.cards, Counter()
    starts = {name: each.get("start", each.get("min", 0)) for name, each in imported.game.get("counters", {}).items()}
    plays = [(None, [{"goto": next(iter(cards))}], starts, Fraction(1))]
    while plays:
        card, steps, values, chance = plays.pop()
        if not steps and "ending" in card:
            found[values[counter] if counter else card["id"]] += chance
        elif not steps:
            choice = next(each for each in card["choices"] if worked_out(each.get("if", 1), values))
            plays.append((card, [*choice.get("steps", []), {"goto": choice["to"]}], values, chance))
        elif "goto" in steps[0]:
            card = cards[str(steps[0]["goto"])]
            plays.append((card, card.get("steps", []), values, chance))
        elif chance > _NEGLIGIBLE:
            ways = outcomes(steps[0], values)
            plays += [(card, [*more, *steps[1:]], after, chance / len(ways)) for more, after in ways]
    return {key: chance.limit_denominator(2000) for key, chance in found.items()}


def evenly(numbers):
    return dict.fromkeys(numbers, Fraction(1, len(numbers)))


_HALF_ENDS = {1: Fraction(1, 6), 2: Fraction(1, 3), 3: Fraction(1, 3), 4: Fraction(1, 6)}
_TWO_D3 = {2: Fraction(1, 9), 3: Fraction(2, 9), 4: Fraction(3, 9), 5: Fraction(2, 9), 6: Fraction(1, 9)}


@pytest.mark.parametrize(
    ("format", "text", "expected"),
    [
        ("SugarCube", "<<set $n to random(0, 100)>>[[Z]]", evenly(range(101))),
        ("SugarCube", "[[On|Z][$n to random(100)]]", evenly(range(101))),
        ("SugarCube", "[[Z]]\n:: StoryInit\n<<set $n to random(0, 100)>>", evenly(range(101))),
        (
            "SugarCube",
            '<<draw>>[[Z]]\n:: W [widget]\n<<widget "draw">><<set $n to random(100)>><</widget>>',
            evenly(range(101)),
        ),
        ("Harlowe", "(set: $n to (random: 50, -50))[[Z]]", evenly(range(-50, 51))),
        ("Harlowe", "(set: $n to (random: 1, 1000))[[Z]]", evenly(range(1, 1001))),
        ("Snowman", "<% s.n = _.random(0, 210) %>[[Z]]", evenly(range(211))),
        ("Snowman", "<% s.n = Math.floor(Math.random() * 101) %>[[Z]]", evenly(range(101))),
        ("Snowman", "<% s.n = Math.round(Math.random() * 3) + 1 %>[[Z]]", _HALF_ENDS),
        ("Chapbook", "n: random.d4\n--\n[[Z]]", _HALF_ENDS),
        ("SugarCube", '<<set $n to dice("2d3")>>[[Z]]', _TWO_D3),
        ("SugarCube", "<<set $n to either([1, 2], 3)>>[[Z]]", evenly([1, 2, 3])),
        ("Harlowe", "(set: $n to (either: 4, ...(a: 1, 2, 3)))[[Z]]", evenly([1, 2, 3, 4])),
        (
            "SugarCube",
            '<<w `random(1, 3)`>>[[Z]]\n:: W [widget]\n<<widget "w">><<set $n to _args[0], $n += _args[0]>><</widget>>',
            evenly([2, 4, 6]),
        ),
    ],
)
def test_a_number_that_is_drawn(imported, format, text, expected):
    shown = {"Chapbook": "{n}", "Snowman": "<%= s.n %>"}.get(format, "$n")
    imported(f":: Start\n{text}\n:: Z\nIt is {shown}.", format)
    assert odds(imported, "n") == expected
    assert ("not_imported" in imported.text, imported.found("error", "warning")) == (False, [])


@pytest.mark.parametrize(
    ("format", "text", "chance"),
    [
        ("SugarCube", "<<if Math.random() < 0.3>>[[Y]]<</if>>", Fraction(3, 10)),
        ("SugarCube", "<<if Math.random() >= 0.25>>[[Y]]<</if>>", Fraction(3, 4)),
        ("Chapbook", "[if 0.05 > random.fraction]\n[[Y]]\n[continue]\n", Fraction(1, 20)),
        ("SugarCube", "<<if random(0, 100) lt 30>>[[Y]]<</if>>", Fraction(30, 101)),
        ("SugarCube", "<<if random(1) is 0>>Ah.<<if random(100) is 0>>[[Y]]<</if>><</if>> So.", Fraction(1, 202)),
        ("SugarCube", "<<switch random(1, 4)>><<case 1>>No.<<case 2 3>>[[Y]]<</switch>>", Fraction(1, 2)),
        ("Harlowe", "(if: (random: 1, 3) is 1 or 2)[[[Y]]]", Fraction(2, 3)),
        ("Harlowe", "(if: (random: 1, 6) > 2 and it < 5)[[[Y]]]", Fraction(1, 3)),
        ("Harlowe", "(if: (random: 1, 2) is 1 and (random: 1, 2) is 1)[[[Y]]]", Fraction(1, 4)),
    ],
)
def test_a_way_that_is_open_by_chance(imported, format, text, chance):
    imported(f":: Start\n{text} [[Z]]\n:: Y\nYes.\n:: Z\nNo.", format)
    assert odds(imported) == {"Y": chance, "Z": 1 - chance}


@pytest.mark.parametrize(
    ("format", "text", "mark"),
    [
        ("SugarCube", "<<set $n to random(100)>>It is $n. <<return>>", "Twine draws evenly from 101 numbers"),
        ("SugarCube", "<<set $n to random(5000)>>", "random(5000)"),
        ("SugarCube", "<<set $hits to [0, 5]>><<set $hits[random(1)]++>>", "$hits[random(1)]++"),
        ("Chapbook", "[if random.coinFlip]\nHeads.\n[continue]\nWell.\n[else]\nTails.", "[else]"),
        ("Harlowe", """(set: $letter to "abc"'s random)""", "random"),
    ],
)
def test_odds_that_cant_be_kept_are_marked(imported, format, text, mark):
    cards = imported(f":: Start\n[[Y]] [[Z]]\n:: Y\n{text}\n:: Z\nNo.", format)
    assert mark in cards["Y"]["not_imported"][0]["what"]
