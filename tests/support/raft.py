"""A small game with every piece, whose playtest figures can be worked out by hand."""

RAFT_RULES = """
heroes: {ann: {name: Ann, start: {grip: 6}}, ben: {name: Ben}}
counters:
  grip: {max: 6, each: true, label: Grip}
  breath: {max: 1, start: 1, each: true, label: Breath, at_min: [{retire: Swept away}]}
decks: {drift: {name: Driftwood}}
clues:
  - {id: log, kind: story, deck: drift, copies: 3, name: Log, text: It floats by.}
  - {id: crate, kind: story, deck: drift, name: Crate, text: It is empty., steps: [{roll: 1d2, at_least: 2}]}
"""
BANK = """
cards:
  - id: 1
    text: The bank.
    steps: [{draw: 10}, {draw: 20}, {deal: drift}]
    goal: true
clues:
  - {id: 10, kind: item, name: Pole, text: Long., offers: [{text: Sound the river, steps: [{say: Deep.}]}]}
  - {id: 20, kind: item, name: Cloth, text: Wide.}
  - {id: 30, kind: item, name: Sail, text: Patched.}
combinations: [{of: [10, 20], makes: 30, keep: [10]}]
"""
RAPIDS = """
cards:
  - id: 2
    text: The rapids.
    steps:
      - deal: drift
      - everyone: [{roll: 1d4 + grip, at_least: 4, lose: [{add: {breath: -1}}]}]
    choices: [{text: Name the channel, to: 3}]
    wrong: [{say: Not that one.}]
  - {id: 3, text: Calm water., ending: Ashore}
"""
BEN_ALONE = "party ben, deal log, combine 10 20, finish, deal crate, roll 2, roll 1, finish"
BOTH = "party ann ben, deal log, offer 10 1, finish, deal log, roll 1, roll 1, guess, choose 1, finish"
