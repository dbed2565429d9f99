"""Small games and helpers that several tests share."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import authoring
from authoring.engine.compile import compile_game
from authoring.engine.machine import Machine
from authoring.engine.play import Play
from authoring.language.moves import split_moves
from tests.support.wild_games import write_game

ROOT = Path(__file__).parent.parent.parent
THOROUGH = bool(os.environ.get("STORYDECK_THOROUGH"))
SAMPLE = ROOT / "decks" / "short-weight"
SECOND_SAMPLE = ROOT / "decks" / "last-collection"
THIRD_SAMPLE = ROOT / "decks" / "second-house"
HOSTILE = r"""<script>alert(1)</script> #panic("x") $a$ @b &amp; ]]> \N "q" ##[error]x"""

SOUND = """
cards:
  - id: 1
    text: A fork.
    choices:
      - {text: Left, to: 2}
  - {id: 2, text: Home., goal: true}
"""

# Both tracks and a die, so it has a board.
TRACKED = SOUND.replace(
    "    choices:",
    "    steps: [{challenge: climbing, text: Up, lose: [{danger: 1}]}, {if: level > 1, then: [{psychic: 1}]}]\n"
    "    choices:",
)

CELLAR = """
cards:
  - id: 1
    title: Shed
    text: A crowbar leans here.
    steps:
      - draw: 1
      - {challenge: strength, text: Shift the barrel, optional: true, win: [{psychic: 1}]}
    choices: [{text: Go down, to: 2}]
  - id: 2
    title: Cellar
    text: The hatch slams.
    choices:
      - {text: Force the hatch, to: 4, if: has 1}
      - {text: Look around, to: 3}
  - {id: 3, text: Only coal., choices: [{text: Go back, to: 2}]}
  - {id: 4, text: Air., ending: Free}
clues:
  - {id: 1, kind: item, name: Crowbar, text: Heavy., booster: {type: strength, bonus: 1}}
"""


def found(path, **options):
    """Every finding as (rule, card or clue), so that a stray one fails a test."""
    return [(each.rule, each.card or each.clue) for each in authoring.validate(path, **options).findings]


def only(path):
    (finding,) = authoring.validate(path).findings
    return finding


def machine_of(path):
    return Machine(compile_game(authoring.load(path)))


def played(path, moves=""):
    return Play(machine_of(path), split_moves(moves)).as_json()


class on_disk(TemporaryDirectory):
    """A generated game's folder. Hypothesis runs a test many times, so it can't use pytest's."""

    def __init__(self, wild):
        super().__init__()
        self.wild = wild

    def __enter__(self):
        return write_game(Path(self.name) / "game", *self.wild)


FAIR_RULES = """
rules: {carry: {pack: 2}}
flags: {oath: The oath}
counters:
  coins: {max: 30, start: 5, label: Coins}
  grit: {max: 4, start: 2, label: Grit, at_min: [{end: Beaten}]}
  bout: {max: 9, label: Falls left}
starter_kit:
  - {id: ticket, name: Ticket, tags: [pack]}
  - {id: charm, name: Charm, power: {effect: reroll, cost: [{add: {coins: -1}}]}}
  - {id: tonic, name: Tonic, tags: [pack], use: [{add: {grit: 1d2}}]}
routines:
  wrestle:
    name: Wrestle
    takes: {heft: Heft}
    steps:
      - {set: {bout: 3}}
      - {add: {bout: -2}}
      - while: bout > 0
        then:
          - {roll: 2d6 + grit, at_least: 1d4 + heft, win: [{add: {bout: -1}}], tie: [], lose: [{add: {grit: -2}}]}
"""
FAIR = """
chapter: The fair
cards:
  - id: 1
    text: You have {counter coins} coins.
    choices:
      - {text: Whisper the word, to: 40, hidden: true}
      - {text: Step into the ring, to: 2}
      - {text: Try the shy, to: 3}
  - id: 2
    text: Sawdust.
    steps: [{do: wrestle, text: The smith, with: {heft: 6}}, {mark: oath}, {draw: 1}]
    choices: [{text: Go back, back: true}]
  - id: 3
    text: Coconuts.
    steps:
      - {challenge: dexterity, text: Throw, difficulty: grit + 3}
      - {roll: 1d6 + grit, results: {3-5: [{add: {coins: 10}}]}}
    choices: [{text: Go back, back: true}]
  - {id: 40, text: Behind the tents., ending: Let in}
clues:
  - {id: 1, kind: item, name: Belt, text: Heavy., tags: [pack]}
"""


FLASKS = """
cards:
  - id: 1
    text: The duchess waits.
    steps: [{draw: 2}, {draw: 3}]
    choices:
      - {text: Bow, to: 2, steps: [{psychic: 1}]}
      - {text: Spit, to: 2, steps: [{psychic: -1}]}
  - {id: 2, text: She leaves., ending: Alone}
clues:
  - {id: 2, kind: item, name: Cordial, text: Red., use: [{psychic: 3}]}
  - {id: 3, kind: item, name: Hemlock, text: Green., use: [{psychic: -2}]}
"""
FLASKS_REVISED = """
cards:
  - id: 1
    text: The duchess waits.
    steps: [{draw: 3}, {draw: 2}]
    choices:
      - {text: Spit, to: 2, steps: [{psychic: -1}]}
      - {text: Bow, to: 2, steps: [{psychic: 1}]}
  - {id: 2, text: She leaves., ending: Alone}
clues:
  - {id: 3, kind: item, name: Cordial, text: Dark red., use: [{psychic: 3}]}
  - {id: 2, kind: item, name: Hemlock, text: Green., use: [{psychic: -2}]}
"""
