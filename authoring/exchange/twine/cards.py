"""Makes a card of a passage's parts."""

import re
from collections.abc import Callable, Iterator

from authoring.exchange.draft import Data, Ids
from authoring.exchange.twine.markup import LINK_END, LINK_START, converted
from authoring.exchange.twine.parts import (
    DEEPEST,
    Branch,
    Goto,
    If,
    Include,
    Link,
    Part,
    Reveal,
    Set,
    TooDeep,
    Unknown,
    bodies,
    walk,
)
from authoring.exchange.twine.variables import Variables
from authoring.model.text import escape
from authoring.model.words import brief

GOES_BACK = "(back)"
"""Stands for a link's target until it is known which passages lead here."""
_MOST_PARTS = 20_000


def with_includes(
    parts: list[Part],
    passages: dict[str, list[Part]],
    within: tuple[str, ...],
    budget: list[int] | None = None,
    depth: int = 0,
) -> list[Part]:
    """The parts with each included passage written out in its place."""
    left = budget or [_MOST_PARTS]
    left[0] -= len(parts)
    if left[0] < 0 or depth > DEEPEST:
        raise TooDeep

    def inner(body: list[Part], *more: str) -> list[Part]:
        return with_includes(body, passages, (*within, *more), left, depth + 1)

    found: list[Part] = []
    for part in parts:
        if isinstance(part, Include):
            if part.target in passages and part.target not in within:
                found += inner(passages[part.target], part.target)
            else:
                found.append(Unknown(f"The passage “{part.target}”, which can't be included here", False))
        elif isinstance(part, If):
            found.append(If([Branch(each.condition, each.source, inner(each.body)) for each in part.branches]))
        elif isinstance(part, Link):
            found.append(Link(part.label, part.target, inner(part.body), part.goes_back))
        else:
            found.append(Reveal(part.label, inner(part.body)) if isinstance(part, Reveal) else part)
    return found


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

    def make(self, parts: list[Part]) -> Data:
        self.writes_left = list(_writes(parts))
        steps = self.steps(parts, ())
        text = steps.pop(0)["say"] if steps and "say" in steps[0] else ""
        if steps and "goto" in steps[-1] and self.choices:
            self.leave_out("Its links are never reached, since it always goes on at once")
        unique = [choice for index, choice in enumerate(self.choices) if choice not in self.choices[:index]]
        return {"text": text} | {
            key: value for key, value in (("steps", self.resets + steps), ("choices", unique)) if value
        }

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

        for part in _flattened(parts):
            if isinstance(part, str):
                prose.append(part)
            elif isinstance(part, Link):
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
                    labels = dict.fromkeys(each.label for each in walk([part]) if isinstance(each, Link))
                    if len(self.choices) > known:
                        prose.append(f"{LINK_START}{' / '.join(labels)}{LINK_END}")
        flush()
        return steps

    def made_of(self, part: Part, guards: tuple[str, ...]) -> list[Data]:
        if isinstance(part, Set):
            if self.writes_left[:1] == [part]:
                del self.writes_left[0]
            step = self.variables.step(part)
            if step is None or "pick" in step:
                self.leave_out(part.source if step is None else f"{part.source} (the player picks, in place of chance)")
            return [step] if step else []
        if isinstance(part, Goto):
            return [{"goto": self.ids.value(part.target)}]
        if isinstance(part, Reveal):
            return [{"may": self.label(part.label), "then": self.remembered(part.body, guards)}]
        if isinstance(part, Unknown):
            self.leave_out(part.source)
        return self.branches(part.branches, guards) if isinstance(part, If) else []

    def label(self, text: str) -> str:
        return " ".join(self.words(text).split()) or "Go on"

    def link(self, link: Link, guards: tuple[str, ...]) -> None:
        doubts = [{"rule": guard[1:]} for guard in guards if guard.startswith("?")]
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
        condition = " and ".join(f"({each})" if len(conditions) > 1 and " or " in each else each for each in conditions)
        choice = {"text": self.label(link.label), "to": target, "if": condition, "steps": doubts + steps}
        self.choices.append({key: value for key, value in choice.items() if value not in ("", [])})

    def remembered(self, body: list[Part], guards: tuple[str, ...]) -> list[Data]:
        """The body's steps, with its links open only if those steps were done."""
        if not any(isinstance(part, Link) for part in walk(body)):
            return self.steps(body, guards)
        flag = self.variables.helper("shown")
        self.resets.append({"set": {flag: 0}})
        return [
            {"set": {flag: 1}},
            *self.steps(body, (*(guard for guard in guards if guard.startswith("?")), f"{flag} == 1")),
        ]

    def branches(self, branches: list[Branch], guards: tuple[str, ...]) -> list[Data]:
        if not branches or branches[0].condition is None:
            return self.steps(branches[0].body, guards) if branches else []
        first, rest = branches[0], [If(branches[1:])] if branches[1:] else []
        holds, fails = (self.variables.condition(first.condition, wanted) for wanted in (True, False))
        if len(branches) > DEEPEST:
            raise TooDeep
        if holds is None or fails is None:
            return self.undecidable(first, list(rest), guards)
        written = {self.variables.ids(each.name) for each in self.writes_left if self.variables.carries(each.name)}
        if written.isdisjoint(re.split(r"[\s()]+", holds)):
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


def _flattened(parts: list[Part]) -> Iterator[Part]:
    """A reveal that changes nothing is open to every player, so it is plain text."""
    for part in parts:
        if (
            isinstance(part, Reveal)
            and not any(isinstance(each, Goto) for each in walk(part.body))
            and not list(_writes(part.body))
        ):
            yield from (part.label, " ", *_flattened(part.body))
        else:
            yield part


def _writes(parts: list[Part]) -> Iterator[Set]:
    """Those done while the passage is read, in order. A link's own come after the choice."""
    for part in parts:
        if isinstance(part, Set):
            yield part
        elif not isinstance(part, Link):
            for body in bodies(part):
                yield from _writes(body)


def _always_leaves(steps: list[Data]) -> bool:
    return any(
        "goto" in step or ("else" in step and _always_leaves(step["then"]) and _always_leaves(step["else"]))
        for step in steps
    )
