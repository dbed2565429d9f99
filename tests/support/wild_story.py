"""Makes wild games from the rules of FORMAT.md. The first of any choice is the simplest, for shrinking."""

from functools import partial

STANDARD_TYPES = ["climbing", "fighting", "dexterity", "perception", "strength"]
CARD_WORDS = ["hall", "cellar", "old-mill", "Tor_2", "küche", "башня"]
CLUE_WORDS = ["key", "map", "wet-boot", "clé"]
COMPARISONS = [">=", ">=", "<=", ">", "<", "==", "!="]


class GameMaker:
    FEWEST_CARDS = 3

    def __init__(self, rng):
        """`rng` is a SeededDraws or a ShrinkingDraws."""
        self.rng = rng
        # Left to chance nearly every game is broken, so each game has its own appetite for risky constructs.
        self.risk = rng.choice([0, 0.15, 0.5, 1, 1])
        self.chapter_count = rng.choice([1, 1, 1, 2, 2, 3])
        self.types = rng.choice([STANDARD_TYPES[:2], STANDARD_TYPES[2:3], ["luck", "wits"]])
        self.kept = []  # What `has` and `discard` may name; it grows from chapter to chapter.
        self.cards, self.clues, self.drawable = [], [], []
        self.chapter_number = None  # Whose decks may be named, beside those of game.yaml.
        self.opened_by_use = None  # A condition that using a starter item makes true.

    def chance(self, probability):
        return self.rng.chance(probability)

    def risky(self, probability):
        return self.chance(probability * self.risk)

    def sometimes(self, probability, key, make):
        return self.rng.one(lambda: {key: make()} if self.chance(probability) else {})

    def make(self):
        self.rules, self.counters = self.make_rules(), self.make_counters()
        return self.make_files(self.make_kit(self.kit_ids()))

    def kit_ids(self):
        return self.rng.sample(["rope", "flask", 900], self.rng.choice([0, 1, 1, 2]))

    def make_kit(self, names):
        kit = [{"id": name, "name": f"Kit {name}"} | self.powers(0.6) for name in names]
        self.kept += names
        if kit and "oil" in self.counters and self.chance(0.4):
            full = self.counters["oil"]["max"]
            kit[0]["use"] = [{"set": {"oil": full}}]
            self.opened_by_use = f"oil == {full}"
        return kit

    def make_files(self, kit):
        numbers = range(1, self.chapter_count + 1)
        game = {"format": 1, "title": "Wild", "chapters": [f"chapter-{n}.yaml" for n in numbers], "rules": self.rules}
        game |= {key: value for key, value in (("counters", self.counters), ("starter_kit", kit)) if value}
        return game, [self.chapter(number) for number in numbers]

    def make_rules(self):
        rng = self.rng
        die = rng.choice([6, 6, 6, 2, 4, 8])
        track = [rng.randint(2, die + 2) for _ in range(rng.randint(2, 4))]
        if self.chance(0.6):
            track.sort()
        low = rng.choice([1, 1, 0])
        spaces = range(low, low + rng.randint(2, 4))
        rules = {
            "danger": {"track": track, "start": rng.randint(1, len(track)), "reset": rng.randint(1, len(track))},
            "psychic": {"min": low, "max": spaces[-1], "start": rng.choice(spaces)},
        }
        rules["danger"] |= self.sometimes(0.6, "penalty", lambda: rng.choice([0, 1, 1]))
        rules["psychic"]["levels"] = sorted(rng.sample(spaces, 2))
        if die != 6:
            rules["die"] = die
        if self.types[0] not in STANDARD_TYPES:
            rules["challenge_types"] = self.types
        return rules | self.sometimes(
            0.5, "no_repeat_rewards", lambda: rng.choice(["always", "always", "after_return"])
        )

    def make_counters(self):
        counters = {}
        for name in ["oil", "debt"][: self.rng.choice([0, 1, 1, 1, 2])]:
            low = self.rng.choice([0, 0, 0, -1, -2, 1])
            high = low + self.rng.randint(1, 2)
            counters[name] = {"min": low, "max": high} if low else {"max": high}
            if self.chance(0.6):
                counters[name]["start"] = self.rng.randint(low, high)
        return counters

    def powers(self, probability):
        booster = {"type": self.rng.choice(self.types), "bonus": self.rng.randint(1, 3)}
        use = [self.change() for _ in range(self.rng.randint(1, 2))]
        return {key: value for key, value in (("booster", booster), ("use", use)) if self.chance(probability)}

    def make_ids(self, chapter, count, words):
        return [f"{words[n]}{chapter}" if self.chance(0.15) else chapter * 10 + n for n in range(count)]

    def refer(self, ids):
        """One of the ids, now and then in another spelling of the same number."""
        chosen = self.rng.choice(ids)
        return f"{chosen:04}" if isinstance(chosen, int) and self.chance(0.04) else chosen

    def plan(self, number):
        """The chapter's card ids, its clue ids, and the kinds of those clues."""
        rng = self.rng
        cards = self.make_ids(number, rng.randint(self.FEWEST_CARDS, 6 if self.chapter_count == 1 else 5), CARD_WORDS)
        clues = self.make_ids(number, rng.randint(0, 3 if number == 1 else 2), CLUE_WORDS)
        return cards, clues, [rng.choice(["item", "item", "premonition", "story"]) for _ in clues]

    def chapter(self, number):
        rng = self.rng
        self.cards, self.clues, kinds = self.plan(number)
        self.kept += [clue for clue, kind in zip(self.clues, kinds, strict=True) if kind != "story"]
        clues = [rng.one(partial(self.clue, position, kind)) for position, kind in enumerate(kinds)]
        self.drawable = self.clues
        is_last = number == self.chapter_count
        cards = [rng.one(partial(self.card, position, is_last)) for position in range(len(self.cards))]
        chapter = {"chapter": f"Chapter {number}"}
        if self.chance(0.25):
            chapter["start"] = self.cards[0]
            rng.shuffle(cards)
        return chapter | {"cards": cards} | ({"clues": clues} if clues else {})

    def clue(self, position, kind):
        self.drawable = self.clues[position + 1 :]  # Only later clues, so that there is no ring.
        clue = {"id": self.clues[position], "kind": kind, "name": f"Clue {position}", "text": "A clue."}
        if kind == "item":
            clue |= self.powers(0.45)
        clue |= self.sometimes(0.65, "steps", lambda: self.steps(1))
        if self.chance(0.2):
            clue["choices"] = self.options(1, leaving=0.4)
        elif self.risky(0.15):
            clue["choices"] = [{"text": "Go on", "if": self.condition()}]
        elif self.chance(0.04) or self.risky(0.1):
            clue["death"] = self.death(self.chance(0.5))
        return clue

    def card(self, position, in_last_chapter):
        card = {"id": self.cards[position], "text": "A place."}
        card |= self.sometimes(0.65, "steps", lambda: self.steps(2))
        if position < len(self.cards) - 1:
            return card | self.ways_on(position)
        card |= {"ending": "The end"} if in_last_chapter and self.chance(0.6) else {"goal": True}
        card |= self.sometimes(0.7, "returns", self.returns)
        if "returns" in card and self.risky(0.5):
            # A last card that turns players away on a later visit is what strands a return.
            barred = self.rng.choice([f"seen {card['id']}", f"seen {card['id']} and {self.condition(0)}"])
            card["steps"] = [*card.get("steps", []), {"if": barred, "then": [{"goto": self.refer(self.cards)}]}]
        return card | self.sometimes(0.1, "choices", lambda: self.options(1, leaving=1))

    def ways_on(self, position):
        # Most cards lead to the next, so that the late cards and chapters get played too.
        onward = self.cards[position + 1]
        if self.risky(0.03):
            return {}
        if position and self.risky(0.2):
            return {"death": self.death(self.chance(0.4))}
        if self.chance(0.06):
            return {"death": self.death(False) | {"to": onward}}
        if self.chance(0.1):
            return {"steps": [*self.steps(2), *([] if self.risky(0.3) else [{"goto": onward}])]}
        if self.opened_by_use and self.risky(0.25):
            return {"choices": [{"text": "Light the way", "to": onward, "if": self.opened_by_use}]}
        choices = self.options(1, leaving=1 - 0.06 * self.risk)
        # Going past the next card leaves it free to be a death or a trap.
        if position + 2 < len(self.cards) and self.chance(0.4):
            choices.append({"text": "Hurry", "to": self.cards[position + 2]})
        first = choices[0]
        first["to"] = onward
        if self.risky(0.3):
            first["if"] = self.condition()
        elif not self.risky(0.5):
            first.pop("if", None)
        self.rng.shuffle(choices)
        ways = {"choices": choices} | self.sometimes(0.12, "returns", self.returns)
        if position and self.chance(0.12):
            ways |= self.rng.choice([{"ending": f"Early end {position}"}, {"goal": True}])
            if self.risky(0.5):
                del ways["choices"]
        return ways

    def death(self, with_to):
        death = {"to": self.refer(self.cards)} if with_to else {}
        return death | self.sometimes(0.8, "psychic", lambda: self.rng.choice([-1, -1, -2, 1]))

    def returns(self):
        return self.options(1, leaving=1, most=2)

    def options(self, depth, leaving, most=3):
        options = self.rng.some(lambda: self.option(depth, leaving), range(1, most + 1))
        if all("if" in option for option in options) and not self.risky(0.6):
            options.append({"text": "Give up", "if": "otherwise"} | self.way_out())
        elif self.chance(0.1):
            self.rng.choice(options)["if"] = "otherwise"
        return options

    def way_out(self):
        return {"to": self.refer(self.cards)}

    def option(self, depth, leaving):
        option = {"text": "Go on"} | (self.way_out() if self.chance(leaving) else {})
        option |= self.sometimes(0.4, "if", self.condition)
        return option | self.sometimes(0.4, "steps", lambda: self.steps(depth))

    def steps(self, depth):
        return self.rng.some(lambda: self.step(depth), [1, 1, 1, 2, 2, 3] if depth else [1, 1, 2])

    def step(self, depth):
        return self.step_of_kind(self.rng.weighted(self.step_weights(depth)), depth)

    def step_weights(self, depth):
        weights = {
            "change": 6,
            "draw": 4 if self.drawable else 0,
            "discard": 0.8 if self.kept else 0,
            "goto": 0.1 + 0.5 * self.risk + (0.4 if depth == 0 else 0),
            "say": 0.2,
            "rule": 0.1,
        }
        if depth:
            weights |= {"if": 1.5, "may": 1, "pick": 1, "challenge": 2.2}
        return weights

    def step_of_kind(self, kind, depth):
        match kind:
            case "change":
                return self.change()
            case "draw":
                return {"draw": self.refer(self.drawable)}
            case "discard":
                return {"discard": self.refer(self.kept)}
            case "goto":
                return {"goto": self.refer(self.cards)}
            case "if":
                step = {"if": self.condition(), "then": self.steps(depth - 1)}
                return step | self.sometimes(0.4, "else", lambda: self.steps(depth - 1))
            case "may":
                return {"may": "Try it", "then": self.steps(depth - 1)}
            case "pick":
                return {"pick": self.options(depth - 1, leaving=0.2, most=2)}
            case "challenge":
                return self.challenge(depth - 1)
            case "say" | "rule":
                return {kind: "Something stirs."}
        raise ValueError(f"unknown kind of step {kind}")

    def change(self):
        """A step of the kinds that `use` allows."""
        kind = self.rng.choice(["danger", "psychic", *(["add", "add", "set"] if self.counters else [])])
        if kind in ("danger", "psychic"):
            return {kind: self.rng.choice([-2, -1, -1, 1, 1, 2, 3])}
        names = list(self.counters) if self.chance(0.2) else [self.rng.choice(list(self.counters))]
        if kind == "add":
            return {"add": {name: self.rng.choice([-2, -1, -1, 1, 1, 2]) for name in names}}
        return {"set": {name: self.rng.choice(self.values_of(name)) for name in names}}

    def challenge(self, depth):
        step = {"challenge": self.rng.choice(self.types), "text": "Try it"}
        step |= self.sometimes(0.8, "win", lambda: self.steps(depth))
        step |= self.sometimes(0.8, "lose", lambda: self.steps(depth))
        step |= self.sometimes(0.3, "optional", lambda: True)
        step |= self.sometimes(0.4, "retry", lambda: self.rng.choice(["may", "must"]))
        if self.chance(0.3):
            step["bonus"] = {"add": self.rng.choice([1, 1, 2, -1])} | self.sometimes(0.6, "if", self.condition)
        return step

    def values_of(self, name):
        if name == "danger":
            return self.rules["danger"]["track"]
        if name == "level":
            return [1, 2]
        bounds = self.rules["psychic"] if name == "psychic" else self.counters[name]
        return range(bounds.get("min", 0), bounds["max"] + 1)

    def condition(self, depth=2):
        if depth and self.chance(0.25):
            joined = f"{self.condition(depth - 1)} {self.rng.choice(['and', 'or'])} {self.condition(depth - 1)}"
            return self.rng.choice([joined, joined, f"({joined})", f"not ({joined})"])
        return self.simple_condition()

    def simple_condition(self):
        series = {"has": self.kept, "drew": self.clues, "seen": self.cards}
        words = [word for word in ("has", "has", "has", "drew", "seen", "seen") if series[word]]
        word = self.rng.choice([*words, "psychic", "level", "danger", *self.counters, *self.counters])
        if word in series:
            return f"{'not ' if self.chance(0.35) else ''}{word} {self.refer(series[word])}"
        comparison = f"{word} {self.rng.choice(COMPARISONS)} {self.rng.choice(self.values_of(word))}"
        return f"not {comparison}" if self.chance(0.1) else comparison
