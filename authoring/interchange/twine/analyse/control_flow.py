"""Decides which parts of a passage are read, and how often: conditions, loops, includes and unknown code."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from authoring.base.words import brief
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.code_words import described
from authoring.interchange.twine.analyse.evaluator import Evaluator
from authoring.interchange.twine.analyse.guards import Guard
from authoring.interchange.twine.analyse.page_layout import PageLayout
from authoring.interchange.twine.analyse.state import ANY_NUMBER, UNKNOWN_VALUE
from authoring.interchange.twine.analyse.symbolic_executor import SymbolicExecutor
from authoring.interchange.twine.analyse.values import Bag, Record, Value, length_of
from authoring.interchange.twine.parse import ast, expr
from authoring.interchange.twine.parse.expr import Expression, Literal, Special
from authoring.interchange.twine.parse.markup import bare
from authoring.language.gaps import Affects

_MOST_ROUNDS, _MOST_REREAD = 60, 8
_ONLY_SHOWS = (str, ast.Show, ast.If, ast.Aside, ast.Region, ast.Include)


class ControlFlow:
    """It has the interpreter `read` whatever it decides on."""

    def __init__(self, executor: SymbolicExecutor, layout: PageLayout, read: Callable[[ast.Parts], None]) -> None:
        self.executor, self.layout, self.story, self.read = executor, layout, layout.story, read
        self.has_prose = False
        """Some of the passage's own words have been shown."""
        self.within: list[str] = []
        """The includes, widgets and printed texts that are being read."""

    def conditional(self, branches: tuple[ast.Branch, ...], head: ast.If | None = None) -> None:
        """The branches are all those of the `head`, or else what is left of an `if` after some have failed."""
        if not branches:
            return
        executor, first = self.executor, branches[0]
        then, otherwise = partial(self.taken, branches), partial(self.conditional, branches[1:])
        if first.condition is None:
            then()
            return
        evaluator = executor.evaluator()
        try:
            holds, fault = evaluator.test(first.condition)
        except expr.UnreadableError:
            inside = self.story.reach(tuple(part for each in branches for part in each.body))
            only_shows = all(isinstance(part, _ONLY_SHOWS) for part in inside)
            executor.mark(first.site.source, Affects.TEXT if only_shows else Affects.STEPS, first.site)
            executor.doubt(first, described(first.condition), then, otherwise)
            return
        guard = holds
        # Opening words that never vary had better be the card's text than a step.
        is_front = isinstance(holds, bool) and not self.has_prose and _is_prose(branches)
        if fault is False and executor.variables.are_settled and executor.passage and not is_front:
            guard = self.as_written(first.condition, holds, evaluator)
        if isinstance(guard, bool) and fault is False:
            self.note_never_shown(first, branches[1:] if guard else branches[:1], guard)
        executor.roll(evaluator)
        unless_faulty = partial(executor.branch, first, guard, then, otherwise, exact=holds)
        executor.branch(first, fault, partial(self.faulty, branches, head), unless_faulty)

    def as_written(self, condition: Expression, exact: Guard, evaluator: Evaluator) -> Guard:
        """The guard with all that the author asked, though part of it is always so here."""
        with suppress(expr.UnreadableError):
            wide = self.executor.evaluator(is_wide=True)
            guard, fault = wide.test(condition)
            if wide.dice == evaluator.dice and (guard is not False or not fault):
                return guard
        return exact

    def taken(self, branches: tuple[ast.Branch, ...]) -> None:
        self.read(branches[0].body)
        if not self.story.format.shows_faulty_branch or len(branches) > _MOST_REREAD:
            return
        # Each later `(else-if:)` is still asked, and is shown if it is an error.
        for later in branches[1:]:
            evaluator = self.executor.evaluator()
            with suppress(expr.UnreadableError):
                _, fault = evaluator.test(later.condition or expr.TRUE)
                if self.executor.goes_on and not evaluator.dice and later.body:
                    self.executor.branch(later.body, fault, partial(self.read, later.body))

    def note_never_shown(self, test: ast.Branch, branches: tuple[ast.Branch, ...], holds: bool) -> None:
        plan, inside = self.executor.plan, tuple(part for each in branches for part in ast.walk(each.body))
        if test.condition and expr.SAVED in expr.within(test.condition):
            plan.lost.update(site for part in inside for site in ast.sites_of(part))
            self.executor.mark(f"{test.site.source}: the cards have no saved game", Affects.TEXT)
            return
        if self.within or not self.executor.variables.are_settled:
            return
        why = f"{test.site.source} is {'always' if holds else 'never'} true here"
        if words := bare("".join(part for part in inside if isinstance(part, str))):
            plan.asides.append(f"Never shown, since {why}: {words}")
        if names := self.story.targets(inside):
            plan.has_shut_links = True
            self.executor.notice(f"The way to “{brief(names[0])}” is never open, since {why}")

    def faulty(self, branches: tuple[ast.Branch, ...], head: ast.If | None) -> None:
        """The first condition is an error. In Harlowe, an `(else:)` then goes by the hook before the `(if:)`."""
        first, rest = branches[0], branches[1:]
        if not self.story.format.shows_faulty_branch:
            self.executor.notice(f"{first.site.source} can be an error in Twine, which then skips it")
            return
        self.executor.notice(f"{first.site.source} can be an error in Twine, which then shows its hook all the same")
        self.read(first.body)
        if not self.executor.goes_on or not rest:
            return
        if head is None:
            self.conditional(rest)
        elif head.earlier is None:
            self.read(self.layout.made_once(rest[0], lambda: tuple(part for each in rest for part in each.body)))
        elif head.earlier != expr.TRUE:
            self.conditional((ast.Branch(head.earlier, first.site), *rest))

    def loop(self, loop: ast.Each) -> None:
        def rounds(values: Value) -> None:
            for index, value, guard in _members(values):
                names = {loop.variable: value, loop.index: index} if loop.index else {loop.variable: value}
                if self.executor.goes_on:
                    self.executor.branch(loop, guard, partial(self.read, self.story.filled(loop.body, names)))

        try:
            cases = self.executor.evaluator().cases(loop.values)
        except expr.UnreadableError:
            cases = []
        if cases and not expr.draws_at_random(loop.values) and all(_is_short_list(value) for _, value in cases):
            self.executor.by_case(loop, cases, rounds)
        else:
            self.unknown(
                ast.Unknown(loop.site.source, (expr.root_name(loop.variable) or "",), body=loop.body), loop.site
            )

    def block(self, name: str, parts: ast.Parts, source: str, is_frame: bool) -> None:
        """Reads an included passage or a widget."""
        if name in self.within:
            self.unknown(ast.Unknown(f"{source}, inside itself", tuple(self.story.changes(parts))))
            return
        self.within.append(name)
        (steps,) = self.executor.rejoin([self.executor.run_apart(partial(self.read, parts), self.executor.state)])
        self.within.pop()
        self.executor.steps.append(ir.Block(name, steps, is_frame))

    def unknown(self, code: ast.Unknown, site: ast.Site | None = None) -> None:
        """Marks the code, reads its body once, and forgets the value of all that it may change."""
        executor, names = self.executor, sorted({*code.writes, *self.story.changes(code.body)})
        executor.plan.lost.update(each for part in ast.walk(code.body) for each in ast.sites_of(part))
        if code.may_leave:
            executor.mark(code.source, Affects.WAY_OUT, site)
        elif any(isinstance(part, ast.Link | ast.Jump) for part in self.story.reach(code.body)):
            executor.mark(code.source, Affects.STEPS, site)
        elif names or code.body:
            executor.mark(code.source, Affects.VALUE if names else Affects.TEXT, site)
        else:
            self.read((ast.Aside(code.source),))
        counters = list(filter(executor.is_counter, names))
        if counters:
            executor.mark(code.source, Affects.COUNTER)

        def forget() -> None:
            for name in names:
                executor.note_write(name, ANY_NUMBER if name in counters else UNKNOWN_VALUE)

        forget()
        if any(isinstance(part, ast.Jump) for part in ast.walk(code.body, into_links=False)):
            executor.doubt(code, "", partial(self.read, code.body))
        else:
            self.read(code.body)
        forget()


def _is_prose(branches: tuple[ast.Branch, ...]) -> bool:
    return all(isinstance(part, str | ast.Show | ast.Aside) for each in branches for part in each.body)


def _members(values: Value) -> list[tuple[Expression, Expression, Guard]]:
    """The index of each, its value, and when it is there. Items have no order."""
    if isinstance(values, Bag):
        return [(expr.UNREADABLE, Literal(each), guard) for each, guard in values.members]
    if isinstance(values, Record):
        return [(Literal(at), each, True) for at, (_, each) in enumerate(values.fields)]
    return [(Literal(at), Literal(each), True) for at, each in enumerate(values)] if isinstance(values, tuple) else []


def _is_short_list(value: Value) -> bool:
    length = length_of(value)
    return isinstance(value, Bag | Special | int) or (length is not None and length <= _MOST_ROUNDS)
