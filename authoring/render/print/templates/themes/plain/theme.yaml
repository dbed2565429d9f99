card_view: 1
description: Black on white in a very legible type, with thin rules. It saves ink, and needs no bleed.
low_ink: true
colours:
  ink: "#000000"
  paper: "#ffffff"
  chapters: ["#000000"]
  starter_kit: "#000000"
  danger: "#000000"
  psychic: "#000000"
  goal: "#000000"
fonts:
  text: [Atkinson Hyperlegible, Noto Sans, Noto Sans Hebrew]
corners: 6
