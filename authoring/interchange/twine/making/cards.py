"""Makes a chapter's cards, and all that they need, of a story that has been followed."""

from collections import Counter
from dataclasses import replace
from itertools import groupby

from authoring.base.ids import canonical, is_id
from authoring.base.words import brief, listed
from authoring.interchange.common.draft import Data, Draft, Ids
from authoring.interchange.common.yaml_out import COMMENTS
from authoring.interchange.twine.formats.markup import COUNTER, bare
from authoring.interchange.twine.formats.parts import Stock
from authoring.interchange.twine.making.endings import Close, Endings, restarts
from authoring.interchange.twine.making.large_dice import with_small_dice
from authoring.interchange.twine.making.ledger import Ledger
from authoring.interchange.twine.making.pruning import ROLLED, drop_unread_scratch, tidied
from authoring.interchange.twine.making.remembering import Labels, settle_paths
from authoring.interchange.twine.making.sentences import has_words, in_whole_sentences
from authoring.interchange.twine.making.spreading import Spreading, front_at, further_numbers
from authoring.interchange.twine.making.steps import StepWriter
from authoring.interchange.twine.making.stock_words import stock_words
from authoring.interchange.twine.making.usage import survey
from authoring.interchange.twine.making.variables import clear_temporaries, count_visits, starting_values
from authoring.interchange.twine.making.ways import mark_ways
from authoring.interchange.twine.meaning.following import Following
from authoring.interchange.twine.meaning.guards import negated, some
from authoring.interchange.twine.meaning.plan import (
    BACK,
    SETUP,
    Block,
    End,
    Gap,
    Leave,
    Option,
    Place,
    Plan,
    Roll,
    Say,
    Step,
    Steps,
    When,
    Write,
    always_leaves,
    nested,
    rewritten,
    written_in,
)
from authoring.interchange.twine.meaning.state import LEFT, VISITS
from authoring.language.gaps import Affects
from authoring.language.text import escape

_LONGEST_CODE, _MANY_CARDS = 4000, 8


def shortened(code: str) -> str:
    return code if len(code) < _LONGEST_CODE else f"{code[:_LONGEST_CODE]}… (the rest is in the Twine file)"


class CardMaker:
    def __init__(self, story: Following, draft: Draft) -> None:
        self.story, self.book, self.draft, self.plans = story, story.book, draft, story.plans
        self.stock = stock_words(draft.game.get("language", "en"))
        self.start, self.ids = Place(self.book.start), Ids()
        # Names that are ids already keep them; the rest are settled in an order that Twee and HTML share.
        for name in sorted(self.book.pages, key=lambda name: (not is_id(name), canonical(name) != name, name)):
            self.ids(name)
        self.shown_names = {
            bare(each.label) for plan in self.plans.values() for each in plan.choices if isinstance(each.label, str)
        }
        labels = self.settle()
        self.endings = Endings(story, self.plans)
        self.spread()
        mark_ways(story)
        count_visits(self.plans)
        pages = groupby(self.plans, lambda place: place.passage)
        self.screens = {place: number for _, places in pages for number, place in enumerate(places, 1)}
        self.ledger = Ledger(story.words, starting_values(self.plans, self.start), labels, self.ids)
        usages = survey(self.plans.values())
        for name, usage in usages.items():
            if not name.startswith((ROLLED, LEFT)) and (
                usage.writes or not name.startswith(VISITS) or usage.is_exact or not self.has_card(name)
            ):
                self.ledger.keep(name, usage)
        self.gap_counts = Counter(gap for plan in self.plans.values() for gap in plan.gaps)
        self.marked: set[Gap] = set()
        self.writer = StepWriter(self.ledger, self.card_id, self.stock)

    def has_card(self, visits: str) -> bool:
        return Place(visits.removeprefix(VISITS)) in self.plans

    def settle(self) -> dict[str, str]:
        """Returns the words for each flag that says whether a link is open."""
        links: Labels = {}
        words: dict[str, str] = {}
        uses = Counter(
            step.name for plan in self.plans.values() for step in nested(plan.everything) if isinstance(step, Block)
        )
        for passage, group in groupby(self.plans.values(), lambda plan: plan.place.passage):
            plans, known = list(group), len(links)
            links |= {name: offer.label for offer, name in (self.story.pages[passage].flags or {}).items()}
            settle_paths(plans, links)
            seen: Counter[str] = Counter()
            for name, label in list(links.items())[known:]:
                text = brief(self.stock(label.value) if isinstance(label, Stock) else bare(label), 40)
                seen[text] += 1
                words[name] = self.stock("open").format(text) + (f" ({seen[text]})" if seen[text] > 1 else "")
            for plan in plans:
                plan.change(
                    lambda steps: tidied(in_whole_sentences(rewritten(steps, lambda step: _unblocked(step, uses))))
                )
                plan.choices, plan.frame = (
                    list(map(_without_unseen_text, each)) for each in (plan.choices, plan.frame)
                )
            clear_temporaries(plans, 0 if self.story.words.is_strict else next(iter(self.story.fresh.kinds)))
        drop_unread_scratch(self.plans)
        return words

    def spread(self) -> None:
        plans, closes, numbers = [], self.endings.closes, further_numbers()
        for plan in self.plans.values():
            close = closes[plan.place]
            goes_back = Leave(BACK) in nested(plan.everything) or close is Close.SIDE_PAGE
            cards = with_small_dice(plan, numbers, can_split=not goes_back)
            closes |= {each.place: Close.GOES_ON if always_leaves(each.steps) else close for each in cards}
            plans += cards
        self.plans.clear()
        for plan in plans:
            close = closes[plan.place]
            if plan.place == SETUP or close is Close.SIDE_PAGE:
                self.plans[plan.place] = plan
                continue
            spreading = Spreading(plan, numbers, shares_no_choices=close is not Close.GOES_ON)
            self.plans |= {each.place: each for each in spreading.plans}
            closes |= {each.place: close if each is spreading.last else Close.GOES_ON for each in spreading.plans}

    def card_id(self, place: Place) -> str | int:
        if place == SETUP:
            return self.ids.value("Setting up ")
        return self.ids.value(
            f"{place.passage or 'Setting up'} {self.screens[place]} " if place.screen else place.passage
        )

    def fill(self) -> None:
        cards = {place: self.card(plan) for place, plan in self.plans.items() if place != SETUP}
        setup, first = self.card(self.plans[SETUP]), cards.get(self.start)
        if (
            first
            and setup["steps"][-1:] == [{"goto": first["id"]}]
            and (len(setup["steps"]) == 1 or not self.is_come_back_to())
        ):
            for key in (COMMENTS, "not_imported", "steps"):
                if joined := [*setup.get(key, [])[: -1 if key == "steps" else None], *first.get(key, [])]:
                    first[key] = joined
            order = (COMMENTS, "id", "title", "text", "steps")
            cards[self.start] = {key: first[key] for key in order if key in first} | first
        else:
            cards = {SETUP: setup | {"text": escape(self.draft.game["title"])}} | cards
        game, chapter = self.draft.game, self.draft.chapter
        chapter["cards"] = list(map(self.writer.with_shared, cards.values()))
        chapter |= {"clues": self.ledger.items} if self.ledger.items else {}
        game |= self.ledger.declarations() | ({"routines": self.writer.routines} if self.writer.routines else {})
        if self.ledger.unused:
            names = listed(self.ledger.unused, most=100)
            game.setdefault(COMMENTS, []).append(
                f"No card needs to keep these variables, since what they hold is known or never asked: {names}."
            )

    def own_gaps(self, plan: Plan) -> list[Gap]:
        """What a footer or a widget lacks on many cards is marked on the first, if play doesn't depend on it."""
        gaps = [gap for gap in plan.gaps if gap not in self.marked]
        self.marked.update(
            gap for gap in gaps if gap.affects in (Affects.TEXT, Affects.VALUE) and self.gap_counts[gap] > _MANY_CARDS
        )
        return gaps

    def is_come_back_to(self) -> bool:
        others = (plan for place, plan in self.plans.items() if place != SETUP)
        return any(
            step in (Leave(self.start), Leave(BACK))
            for plan in others
            for step in nested(plan.everything)
            if isinstance(step, Leave)
        )

    def card(self, plan: Plan) -> Data:
        name, close = plan.place.passage, self.endings.closes[plan.place]
        title = escape(name.strip()) if name.strip() in self.shown_names else ""
        self.writer.ending = title or self.stock("the end")
        text, steps = _front(
            tuple(step for step in plan.steps if not isinstance(step, Write) or self.ledger.steps(step))
        )
        choices = [each for each in plan.choices if close is not Close.ENDING or not restarts(each)]
        if close is Close.STOP:
            steps, plan.frame = (*steps, End()), []
        elif close is Close.WHEN_SHUT:
            steps = *steps, When(negated(some(*(each.guard for each in choices))), (End(),))
        elif close is Close.SIDE_PAGE:
            choices.append(Option(Stock.BACK, (Leave(BACK),)))
        # From one side page to another, `back` would lead only to and fro.
        plan.frame = [] if name in self.endings.aside else plan.frame
        card: Data = {
            COMMENTS: [f"Left out: {shortened(each)}" for each in plan.asides] + [f"{each}." for each in plan.oddities],
            "id": self.card_id(plan.place),
            "title": title,
            "text": self.writer.text(text),
            "steps": self.writer.steps(steps),
            "choices": self.writer.options([*choices, *plan.frame]),
            "ending": self.writer.ending if close is Close.ENDING else "",
            "ignore": ["unreachable-card"] if name in self.book.side_pages else [],
            "not_imported": [
                {"what": shortened(gap.what), "affects": gap.affects.value} for gap in self.own_gaps(plan)
            ],
        }
        if tags := self.story.words.tags.get(name):
            card[COMMENTS].append(f"Tags: {' '.join(tags)}")
        if close in (Close.ENDING, Close.WHEN_SHUT) and name not in self.draft.endings:
            self.draft.endings.append(name)
        return {key: value for key, value in card.items() if value or key in ("id", "text")}


def _unblocked(step: Step, uses: Counter[str]) -> Steps:
    """What is used once, or only gives some words, is better written out."""
    if not isinstance(step, Block):
        return (step,)
    inside = list(nested(step.steps))
    does_something = any(isinstance(each, Write | Roll | Leave) for each in inside)
    varies = any(isinstance(each, When) for each in inside)
    has_sentences = any(
        isinstance(each, Say) and has_words(each.text) and bare(each.text)[-1] in ".!?。" for each in inside
    )
    is_kept = step.is_frame or (uses[step.name] > 1 and (does_something or (varies and has_sentences)))
    return (step,) if is_kept else step.steps


def _without_unseen_text(option: Option) -> Option:
    """Twine has left the passage before anyone could read what a link shows on its way out."""
    if any(isinstance(step, Leave) and step.to.screen > 0 for step in nested(option.steps)):
        return option
    return replace(option, steps=tidied(rewritten(option.steps, lambda step: () if isinstance(step, Say) else (step,))))


def _front(steps: Steps) -> tuple[str, Steps]:
    """The first prose is the card's text, as far as it doesn't show a counter that the steps before it change."""
    index = front_at(steps)
    if index is not None and isinstance(step := steps[index], Say):
        changed, lines = written_in(steps[:index]), step.text.split("\n")
        count = next((at for at, line in enumerate(lines) if changed.intersection(COUNTER.findall(line))), len(lines))
        return "\n".join(lines[:count]), (*steps[:index], Say("\n".join(lines[count:])), *steps[index + 1 :])
    return "", steps
