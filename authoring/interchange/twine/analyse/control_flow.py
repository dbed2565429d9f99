"""Decides which parts of a passage are read, and how often: conditions, loops, and code that isn't understood."""

from abc import ABC, abstractmethod
from contextlib import suppress
from functools import partial
from math import inf

from authoring.base.words import brief
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.code_words import described
from authoring.interchange.twine.analyse.guards import Guard
from authoring.interchange.twine.analyse.page_layout import Layout
from authoring.interchange.twine.analyse.state import Domain, State
from authoring.interchange.twine.analyse.symbolic_executor import Shared, Tracing, nothing
from authoring.interchange.twine.analyse.values import Bag, Record, Value
from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.expressions import (
    SAVED,
    TRUE,
    UNREADABLE,
    Expression,
    Literal,
    Special,
    UnreadableError,
    draws_at_random,
    root_name,
    within,
)
from authoring.interchange.twine.parse.markup import bare
from authoring.interchange.twine.parse.passages import ParsedStory
from authoring.language.gaps import Affects

_MOST_ROUNDS, _MOST_REREAD = 60, 8


class Branching(Tracing, ABC):
    """`within` names the includes, widgets and printed texts that are being read."""

    def __init__(self, shared: Shared, layout: Layout, plan: ir.Plan, state: State) -> None:
        super().__init__(shared, plan, state)
        self.layout = layout
        self.story: ParsedStory = layout.story
        self.has_prose = False
        self.within: tuple[str, ...] = ()

    @abstractmethod
    def read(self, parts: ast.Parts) -> None: ...

    def conditional(self, branches: tuple[ast.Branch, ...], earlier: Expression | None, is_first: bool = False) -> None:
        if not branches:
            return
        first, then = branches[0], partial(self.taken, branches)
        otherwise = partial(self.conditional, branches[1:], None)
        if first.condition is None:
            then()
            return
        evaluator = self.evaluator()
        try:
            holds, fault = evaluator.test(first.condition)
        except UnreadableError:
            inside = self.story.reach(tuple(part for each in branches for part in each.body))
            only_shows = all(
                isinstance(part, str | ast.Show | ast.If | ast.Aside | ast.Region | ast.Include) for part in inside
            )
            self.miss(first.site.source, Affects.TEXT if only_shows else Affects.STEPS, first.site)
            self.doubt(first, described(first.condition), then, otherwise)
            return
        written = holds
        is_front = isinstance(holds, bool) and not self.has_prose and self.layout.is_prose(branches)
        if fault is False and self.variables.domains and self.passage and not is_front:
            with suppress(UnreadableError):
                wide = self.evaluator(is_wide=True)
                found, wide_fault = wide.test(first.condition)
                written = found if wide.dice == evaluator.dice and (found is not False or not wide_fault) else holds
        if isinstance(written, bool) and fault is False:
            self.never_shown(first, branches[1:] if written else branches[:1], written)

        def on_fault() -> None:
            self.fault(branches, earlier, is_first)

        def go() -> None:
            self.branch(first, fault, fault, on_fault, partial(self.branch, first, holds, written, then, otherwise))

        self.with_dice(evaluator.dice, go)

    def taken(self, branches: tuple[ast.Branch, ...]) -> None:
        """Harlowe still reads each later `(else-if:)`, and shows the hook of one that is an error."""
        self.read(branches[0].body)
        for later in branches[1:] if self.variables.is_strict else ():
            evaluator = self.evaluator()
            fault: Guard = False
            with suppress(UnreadableError):
                fault = evaluator.test(later.condition or TRUE)[1]
            if not self.has_left and not evaluator.dice and later.body and len(branches) <= _MOST_REREAD:
                self.branch(later.body, fault, fault, partial(self.read, later.body), nothing)

    def never_shown(self, test: ast.Branch, branches: tuple[ast.Branch, ...], holds: bool) -> None:
        inside = [part for each in branches for part in ast.walk(each.body)]
        words = bare("".join(part for part in inside if isinstance(part, str)))
        if test.condition and SAVED in within(test.condition):
            self.plan.lost.update(site for part in inside for site in ast.sites_of(part))
            self.miss(f"{test.site.source}: the cards have no saved game", Affects.TEXT)
            return
        why = f"{test.site.source} is {'always' if holds else 'never'} true here"
        if self.within or not self.variables.domains:
            return
        if words:
            self.plan.asides.append(f"Never shown, since {why}: {words}")
        for name in self.story.targets(tuple(inside))[:1]:
            self.plan.has_shut_links = True
            self.notice(f"The way to “{brief(name)}” is never open, since {why}")

    def fault(self, branches: tuple[ast.Branch, ...], earlier: Expression | None, is_first: bool) -> None:
        """Harlowe shows the hook of a condition that is an error. The other formats show none of the branches."""
        source, rest = branches[0].site.source, branches[1:]
        if not self.variables.is_strict:
            self.notice(f"{source} can be an error in Twine, which then skips it")
            return
        self.notice(f"{source} can be an error in Twine, which then shows its hook all the same")
        self.read(branches[0].body)
        if self.has_left or not rest or (is_first and earlier == TRUE):
            return
        if not is_first:
            self.conditional(rest, None)
        elif earlier:
            self.conditional((ast.Branch(earlier, branches[0].site), *rest), None)
        else:
            self.read(self.layout.made_once(rest[0], lambda: tuple(part for each in rest for part in each.body)))

    def loop(self, loop: ast.Each) -> None:
        def rounds(values: Value) -> None:
            for place, value, guard in _each(values):
                names = {loop.variable: value, **({loop.index: place} if loop.index else {})}
                body = partial(self.read, self.story.filled(loop.body, names))
                if not self.has_left:
                    self.branch(loop, guard, guard, body, nothing)

        evaluator = self.evaluator()
        try:
            cases = evaluator.cases(loop.values)
        except UnreadableError:
            cases = []
        if cases and not draws_at_random(loop.values) and all(_is_short_list(value) for _, value in cases):
            self.by_case(loop, cases, rounds)
        else:
            self.unknown(ast.Unknown(loop.site.source, (root_name(loop.variable) or "",), body=loop.body), loop.site)

    def unknown(self, code: ast.Unknown, site: ast.Site | None = None) -> None:
        inside = list(self.story.reach(code.body))
        does_more = any(isinstance(part, ast.Link | ast.Goto | ast.Restart) for part in inside)
        names = sorted({*code.writes, *(name for part in inside for name in ast.changed_by(part))})
        self.plan.lost.update(each for part in ast.walk(code.body) for each in ast.sites_of(part))
        if code.may_leave or does_more or names or code.body:
            affects = Affects.STEPS if does_more else Affects.VALUE if names else Affects.TEXT
            self.miss(code.source, Affects.WAY_OUT if code.may_leave else affects, site)
        else:
            self.read((ast.Aside(code.source),))
        counters = [name for name in names if self.is_counter(name)]
        if counters:
            self.miss(code.source, Affects.COUNTER)

        def forget() -> None:
            self.forget([name for name in names if name not in counters])
            for name in counters:
                self.note_write(name, Domain(numbers=(-inf, inf)))

        forget()
        if any(isinstance(part, ast.Goto | ast.Restart) for part in ast.walk(code.body, into_links=False)):
            self.doubt(code, "", partial(self.read, code.body), nothing)
        else:
            self.read(code.body)
        forget()


def _each(values: Value) -> list[tuple[Expression, Expression, Guard]]:
    """The place of each member, its value, and when it is there. Items have no order."""
    if isinstance(values, Bag):
        return [(UNREADABLE, Literal(each), guard) for each, guard in values.members]
    if isinstance(values, Record):
        return [(Literal(at), each, True) for at, (_, each) in enumerate(values.fields)]
    return [(Literal(at), Literal(each), True) for at, each in enumerate(values)] if isinstance(values, tuple) else []


def _is_short_list(value: Value) -> bool:
    if isinstance(value, Record):
        return value.length is not None and value.length <= _MOST_ROUNDS
    return isinstance(value, Bag | Special | int) or (isinstance(value, tuple) and len(value) <= _MOST_ROUNDS)
