"""Reads a passage as its story format does: what it shows and changes, and which links it offers."""

import re
from collections.abc import Sequence
from functools import partial

from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.assignments import Assignment
from authoring.interchange.twine.analyse.code_words import blank, quoted
from authoring.interchange.twine.analyse.control_flow import ControlFlow
from authoring.interchange.twine.analyse.evaluator import Evaluator
from authoring.interchange.twine.analyse.navigation import Navigation
from authoring.interchange.twine.analyse.page import Page, PageLinks
from authoring.interchange.twine.analyse.printed_values import Texts, concatenated, printed
from authoring.interchange.twine.analyse.state import UNKNOWN_VALUE
from authoring.interchange.twine.analyse.symbolic_executor import SymbolicExecutor
from authoring.interchange.twine.parse import ast, expr
from authoring.interchange.twine.parse.expr import Call, Expression, Literal, Name, Special
from authoring.interchange.twine.parse.idioms import is_address
from authoring.interchange.twine.parse.markup import LINK_END, LINK_START, as_label, bare, verbatim
from authoring.language.gaps import Affects

_MOST_PARTS = 20_000
_HAS_MARKUP = re.compile(r"""[<\[*$]|\([\w-]+:|''|//""")
_ARGUMENT_LISTS = (Name("args"), expr.temporary("args"))
_SPARE_ARGUMENTS = 4


class Interpreter:
    """It shows text itself, and hands each other part to the collaborator that it is for."""

    def __init__(self, executor: SymbolicExecutor, page: Page, can_go_back: bool) -> None:
        self.executor, self.page, self.layout, self.story = executor, page, page.layout, page.layout.story
        self.flow = ControlFlow(executor, page.layout, self.read)
        self.navigation = Navigation(executor, self.story, can_go_back)
        self.links = PageLinks(executor, page)
        self.room, self.links_shown = _MOST_PARTS, 0

    def read_card(self) -> None:
        """The whole page, or what a click has added to it."""
        number = self.executor.plan.place.screen
        if number > 0:
            screen = list(self.page.screens)[number - 1]
            self.links.offers, self.links.regions = list(screen.offers), screen.regions
            self.read(screen.parts)
        else:
            self.read_page()
        self.navigation.follow_waiting_jumps()

    def read_page(self) -> None:
        story, is_passage = self.story, bool(self.executor.passage)
        if is_passage and self.page.flags:
            for flag in self.page.flags.values():
                self.executor.write(flag, Special.FALSE)
        names = [*story.headers, None, *story.footers] if is_passage else [None]
        pieces = [story.frames[name] if name else self.page.parts for name in names]
        for index, name in enumerate(names):
            self.navigation.must_wait = any(self.layout.last_effect(each) >= 0 for each in pieces[index + 1 :])
            self.links.is_frame = name is not None
            if name is None:
                self.read(self.page.parts)
            elif self.executor.goes_on:
                self.flow.block(name, pieces[index], name, is_frame=True)
        self.links.is_frame = False

    def read(self, parts: ast.Parts) -> None:
        self.room -= len(parts)
        if self.room < 0 or len(self.flow.within) + len(self.executor.path) > 2 * ast.DEEPEST:
            raise ast.TooDeepError
        outer, last_effect, index = self.navigation.must_wait, self.layout.last_effect(parts), 0
        while index < len(parts) and self.executor.goes_on:
            self.navigation.must_wait = outer or index < last_effect
            match parts[index : index + 2]:
                case ast.Ask() as ask, str(following):
                    self.ask(ask, following)
                    index += 2
                case _:
                    self.part(parts[index])
                    index += 1
        self.navigation.must_wait = outer

    def part(self, part: ast.Part) -> None:
        match part:
            case str():
                self.say(part)
            case ast.Show():
                self.show(part)
            case ast.Set():
                Assignment(self.executor, part).run()
            case ast.If():
                self.flow.conditional(part.branches, part)
            case ast.Link():
                self.link(part)
            case ast.Goto():
                self.navigation.for_each_target(part, part.target, part.source, self.navigation.jump)
            case ast.Restart():
                self.executor.steps.append(ir.End())
                self.executor.has_left = True
            case ast.Include():
                self.navigation.for_each_target(part, part.target, part.source, partial(self.include, part))
            case ast.Widget():
                self.widget(part)
            case ast.Region():
                self.in_regions((*self.links.regions, *part.names), part.names, part.body)
            case ast.Change():
                self.change(part)
            case ast.Ask():
                self.ask(part, "")
            case ast.Each():
                self.flow.loop(part)
            case ast.Unknown():
                self.flow.unknown(part)
            case ast.Aside() if part.source not in self.executor.plan.asides:
                self.executor.plan.asides.append(part.source)

    def say(self, text: str) -> None:
        self.executor.steps.append(ir.Say(text))
        if not self.links.is_frame and not text.startswith(LINK_START) and any(map(str.isalnum, text)):
            self.flow.has_prose = True
        if self.layout.has_anchors:
            self.links.anchors.append((bare(text), self.links.here()))

    def show(self, part: ast.Show) -> None:
        def put(text: str) -> None:
            if _HAS_MARKUP.search(text) and text != blank(part.value) and text not in self.flow.within:
                self.flow.within.append(text)
                self.read(self.story.parsed(text))
                self.flow.within.pop()
            else:
                self.say(f"{part.style}{text}{part.style}")

        evaluator = self.executor.evaluator()
        cases = self.texts(part, evaluator) or [(True, "" if self.links.is_frame else blank(part.value))]
        self.executor.roll(evaluator)
        self.executor.by_case(part, cases, put)

    def texts(self, part: ast.Show, evaluator: Evaluator) -> Texts:
        """All that the part can show, or nothing if that can't be known."""
        name = expr.root_name(part.value) or ""
        # A word such as `_here` that names no variable is only a word.
        if name.startswith(expr.TEMPORARY) and part.source[:1] == "_" and not evaluator.state[name].may_be_written:
            return [(True, part.source)]
        try:
            return printed(evaluator, part.value)
        except expr.UnreadableError:
            self.executor.mark(f"The value of {part.source}", Affects.TEXT)
            return []

    def include(self, part: ast.Include, place: ir.Place) -> None:
        if place.passage in self.story.parts:
            self.executor.plan.includes.add(place.passage)
            self.flow.block(place.passage, self.story.parts[place.passage], part.source, self.links.is_frame)
        else:
            self.executor.notice(f"{part.source} names no passage")

    def widget(self, use: ast.Widget) -> None:
        if use.name in self.story.widgets:
            arguments = [self.argument(use, index) for index in range(len(use.arguments))] + [
                expr.UNSET
            ] * _SPARE_ARGUMENTS
            values: dict[Expression, Expression] = {}
            for name in _ARGUMENT_LISTS:
                values |= {expr.member(name, index): value for index, value in enumerate(arguments)}
                values[expr.member(name, "length")] = Literal(len(use.arguments))
            self.executor.plan.includes.add(f"<<{use.name}>>")
            body = self.story.filled(self.story.widgets[use.name], values)
            self.flow.block(use.name, body, use.source, self.links.is_frame)
        else:
            self.unknown_macro(use)
        self.read(use.body)

    def argument(self, use: ast.Widget, index: int) -> Expression:
        """A widget's argument, which is kept in a variable if reading it again could give another value."""
        argument, kept = use.arguments[index], expr.temporary(f"{use.name} {index + 1}")
        changes = ast.of_kind(ast.Set, self.story.reach(self.story.widgets[use.name]))
        # A list that is changed in place is still the list that was given.
        replaced = {
            each.target for each in changes if not (isinstance(each.value, Call) and each.value.op in expr.IN_PLACE)
        }
        if not expr.draws_at_random(argument) and replaced.isdisjoint(expr.within(argument)):
            return argument
        self.part(self.layout.made_once(use, lambda: ast.Set(kept, argument, ast.Site(use.source)), index))
        return kept

    def unknown_macro(self, use: ast.Widget) -> None:
        words = list(filter(None, map(expr.text_of, use.arguments)))
        named = [text for text in words if text in self.story.pages]
        if named and self.story.script_goes_anywhere:
            label = next((text for text in words if text != named[-1]), named[-1])
            self.executor.mark(f"{use.source}, which was taken for a link", Affects.STEPS)
            self.link(self.layout.made_once(use, lambda: ast.Link((verbatim(label),), Literal(named[-1]))))
            return
        self.executor.mark(use.source, Affects.VALUE if "$" in use.source else Affects.TEXT)
        if re.search(rf"\b{re.escape(use.name)}\b", self.story.script):
            # A macro is given a variable to change by its name in quotes.
            for found in filter(None, (re.fullmatch(r"\$(\w+)[\w.]*", text) for text in words)):
                self.executor.note_write(found[1], UNKNOWN_VALUE)

    def in_regions(self, regions: tuple[str, ...], new: tuple[str, ...], body: ast.Parts) -> None:
        outer, self.links.regions = self.links.regions, regions
        for name in new:
            self.layout.nesting[name] = regions
            self.links.anchors.append((name, self.links.here()))
        self.read(body)
        self.links.regions = outer

    def change(self, change: ast.Change) -> None:
        if change.clears:
            self.links.clear(change.region)
        # Outside the passage only links still matter, and what is done on the way.
        may_be_outside = self.story.format.reaches_outside_passage
        has_links = may_be_outside and any(isinstance(part, ast.Link) for part in ast.walk(change.body))
        if change.region in (ast.WHOLE_PAGE, *self.layout.regions) or has_links:
            self.say("\n" if change.clears else "")
            self.in_regions(self.layout.nesting.get(change.region, (change.region,)), (), change.body)
        elif may_be_outside or change.region == "?sidebar":
            self.read(self.layout.made_once(change, lambda: ast.unshown(change.body)))

    def link(self, link: ast.Link) -> None:
        words = () if isinstance(link.label, ast.Stock) else link.label
        if link.target is None:
            if not self.layout.only_reveals(link):
                self.offer(link, None)
            elif not self.links.is_frame:
                self.read(self.layout.made_once(link, lambda: _opened(link)))
            return
        before = self.links_shown
        if not is_address(expr.text_of(link.target) or ""):
            code = f"The link “{_plain_words(words)}”"
            self.navigation.for_each_target(link, link.target, code, partial(self.offer, link))
        if self.links_shown == before:
            self.read(words)

    def offer(self, link: ast.Link, target: ir.Place | None) -> None:
        """Puts the link on the page, once for each label that it can have."""

        def put(label: str | ast.Stock) -> None:
            if isinstance(label, str) and link.anchor is None:
                self.say(f"{LINK_START}{label}{LINK_END}")
            self.links_shown += 1
            self.links.add(self.links.here(link, label, target))

        def piece(part: ast.Part) -> Texts:
            if not isinstance(part, ast.Show):
                return [(True, _plain_words((part,)))]
            texts = [(guard, as_label(text, self.story.format.markup)) for guard, text in self.texts(part, evaluator)]
            return texts or [(True, blank(part.value))]

        if isinstance(link.label, ast.Stock):
            put(link.label)
            return
        evaluator = self.executor.evaluator()
        try:
            labels = concatenated(list(map(piece, link.label)))
        except expr.UnreadableError:
            labels = [(True, _plain_words(link.label))]
        self.executor.roll(evaluator)
        self.executor.by_case(link.label, labels, put)

    def answer(self, ask: ast.Ask, value: Expression) -> None:
        self.part(self.layout.made_once(ask, lambda: ast.Set(ask.target, value, ask.site), value))

    def checkbox(self, ask: ast.Ask, following: str) -> None:
        """With no label of its own, it takes the first line of the words that follow."""
        (_, unticked), (ticked_label, ticked) = ask.answers[0], ask.answers[-1]
        label = ticked_label.removeprefix(ast.TICKED).strip()
        if not label:
            line, _, following = following.lstrip().partition("\n")
            label = line if bare(line) else ast.TICKED
        self.answer(ask, unticked)
        steps = self.executor.maybe(partial(self.answer, ask, ticked), self.executor.state.copy())
        self.executor.steps += ir.Say("\n"), ir.May(label, steps)
        self.say(following)

    def ask(self, ask: ast.Ask, following: str) -> None:
        """Reads an input, and the words that follow it."""
        if ask.is_checkbox:
            self.checkbox(ask, following)
            return
        if ask.answers:
            self.pick(ask, ask.answers)
        elif (expected := self.story.expected_answers(ask.target)) is None:
            self.answer(ask, expr.UNREADABLE)
        else:
            self.executor.mark(f"{ask.site.source}: on a card, nothing is typed", Affects.TEXT)
            answers = [(quoted(each), Literal(each)) for each in expected if each != ""]
            if answers:
                self.say(following)  # It may be the question.
                following = ""
            self.pick(ask, [*answers, ("…", Literal(blank(ask.target)))])
        if following:
            self.say(following)

    def pick(self, ask: ast.Ask, answers: Sequence[tuple[str, Expression]]) -> None:
        executor = self.executor
        runs = [executor.run_apart(partial(self.answer, ask, value), executor.state.copy()) for _, value in answers]
        labels = [_plain_words(self.story.parsed(label)) if "$" in label else label for label, _ in answers]
        options = tuple(map(ir.Option, (label or "…" for label in labels), executor.rejoin(runs)))
        if len(options) == 1:
            executor.steps += options[0].steps
        else:
            executor.steps.append(ir.Pick(options, is_secret=not ask.answers))


def _plain_words(label: ast.Parts) -> str:
    shown = (part for part in label if isinstance(part, str | ast.Show))
    return "".join(part if isinstance(part, str) else blank(part.value) for part in shown)


def _opened(reveal: ast.Link) -> ast.Parts:
    """A click that only shows more is open to every player, so it is plain text."""
    words = bare("".join(part for part in ast.walk(reveal.body) if isinstance(part, str)))
    if reveal.anchor or isinstance(reveal.label, ast.Stock):
        return " ", *reveal.body
    label = bare(_plain_words(reveal.label))
    if reveal.click is ast.Click.VANISHES and (not words or words.startswith(label)):
        return reveal.body
    if not words[:1].isalnum():
        return *reveal.label, *reveal.body
    return *reveal.label, ": " if words[0].isupper() and label[-1:].isalnum() else " ", *reveal.body
