card_view: 1
description: "A worn paperback: yellowed stock, poster type, sunbursts and halftone dots."
colours:
  ink: "#24160f"
  paper: "#f4e3b8"
  chapters: ["#b52a1c", "#16606b", "#a2480f", "#4c5f1d", "#6e2450", "#27406e"]
  starter_kit: "#27507e"
  danger: "#a81f14"
  psychic: "#5d2a78"
  goal: "#2c5c22"
fonts:
  text: [Zilla Slab]
  headings: [Anton, Noto Sans, Noto Sans Hebrew]
  numbers: [Alfa Slab One]
capitals: true
corners: 3
