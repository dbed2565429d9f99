# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
title: Short Weight
language: en
chapters: [chapter-1.yaml, chapter-2.yaml, chapter-3.yaml, chapter-4.yaml, chapter-5.yaml]
# The town keeps its lake, and the figure that you sign is true.
wins: [Full Measure, All That Hangs, Sweet Reason]

rules:
  danger: {name: Trouble}
  psychic: {name: Hunch}

counters:
  goodwill: {min: 0, max: 5, start: 1, label: Goodwill}

starter_kit:
  - id: umbrella
    name: Bureau umbrella
    text: Exactly one yard long. Has settled arguments in both of the possible ways.
    booster: {type: fighting, bonus: 1}
  - id: tea
    name: Flask of cold tea
    text: One pint, imperial. Few things look as bad afterwards.
    use: [{danger: -3}]

opening:
  art: art/dream.svg
  text: |
    You are an Assistant Inspector of Weights and Measures, with a gift that the Bureau
    has no form for. When you lift a thing, you sometimes feel where it has been, or where
    it is going. You call it the Heft.

    On the night train you fall asleep holding the file on Upper Tare, and this is what
    you dream. Study it for two minutes, then put it away.
