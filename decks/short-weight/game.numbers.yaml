# The numbers that cards and clues with words for ids are printed under.
# Storydeck writes this file. Keep it with the game, in git too.
format: 1
numbers:
  clue umbrella: 82
  clue tea: 83
