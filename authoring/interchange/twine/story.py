"""Makes a game of a Twine story."""

import re
from collections import Counter
from functools import partial
from pathlib import Path

from authoring.base.errors import StorydeckError
from authoring.base.ids import canonical, is_id
from authoring.base.words import brief, did_you_mean, listed
from authoring.interchange.common.draft import Data, Draft, Ids, refuse_too_many_cards
from authoring.interchange.common.yaml_out import COMMENTS
from authoring.interchange.options import STORY_FORMATS, ImportOptions
from authoring.interchange.twine.archive import Passage, Story, read_stories
from authoring.interchange.twine.cards import GOES_BACK, CardMaker, nested
from authoring.interchange.twine.chapbook import parse_chapbook
from authoring.interchange.twine.harlowe import parse_harlowe
from authoring.interchange.twine.parts import Goto, Include, Link, Part, TooDeep, Unknown, walk
from authoring.interchange.twine.rewrite import with_includes
from authoring.interchange.twine.snowman import parse_snowman
from authoring.interchange.twine.sugarcube import parse_sugarcube
from authoring.interchange.twine.variables import Variables
from authoring.language.reading.files import read_source

_PARSERS = dict(zip(STORY_FORMATS, (parse_harlowe, parse_sugarcube, parse_chapbook, parse_snowman), strict=True))
_SIGNS = {
    "harlowe": r"\([a-z-]+:",
    "sugarcube": r"<</?[a-z]+|\[img\[",
    "chapbook": r"(?m)^--$|^\[(?:if|continue|align)\b|\{(?:link to|embed)",
    "snowman": r"<%",
}
_SPECIAL_NAME = re.compile(
    r"Story(Author|Banner|Caption|Data|DisplayTitle|Includes|Init|Interface|Menu|Settings|Share|Subtitle|Title)|Passage(Done|Footer|Header|Ready)"
)
_SPECIAL_TAGS = {
    "script",
    "stylesheet",
    "widget",
    "init",
    "startup",
    "header",
    "footer",
    "debug-header",
    "debug-footer",
    "debug-startup",
    "Twine.private",
    "Twine.image",
    "Twine.audio",
    "Twine.video",
}
_PAIRS = [("(", ")"), ("[", "]"), ("{", "}"), ("<", ">"), ("<%", "%>"), ("<!--", "-->"), ("/*", "*/"), ("/%", "%/")]
_MOST_UNCLOSED = 100
# A published page may carry its pictures inside it.
_LARGEST_FILE, _LONGEST_COMMENT = 100_000_000, 4000


def read_twine(path: Path, options: ImportOptions) -> Draft:
    source = read_source(path, path.name, most=_LARGEST_FILE)
    stories = read_stories(source)
    titles = [story.title for story in stories]
    chosen = [story for story in stories if options.story is None or story.title.casefold() == options.story.casefold()]
    if not chosen or (len(chosen) > 1 and options.story is None):
        hint = did_you_mean(options.story or "", titles, "Choose one with --story.")
        raise StorydeckError(
            f"{path.name} has the stories {listed([f'“{brief(title)}”' for title in titles], most=30)}. {hint}"
        )
    refuse_too_many_cards(sum(not _is_special(passage) for passage in chosen[0].passages), source)
    return _Importer(chosen[0], options).draft


def _is_special(passage: Passage) -> bool:
    return bool(_SPECIAL_NAME.fullmatch(passage.name) or _SPECIAL_TAGS.intersection(passage.tags))


def _is_tangled(text: str) -> bool:
    """Each opening that is never closed sends a parser to the end of the text, which many would make far too slow."""
    return "`" * _MOST_UNCLOSED in text or any(
        text.count(opening) - text.count(closing) > _MOST_UNCLOSED for opening, closing in _PAIRS
    )


def _is_init(passage: Passage) -> bool:
    return passage.name == "StoryInit" or bool({"init", "startup"}.intersection(passage.tags))


class _Importer:
    def __init__(self, story: Story, options: ImportOptions) -> None:
        self.draft, self.ids = Draft.of_one_chapter(" ".join(story.title.split())), Ids()
        self.draft.remarks += story.warnings
        self.format = self.story_format(story, options)
        passages = self.named_apart([passage for passage in story.passages if not _is_special(passage)])
        if not passages:
            raise StorydeckError(f"“{brief(story.title)}” has only special passages.")
        special = [passage for passage in story.passages if _is_special(passage) and passage.text.strip()]
        self.names = {passage.name for passage in passages}
        start = self.start(story, passages)
        # Names that are ids already keep them; the rest are settled in an order that Twee and HTML share.
        for name in sorted(self.names, key=lambda name: (not is_id(name), canonical(name) != name, name)):
            self.ids(name)
        self.parsed = {passage.name: self.parse(passage) for passage in (*filter(_is_init, special), *passages)}
        everything = [part for parts in self.parsed.values() for part in walk(parts)]
        other_code = [passage.text for passage in special if not _is_init(passage)]
        self.variables = Variables(everything, other_code, dict(self.ids.given))
        cards = {passage.name: self.card(passage) for passage in self.in_story_order(passages, start)}
        self.draft.chapter["cards"] += cards.values()
        starts = self.starting_values(special, cards[start])
        self.link_back(cards)
        self.end(cards, everything, start)
        self.declare(starts)

    def story_format(self, story: Story, options: ImportOptions) -> str:
        stated = (options.story_format or story.format or "").lower()
        if known := next((name for name in STORY_FORMATS if name in stated), None):
            return known
        text = "\n".join(passage.text for passage in story.passages if "script" not in passage.tags)
        guess = max(_SIGNS, key=lambda name: len(re.findall(_SIGNS[name], text)))
        why = (
            f"The format “{brief(story.format)}” isn't one that Storydeck knows"
            if story.format
            else "The story doesn't name its format"
        )
        self.draft.remarks.append(f"{why}, so it was read as {guess}. --story-format chooses another.")
        return guess

    def named_apart(self, passages: list[Passage]) -> list[Passage]:
        counts: Counter[str] = Counter()
        taken, apart = {passage.name for passage in passages}, []
        for passage in passages:
            counts[passage.name] += 1
            name = passage.name
            while counts[passage.name] > 1 and name in taken:
                name += " (again)"
            if name != passage.name:
                self.draft.remarks.append(
                    f"There is more than one passage “{brief(passage.name)}”. Links lead to the first."
                )
            taken.add(name)
            apart.append(passage._replace(name=name))
        return apart

    def start(self, story: Story, passages: list[Passage]) -> str:
        wanted = (story.start or "Start").strip()
        if wanted not in self.names:
            self.draft.remarks.append(
                f"There is no passage “{brief(wanted)}”, so play starts at the first, “{brief(passages[0].name)}”."
            )
        return wanted if wanted in self.names else passages[0].name

    def in_story_order(self, passages: list[Passage], start: str) -> list[Passage]:
        """Outward from the start, so that the order doesn't depend on the kind of file."""
        ranks = {start: 0}
        queue = [start]
        for name in queue:
            for part in walk(self.parsed[name]):
                if isinstance(part, Link | Goto | Include) and part.target in self.names and part.target not in ranks:
                    ranks[part.target] = len(ranks)
                    queue.append(part.target)
        return sorted(passages, key=lambda passage: (ranks.get(passage.name, len(ranks)), passage.name))

    def parse(self, passage: Passage) -> list[Part]:
        text = passage.text.replace("\n", " ") if "nobr" in passage.tags else passage.text
        if _is_tangled(text):
            return [Unknown(passage.text)]
        try:
            return _PARSERS[self.format](text, self.names)
        except TooDeep:
            return [Unknown(passage.text)]

    def leave_out(self, name: str, beside: Data, what: str) -> None:
        cut = what if len(what) < _LONGEST_COMMENT else f"{what[:_LONGEST_COMMENT]}… (the rest is in the Twine file)"
        self.draft.leave_out(name, f"Not carried over: {cut}", beside)

    def made(self, passage: Passage, beside: Data) -> Data:
        maker = CardMaker(
            passage.name, self.format, self.variables, self.ids, partial(self.leave_out, passage.name, beside)
        )
        try:
            return maker.make(with_includes(passage.name, self.parsed))
        except TooDeep:
            self.leave_out(passage.name, beside, f"All of this, which is nested too deep:\n{passage.text}")
            return {"text": ""}

    def card(self, passage: Passage) -> Data:
        card: Data = {"id": self.ids.value(passage.name), "title": passage.name}
        if passage.tags:
            self.leave_out(passage.name, card, f"The tags {' '.join(passage.tags)}")
        card |= self.made(passage, card)
        return card

    def starting_values(self, special: list[Passage], start: Data) -> dict[str, int]:
        """Plain values from the passages that run first. Any other logic there is done once, on the start card."""
        values: dict[str, int] = {}
        logic: list[Data] = []
        for passage in special:
            if not _is_init(passage):
                self.leave_out(
                    passage.name,
                    self.draft.game,
                    "The stylesheet"
                    if "stylesheet" in passage.tags
                    else f"The special passage {passage.name}:\n{passage.text}",
                )
                continue
            for step in self.made(passage, self.draft.game).get("steps", []):
                if "set" in step and not logic:
                    values |= step["set"]
                elif "say" not in step:
                    logic.append(step)
        if logic:
            once = self.variables.helper("begun")
            start["steps"] = [{"if": f"{once} == 0", "then": [{"set": {once: 1}}, *logic]}, *start.get("steps", [])]
        return values

    def link_back(self, cards: dict[str, Data]) -> None:
        """A link to the last passage becomes one choice for each that leads here, and a counter says which it was."""
        ways = [
            (card, step)
            for card in cards.values()
            for step in nested([*card.get("steps", []), *card.get("choices", [])])
        ]
        for name, card in cards.items():
            for back in [choice for choice in card.get("choices", []) if choice["to"] == GOES_BACK]:
                incoming = [(other, way) for other, way in ways if card["id"] == way.get("to") and other is not card]
                sources = list(dict.fromkeys(other["id"] for other, _ in incoming))
                targets = listed(list(map(str, sources)), "or") or "none"
                in_twine = f"“{brief(back['text'])}” goes to the last passage"
                self.leave_out(name, card, f"{in_twine}. Here it leads to {targets}, and undoes nothing")
                choices = [back | {"to": source} for source in sources]
                if len(sources) > 1:
                    counter = self.variables.helper("came from", len(sources) - 1)
                    for other, way in incoming:
                        way.setdefault("steps", []).append({"set": {counter: sources.index(other["id"])}})
                    for index, choice in enumerate(choices):
                        came_from = f"{counter} == {index}"
                        choice["if"] = f"({back['if']}) and {came_from}" if "if" in back else came_from
                at = card["choices"].index(back)
                card["choices"][at : at + 1] = choices

    def end(self, cards: dict[str, Data], everything: list[Part], start: str) -> None:
        linked = {start, *(part.target for part in everything if isinstance(part, Link | Goto))}
        included = {part.target for part in everything if isinstance(part, Include)} - linked
        for name, card in cards.items():
            if not card.get("choices") and not any("goto" in step for step in nested(card.get("steps", []))):
                card.pop("choices", None)
                self.draft.make_ending(card, name or str(card["id"]))
            if name in included:
                card.setdefault(COMMENTS, []).append(
                    "Only shown inside other passages, which now hold its text. It can be deleted."
                )
                card["ignore"] = ["unreachable-ending" if "ending" in card else "unreachable-card"]

    def declare(self, starts: dict[str, int]) -> None:
        variables, counters = self.variables, {}
        for name in filter(variables.carries, list(variables.sets)):
            counters[variables.ids(name)], remark = variables.counter(name, starts.get(variables.ids(name), 0))
            if remark:
                self.draft.leave_out("Variables", remark, self.draft.game)
        if counters or variables.extra:
            self.draft.game["counters"] = counters | variables.extra
