"""A small game with every piece, and the same game after its clues, offers and heroes were moved about."""

DUNES_RULES = """
opening: {text: The dunes begin here.}
party: {min: 1, max: 2}
heroes:
  ines: {name: Ines Roca, text: Knows the wells., start: {nerve: 2}}
  omar: {name: Omar}
  pia: {name: Pia}
counters:
  nerve: {max: 3, each: true, label: Nerve}
  water: {max: 2, start: 1, each: true, label: Water, at_min: [{retire: Parched}]}
  days: {max: 9, label: Days}
decks: {sand: {name: Sands}}
clues:
  - {id: 40, kind: story, deck: sand, copies: 2, name: Calm, text: Nothing stirs.}
  - id: 41
    kind: story
    deck: sand
    name: Viper
    text: It strikes.
    steps: [{who: "Who is in front?", then: [{roll: 1d6 + 2 * nerve, at_least: 6, lose: [{add: {water: -1}}]}]}]
  - {id: 42, kind: story, deck: sand, aside: true, name: Storm, text: Grit., steps: [{everyone: [{add: {nerve: 1}}]}]}
  - {id: 43, kind: story, name: Mirage, text: Not there.}
"""
DUNES = """
chapter: The dunes
cards:
  - id: 1
    text: The camp.
    steps: [{gain: 11}, {gain: 20}, {gain: 7}, {gain: 7}, {gain: 5}]
    choices: [{text: Set out, to: 2}]
  - id: 2
    text: A door in the rock.
    no_offers: true
    steps: [{deal: sand}]
    choices: [{text: Say the number, to: 77, hidden: true}]
    wrong: [{shuffle_in: 42}, {add: {days: 1}}, {deal: sand}]
  - {id: 3, text: The well., no_offers: true, steps: [{draw: 43}], choices: [{text: Go back, back: true}]}
  - {id: 77, text: Shade., ending: Inside}
clues:
  - id: 5
    kind: item
    name: Chart
    text: Torn.
    offers: [{text: Find the well, to: 3}, {text: Count the days, if: has 31, steps: [{add: {days: 1}}]}]
  - {id: 7, kind: item, copies: 3, name: Date, text: Sweet., use: [{add: {water: 1}}]}
  - {id: 11, kind: item, name: Old lens, text: Cracked.}
  - {id: 20, kind: item, name: Tube, text: Brass.}
  - {id: 31, kind: item, name: Spyglass, text: It works.}
combinations: [{of: [11, 20], makes: 31}]
"""
MOVES = "party ines omar, combine 11 20, offer 5 2, choose 1, deal 41, hero omar, roll 1, guess, deal 42"
MOVES_REVISED = "party roca amir, combine 21 10, offer 6 1, choose 1, deal 40, hero amir, roll 1, guess, deal 42"


def _replaced(text, *pairs):
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return text


_WELL, _DAYS = "{text: Find the well, to: 3}", "{text: Count the days, if: has 31, steps: [{add: {days: 1}}]}"
RULES_REVISED = _replaced(
    DUNES_RULES, ("ines:", "roca:"), ("omar:", "amir:"), ("id: 41", "id: 040"), ("id: 40", "id: 41"), ("040", "40")
)
REVISED = _replaced(
    DUNES,
    ("[11, 20]", "[21, 10]"),
    (": 11", ": 10"),
    (": 20", ": 21"),
    (": 5", ": 6"),
    (f"{_WELL}, {_DAYS}", f"{_DAYS}, {_WELL}"),
)
