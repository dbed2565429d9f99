# The numbers that cards and clues with words for ids are printed under.
# Storydeck writes this file. Keep it with the game, in git too.
format: 1
numbers:
  card porch: 1
  card loft: 7
  card well: 3
  clue lamp: 1
