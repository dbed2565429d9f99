card_view: 1
description: "Stark: black and white, one bright colour, hard edges and tall numerals."
colours:
  ink: "#111417"
  paper: "#ffffff"
  chapters: ["#d9301a", "#0a5fd1", "#00795c", "#b8126b", "#6a35d6", "#b35400"]
  starter_kit: "#2f4b7c"
  danger: "#d01b1b"
  psychic: "#5b2fc9"
  goal: "#00753f"
fonts:
  text: [Barlow, Noto Sans, Noto Sans Hebrew]
  headings: [Barlow Condensed]
capitals: true
corners: 0
