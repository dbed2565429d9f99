"""The amounts, conditions, options and steps of MECHANICS.md, for wild games."""

from contextlib import contextmanager

from .wild_story import COMPARISONS, GameMaker

# Few faces, since each is a move to list.
DICE = [("d2", 1, 2), ("1d2", 1, 2), ("d3", 1, 3), ("1d3", 1, 3), ("2d2", 2, 4), ("1d4", 1, 4), ("d6", 1, 6)]


def mappings_in(content):
    """Every mapping in some part of a game's files, in the order written."""
    if isinstance(content, dict):
        yield content
    if isinstance(content, dict | list):
        for inner in content.values() if isinstance(content, dict) else content:
            yield from mappings_in(inner)


def plain_number(id):
    return int(id) if str(id).isdigit() else id


def joined(terms):
    """Write (sign, term) pairs as an amount."""
    text = " ".join(f"{sign} {term}" for sign, term in terms)
    return text[2:] if text[0] == "+" else f"-{text[2:]}"


class StepMaker(GameMaker):
    def __init__(self, rng):
        super().__init__(rng)
        self.routines, self.tags, self.flags = {}, [], []
        self.printed = {"card": {}, "clue": {}}  # The printed number of each id that has a fixed one.
        self.parameters = []  # Those of the routine being written.
        self.staying = False  # Whether the steps being written must suit a `use` or a `cost`.

    @contextmanager
    def within(self, **scope):
        """Write what follows with other things to name, or other steps allowed."""
        outer = {name: getattr(self, name) for name in scope}
        vars(self).update(scope)
        yield
        vars(self).update(outer)

    def prose(self, text):
        if self.counters and self.chance(0.15):
            return f"{text} {{counter {self.rng.choice(list(self.counters))}}}"
        return text

    def term(self):
        """A term that is no number, with the values that it is likely to have."""
        weights = {"track": 1, "counter": 3 * bool(self.counters), "parameter": 5 * bool(self.parameters)}
        weights["count"] = 1.5 * bool(self.tags and "count" not in self.counters)
        match self.rng.weighted(weights):
            case "parameter":
                return self.rng.choice(self.parameters), [0, 1, 2]
            case "count":
                return f"count {self.rng.choice(self.tags)}", [0, 1, 2]
            case kind:
                name = self.rng.choice(["psychic", "level", "danger"] if kind == "track" else list(self.counters))
                return name, self.values_of(name)

    def dice(self):
        return self.rng.choice([each for each in DICE if each[0] not in self.counters])

    def amount_near(self, value, dice=False):
        """An amount that is likely to come to `value` now and then, so that what hangs on it goes both ways."""
        terms, _ = self.terms(dice, [0, 1, 1, 2])
        rest = value - sum(likely for _, _, likely in terms)
        if not terms:
            return rest
        written = [(sign, term) for sign, term, _ in terms]
        if rest:
            written.insert(self.rng.randint(0, len(written)), ("+" if rest > 0 else "-", abs(rest)))
        return joined(written)

    def terms(self, dice, lengths):
        """A list of (sign, term, a likely value with that sign), and the sum of those values."""
        made = self.rng.some(self.term, lengths)
        if dice:
            word, low, high = self.dice()
            made.insert(self.rng.randint(0, len(made)), (word, range(low, high + 1)))
        terms = []
        for term, values in made:
            likely = self.rng.choice(values)
            terms.append(("-", term, -likely) if self.chance(0.2) else ("+", term, likely))
        return terms, sum(likely for _, _, likely in terms)

    def simple_condition(self):
        match self.rng.weighted({"released": 4, "flag": 2 * bool(self.flags), "amounts": 3}):
            case "flag":
                return f"{'not ' if self.chance(0.5) else ''}{self.rng.choice(self.flags)}"
            case "amounts":
                terms, likely = self.terms(False, [1, 1, 2])
                left = joined((sign, term) for sign, term, _ in terms) if not self.chance(0.1) else likely
                return f"{left} {self.rng.choice(COMPARISONS)} {self.amount_near(likely)}"
        return super().simple_condition()

    def way_out(self):
        if self.staying:
            return {}
        if self.chance(0.15):
            return {"back": True}
        return super().way_out() if self.cards else {}

    def step_weights(self, depth):
        weights = super().step_weights(depth) | {
            "change": 3,
            "entries": 5 * bool(self.counters),
            "mark": 2 * bool(self.flags),
            "gain": 1.5 * bool(self.kept),
            "discard by tag": 0.9 * bool(self.tags),
            "do": 4 * bool(self.routines_to_do()),
            "end": 0.1 + (0.3 if depth == 0 else 0),
        }
        if depth:
            weights |= {"challenge": 4, "results": 1.3, "test": 2, "while": 1.2}
        barred = ["draw", "goto", "challenge"] if self.staying else [] if self.cards else ["goto"]
        return weights | dict.fromkeys(barred, 0)

    def step_of_kind(self, kind, depth):
        match kind:
            case "entries":
                return self.entries()
            case "mark":
                return {self.rng.choice(["mark", "mark", "unmark"]): self.rng.choice(self.flags)}
            case "gain":
                return {"gain": self.refer(self.kept)}
            case "discard by tag":
                return {"discard": {self.rng.choice(["any", "any", "all"]): self.rng.choice(self.tags)}}
            case "do":
                return self.call()
            case "end":
                return {"end": self.rng.choice(["Slain", "Lost at sea"])}
            case "results":
                return self.results(depth - 1)
            case "test":
                return self.test(depth - 1)
            case "while":
                return self.loop(depth - 1)
            case "say":
                return {"say": self.prose("Something stirs.")}
        return super().step_of_kind(kind, depth)

    def entries(self):
        kind, entries = self.rng.choice(["add", "set"]), {}
        for name in self.rng.some(lambda: self.rng.choice(list(self.counters)), [1, 1, 1, 2]):
            value = self.rng.choice([-1, 1, -2, 2] if kind == "add" else self.values_of(name))
            entries[name] = self.amount_near(value, dice=self.chance(0.35))
        return {kind: entries}

    def results(self, depth):
        low, rows = self.rng.randint(0, 2), {}
        step = {"roll": self.amount_near(low + 1, dice=True)} | self.sometimes(0.3, "text", lambda: "Try your luck")
        widths = self.rng.some(lambda: self.rng.choice([1, 1, 2]), [1, 2, 2, 3])
        for position, width in enumerate(widths, 1):
            row = low if width == 1 else f"{low}-{low + width - 1}"
            if position == len(widths) and self.chance(0.5):
                row = f"{low}+"
            rows[row] = [] if self.chance(0.15) else self.steps(depth)
            low += width + self.chance(0.1)
        if not self.risky(0.35):
            rows["otherwise"] = self.steps(depth) if self.chance(0.5) else []
        order = self.rng.sample(list(rows), len(rows)) if self.chance(0.2) else rows
        return step | {"results": {row: rows[row] for row in order}}

    def test(self, depth):
        level = self.rng.randint(1, 4)
        step = {"roll": self.amount_near(level, dice=True)} | self.sometimes(0.3, "text", lambda: "Try your luck")
        step[self.rng.choice(["at_least", "at_most"])] = self.amount_near(level, dice=self.chance(0.4))
        step |= self.sometimes(0.8, "win", lambda: self.steps(depth))
        step |= self.sometimes(0.8, "lose", lambda: self.steps(depth))
        return step | self.sometimes(0.4, "tie", lambda: self.steps(depth) if self.chance(0.6) else [])

    def loop(self, depth):
        if self.risky(0.35):
            return {"while": self.condition(), "then": self.steps(depth)}
        name = self.rng.choice([*self.counters, "psychic"])
        values = self.values_of(name)
        # Raising psychic may be skipped as a reward, so only a counter is counted up.
        upwards = name != "psychic" and self.chance(0.5)
        condition = f"{name} < {values[-1]}" if upwards else f"{name} > {values[0]}"
        onward = {"psychic": -1} if name == "psychic" else {"add": {name: 1 if upwards else -1}}
        if self.chance(0.3):
            onward = {"roll": "d2", "at_least": 2, "win": [onward]}
        return {"while": condition, "then": [*(self.steps(depth) if self.chance(0.6) else []), onward]}

    def routines_to_do(self):
        return [name for name in self.routines if self.suits(name)]

    def clues_to_draw(self):
        return self.drawable

    def decks_to_deal(self):
        return []

    def suits(self, routine):
        """Whether the routine can be done here, with no ring of draws and no step that is barred."""
        for part in mappings_in(self.routines[routine]["steps"]):
            if self.staying and part.keys() & {"draw", "deal", "goto", "challenge", "to", "back"}:
                return False
            if "draw" in part and plain_number(part["draw"]) not in self.clues_to_draw():
                return False
            if "deal" in part and part["deal"] not in self.decks_to_deal():
                return False
            if "do" in part and not self.suits(part["do"]):
                return False
        return True

    def call(self):
        name = self.rng.choice(self.routines_to_do())
        given = {
            parameter: self.rng.choice([0, 1, 2, *self.parameters * 4])
            for parameter, about in self.routines[name].get("takes", {}).items()
            if not isinstance(about, dict) or "default" not in about or self.chance(0.5)
        }
        return {"do": name} | ({"with": given} if given else {}) | self.sometimes(0.2, "text", lambda: "The keeper")

    def type_or_list(self):
        if self.chance(0.3):
            return self.rng.sample(self.types, self.rng.randint(1, min(2, len(self.types))))
        return self.rng.choice(self.types)

    def challenge(self, depth):
        step = super().challenge(depth) | {"challenge": self.type_or_list()}
        die = self.rules.get("die", 6)
        return step | self.sometimes(0.4, "difficulty", lambda: self.amount_near(self.rng.randint(1, die + 2)))
