"""Puts claims on the cards of a finished wild game."""

from functools import partial


def add_claims(maker, game, chapters):
    maker.cards, maker.clues, maker.kept = [], [], [item["id"] for item in game.get("starter_kit", [])]
    maker.kept += [clue["id"] for clue in game.get("clues", []) if clue["kind"] != "story"]
    for number, chapter in enumerate(chapters):
        maker.chapter_number = number + 1
        # In a claim, `seen` and `drew` may name earlier chapters too.
        clues = chapter.get("clues", [])
        maker.cards += [card["id"] for card in chapter["cards"]]
        maker.clues += [clue["id"] for clue in clues]
        maker.kept += [clue["id"] for clue in clues if clue["kind"] != "story"]
        ahead = [card["id"] for each in chapters[number:] for card in each["cards"]]
        for card in chapter["cards"]:
            card.update(maker.sometimes(0.4, "expect", partial(_claims, maker, ahead)))


def _claims(maker, ahead):
    def claim():
        kind = maker.rng.choice(["always", "never", "sometimes", "can_reach"])
        about = maker.refer(ahead) if kind == "can_reach" else maker.condition()
        return {kind: about} | maker.sometimes(0.2, "text", lambda: "The story needs it.")

    return maker.rng.some(claim, [1, 1, 2, 3])
