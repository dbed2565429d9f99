# yaml-language-server: $schema=../../schemas/game.schema.json
# A language model wrote this game and drew its art. These files give away the solution: play it first.
#
# A play should take about 80 minutes. That is reckoned, and hasn't been timed at a table:
#   35  reading aloud, at 150 words a minute: the careful player's 4,700 in `playtest`, and 600 on the side cards that it passes by
#   10  finding 100 cards and clues, at 6 seconds each
#    3  a dozen rolls
#   20  four puzzles, with the decoder
#    6  six Deductions
#    8  talking over the last questions
format: 1
title: Second House
language: en
chapters: [chapter-1.yaml, chapter-2.yaml, chapter-3.yaml, chapter-4.yaml]
wins: [Top of the Bill, Held Over]

party: {min: 1, max: 3}
heroes:
  dot:
    name: Dot Pinnock
    art: art/dot.svg
    text: The dresser. She has seen everyone in this company in their vest, and has never been impressed.
    start: {eyes: 3, patter: 1, arms: 0}
  moss:
    name: Moss Tregear
    art: art/moss.svg
    text: The flyman. Twenty years in sail, and ten hauling forests up and down. Says a word most days.
    start: {eyes: 1, patter: 0, arms: 3}
  kip:
    name: Kip Lazarus
    art: art/kip.svg
    text: The call boy. Fourteen, knows every act by heart, and will do them for you unless prevented.
    start: {eyes: 0, patter: 3, arms: 1}

counters:
  time: {max: 6, label: Time}
  case: {max: 10, label: Case}
  eyes: {max: 3, label: Eyes, each: true}
  patter: {max: 3, label: Patter, each: true}
  arms: {max: 3, label: Arms, each: true}

flags:
  wages: Wages

decks:
  stage: {name: Stage, reshuffle: true}

clues:
  - id: to-time
    kind: story
    deck: stage
    copies: 3
    name: Running to Time
    art: art/footlights.svg
    text: Through the wall comes a chord in G, and a noise like light rain. That is applause. Another turn gone.
    steps: [{add: {time: -1}}]
  - id: heckler
    kind: story
    deck: stage
    name: The Man in Row F
    art: art/heckler.svg
    text: He has brought his own remarks, and a bag of whelks. The turn comes off early, and so does the next.
    steps: [{add: {time: -2}}]
  - id: chorus
    kind: story
    deck: stage
    name: All Together Now
    art: art/footlights.svg
    text: The band has started one that everybody knows. Someone could run on and give them the words.
    steps:
      - who: Who leads the singing?
        then: [{roll: 1d6 + patter, at_least: 6, lose: [{add: {time: -1}}]}]
  - id: encore
    kind: story
    deck: stage
    aside: true
    name: Cleo Won’t Come Off
    art: art/cleo.svg
    text: She is playing the anthem on the motor horns, so the whole house has to stand. She plays it again. This visit takes no Time.
  - id: warpath
    kind: story
    deck: stage
    aside: true
    name: Mr. Gathercole Wants You
    art: art/office.svg
    text: He wishes to know what he pays you for. You could mention that he hasn’t, but it only makes it longer.
    steps: [{add: {time: -2}}]

starter_kit:
  - id: playbill
    number: 1
    name: The Playbill
    ignore: [unused-item]            # it is for the players to read
    text: |
      *Twice nightly, at 6.15 and 8.15*

      **ODILE**, who is not there

      **BASHFUL**, the Pell Brothers’ educated horse

      **THORA**, the Nordic Marvel

      **CLEO**, Mrs. Bright’s sea lion

      **SIDNEY**, assisted by Professor Nye

opening:
  art: art/pier.svg
  text: |
    Wipe your feet. I am Ottley, and I have kept the stage door of the Pier Pavilion,
    Marlsea, for thirty-one years without leaving this stool. I don’t need to. Everything
    comes past.

    It is the last Saturday of the summer of 1926. At the first house tonight, Madame Odile
    stepped into her cabinet and vanished, as advertised. She has not come back. Neither has
    the whole season’s wages.

print:
  theme: pulp
  faces: one
  rulebook: rules.md
  credits: ["Written and drawn by a language model"]
  colours: {chapters: ["#a3222b", "#17666b", "#22305c", "#6b2a5e", "#7a4a1c"]}
  art: {cover: art/cover.svg, title: art/pier.svg, story_back: art/curtain.svg, clue_back: art/waves.svg}
  icons:
    time: art/icons/time.svg
    case: art/icons/case.svg
    eyes: art/icons/eyes.svg
    patter: art/icons/patter.svg
    arms: art/icons/arms.svg
    place: art/icons/place.svg
  kinds:
    item: {label: Evidence, icon: eyes}
    place: {label: Place, icon: place}
    memory: {label: Memory, icon: hero}
    statement: {label: Statement, icon: patter}
    deduction: {label: Deduction, icon: case}
  wording:
    no-offers-or-combining: ""       # the rulebook says where you can, so that most cards needn't say that you can't
    offers-note-chapter: "From My Hatch or The Shelter:"
    answer-right: You have something there.
  book:
    blurb: |
      The lady vanished, as advertised. The wages were not on the bill.

      You have until the end of the second house to find them both, and everybody has an
      alibi. **A mystery for one to three players, to solve together in about an hour and a half.**
