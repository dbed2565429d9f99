"""Generates a boxed game with pieces: heroes, two decks that change in play, places that offer, and combinations."""

from pathlib import Path
from typing import Any

import yaml

from bench.games import Data, ProseWriter

_CARDS_PER_CHAPTER = 32
_PLACES_PER_CHAPTER = (3, 3, 2, 2, 2)
_COMBINATIONS_PER_CHAPTER = 3
_DECK_SIZE = 30
_TOKEN = "ferry-token"

# The last five of each deck begin aside, and each chapter shuffles one in. Each chapter also sets one of the five
# before them aside.
_EVENTS = [f"event-{n}" for n in range(_DECK_SIZE)]
_FINDS = [_TOKEN, *(f"find-{n}" for n in range(1, _DECK_SIZE))]
_LATE, _PASSING = slice(-5, None), slice(-10, -5)

_DECLARED: Data = {
    "title": "Expedition",
    "wins": ["Home"],
    "party": {"min": 1, "max": 4},
    "heroes": {
        "ada": {"name": "Ada", "start": {"wits": 3}},
        "bo": {"name": "Bo", "start": {"health": 5}},
        "cy": {"name": "Cy", "start": {"wits": 2, "health": 3}},
        "dee": {"name": "Dee"},
    },
    "rules": {"carry": {"pack": 4}},
    "counters": {
        "health": {"max": 5, "start": 4, "each": True, "at_min": [{"retire": "Lost in the hills"}]},
        "wits": {"max": 4, "start": 1, "each": True},
        "food": {"max": 8, "start": 4},
    },
    "decks": {"events": {"name": "Events", "reshuffle": True}, "finds": {"name": "Finds"}},
}


def _add(counter: str, amount: int) -> Data:
    return {"add": {counter: amount}}


def _someone(*steps: Data) -> Data:
    return {"who": "Who does it?", "then": list(steps)}


def _test_of_wits(level: int, prize: Data) -> Data:
    return {"roll": "1d6 + wits", "at_least": level, "win": [prize], "lose": [_add("health", -1)]}


class _Writer(ProseWriter):
    def clue(self, id: str, kind: str, **rest: Any) -> Data:
        return {"id": id, "kind": kind, "name": self.words(2), "text": self.words(24) + "."} | rest

    def way(self, to: int, **rest: Any) -> Data:
        return {"text": self.words(6), "to": to} | rest

    def mishap(self) -> Data:
        hunger = {"if": "food >= party", "then": [_add("food", -1)], "else": [{"everyone": [_add("health", -1)]}]}
        return self.random.choice(
            [
                _someone(_test_of_wits(self.random.randint(4, 6), _add("food", 1))),
                _someone(_test_of_wits(self.random.randint(5, 7), _add("wits", 1))),
                {"everyone": [{"roll": "1d6 + wits", "at_least": 4, "lose": [_add("health", -1)]}]},
                {"if": f"with {self.random.choice(list(_DECLARED['heroes']))}", "then": [_add("food", 1)]},
                hunger,
                _add("food", self.random.choice([-1, 2])),
                _someone(_add("health", 1)),
            ]
        )

    def events(self) -> list[Data]:
        events = [self.clue(id, "story", steps=[self.mishap()]) for id in _EVENTS]
        for event in events[:3]:
            event["again"] = True
        for event in events[3:7]:
            event["copies"] = 2
        for event in events[7:10]:
            event["steps"].append({"set_aside": event["id"]})
        events[10]["steps"].append({"shuffle_in": _EVENTS[7]})
        events[11]["steps"] = [{"deal": "finds"}]
        return events

    def finds(self) -> list[Data]:
        """The token is in no pack and has no use, so once it is found it stays."""
        finds = [self.clue(_TOKEN, "item")]
        for id in _FINDS[1:5]:
            use = _someone(_add("health", 2)) if len(finds) % 2 else _add("food", 2)
            finds.append(self.clue(id, "item", tags=["pack"], copies=2, use=[use]))
        for id, skill in zip(_FINDS[5:9], ("climbing", "fighting", "perception", "strength"), strict=True):
            finds.append(self.clue(id, "item", tags=["pack"], booster={"type": skill, "bonus": 2}))
        finds += [self.clue(id, "item") for id in _FINDS[9:12]]
        finds += [self.clue(id, "story", steps=[self.mishap()]) for id in _FINDS[12:]]
        finds[12]["again"] = True
        return finds

    def decks(self) -> list[Data]:
        clues = []
        for name, deck in (("events", self.events()), ("finds", self.finds())):
            for clue in deck[_LATE]:
                clue["aside"] = True
            clues += [clue | {"deck": name} for clue in deck]
        return clues

    def road_card(self, id: int, last: int) -> Data:
        """A card that always lets players go on to the next, whatever else it opens."""
        ways = [self.way(id + 1)]
        if id + 2 <= last:
            ways.append(self.way(self.random.randint(id + 2, min(id + 4, last))))
            if self.random.random() < 0.25:
                ways[-1]["if"] = self.random.choice(
                    ["wits >= 2", "food >= 3", f"has {self.random.choice(_FINDS[9:12])}"]
                )
        steps: list[Data] = []
        if id % 4 == 0:
            steps.append({"deal": self.random.choice(["events", "events", "finds"])})
        elif self.random.random() < 0.3:
            steps.append(self.mishap())
        elif self.random.random() < 0.3:
            skill = self.random.choice(["climbing", "fighting", "perception", "strength"])
            steps.append({"challenge": skill, "text": self.words(4), "win": [_add("food", 1)], "lose": [{"danger": 1}]})
        return {"id": id, "title": self.words(3), "text": self.words(80) + ".", "steps": steps, "choices": ways}

    def add_place(self, chapter: Data, road: list[Data], id: int) -> None:
        """A place that is found on the road and stays on the table, with a card to visit and come back from."""
        rest = {"text": "Rest here", "if": "food >= 1", "steps": [_add("food", -1), _someone(_add("health", 1))]}
        chapter["clues"].append(self.clue(f"place-{id}", "premonition", offers=[self.way(id), rest]))
        self.random.choice(road[:12])["steps"].append({"draw": f"place-{id}"})
        visit = self.random.choice([{"may": "Search it", "then": [{"deal": "finds"}]}, self.mishap()])
        card = {"id": id, "title": self.words(3), "text": self.words(60) + ".", "no_offers": True, "steps": [visit]}
        chapter["cards"].append(card | {"choices": [{"text": "Go back", "back": True}]})

    def add_combination(self, chapter: Data, road: list[Data], name: str) -> None:
        """Two parts that are found on the road, and make a tool that opens a short cut further on."""
        parts, tool = [f"head-{name}", f"haft-{name}"], f"tool-{name}"
        chapter["clues"] += [self.clue(id, "item") for id in (*parts, tool)]
        for part, card in zip(parts, self.random.sample(road[:16], 2), strict=True):
            card["steps"].append({"may": "Take it", "then": [{"draw": part}]})
        keep = {"keep": parts[:1]} if self.random.random() < 0.3 else {}
        chapter["combinations"].append({"of": parts, "makes": tool} | keep)
        door = self.random.choice(road[16:-4])
        door["choices"].append(self.way(door["id"] + 3, **{"if": f"has {tool}"}))

    def chapter(self, number: int, places: int) -> Data:
        """The road comes first among its cards, then the goal, then the places' cards."""
        first = (number - 1) * _CARDS_PER_CHAPTER + 1
        goal = first + _CARDS_PER_CHAPTER - places - 1
        road = [self.road_card(id, goal - 1) for id in range(first, goal)]
        cards = [*road, {"id": goal, "text": self.words(80) + ".", "goal": True}]
        chapter: Data = {"chapter": self.words(2), "cards": cards, "clues": [], "combinations": []}
        for id in range(goal + 1, goal + 1 + places):
            self.add_place(chapter, road, id)
        for serial in range(_COMBINATIONS_PER_CHAPTER):
            self.add_combination(chapter, road, f"{number}-{serial}")
        for deck in (_EVENTS, _FINDS):
            self.random.choice(road[:8])["steps"].append({"shuffle_in": deck[_LATE][number - 1]})
            self.random.choice(road[8:-1])["steps"].append({"set_aside": deck[_PASSING][number - 1]})
        for card in self.random.sample(road[6:-1], 2):
            card["choices"].append(self.way(card["id"] - self.random.randint(2, 5)))
        for card in road:
            if not card["steps"]:
                del card["steps"]
        return chapter

    def add_ferry(self, chapter: Data) -> None:
        """End the game across a river, where players search the Finds until they have the token."""
        position, goal = next((n, card) for n, card in enumerate(chapter["cards"]) if card.get("goal"))
        del goal["goal"]
        goal["ending"] = "Home"
        quay = chapter["cards"][position - 1]
        quay |= {"no_offers": True, "steps": [{"deal": "finds"}]}
        quay["choices"] = [self.way(goal["id"], **{"if": f"has {_TOKEN}"}), self.way(quay["id"])]


def write_expedition(folder: Path, trap: bool = False, seed: int = 1) -> Path:
    """With `trap`, a choice in the second chapter sets aside the token that the ferry in the fifth asks for."""
    writer = _Writer(seed)
    shared = writer.decks()
    chapters = [writer.chapter(number, places) for number, places in enumerate(_PLACES_PER_CHAPTER, 1)]
    writer.add_ferry(chapters[-1])
    if trap:
        card = chapters[1]["cards"][10]
        card["choices"].append(writer.way(card["id"] + 1, steps=[{"set_aside": _TOKEN}]))
    files = {f"chapter-{number}.yaml": chapter for number, chapter in enumerate(chapters, 1)}
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in {"game.yaml": _DECLARED | {"chapters": list(files), "clues": shared}, **files}.items():
        (folder / name).write_text(yaml.safe_dump(content, sort_keys=False), encoding="utf-8")
    return folder
