"""Generates games the size of boxed ones: branching paths, deaths, boosters, gates, and returns from the goal."""

import random
from pathlib import Path
from typing import Any

import yaml

from authoring.language.game import STANDARD_CHALLENGE_TYPES

_PROSE = "the a of and stone river lantern under slow bright gate you hear wind road old beyond falls keeps narrow"
_WORDS = _PROSE.split()
_KIT = [
    {"id": "staff", "name": "Staff", "booster": {"type": "fighting", "bonus": 1}},
    {"id": "tonic", "name": "Tonic", "use": [{"danger": -3}]},
]
Data = dict[str, Any]


class ProseWriter:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def words(self, count: int) -> str:
        return " ".join(self.random.choices(_WORDS, k=count)).capitalize()


class _Writer(ProseWriter):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.items: list[int] = []
        self.last_card = self.last_clue = 0

    def clue(self, clues: list[Data]) -> Data:
        self.last_clue += 1
        clue: Data = {"id": self.last_clue, "kind": "story", "name": self.words(2), "text": self.words(28) + "."}
        dice = self.random.random()
        if dice < 0.35:
            clue["booster"] = {"type": self.random.choice(STANDARD_CHALLENGE_TYPES), "bonus": self.random.randint(1, 3)}
        else:
            clue["steps"] = [{"psychic": self.random.randint(1, 2)} if dice < 0.9 else {"danger": 1}]
        if dice < 0.55:
            clue["kind"] = "item"
            self.items.append(self.last_clue)
        clues.append(clue)
        return {"draw": self.last_clue}

    def step(self, clues: list[Data], level: int) -> Data:
        dice = self.random.random()
        if dice < 0.2:
            return {"may": self.words(4), "then": [self.clue(clues)]}
        if dice < 0.3:
            return {"if": f"level >= {level}", "then": [self.clue(clues)]}
        relief = [{"danger": -self.random.randint(1, 2)}]
        if dice >= 0.6:
            relief = []
        step = {
            "challenge": self.random.choice(STANDARD_CHALLENGE_TYPES),
            "text": self.words(4),
            "win": [*relief, self.clue(clues)],
        }
        step["lose"] = [{"danger": self.random.randint(1, 4)}]
        return step | self.random.choice([{}, {"optional": True}, {"optional": True, "retry": "may"}])

    def card(self, id: int) -> Data:
        return {"id": id, "title": self.words(3), "text": self.words(90) + "."}

    def chapter(self, number: int, size: int, is_last: bool) -> Data:
        ids = list(range(self.last_card + 1, self.last_card + size + 1))
        self.last_card = ids[-1]
        deaths = {id for id in ids[4:-4:3] if self.random.random() < 0.45}
        alive = [id for id in ids if id not in deaths]
        level = min(number + 1, 5)
        cards: list[Data] = []
        clues: list[Data] = []
        for index, id in enumerate(alive[:-1]):
            card = self.card(id)
            ways: list[Data] = [{"to": alive[index + 1]}, {"to": self.random.choice(alive[index + 1 : index + 7])}]
            if self.items and self.random.random() < 0.25:
                ways.append({"to": ways[1]["to"], "if": f"has {self.random.choice(self.items)}"})
            if index > 8 and self.random.random() < 0.12:
                ways.append({"to": self.random.choice(alive[index - 4 : index])})
            if id + 1 in deaths:
                ways.append({"to": id + 1})
                cards.append(self.card(id + 1) | {"death": {"psychic": -1, "to": id}})
            if self.random.random() < 0.85:
                card["steps"] = [self.step(clues, level)]
            cards.append(card | {"choices": [{"text": self.words(7), **way} for way in ways]})
        targets = self.random.sample(alive[: len(alive) // 2], 3)
        returns = [{"text": self.words(4), "to": to, "steps": [{"danger": 2}]} for to in targets]
        cards.append(self.card(ids[-1]) | ({"ending": "Home"} if is_last else {"goal": True}) | {"returns": returns})
        return {"chapter": self.words(2), "goal": self.words(6), "start": ids[0], "cards": cards, "clues": clues}


def write_campaign(folder: Path, chapters: int = 5, cards: int = 32, trap: bool = False, seed: int = 1) -> Path:
    """With `trap`, the only way to the ending needs a booster that is given on the first card."""
    writer = _Writer(seed)
    data = [writer.chapter(number, cards, number == chapters) for number in range(1, chapters + 1)]
    if trap:
        key = {"id": "key", "kind": "item", "name": "Key", "text": "Long.", "booster": {"type": "strength", "bonus": 1}}
        data[0]["clues"].append(key)
        data[0]["cards"][0].setdefault("steps", []).append({"draw": "key"})
        for card in data[-1]["cards"]:
            for choice in card.get("choices", []):
                if choice["to"] == writer.last_card:
                    choice["if"] = "has key"
        data[-1]["cards"][-2]["choices"].append({"text": "Wait", "to": data[-1]["cards"][-2]["id"]})
    files = {f"chapter-{number}.yaml": chapter for number, chapter in enumerate(data, 1)}
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in {
        "game.yaml": {"title": "Campaign", "starter_kit": _KIT, "chapters": list(files)},
        **files,
    }.items():
        (folder / name).write_text(yaml.safe_dump(content, sort_keys=False), encoding="utf-8")
    return folder


def write_selector(path: Path, scenarios: int, side: int, seed: int = 1) -> Path:
    """Half of the scenarios have requirements, of every kind."""
    dice = random.Random(seed)
    omens, rooms = ([f"{noun} {number}" for number in range(side)] for noun in ("Omen", "Room"))
    entries: list[Data] = [{"id": id, "title": f"Scenario {id}"} for id in range(1, scenarios + 1)]
    for entry in entries[::2]:
        for key in dice.choice([["omens"], ["rooms"], ["not_rooms"], ["omens", "rooms"], ["omens", "not_rooms"]]):
            entry[key] = dice.sample(omens if key == "omens" else rooms, dice.randint(1, 4))
    path.write_text(
        yaml.safe_dump({"selector": "Bench", "omens": omens, "rooms": rooms, "scenarios": entries}), encoding="utf-8"
    )
    return path
