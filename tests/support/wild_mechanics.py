"""Makes wild games with mechanics of their own: counters' ends, routines, tags, powers and hidden options."""

from functools import partial

from .wild_steps import StepMaker, joined, mappings_in, plain_number
from .wild_story import STANDARD_TYPES


class MechanicsMaker(StepMaker):
    FEWEST_CARDS = 2
    # `count` and `d6` are words of the format, which a counter may take over.
    SECOND_COUNTERS = ("debt", "debt", "foe-hp", "foe-hp", "сила", "count", "d6")

    def make(self):
        self.types = self.rng.choice([self.types, STANDARD_TYPES[:3]])
        self.rules, self.counters = self.make_rules(), self.make_counters()
        flags = self.rng.sample(["oath", "lit-lamp"], self.rng.choice([0, 1, 1, 2]))
        written = dict(self.counters)
        self.counters |= {flag: self.make_flag() for flag in flags}
        self.flags = [name for name in self.counters if self.values_of(name) == range(2)]

        # What holds in every chapter may name any clue, so all ids are settled first.
        kit_ids = self.kit_ids()
        self.plans = self.make_plans()
        kinds = self.kept_kinds(kit_ids)
        self.all_kept = list(kinds)
        self.make_tags(kinds, kit_ids)
        self.make_numbers(kit_ids)

        with self.in_every_chapter():
            self.rng.some(self.add_routine, [0, 1, 1, 2, 2, 3])
            for name, counter in written.items():
                counter |= self.rng.one(partial(self.ends, name, 0.45))
        kit = [item | self.tags_of(item["id"]) for item in self.make_kit(kit_ids)]
        game, chapters = self.make_files(kit)
        game.pop("counters", None)
        if flags and self.chance(0.3):
            flags = {flag: flag.title() for flag in flags}
        game |= {
            key: each for key, each in (("flags", flags), ("counters", written), ("routines", self.routines)) if each
        }
        self.hide_options(game, self.plans[1])
        return game, chapters

    def make_flag(self):
        return {"max": 1}

    def make_plans(self):
        return {number: StepMaker.plan(self, number) for number in range(1, self.chapter_count + 1)}

    def kept_kinds(self, kit_ids):
        """{id: kind} for every clue that can be held."""
        kinds = dict.fromkeys(kit_ids, "item")
        for _, clues, their_kinds in self.plans.values():
            kinds |= {clue: kind for clue, kind in zip(clues, their_kinds, strict=True) if kind != "story"}
        return kinds

    def make_rules(self):
        rules = super().make_rules()
        # More often than in other games, as routines and counters' ends each treat it in their own way.
        return rules | self.sometimes(0.3, "no_repeat_rewards", lambda: "always")

    def make_counters(self):
        counters = {}
        for name in ["oil", self.rng.choice(self.SECOND_COUNTERS)][: self.rng.choice([0, 1, 1, 2, 2, 2, 2])]:
            low = self.rng.choice([0, 0, 0, 0, -1, -2, 1])
            high = low + self.rng.choice([1, 2, 2, 3])
            counters[name] = {"min": low, "max": high} if low else {"max": high}
            counters[name] |= self.sometimes(0.7, "start", partial(self.rng.randint, low, high))
            counters[name] |= self.sometimes(0.2, "label", lambda: "A supply")
        if len(counters) == 2 and self.chance(0.6):
            capped, cap = self.rng.sample(list(counters), 2)
            counters[capped]["cap"] = cap
        return counters

    def make_tags(self, kinds, kit_ids):
        self.tagged = {clue: [tag for tag in ("pack", "war-gear") if self.chance(0.55)] for clue in kinds}
        holders = {tag: [clue for clue in kinds if tag in self.tagged[clue]] for tag in ("pack", "war-gear")}
        holders["item"] = [clue for clue in kinds if kinds[clue] == "item"]
        self.tags = [tag for tag in holders if holders[tag]]
        carry = {}
        for tag in self.rng.sample(self.tags, len(self.tags)):
            tightest = max(1, sum(clue in kit_ids for clue in holders[tag]))
            if len(holders[tag]) > tightest and self.chance(0.6):
                carry[tag] = tightest + self.chance(0.1)
        if carry:
            self.rules["carry"] = carry

    def tags_of(self, clue):
        return {"tags": self.tagged[clue]} if self.tagged.get(clue) else {}

    def make_numbers(self, kit_ids):
        self.printed["clue"] |= {id: id for id in kit_ids if isinstance(id, int)}
        for chapter, (cards, clues, _) in self.plans.items():
            for series, ids in (("card", cards), ("clue", clues)):
                for position, id in enumerate(ids):
                    if isinstance(id, int) or self.chance(0.5):
                        self.printed[series][id] = chapter * 10 + position

    def number_of(self, series, id):
        return {"number": self.printed[series][id]} if isinstance(id, str) and id in self.printed[series] else {}

    def plan(self, number):
        return self.plans[number]

    def in_every_chapter(self, **scope):
        cards, clues, _ = self.plans[1] if self.chapter_count == 1 else ([], [], [])
        return self.within(kept=self.all_kept, cards=cards, clues=clues, drawable=clues, **scope)

    def add_routine(self):
        """Routines do only earlier ones, so that there is no ring."""
        takes = {}
        for name in self.rng.sample(["might", "max-wounds"], self.rng.choice([0, 1, 1, 2])):
            takes[name] = {"label": "Odds", "default": self.rng.randint(0, 2)} if self.chance(0.4) else "Odds"
        with self.within(parameters=list(takes), staying=self.chance(0.45)):
            steps = self.steps(self.rng.choice([1, 1, 2]))
            if self.routines_to_do() and self.chance(0.4):
                steps.insert(self.rng.randint(0, len(steps)), self.call())
            if self.cards and not self.staying and self.chance(0.5):
                onward = self.step_of_kind("draw" if self.drawable and self.chance(0.6) else "goto", 0)
                steps.append({"may": "Try it", "then": [onward]} if self.chance(0.6) else onward)
        if self.chance(0.35):
            steps.insert(0, self.rng.choice([{"psychic": 1}, {"danger": -1}]))
        name = ["fight", "rest", "test-luck"][len(self.routines)]
        self.routines[name] = {"name": name.title()} | ({"takes": takes} if takes else {}) | {"steps": steps}

    def ends(self, name, probability):
        make = partial(self.end_steps, name)
        return self.sometimes(probability, "at_min", make) | self.sometimes(probability, "at_max", make)

    def end_steps(self, name):
        steps = [] if self.chance(0.08) else self.steps(1)
        if self.chance(0.4):
            # Landing on an end, this one included, is what makes ends set each other off.
            for other in self.rng.some(lambda: self.rng.choice([name, *self.counters]), [1, 2]):
                values = self.values_of(other)
                steps.append({"set": {other: self.rng.choice([values[0], values[-1]])}})
        weights = {
            "nothing": 6,
            "draw": 2 * bool(self.drawable),
            "goto": 1.5 * bool(self.cards),
            "end": 0.5,
            "pick": 0.7,
        }
        last = self.rng.weighted(weights)
        return steps if last == "nothing" else [*steps, self.step_of_kind(last, 1)]

    def powers(self, probability):
        with self.in_every_chapter(staying=True):
            item = self.sometimes(probability, "booster", self.booster)
            item |= self.sometimes(probability, "use", self.item_steps)
            if "use" in item:
                item |= self.sometimes(0.4, "use_if", self.condition)
            return item | self.sometimes(probability, "power", self.power)

    def item_steps(self):
        steps = self.steps(1)
        # Few of a game's steps are an item's, so the rarer kinds would hardly ever be seen there.
        if self.chance(0.4):
            rare = self.step_of_kind(self.rng.choice(["while", "pick", "pick", "end"]), 1)
            steps.insert(self.rng.randint(0, len(steps)), rare)
        return steps

    def booster(self):
        return {"type": self.type_or_list(), "bonus": self.rng.randint(1, 3)}

    def power(self):
        power = {"effect": self.rng.choice(["win", "reroll"])} | self.sometimes(0.4, "type", self.type_or_list)
        return power | self.sometimes(0.4, "if", self.condition) | self.sometimes(0.7, "cost", self.item_steps)

    def chapter(self, number):
        chapter = super().chapter(number)
        ends = {name: self.rng.one(partial(self.ends, name, 0.15)) for name in self.counters}
        if any(ends.values()):
            chapter["counters"] = {name: each for name, each in ends.items() if each}
        self.hide_options(chapter, self.plans[number])
        return chapter

    def clue(self, position, kind):
        clue = super().clue(position, kind)
        return clue | {"text": self.prose(clue["text"])} | self.tags_of(clue["id"]) | self.number_of("clue", clue["id"])

    def card(self, position, in_last_chapter):
        card = super().card(position, in_last_chapter)
        for option in card.get("choices", []):
            if "to" in option:  # The way on was put over whatever the option did.
                option.pop("back", None)
        return card | {"text": self.prose(card["text"])} | self.number_of("card", card["id"])

    def returns(self):
        options = super().returns()
        for option in options:
            if option.pop("back", False):  # A return needs `to`.
                option["to"] = self.refer(self.cards)
        return options

    def hide_options(self, content, plan):
        lists = [part[key] for part in mappings_in(content) for key in ("choices", "returns", "pick") if key in part]
        for option in (option for options in lists for option in options):
            first_step = option.get("steps", [{}])[0]
            if "to" in option:
                target = self.printed["card"].get(plain_number(option["to"]))
            elif "draw" in first_step and "back" not in option:
                target = self.printed["clue"].get(plain_number(first_step["draw"]))
            else:
                continue
            option |= self.sometimes(0.15, "hidden", partial(self.hidden, target, plan))

    def hidden(self, target, plan):
        """`true`, or a sum that comes to the target's printed number."""
        series = zip(("card", "clue"), plan, strict=False)
        named = [
            (f"{word} {id}", self.printed[word][id]) for word, ids in series for id in ids if id in self.printed[word]
        ]
        if target is None or not self.chance(0.6):
            return True
        terms, rest = [], target
        for term, number in self.rng.some(lambda: self.rng.choice(named), [1, 1, 2]):
            minus = bool(terms) and self.chance(0.4)
            terms.append(("-" if minus else "+", term))
            rest += number if minus else -number
        return joined([*terms, ("+" if rest > 0 else "-", abs(rest))] if rest else terms)
