"""Files such as playtesters save, made without a browser."""

import json

from authoring.engine.play import Play
from authoring.engine.recognition import Recogniser
from authoring.language.moves import split_moves
from tests.support.games import machine_of


def send(file, game, *plays, notes=(), **fields):
    """Each play is its moves, and each note a card's id and a text. Both take their ids from the tester's name."""
    machine, tester = machine_of(game), fields.get("tester", file.stem)
    marks = Recogniser(machine.program.game).marks

    def kept(number, moves):
        play = Play(machine, split_moves(moves))
        seen = (machine.program.locations[rest.node].card for rest in play.rests)
        return {"id": f"{tester} {number}", "moves": play.moves, "cards": [[card.id, marks[card.id]] for card in seen]}

    record = {
        "format": 1,
        "kind": "storydeck feedback",
        "title": machine.program.game.title,
        "plays": [kept(number, moves) for number, moves in enumerate(plays)],
        "notes": [
            {"id": f"{tester} {number}", "card": [id, marks[id]], "text": text, "moves": []}
            for number, (id, text) in enumerate(notes)
        ],
    }
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps(record | fields), encoding="utf-8")
    return file
