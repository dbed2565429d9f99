# yaml-language-server: $schema=../../schemas/game.schema.json
# A language model wrote this game, drew its art and translated it.
format: 1
title: Last Collection
language: en
chapters: [chapter-1.yaml, chapter-2.yaml]
# Mr. Lorimer comes home, and Dacosta knows the truth. It is a race, so whatever spends an hour, warmth or room on the sledge
# can be the last straw. Those cards ignore `already-lost`, and the first stake tells players what they must have in hand.
wins: [Last Collection, Answered in Person]

rules:
  challenge_types: [ice]
  carry: {sledge: 3}

counters:
  hours: {max: 12, start: 10, label: Hours}
  warmth: {max: 8, start: 8, label: Warmth}
  herrings: {max: 10, label: Herrings}
  hands: {min: 1, max: 3, label: Hands}
  cheek: {min: 1, max: 3, label: Cheek}

flags:
  logged: Logged
  light: Searchlight
  runners: Runners
  told: Delivered
  company: Company

routines:
  thin-ice:
    name: Thin ice
    takes: {rot: Rot}
    steps:
      - challenge: ice
        text: Cross it
        difficulty: rot
        bonus: {add: 1, if: hours >= 7}
        lose:
          - roll: 1d6
            text: You get across, but
            results:
              1-3: [{say: Wet to the knee.}, {add: {warmth: -2}}]
              4-5: [{say: Wet to the neck.}, {add: {warmth: -3}}]
              6: [{say: The sledge tips.}, {discard: {any: sledge}}, {add: {warmth: -1}}]

starter_kit:
  - id: pole
    number: 1
    name: Ice pole
    text: Six feet of ash with a spike on it. Good ice rings. Bad ice says nothing.
    tags: [sledge]
    booster: {type: ice, bonus: 1}

opening:
  art: art/map.svg
  text: |
    We were six ships, and we froze into the Sound in one night. There was a war on
    somewhere, and nobody came. So we laid out roads. We started a school, a football league
    and a post office, and once a month, in fog, we heard the mail plane go over.

    That was seven winters ago. You were the youngest of us but one, and you carried the
    post. You have always told the last night badly, so sit down. We will tell it.

print:
  theme: modern
  credits: ["Written, drawn and translated by a language model"]
  colours: {ink: "#0e1f30", chapters: ["#d8401a", "#1c6596"]}
  art: {cover: art/cover.svg, title: art/fleet.svg}
  icons:
    hours: art/icons/hours.svg
    warmth: art/icons/warmth.svg
    herrings: art/icons/herrings.svg
    hands: art/icons/hands.svg
    cheek: art/icons/cheek.svg
    ice: art/icons/ice.svg
    post: art/icons/post.svg
    sledge: art/icons/sledge.svg
