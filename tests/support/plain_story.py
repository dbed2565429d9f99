"""A game's parsed files with defaults filled in and every part numbered, for the plain checker."""

from .plain_conditions import plain_id

STANDARD_DANGER = {"track": [3, 3, 3, 4, 4, 4, 5, 5, 5, 6], "start": 1, "reset": 3, "penalty": 2}
STANDARD_PSYCHIC = {"min": 1, "max": 25, "start": 3, "levels": [1, 6, 11, 16, 21]}
NESTED_LISTS = ("steps", "then", "else", "win", "lose", "tie", "use", "cost", "pick", "choices", "returns")
ID_KEYS = ("id", "to", "goto", "draw", "discard", "gain")


class Story:
    """Cards, clues, routines, powers, counters' ends, steps and options are all "parts": copies of their dicts, with
    lists of part numbers inside. A part's "holder" is where it is written: "card 3", "clue 1", "routine fight" or
    "counter oil".

    Numbers, rather than objects, let a state be hashed, and mean the same to two readers of one game.
    """

    def __init__(self, game, chapters):
        rules = game.get("rules", {})
        self.die = rules.get("die", 6)
        self.danger = STANDARD_DANGER | rules.get("danger", {})
        self.psychic = STANDARD_PSYCHIC | rules.get("psychic", {})
        self.never_repeat = rules.get("no_repeat_rewards") == "always"
        self.carry = rules.get("carry", {})
        counters = game.get("counters", {}) | {flag: {"max": 1} for flag in game.get("flags", [])}
        self.counters = {name: {"min": 0, "start": each.get("min", 0)} | each for name, each in counters.items()}
        self.counter_slots = {name: slot for slot, name in enumerate(self.counters)}

        self.parts = []
        self.kit = self._series("clue", [{"kind": "item"} | item for item in game.get("starter_kit", [])], None)
        self.routines = {
            name: self._add(routine, f"routine {name}", None) for name, routine in game.get("routines", {}).items()
        }
        self.names = frozenset(self.counters).union(*(each.get("takes", {}) for each in self.routines.values()))
        game_ends = self._ends(self.counters, None)
        self.cards, self.clues, self.starts, self.ends = {}, dict(self.kit), {}, {}
        for number, chapter in enumerate(chapters, 1):
            self.cards |= self._series("card", chapter["cards"], number)
            self.clues |= self._series("clue", chapter.get("clues", []), number)
            self.starts[number] = plain_id(chapter.get("start", chapter["cards"][0]["id"]))
            self.ends[number] = game_ends | self._ends(chapter.get("counters", {}), number)
        self.chapters_with_goal = {card["chapter"] for card in self.cards.values() if card.get("goal")}
        self.goes_back = any(part.get("back") for part in self.parts)

    def tagged(self, tag, clues):
        """Those of the clues that have the tag, sorted."""
        return sorted(
            id for id in clues if tag in self.clues[id].get("tags", ()) or tag == self.clues[id]["kind"] == "item"
        )

    def _ends(self, counters, chapter):
        return {
            (name, end): self._add({"steps": counter[end]}, f"counter {name}", chapter)
            for name, counter in counters.items()
            for end in ("at_min", "at_max")
            if end in counter
        }

    def _series(self, series, entries, chapter):
        parts = [self._add(entry, f"{series} {plain_id(entry['id'])}", chapter) for entry in entries]
        return {part["id"]: part for part in parts}

    def _add(self, written, holder, chapter):
        part = written | {"index": len(self.parts), "holder": holder, "chapter": chapter}
        self.parts.append(part)
        for key in ID_KEYS:
            if key in part and not isinstance(part[key], dict):
                part[key] = plain_id(part[key])
        for key, value in (("mark", 1), ("unmark", 0)):
            if key in part:
                part["set"] = {part[key]: value}
        # A row's steps are kept under the row's own key, as those of `then` or `win` are.
        rows = {str(row): steps for row, steps in part.get("results", {}).items()}
        if "results" in part:
            part |= rows | {"results": tuple(rows)}
        for key in (*NESTED_LISTS, *rows):
            if key in part:
                part[key] = [self._add(inner, holder, chapter)["index"] for inner in part[key]]
        if "power" in part:
            part["power"] = self._add(part["power"], holder, chapter)
        return part
