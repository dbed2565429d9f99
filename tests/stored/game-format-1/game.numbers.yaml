# The numbers that cards and clues with words for ids are printed under.
# Storydeck writes this file. Keep it with the game, in git too.
format: 1
numbers:
  card hall: 1
  card back: 2
  card any: 3
  clue item: 1
  clue all: 2
