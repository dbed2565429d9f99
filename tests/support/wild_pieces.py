"""Makes wild games with shared clues, copies, decks, offers, combinations and heroes, on top of their mechanics."""

from functools import partial

from .wild_piece_steps import PieceStepMaker
from .wild_steps import mappings_in
from .wild_story import CARD_WORDS, CLUE_WORDS

KINDS = ["item", "item", "item", "premonition", "story"]
DECK_KINDS = ["story", "story", "item", "item", "premonition"]


class PiecesMaker(PieceStepMaker):
    # All but the first are words of the format, which a counter may take over.
    SECOND_COUNTERS = (*["nerve"] * 8, "party", "left", "held", "is", "with")

    def make(self):
        rng = self.rng
        self.chapter_count = min(self.chapter_count, 2)
        self.heroes = ["ada", "bo", "cy"][: rng.choice([0, 0, 0, 1, 2, 2, 2, 2, 2, 3])]
        # What clues have for ids. Whether free numbers can add up with no false sum is a puzzle of its own, so
        # there are only as many combinations as are sure to leave it an answer: see `plan_combinations`.
        self.clue_ids = rng.choice(["numbers", "numbers", "words", "both"])
        self.kinds, self.copies, self.numbers, self.combinations = {}, {}, {}, {}
        game, chapters = super().make()
        game |= self.heroes_and_party() | self.written_decks(None)
        if self.shared:
            game["clues"] = self.shared_clues
        own_flags = [name for name in self.own_counters() if name in game.get("flags", ())]
        if own_flags:
            game["flags"] = {flag: flag.title() for flag in game["flags"]}
            game["flags"] |= {flag: {"label": flag.title(), "each": True} for flag in own_flags}
        self.add_what_changes_no_play(game, chapters)
        return game, chapters

    def make_rules(self):
        # Pieces multiply the states, so the tracks mostly stand still.
        rules = super().make_rules()
        if self.chance(0.85):
            rules["danger"] |= {"track": rules["danger"]["track"][:1], "start": 1, "reset": 1, "penalty": 0}
        low = rules["psychic"]["min"]
        rules["psychic"] = {"min": low, "max": low + 1, "start": low + self.chance(0.5), "levels": [low, low + 1]}
        return rules

    def make_counters(self):
        counters = super().make_counters()
        for counter in counters.values():
            counter["max"] = min(counter["max"], counter.get("min", 0) + 2)
            if "start" in counter:
                counter["start"] = min(counter["start"], counter["max"])
            if self.heroes and self.chance(0.6):
                counter["each"] = True
        for counter in counters.values():
            if "cap" in counter and counters[counter["cap"]].get("each"):
                counter["each"] = True
        return counters

    def make_flag(self):
        return super().make_flag() | ({"each": True} if self.heroes and self.chance(0.3) else {})

    def heroes_and_party(self):
        if not self.heroes:
            return {}
        heroes = {id: {"name": id.title()} | self.sometimes(0.3, "text", lambda: "A hero.") for id in self.heroes}
        for hero in heroes.values():
            for name in self.own_counters():
                if self.chance(0.4):
                    hero.setdefault("start", {})[name] = self.rng.choice(self.values_of(name))
        # Large parties are where heroes meet, and each further party multiplies the states.
        most = self.rng.choice([len(heroes), len(heroes), min(2, len(heroes))])
        party = self.sometimes(0.7, "min", lambda: self.rng.choice([most, most, 1]))
        if most < len(heroes) or self.chance(0.3):
            party["max"] = most
        return {"heroes": heroes} | ({"party": party} if party else {})

    # Planning: all ids, kinds, copies, decks and combinations are settled before any step is written.

    def plan_clue(self, number, kind, in_deck=False):
        """The id of a new clue, which is printed under `number` if its number is fixed."""
        if self.clue_ids == "numbers" or (self.clue_ids == "both" and self.chance(0.6)):
            id = number
        else:
            id = f"{CLUE_WORDS[number % len(CLUE_WORDS)]}{number}"
        if id == number or (self.clue_ids == "both" and self.chance(0.5)):
            self.numbers[id] = number
        self.kinds[id] = kind
        if (kind == "item" or in_deck) and self.chance(0.35):
            self.copies[id] = self.rng.choice([2, 2, 2, 3, 1])
        return id

    def plan_clues(self, chapter, loose, deck, deck_chance):
        """The ids of a file's clues. Those of its deck come last, so that the others may deal from it."""
        first = chapter * 10 if chapter else 3
        ids = [self.plan_clue(first + n, self.rng.choice(KINDS)) for n in range(loose)]
        self.decks[chapter] = {}
        if self.chance(deck_chance):
            numbers = range(first + loose, first + loose + self.rng.choice([1, 2, 2, 3]))
            self.decks[chapter][deck] = [self.plan_clue(n, self.rng.choice(DECK_KINDS), True) for n in numbers]
        return ids + self.decks[chapter].get(deck, [])

    def kit_ids(self):
        self.kit = [self.plan_clue(1 + n, "item") for n in range(self.rng.choice([0, 1, 1, 2, 2]))]
        return self.kit

    def make_plans(self):
        self.shared = self.plan_clues(None, self.rng.choice([0, 0, 1, 1, 2]), "road", 0.5)
        self.shared_drawable = self.shared
        numbers = range(1, self.chapter_count + 1)
        clues = {n: self.plan_clues(n, self.rng.choice([0, 0, 1, 1, 2]), f"den-{n}", 0.2) for n in numbers}
        plans, known = {}, self.kit + self.shared
        for number, ids in clues.items():
            self.plan_combinations(number, ids, known)
            known = known + ids
            cards = self.make_ids(number, self.rng.randint(2, 4 if self.chapter_count == 1 else 2), CARD_WORDS)
            plans[number] = cards, ids, [self.kinds[id] for id in ids]
        return plans

    def plan_combinations(self, chapter, clues, known):
        """Settle the chapter's combinations, and put any new clue that they make among its `clues`."""
        count = self.rng.choice([0, 0, 1, 1, 2])
        if self.clue_ids != "numbers" and any(self.combinations.values()):
            count = 0
        if self.clue_ids == "both":
            count = min(count, 1)
        planned = self.combinations[chapter] = []
        for _ in range(count):
            kept = [id for id in known + clues if self.kinds[id] != "story"]
            if len(kept) < 2:
                return
            # Two of the first few, which are held soonest.
            pair = self.rng.sample(kept if self.chance(0.5) else kept[:3], 2)
            if any(set(pair) == set(each["of"]) for each in planned):
                continue
            made = self.plan_made_clue(pair, chapter * 10 + 7 + len(planned), clues)
            if made is not None:
                keep = self.sometimes(0.5, "keep", partial(self.rng.sample, pair, self.rng.choice([1, 1, 2])))
                planned.append({"of": pair, "makes": made} | keep)

    def plan_made_clue(self, pair, serial, clues):
        """The id of the clue that the pair makes, or None if their sum belongs to one that they can't make."""
        if all(id in self.numbers for id in pair):
            total = sum(self.numbers[id] for id in pair)
            for id, number in self.numbers.items():
                if number == total:
                    return id if id in self.in_no_deck(self.shared + clues) else None
            id = total
            self.numbers[id] = total
        else:
            id = f"made-{serial}"
        self.kinds[id] = self.rng.choice(KINDS)
        if self.kinds[id] == "item" and self.chance(0.3):
            self.copies[id] = 2
        clues.insert(0, id)
        return id

    def kept_kinds(self, kit_ids):
        return {id: kind for id, kind in self.kinds.items() if kind != "story"}

    def make_tags(self, kinds, kit_ids):
        super().make_tags(kinds, kit_ids)
        # Limits count copies, and the starter kit begins with all of its own.
        had, carry = self.rules.pop("carry", {}), {}
        for tag in self.tags:
            holders = [id for id in kinds if tag in self.tagged[id] or tag == kinds[id] == "item"]
            tightest = max(1, sum(self.copies.get(id, 1) for id in holders if id in kit_ids))
            if tag in had or self.chance(0.2):
                carry[tag] = tightest + self.chance(0.3)
        if carry:
            self.rules["carry"] = carry

    def make_numbers(self, kit_ids):
        super().make_numbers(kit_ids)
        self.printed["clue"] = self.numbers

    # Writing.

    def powers(self, probability):
        # Each `use` doubles the states. A power doesn't, and its cost is a place that few plays come to.
        item = super().powers(probability * 0.5)
        with self.in_every_chapter(staying=True):
            return item | self.sometimes(0.3, "power", lambda: self.power() | {"cost": self.item_steps()})

    def make_kit(self, names):
        kit = super().make_kit(names)
        self.kept += [id for id in self.shared if self.kinds[id] != "story"]
        with self.in_every_chapter():
            for item in kit:
                item |= self.number_of("clue", item["id"]) | self.pieces_of(item["id"])
            self.shared_clues = [self.rng.one(partial(self.shared_clue, n)) for n in range(len(self.shared))]
        return kit

    def shared_clue(self, position):
        id = self.shared[position]
        # The chapters' clues may read any shared one, so this reads only later shared ones.
        with self.within(clues=self.shared, drawable=[], shared_drawable=[]):
            clue = super().clue(position, self.kinds[id])
        return clue | self.pieces_of(id)

    def clue(self, position, kind):
        clue = super().clue(position, kind)
        # No ring goes through an offer, so its steps may read any clue.
        with self.within(drawable=self.clues):
            return clue | self.pieces_of(clue["id"])

    def pieces_of(self, id):
        pieces = {"copies": self.copies[id]} if id in self.copies else {}
        if pieces and self.kinds[id] == "item":
            pieces |= self.sometimes(0.5, "booster", self.booster)
        for name, ids in self.decks_here().items():
            if id in ids:
                pieces["deck"] = name
                pieces |= self.sometimes(0.2, "aside", lambda: True) | self.sometimes(0.25, "again", lambda: True)
        if self.kinds[id] != "story":
            pieces |= self.sometimes(0.35, "offers", self.offers)
        return pieces

    def offers(self):
        offers = self.options(1, leaving=0.45, most=2)
        for offer in offers:
            if not offer.keys() & {"to", "back", "steps"}:
                offer["steps"] = self.steps(1)
        return offers

    def written_decks(self, chapter):
        decks = {name: {"name": name.title()} for name in self.decks[chapter]}
        for deck in decks.values():
            deck |= self.sometimes(0.5, "reshuffle", lambda: True)
        return {"decks": decks} if decks else {}

    def chapter(self, number):
        self.chapter_number = number
        chapter = super().chapter(number) | self.written_decks(number)
        return chapter | ({"combinations": self.combinations[number]} if self.combinations[number] else {})

    def card(self, position, in_last_chapter):
        card = super().card(position, in_last_chapter)
        if position == 0:
            # Left to chance, few plays would ever hold what offers or combines.
            parts = [id for each in self.combinations[self.chapter_number] for id in each["of"]]
            gifts = [{"gain": id} for id in self.in_no_deck(parts) if id not in self.kit and self.chance(0.85)]
            if self.decks_to_deal() and self.chance(0.5):
                gifts.append(self.deal(1))
            if gifts:
                card["steps"] = gifts + card.get("steps", [])
        if "death" not in card:
            card |= self.sometimes(0.15, "no_offers", lambda: True)
            card |= self.sometimes(0.15, "wrong", lambda: self.steps(1))
        return card

    def hide_options(self, content, plan):
        # A sum names one chapter's cards and clues, which game.yaml may do only if there is no other.
        if "chapters" not in content or self.chapter_count == 1:
            super().hide_options(content, plan)

    def add_what_changes_no_play(self, game, chapters):
        endings = []
        for part in list(mappings_in([game, chapters])):
            endings += [part[key] for key in ("ending", "end", "retire") if key in part]
            if part.get("hidden") is True:
                part |= self.sometimes(0.5, "answer", lambda: self.rng.choice(["Vesper", ["Vesper", "Évening star"]]))
            if "may" in part or ("if" in part and "then" in part) or ("to" in part and "steps" in part):
                part |= self.sometimes(0.08, "secret", lambda: True)
        for chapter in chapters:
            for card in chapter["cards"]:
                card |= self.sometimes(0.08, "hints", lambda: ["Look up."])
        if endings:
            game |= self.sometimes(0.3, "wins", lambda: [self.rng.choice(endings)])
