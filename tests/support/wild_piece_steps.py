"""The amounts, conditions and steps of PIECES.md, for wild games."""

from .wild_mechanics import MechanicsMaker


class PieceStepMaker(MechanicsMaker):
    def __init__(self, rng):
        super().__init__(rng)
        self.heroes, self.shared = [], []  # Their ids.
        self.decks = {None: {}}  # {chapter number, or None for game.yaml: {deck: the ids of its clues}}
        self.shared_drawable = []  # The shared clues that may be read from here with no ring.

    def in_every_chapter(self, **scope):
        return super().in_every_chapter(chapter_number=1 if self.chapter_count == 1 else None, **scope)

    def decks_here(self):
        return self.decks[None] | self.decks[self.chapter_number]

    def in_no_deck(self, clues):
        in_decks = {id for decks in self.decks.values() for ids in decks.values() for id in ids}
        return [id for id in clues if id not in in_decks]

    def clues_to_draw(self):
        return self.in_no_deck(self.drawable + self.shared_drawable)

    def decks_to_deal(self):
        readable = {*self.drawable, *self.shared_drawable}
        return [name for name, ids in self.decks_here().items() if readable.issuperset(ids)]

    def free_words(self, words):
        """Those of the format's words that no counter has taken over."""
        return [word for word in words if word not in self.counters]

    def term(self):
        weights = {"other": 6, "held": 2 * bool(self.kept), "left": 2 * bool(self.decks_here())}
        weights["party"] = 1.5 * bool(self.heroes)
        match self.rng.weighted({word: weights[word] for word in self.free_words(weights)}):
            case "held":
                term, values = f"held {self.refer(self.kept)}", [0, 1, 2]
            case "left":
                term, values = f"left {self.rng.choice(list(self.decks_here()))}", [0, 1, 2]
            case "party":
                term, values = "party", [1, 2]
            case _:
                term, values = super().term()
        if self.chance(0.2):
            factor = self.rng.choice([2, 2, 3, 1, 0])
            return f"{factor} * {term}", [factor * value for value in values]
        return term, values

    def simple_condition(self):
        weights = {"other": 8, "drew": bool(self.shared), "is": 1.5 * bool(self.heroes), "with": bool(self.heroes)}
        word = self.rng.weighted({word: weights[word] for word in self.free_words(weights)})
        if word == "other":
            return super().simple_condition()
        return (
            f"{'not ' if self.chance(0.3) else ''}{word} {self.refer(self.shared if word == 'drew' else self.heroes)}"
        )

    def steps(self, depth):
        return self.rng.some(lambda: self.step(min(depth, 1)), [1, 1, 1, 2])

    def step_weights(self, depth):
        weights = super().step_weights(depth) | {
            "change": 1,
            "entries": 3 * bool(self.counters),
            "mark": bool(self.flags),
            "gain": 2 * bool(self.in_no_deck(self.kept)),
            "discard": 1.5 * bool(self.kept),
            "move a deck's card": 4 * bool(self.decks_here()),
            "retire": 1.2 * bool(self.heroes),
        }
        if depth:
            weights |= {"results": 0.5, "test": 1, "while": 0.5}
            weights |= {"who": 4 * bool(self.heroes), "everyone": 4 * bool(self.heroes)}
        if not self.staying:
            weights |= {"draw": 5 * bool(self.clues_to_draw()), "deal": 8 * bool(self.decks_to_deal())}
        return weights

    def step_of_kind(self, kind, depth):
        match kind:
            case "draw" if self.clues_to_draw():
                return {"draw": self.refer(self.clues_to_draw())}
            case "draw" | "deal":
                return self.deal(depth) if self.decks_to_deal() else self.change()
            case "gain":
                return {"gain": self.refer(self.in_no_deck(self.kept))}
            case "move a deck's card":
                return self.deck_change()
            case "retire":
                return {"retire": self.rng.choice(["Routed", "Slain"])}
            case "who":
                return {"who": "Who goes?", "then": self.hero_steps(depth - 1)}
            case "everyone":
                return {"everyone": self.hero_steps(depth - 1)}
        return super().step_of_kind(kind, depth)

    def deal(self, depth):
        step = {"deal": self.rng.choice(self.decks_to_deal())}
        return step | self.sometimes(0.4, "else", lambda: self.steps(max(0, depth - 1)))

    def deck_change(self):
        decks = self.decks_here()
        name = self.rng.choice(list(decks))
        key = self.rng.choice(["shuffle_in", "shuffle_in", "set_aside", "set_aside", "reshuffle"])
        return {key: name if key == "reshuffle" else self.refer(decks[name])}

    def own_counters(self):
        return [name for name, counter in self.counters.items() if counter.get("each")]

    def hero_steps(self, depth):
        steps = self.steps(depth)
        # Who is active only shows where something of their own is changed.
        if self.own_counters() and self.chance(0.6):
            change = {"add": {self.rng.choice(self.own_counters()): self.rng.choice([-1, -1, 1])}}
            steps.insert(self.rng.randint(0, len(steps)), change)
        return steps

    def item_steps(self):
        steps = super().item_steps()
        if self.heroes and self.chance(0.5):
            rare = self.step_of_kind(self.rng.choice(["who", "everyone", "retire"]), 1)
            steps.insert(self.rng.randint(0, len(steps)), rare)
        return steps

    def end_steps(self, name):
        steps = super().end_steps(name)
        if name in self.own_counters():
            if self.chance(0.4):
                values = self.values_of(name)
                spread = {"everyone": [{"set": {name: self.rng.choice([values[0], values[-1]])}}]}
                steps.insert(0, spread)
            if self.chance(0.4):
                steps.insert(self.rng.randint(0, len(steps)), self.step_of_kind("retire", 0))
        return steps

    def death(self, with_to):
        return super().death(with_to and bool(self.cards))
