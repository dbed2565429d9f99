"""The cases in cards/*.test, and the game that they are put in."""

import re
import textwrap
from pathlib import Path

from tests.support.case_files import read_cases

CASES = read_cases(Path(__file__).with_name("cards"))
GAME = """
counters:
  oil: {max: 5, label: Oil}
  debt: {min: -5, max: 5}
  lamp: {max: 3, label: '*Lamp* oil'}
  foe: {max: 9, label: Foe's stamina}
starter_kit: [{id: rope, number: 9, name: Rope}]
"""
CARDS = """
chapter: One
cards:
  - {id: 1, text: t, goal: true}
  - {id: 2, text: t, goal: true}
  - {id: vault, number: 30, title: Spoiler, text: t, goal: true}
"""
CLUES = """
clues:
  - {id: key, number: 7, kind: item, name: Spoiler, text: t}
  - {id: 8, kind: item, name: Spoiler, text: t}
"""
FIRST_NUMBER = 101


def is_clue(case):
    return re.search(r"(?m)^kind:", case.sections["case"]) is not None


def game_of(write, cases):
    """Each case's card has its name for an id. A `[next]` section is a second chapter."""
    parts = {False: CARDS, True: CLUES}
    for number, case in enumerate(cases, FIRST_NUMBER):
        parts[is_clue(case)] += f"  - id: {case.name}\n    number: {number}\n    text: t\n"
        parts[is_clue(case)] += "    name: n\n" * is_clue(case) + textwrap.indent(case.sections["case"], "    ")
    later = [case.sections["next"] for case in cases if "next" in case.sections]
    counters = textwrap.indent(cases[0].sections.get("counters", ""), "  ")
    game = GAME.replace("counters:\n", "counters:\n" + counters) + cases[0].sections.get("game", "")
    return write(parts[False] + parts[True], *later, game=game)
