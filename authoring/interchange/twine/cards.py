"""Makes a card of a passage's parts."""

import re
from collections.abc import Callable, Iterator

from authoring.base.words import brief
from authoring.interchange.common.draft import Data, Ids
from authoring.interchange.twine.markup import LINK_END, LINK_START, converted
from authoring.interchange.twine.parts import (
    DEEPEST,
    Branch,
    Goto,
    If,
    Link,
    Part,
    Reveal,
    Set,
    TooDeep,
    Unknown,
    walk,
)
from authoring.interchange.twine.rewrite import simplified, writes
from authoring.interchange.twine.variables import Variables, change_by
from authoring.language.conditions import conjoined
from authoring.language.text import escape

GOES_BACK = "(back)"
"""Stands for a link's target until it is known which passages lead here."""


def nested(steps: list[Data]) -> Iterator[Data]:
    for step in steps:
        yield step
        for key in ("then", "else", "pick", "steps"):
            yield from nested(step.get(key, []))


class CardMaker:
    """In Twine a link's condition is asked where the link stands; on a card, after all the steps. Where a later step
    could change the answer, a helper counter keeps it.
    """

    def __init__(
        self, name: str, format: str, variables: Variables, ids: Ids, leave_out: Callable[[str], None]
    ) -> None:
        self.name, self.format, self.variables, self.ids, self.leave_out = name, format, variables, ids, leave_out
        self.choices: list[Data] = []
        self.resets: list[Data] = []
        self.writes_left: list[Set] = []
        self.branches_left: list[Branch] = []
        self.clicks: list[tuple[str, list[Part], tuple[str, ...]]] = []

    def make(self, parts: list[Part]) -> Data:
        parts = simplified(parts)
        self.variables.here = self.name
        self.writes_left = list(writes(parts))
        self.branches_left = [branch for part in walk(parts) if isinstance(part, If) for branch in part.branches]
        steps = self.steps(parts, ())
        text = steps.pop(0)["say"] if steps and "say" in steps[0] else ""
        if steps and "goto" in steps[-1] and self.choices:
            self.leave_out("Its links are never reached, since it always goes on at once")
        for flag, body, guards in self.clicks:
            steps.append({"if": f"{flag} == 1", "then": self.steps(body, (*_doubts(guards), f"{flag} == 1"))})
        unique = [choice for index, choice in enumerate(self.choices) if choice not in self.choices[:index]]
        made = {"steps": self.resets + steps, "choices": unique}
        return {"text": text} | {key: value for key, value in made.items() if value}

    def words(self, text: str) -> str:
        return converted(text, self.format, self.leave_out)

    def steps(self, parts: list[Part], guards: tuple[str, ...]) -> list[Data]:
        """Prose on both sides of steps that show nothing stays in one piece."""
        steps: list[Data] = []
        prose: list[str] = []
        silent: list[Data] = []

        def flush() -> None:
            if text := self.words("".join(prose)):
                steps.append({"say": text})
            steps.extend(silent)
            prose.clear()
            silent.clear()

        for part in parts:
            if isinstance(part, str):
                prose.append(part)
            elif isinstance(part, Link):
                if part.is_in_text:
                    prose.append(f"{LINK_START}{part.label}{LINK_END}")
                self.link(part, guards)
            else:
                known = len(self.choices)
                made = self.made_of(part, guards)
                if any("say" in step or "may" in step for step in nested(made)):
                    flush()
                    steps += made
                else:
                    silent += made
                    # A conditional link may be a word in mid-sentence.
                    labels = dict.fromkeys(
                        each.label for each in walk([part]) if isinstance(each, Link) and each.is_in_text
                    )
                    if labels and len(self.choices) > known:
                        prose.append(f"{LINK_START}{' / '.join(labels)}{LINK_END}")
        flush()
        return self.with_goto_last(steps)

    def with_goto_last(self, steps: list[Data]) -> list[Data]:
        """Harlowe stops at a goto. The other formats finish the passage first."""
        first = next(
            (index for index, step in enumerate(steps) if any("goto" in each for each in nested([step]))), len(steps)
        )
        later = [step for step in steps[first + 1 :] if "goto" not in step]
        is_sure = first < len(steps) and "goto" in steps[first]
        if is_sure and self.format != "harlowe":
            return [*steps[:first], *later, [step for step in steps if "goto" in step][-1]]
        if any("set" in step or "add" in step for step in nested(later)):
            self.leave_out("A change to a variable after a goto is skipped here when the goto is taken")
        return steps[: first + 1] if is_sure else steps

    def made_of(self, part: Part, guards: tuple[str, ...]) -> list[Data]:
        if isinstance(part, Set):
            if part in self.writes_left:
                self.writes_left.remove(part)
            step = self.variables.step(part)
            if step is None or "pick" in step:
                self.leave_out(part.source if step is None else f"{part.source} (the player picks, in place of chance)")
            return [step] if step else []
        if isinstance(part, Goto):
            return [{"goto": self.ids.value(part.target)}]
        if isinstance(part, Reveal):
            return [{"may": self.label(part.label), "then": self.clicked(part, guards)}]
        if isinstance(part, Unknown):
            self.leave_out(part.source)
        return self.branches(part.branches, guards) if isinstance(part, If) else []

    def clicked(self, reveal: Reveal, guards: tuple[str, ...]) -> list[Data]:
        """A click comes after the whole passage is shown, so its changes wait if a condition below would see them."""
        changes = list(writes(reveal.body))
        if reveal.repeats and any(map(change_by, changes)):
            self.leave_out(f"“{brief(reveal.label)}” can be clicked again and again; here it is once for each visit")
        own = [branch for part in walk(reveal.body) if isinstance(part, If) for branch in part.branches]
        below = (self.variables.condition(each.condition) for each in self.branches_left if each not in own)
        if not any(test and self.can_change(test, changes) for test in below):
            return self.remembered(reveal.body, guards)
        flag = self.new_flag()
        self.clicks.append((flag, reveal.body, guards))
        return [{"set": {flag: 1}}]

    def can_change(self, condition: str, changes: list[Set]) -> bool:
        written = {self.variables.ids(each.name) for each in changes if self.variables.carries(each.name)}
        return not written.isdisjoint(re.split(r"[\s()]+", condition))

    def new_flag(self) -> str:
        flag = self.variables.helper("shown")
        self.resets.append({"set": {flag: 0}})
        return flag

    def label(self, text: str) -> str:
        return " ".join(self.words(text).split()) or "Go on"

    def link(self, link: Link, guards: tuple[str, ...]) -> None:
        doubts = [{"rule": guard[1:]} for guard in _doubts(guards)]
        conditions = [guard for guard in guards if not guard.startswith("?")]
        steps = self.steps([part for part in link.body if not isinstance(part, str) or link.target is None], guards)
        target: str | int | None = None
        if link.goes_back:
            target = GOES_BACK
        elif link.target is not None:
            target = self.ids.value(link.target)
        if steps and "goto" in steps[-1]:
            target = steps.pop()["goto"]
        elif target is None:
            target = self.ids.value(self.name)
            if not _always_leaves(steps):
                self.leave_out(
                    f"The link “{brief(link.label)}” may stay on the passage; here that reads the card again"
                )
        choice = {"text": self.label(link.label), "to": target, "if": conjoined(conditions), "steps": doubts + steps}
        self.choices.append({key: value for key, value in choice.items() if value not in ("", [])})

    def remembered(self, body: list[Part], guards: tuple[str, ...]) -> list[Data]:
        """The body's steps, with its links open only if those steps were done."""
        if not any(isinstance(part, Link) for part in walk(body)):
            return self.steps(body, guards)
        flag = self.new_flag()
        return [{"set": {flag: 1}}, *self.steps(body, (*_doubts(guards), f"{flag} == 1"))]

    def branches(self, branches: list[Branch], guards: tuple[str, ...]) -> list[Data]:
        if not branches or branches[0].condition is None:
            return self.steps(branches[0].body, guards) if branches else []
        first, rest = branches[0], [If(branches[1:])] if branches[1:] else []
        if first in self.branches_left:
            self.branches_left.remove(first)
        holds, fails = (self.variables.condition(first.condition, wanted) for wanted in (True, False))
        if len(branches) > DEEPEST:
            raise TooDeep
        if holds is None or fails is None:
            return self.undecidable(first, list(rest), guards)
        if not self.can_change(holds, self.writes_left):
            then, otherwise = self.steps(first.body, (*guards, holds)), self.steps(list(rest), (*guards, fails))
        else:
            then, otherwise = self.remembered(first.body, guards), self.remembered(list(rest), guards)
        if not then:
            return [{"if": fails, "then": otherwise}] if otherwise else []
        return [{"if": holds, "then": then} | ({"else": otherwise} if otherwise else {})]

    def undecidable(self, first: Branch, rest: list[Part], guards: tuple[str, ...]) -> list[Data]:
        """A link keeps its condition as a printed rule. Between other things, the player picks by the condition."""
        self.leave_out(f"The condition {first.source}")
        words = escape(" ".join(first.source.split()))
        sides = [
            (f"If {words}", self.steps(first.body, (*guards, f"?Only if {words}"))),
            ("Otherwise", self.steps(rest, (*guards, f"?Not if {words}"))),
        ]
        if not any(steps for _, steps in sides):
            return []
        options = [{"text": text, "steps": steps} if steps else {"text": text} for text, steps in sides]
        return [{"pick": options}]


def _doubts(guards: tuple[str, ...]) -> list[str]:
    """A guard that starts with `?` is a condition that can only be printed."""
    return [guard for guard in guards if guard.startswith("?")]


def _always_leaves(steps: list[Data]) -> bool:
    return any(
        "goto" in step or ("else" in step and _always_leaves(step["then"]) and _always_leaves(step["else"]))
        for step in steps
    )
