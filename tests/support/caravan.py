"""A small game with every key of heroes, decks, offers, combinations and secrets."""

CARAVAN_RULES = """\
wins: [The oasis]
party: {min: 1, max: 2}
heroes:
  ida: {name: Ida, text: "Knows the way to {card 30}.", start: {grit: 2}}
  omar: {}
  pia: {name: Pia}
counters:
  grit: {max: 2, start: 1, each: true, label: Grit, at_min: [{retire: Left in the sand}]}
  coins: {max: 9}
flags: {veiled: {label: Veiled, each: true}}
decks:
  dunes: {name: The Dunes, reshuffle: true}
clues:
  - {id: wind, kind: story, deck: dunes, copies: 2, again: true, name: Wind, text: It stings.}
  - id: viper
    kind: story
    deck: dunes
    name: A viper
    text: It rears.
    steps: [{who: "Who stamps?", then: [{roll: 1d2 + 2 * grit, at_least: 4, lose: [{add: {grit: -1}}]}]}]
  - {id: storm, kind: story, deck: dunes, aside: true, name: Storm, text: Dark., steps: [{everyone: [{mark: veiled}]}]}
"""
CARAVAN = """\
chapter: The Crossing
decks:
  stalls: {}
cards:
  - id: 10
    text: The last market.
    steps: [{draw: 3}, {draw: 8}, {draw: 50}, {deal: stalls, else: [{say: Sold out.}]}]
    choices: [{text: Set out, to: 20, if: has 11 and party >= 1 and left dunes > 0 and coins >= 0}]
  - id: 20
    text: A guard asks for the word.
    no_offers: true
    steps: [{if: is ida or with omar, then: [{set_aside: wind}], secret: true}]
    choices: [{text: Say it, to: 30, hidden: true, answer: [Salt, Brine]}]
    wrong: [{shuffle_in: storm}, {reshuffle: dunes}, {deal: dunes}]
    hints: [Taste the wind., It is on your lips.]
  - {id: 30, text: Palms., ending: The oasis}
  - {id: 40, text: A dry well., no_offers: true, choices: [{text: Go back, back: true}]}
clues:
  - {id: 3, kind: item, name: Wick, text: Frayed., copies: 2}
  - {id: 8, kind: item, name: Oil, text: Rancid.}
  - {id: 11, kind: item, name: Lamp, text: It burns.}
  - {id: 50, kind: item, name: Chart, text: Torn., offers: [{text: Find the well, to: 40, if: held 3 > 0}]}
  - {id: dates, kind: story, deck: stalls, name: Dates, text: Sticky.}
combinations:
  - {of: [3, 8], makes: 11, keep: [8]}
"""
