"""Tells where a story ends. Twine has no mark for that, so the author is asked to check."""

import re
from enum import Enum, auto

from authoring.interchange.twine.archive import REPEATED
from authoring.interchange.twine.formats.markup import bare, without_choices
from authoring.interchange.twine.meaning.following import Following
from authoring.interchange.twine.meaning.plan import BACK, End, Leave, Option, Place, Plan, Say, always_leaves, nested
from authoring.interchange.twine.meaning.wording import in_words

_THE_END = re.compile(
    r"(?i:\bthe end\b(?! of| is|-)|\bgame ?over\b|\b(?:good|bad|true|best|neutral|secret|happy) end|\bending\b ?[#:\d]"
    r"|thanks? (?:you )?for playing|\byou(?: have|'ve| are|'re)? (?:win|won|lose|died?|dead)\b[.!]|\bконец\b)"
    r"|\b(?:END|ENDING|ENDE|FIN|FIM|FINE|EINDE|KONIEC)\b|结局|結局|游戏结束|遊戲結束|おわり|ゲームオーバー|엔딩"
)
_ENDING_NAME = re.compile(
    r"\b(?:end(?:ing|e)?s?|fin|fim|final|finale|epilog\w*|game ?over|death|credits|victory|win)\b|结局|結局"
)
_AGAIN = re.compile(
    r"(?i)\b(?:re-?start|re-?play|again|start over|new game|beginning|main menu|title|noch ?mal|neu ?start|von vorne?"
    r"|recommence|rejouer|de nuevo|reinici|recome[cç]|novamente|ricomincia|opnieuw|заново|сначала|снова)"
    r"|重新|再玩|もう一度|다시"
)


class Close(Enum):
    GOES_ON = auto()
    ENDING = auto()
    STOP = auto()
    """Nothing leads to it, and it leads nowhere: a draft or a note, more likely than an ending."""
    WHEN_SHUT = auto()
    """An ending, on the plays on which none of its links is open."""
    SIDE_PAGE = auto()
    """It has no way out, and only a menu or a footer leads to it."""


def _targets(option: Option) -> list[Place]:
    return [step.to for step in nested(option.steps) if isinstance(step, Leave)]


def restarts(option: Option) -> bool:
    return option.guard is True and bool(option.steps) and option.steps[-1] == End() and not _targets(option)


class Endings:
    def __init__(self, story: Following, plans: dict[Place, Plan]) -> None:
        self.story, self.book, self.plans = story, story.book, plans
        self.led_to = {
            step.to for plan in plans.values() for step in nested(plan.everything) if isinstance(step, Leave)
        }
        self.linked = {name for parts in self.book.parts.values() for name in self.book.targets(parts)}
        self.aside = set(self.book.only_linked_from([*self.book.sidebar, *self.book.frames]))
        self.beginning = self.opening()
        self.closes = {place: self.close(plan) for place, plan in plans.items()}
        # A story in which all ways go round again ends where they do.
        for is_enough in (all, any):
            if not any(self.can_end(place) for place in story.reached if place in plans):
                for place, plan in plans.items():
                    if self.is_late(place) and plan.choices and is_enough(map(self.goes_round, plan.choices)):
                        self.closes[place] = Close.ENDING

    def can_end(self, place: Place) -> bool:
        return self.closes[place] in (Close.ENDING, Close.WHEN_SHUT) or End() in nested(self.plans[place].everything)

    def opening(self) -> set[Place]:
        """The start, and what follows it before there is any choice."""
        places = [Place(self.book.start)]
        while places[-1] in self.plans:
            onward = {each.to for each in nested(self.plans[places[-1]].everything) if isinstance(each, Leave)}
            if len(onward) != 1 or onward <= set(places):
                break
            places += onward
        return set(places[:3])

    def is_late(self, place: Place) -> bool:
        return place.screen >= 0 and place.passage not in self.aside and place != Place(self.book.start)

    def goes_round(self, option: Option) -> bool:
        return bool(_targets(option)) and self.beginning.issuperset(_targets(option))

    def says_so(self, plan: Plan) -> bool:
        text = " ".join(bare(without_choices(step.text)) for step in nested(plan.steps) if isinstance(step, Say))
        return bool(_THE_END.search(text))

    def is_named_so(self, place: Place) -> bool:
        names = (place.passage, *self.story.words.tags.get(place.passage, ()))
        return any(_ENDING_NAME.search(re.sub(r"\d+", " ", in_words(name).lower().replace("-", " "))) for name in names)

    def close(self, plan: Plan) -> Close:
        place = plan.place
        if always_leaves(plan.steps):
            return Close.GOES_ON
        is_end = self.says_so(plan) or self.is_named_so(place)
        if all(map(restarts, plan.choices)):
            if place.passage in self.aside:
                return Close.SIDE_PAGE
            is_wanted = place in self.led_to or place.passage in (*self.linked, *self.book.script_targets)
            if plan.has_shut_links and not is_end:
                return Close.GOES_ON if place in self.story.reached else Close.STOP
            return Close.ENDING if is_wanted or (is_end and not place.passage.endswith(REPEATED)) else Close.STOP
        if self.is_late(place) and place in self.story.reached and self.only_offers_another_go(plan, is_end):
            return Close.ENDING
        return Close.WHEN_SHUT if is_end and all(each.guard is not True for each in plan.choices) else Close.GOES_ON

    def only_offers_another_go(self, plan: Plan, is_end: bool) -> bool:
        def is_again(option: Option) -> bool:
            says_again = isinstance(option.label, str) and _AGAIN.search(option.label)
            return restarts(option) or (self.goes_round(option) and bool(is_end or says_again))

        def goes_back(option: Option) -> bool:
            ranks = self.story.ranks
            return all(
                each == BACK or ranks.get(each.passage, 0) < ranks[plan.place.passage] for each in _targets(option)
            )

        always = [option for option in plan.choices if option.guard is True]
        if any(map(is_again, always)):
            return is_end or all(map(is_again, plan.choices))
        return bool(always) and self.says_so(plan) and all(map(goes_back, plan.choices))
