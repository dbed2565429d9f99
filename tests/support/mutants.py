"""Seeded changes to a text or to a tree of values, for the fuzz tests.

Refusing everything would pass those too, so each unmutated input must be taken, and so must a share of its mutants.
FUZZ_TIMES=100 makes a long run of them, with `--timeout 0`.
"""

import os
import re
from collections import Counter
from copy import deepcopy
from random import Random

TIMES = int(os.environ.get("FUZZ_TIMES", "1"))
ODD_VALUES = [
    None, True, False, 0, 1, -1, 2, 1.5, 1e99, 10**6, 10**30, "", " ", "0", "²", "..", "/", "\x00", "é" * 300, "a\nb",
    [], [None], [[]], [""], [1, 1], {}, {"": None}, [{}],
]  # fmt: skip
_STEP_LISTS = ("steps", "then", "else", "win", "lose", "wrong", "use", "at_min", "everyone")


def fuzz(is_taken, original, mutate, count):
    """`is_taken` makes its own assertions on a mutant, and says whether it got past being read."""
    assert is_taken(original)
    outcomes = Counter()
    for seed in range(count * TIMES):
        mutant = mutate(Random(seed), original)
        try:
            if mutant != original:
                outcomes[is_taken(mutant)] += 1
        except BaseException as error:
            error.add_note(f"The mutant of seed {seed}: {mutant!r}")
            raise
    assert outcomes[True] >= outcomes.total() / 10 > 0, "too few mutants get past the reader to try what lies behind it"
    return outcomes


def retyped(random, text, bits):
    """A few edits, each of which replaces some characters, a word or a line."""
    if random.random() < 0.3:
        # Most other edits break the syntax. These change links and amounts, and so try what comes after reading.
        return re.sub(r"\b\d\b", lambda digit: random.choice("01234") if random.random() < 0.15 else digit[0], text)
    for _ in range(random.randint(1, 4)):
        start = random.randint(0, len(text))
        end = start + random.choice([0, 0, 1, 3])
        if random.random() < 0.5:
            start = text.rfind(": ", 0, start) + 2
            end = min(
                found
                for mark in random.choice([",}\n", "\n"])
                if (found := (text + mark).find(mark, min(start, len(text)))) >= 0
            )
        copied = text[random.randint(0, len(text)) :][: random.randint(0, 30)]
        text = text[:start] + random.choice([*random.sample(bits, 3), "", copied]) + text[end:]
    return text


def rearranged(random, tree, bits=(), others=()):
    """One or two values are dropped, made odd, retyped, or taken from elsewhere in the tree or in `others`."""
    tree = deepcopy(tree)
    for _ in range(random.randint(1, 2)):
        if not (own := list(_places(tree))):
            break
        parent, key, _ = random.choice(own)
        value, draw = parent[key], random.random()
        anywhere = [*own, *_places(others)]
        if draw < 0.15:
            del parent[key]
        elif draw < 0.3:
            parent[key] = deepcopy(random.choice(ODD_VALUES))
        elif draw < 0.55 and isinstance(value, str):
            parent[key] = _reworded(random, value, [*bits, *(each for each in ODD_VALUES if isinstance(each, str))])
        else:
            _graft(random, random.choice(own), anywhere)
    return tree


def _reworded(random, text, bits):
    words = re.split("( )", text)
    start = random.randint(0, len(words))
    words[start : start + random.choice([0, 1, 1, len(words)])] = random.choices(bits, k=random.randint(1, 3))
    return "".join(words)


def _graft(random, place, anywhere):
    """What stands in a like place goes here, or beside it: a step among other steps, a key of one clue on another."""
    parent, key, kind = place
    source, its_key, _ = random.choice([each for each in anywhere if each[2] == kind and type(each[0]) is type(parent)])
    graft = deepcopy(source[its_key])
    if isinstance(parent, list):
        parent[key : key + random.randint(0, 1)] = [graft]
    else:
        parent[its_key] = graft


def _places(tree, kind=""):
    """Each value's parent and key, and the name under which the parent stands."""
    if isinstance(tree, dict):
        for key, value in tree.items():
            yield tree, key, kind
            yield from _places(value, "steps" if key in _STEP_LISTS else key)
    elif isinstance(tree, list):
        for index, value in enumerate(tree):
            yield tree, index, kind
            yield from _places(value, kind)
