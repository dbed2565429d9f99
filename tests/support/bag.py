"""A program whose chances depend on its state, which no step compiles to: two draws from a bag, with none put back."""

import authoring
from authoring.engine.compile import compile_game
from authoring.engine.program import Choice, Menu, Outcome
from authoring.language.logic import Add, value_of

COLOURS = ("red", "green", "blue")
DRAWS = """
cards:
  - {id: 1, text: x, steps: [{roll: 1d3, results: {1-3: []}}], choices: [{text: Again, to: 2}]}
  - {id: 2, text: x, steps: [{roll: 1d3, results: {1: [{goto: 3}], 2: [{goto: 4}], 3: [{goto: 5}]}}]}
  - {id: 3, text: x, ending: Red}
  - {id: 4, text: x, ending: Green}
  - {id: 5, text: x, ending: Blue}
"""


def bag_program(write, **balls):
    """`roll 1` draws a red ball, `roll 2` a green one and `roll 3` a blue one."""
    counters = ", ".join(f"{colour}: {{max: 9, start: {balls[colour]}}}" for colour in COLOURS)
    program = compile_game(authoring.load(write(DRAWS, game=f"counters: {{{counters}}}")))
    for edge in (edge for location in program.locations for edge in location.edges if edge.kind == "roll"):
        faces = zip(edge.choices[0].outcomes, map(program.variables.counter, COLOURS), strict=True)
        outcomes = [Outcome(face.move, (*face.effects, Add(left, -1)), value_of(left)) for face, left in faces]
        edge.menu = Menu([Choice(True, outcomes, is_chance=True)], edge.menu.dice)
    return program
