# yaml-language-server: $schema=../../schemas/chapter.schema.json
# A language model wrote this chapter.
format: 1
chapter: High Water
goal: Follow the knocking, and be quick about it.

counters:
  time: {at_min: [{goto: crowbar}]}

cards:
  - id: lower-deck
    title: The Lower Deck
    text: |
      There never was any boat. She is down there, in her trunk, and has been all along.

      The hoist lets out on the lower deck, which is a quarter of a mile of iron gratings, huts
      and lockers, all pitch dark. On any other night of the year it stays dry. Tonight it will
      be under in twenty minutes, and the iron carries sound so well that she might be anywhere.

      If your Time runs out in this chapter, go to card **{card crowbar}** at once.
    steps:
      - set: {time: 5}
      - prose: Draw these, and pass them on unread. **Clue {clue dot-knocks}** is for Dot, **{clue moss-knocks}** for Moss, and **{clue kip-knocks}** for Kip.
        steps: [{draw: dot-knocks}, {draw: moss-knocks}, {draw: kip-knocks}]
    choices: [{text: Listen, to: knocks}]

  - id: knocks
    title: One Word
    art: art/girders.svg
    text: |
      That isn’t panic. Odile has never panicked in her life; she would think it amateur. It
      is the same thing over and over, with a rest between.

      She can’t see where she is. But she has noticed something, and she is telling you.
      **What is the word?**
    choices:
      - {text: Say the word, to: anglers, hidden: true, answer: [Worms]}
      - text: Say a word that is nearly right
        to: knocks
        hidden: true
        answer: [Warns]
        steps: [{say: "It isn’t her word, but it costs you nothing. Who ought to be sitting in your front row?"}]
      - {text: "Give up, and try every hut", to: anglers, steps: [{add: {time: -2}}]}
    wrong: [{add: {time: -1}}]
    hints:
      - Draw five rows of five seats. One letter has no seat. Say Dot’s first rule aloud.
      - Leave out Q. The front row is O, D, I, L, E. The second starts A, B, C, and then skips those that are already seated.
      - The other rows are ABCFG, HJKMN, PRSTU and VWXYZ. Five and two is W.

  - id: anglers
    title: Worms
    text: |
      Of course: she can smell them. The bait hut is on the anglers’ stage, right at the end,
      and it is the lowest thing on the pier.

      The stairs are already under. That leaves three ways down, and I wouldn’t care for any
      of them.
    steps:
      - prose: Discard **Clues {clue dot-knocks}, {clue moss-knocks} and {clue kip-knocks}**.
        steps: [{discard: dot-knocks}, {discard: moss-knocks}, {discard: kip-knocks}]
    choices:
      - {text: Swarm down the hoist chain, to: chain}
      - {text: Spy out a way over the girders, to: girders}
      - {text: Talk the shrimper into rowing you, to: shrimper}

  - id: chain
    title: The Chain
    text: |
      Thirty feet of it, and every link greased. It was put in for portmanteaus, and it swings
      you out over the water and back against the piles, as if it were trying to remember
      which steamer you were for.

      Overhead they have got to the sentimental number. Below, something square is beginning
      to lift and bump.
    steps:
      - who: Who goes first?
        then: [{roll: 1d6 + arms, at_least: 6, lose: [{add: {time: -2}}]}]
    choices: [{text: Drop the last yard, to: landing}]

  - id: girders
    title: The Girders
    text: |
      Some are iron, and some are rust in the shape of iron. By the light that falls between
      the planks, there is a slight difference.

      You go along on hands and knees, through forty years of what people have dropped: hatpins,
      halfpennies, a set of teeth. Each wave is a little more familiar than the last.
    steps:
      - who: Who picks the way?
        then: [{roll: 1d6 + eyes, at_least: 6, lose: [{add: {time: -2}}]}]
    choices: [{text: Jump for it, to: landing}]

  - id: shrimper
    title: The Shrimper
    text: |
      He has heard the knocking too, and has been rowing away from it for ten minutes. It is
      the Drowned Bellringer, he says. His grandfather heard it, the night before he married.

      He wouldn’t go under that pier for a hundred pounds. You have fourpence and some whelks,
      so it will have to be eloquence.
    steps:
      - who: Who talks him round?
        then: [{roll: 1d6 + patter, at_least: 6, lose: [{add: {time: -2}}]}]
    choices: [{text: Take an oar, to: landing}]

  - id: landing
    title: The Anglers’ Stage
    text: |
      The sea is over your knees. The trunk has been set down carefully behind the bait hut,
      right way up, with its air holes clear. Someone has even put a sack over it, against
      the cold. Whoever it was meant her no harm, and never reads the tide table.

      Now it has floated, and wedged itself under the steps. You shout for the word
      of the lock, but the knocking has stopped.
    steps:
      - who: Who drags it clear?
        then: [{roll: 1d6 + arms, at_least: 4, lose: [{add: {time: -2}}]}]
    choices: [{text: Look at the lock, to: lock}]

  - id: lock
    title: Five Letters
    art: art/trunk.svg
    text: |
      It has five brass rings, with the alphabet round each. She is always changing the word,
      and has left herself a reminder, in greasepaint:

      *“Since teatime: first of the first, second of the second, and so on along.”*
    choices:
      - {text: Turn the rings, to: odile, hidden: true, answer: [Shelf]}
      - {text: "Give up, and shout for help", to: crowbar}
    wrong: [{add: {time: -1}}]
    hints:
      - What changed at teatime, and has five of something in order?
      - Take one letter from each name in capitals on the Sergeant’s list of rooms.
      - Take the first letter of SIDNEY, the second of THORA, and so on. You could put a jar on it.

  - id: odile
    title: Odile
    art: art/odile.svg
    text: |
      She rises out of it with one arm up, from habit.

      “I saw nothing,” she says, “and I heard no boots. But it was a man, and he said *sorry*
      when he bumped me. Twice he stopped and straightened up, with a crack like a deckchair,
      and sighed as if it were a treat.

      “Get me a towel. I am going to appear in that gallery.”
    steps: [{add: {case: 1}}]
    goal: true

  - id: crowbar
    title: The Crowbar
    art: art/girders.svg
    text: |
      In the end it takes Sergeant Mudge, a crowbar and the lifeboat’s cook, with the water
      at their chests.

      She is alive. She is also blue, and is carried off to the cottage hospital before she
      can say a word. Mudge’s view is that she locked herself in, as a blind, and that it
      shows what she is capable of.
    goal: true

clues:
  - id: dot-knocks
    kind: item
    shown_as: memory
    name: What Dot Was Told
    ignore: [unused-item]
    text: |
      Odile once had a mind-reading act, and she told you its two rules while you did her hooks.

      “A real artiste never needs a cue.”

      “And I sit in the front row, dear, all five of me. The others may file in behind, in their usual order.”
  - id: moss-knocks
    kind: item
    shown_as: memory
    name: What Moss Feels
    ignore: [unused-item]
    text: |
      With a hand on the rail, you can count them.

      **Five**, and **two**.

      **One**, and **one**.

      **Four**, and **two**.

      **Three**, and **four**.

      **Four**, and **three**.
  - id: kip-knocks
    kind: item
    shown_as: memory
    name: What Kip Knows
    ignore: [unused-item]
    text: |
      Every act by heart, even the dead ones. In the old mind-reading turns, the partner knocked with his heel.

      You seat the alphabet in a little theatre, five rows of five. Then you knock the row, from the front, and the seat, from the left.
