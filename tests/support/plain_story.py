"""A game's parsed files with defaults filled in and every part numbered, for the plain checker."""

from .plain_conditions import plain_id

STANDARD_DANGER = {"track": [3, 3, 3, 4, 4, 4, 5, 5, 5, 6], "start": 1, "reset": 3, "penalty": 2}
STANDARD_PSYCHIC = {"min": 1, "max": 25, "start": 3, "levels": [1, 6, 11, 16, 21]}
NESTED_LISTS = ("steps", "then", "else", "win", "lose", "use", "pick", "choices", "returns")
ID_KEYS = ("id", "to", "goto", "draw", "discard")


class Story:
    """Cards, clues, steps and options are all "parts": copies of their dicts, with lists of part numbers inside.

    Numbers, rather than objects, let a state be hashed, and mean the same to two readers of one game.
    """

    def __init__(self, game, chapters):
        rules = game.get("rules", {})
        self.die = rules.get("die", 6)
        self.danger = STANDARD_DANGER | rules.get("danger", {})
        self.psychic = STANDARD_PSYCHIC | rules.get("psychic", {})
        self.never_repeat = rules.get("no_repeat_rewards") == "always"
        self.counters = {
            name: {"min": 0, "start": counter.get("min", 0)} | counter
            for name, counter in game.get("counters", {}).items()
        }
        self.counter_slots = {name: slot for slot, name in enumerate(self.counters)}

        self.parts = []
        self.kit = self._series("clue", game.get("starter_kit", []), chapter=None)
        self.cards, self.clues, self.starts = {}, dict(self.kit), {}
        for number, chapter in enumerate(chapters, 1):
            self.cards |= self._series("card", chapter["cards"], number)
            self.clues |= self._series("clue", chapter.get("clues", []), number)
            self.starts[number] = plain_id(chapter.get("start", chapter["cards"][0]["id"]))
        self.chapters_with_goal = {card["chapter"] for card in self.cards.values() if card.get("goal")}

    def _series(self, series, entries, chapter):
        parts = [self._add(entry, f"{series} {plain_id(entry['id'])}", chapter) for entry in entries]
        return {part["id"]: part for part in parts}

    def _add(self, written, holder, chapter):
        part = written | {"index": len(self.parts), "holder": holder, "chapter": chapter}
        self.parts.append(part)
        for key in ID_KEYS:
            if key in part:
                part[key] = plain_id(part[key])
        for key in NESTED_LISTS:
            if key in part:
                part[key] = [self._add(inner, holder, chapter)["index"] for inner in part[key]]
        return part
