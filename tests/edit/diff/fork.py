"""The chapter that the tests of `diff` revise."""

FORK = """\
cards:
  - id: 1
    title: Fork
    text: The road forks beneath a **dead** elm. See {card 3}.
    steps:
      - {challenge: climbing, text: Climb it, win: [{draw: 1}], lose: [{danger: 1}]}
    choices:
      - {text: Left, to: 2}
      - {text: Right, to: 3}
  - {id: 2, title: Marsh, text: The marsh has you., ending: Sunk}
  - {id: 3, title: Inn, text: A fire and a bed., ending: Home}
clues:
  - {id: 1, kind: item, name: Nest, text: Twigs., booster: {type: climbing, bonus: 1}}
"""
