# yaml-language-server: $schema=.schemas/game.schema.json
# The line above lets an editor complete and explain every key.
format: 1
title: The Last Ferry

# The chapter files, in the order in which they are played.
chapters: [chapter-1.yaml]

# Numbers that players keep. `danger` and `psychic` are built in, and appear only if your cards use them.
counters:
  coins: {max: 5, start: 1, label: Coins}

# Items that players hold from the start.
starter_kit:
  - id: gloves
    name: Leather gloves
    text: Thin, but they grip.
    booster: {type: climbing, bonus: 1}
