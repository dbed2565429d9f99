"""Reads a passage as its story format does: what it shows and changes, and which links it offers."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from authoring.base.words import brief
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.code_words import blank, quoted
from authoring.interchange.twine.analyse.control_flow import Branching
from authoring.interchange.twine.analyse.guards import Guard
from authoring.interchange.twine.analyse.page_layout import Layout
from authoring.interchange.twine.analyse.printed_values import Texts, concatenated, texts
from authoring.interchange.twine.analyse.state import LAST_PASSAGE, State
from authoring.interchange.twine.analyse.symbolic_executor import Deed, Shared
from authoring.interchange.twine.analyse.values import as_text
from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.expressions import (
    PREVIOUS,
    TEMPORARY,
    UNDO,
    UNREADABLE,
    UNSET,
    Expression,
    Literal,
    Name,
    UnreadableError,
    draws_at_random,
    member,
    names_in,
    root_name,
    text_of,
)
from authoring.interchange.twine.parse.markup import LINK_END, LINK_START, as_label, bare, verbatim
from authoring.language.gaps import Affects

_MOST_PARTS = 20_000
_HAS_MARKUP = re.compile(r"""[<\[*$]|\([\w-]+:|''|//""")
_LAST_PASSAGE = re.compile(r"(?i)return|back|last|prev")
_ARGUMENT_LISTS = (Name("args"), Name(f"{TEMPORARY}args"))


@dataclass(frozen=True)
class Offer:
    """A link on the page. Two are the same if they are one link, shown for the same reasons."""

    link: ast.Link = field(compare=False)
    identity: int
    label: str | ast.Stock
    target: ir.Place | None
    path: ir.Path
    regions: tuple[str, ...]
    is_frame: bool
    facts: tuple[tuple[Guard, int], ...] = field(default=(), compare=False)
    is_dead: bool = field(default=False, compare=False)


class Reading(Branching):
    """`exits` has the state in which each way out is taken, and `jumps` the gotos that wait for the passage's end."""

    def __init__(self, shared: Shared, layout: Layout, plan: ir.Plan, state: State, can_go_back: bool) -> None:
        super().__init__(shared, layout, plan, state)
        self.can_go_back = can_go_back
        self.offers: list[Offer] = []
        self.exits: list[tuple[ir.Place, State]] = []
        self.jumps: list[tuple[ir.Path, ir.Place, bool]] = []
        self.regions: tuple[str, ...] = ()
        self.shown: list[tuple[str, Offer]] = []
        """The words and regions so far, which a link may stand on, each with an offer that says where it is."""
        self.is_frame = self.more_follows = self.needs_flags = False
        self.room, self.links_shown = _MOST_PARTS, 0

    def read(self, parts: ast.Parts) -> None:
        self.room -= len(parts)
        if self.room < 0 or len(self.within) + len(self.path) > 2 * ast.DEEPEST:
            raise ast.TooDeepError
        outer = self.more_follows
        last_deed = self.layout.last_deed(parts) if not self.variables.is_strict else -1
        index = 0
        while index < len(parts) and not self.has_left:
            self.more_follows, part = outer or index < last_deed, parts[index]
            index += 1
            if isinstance(part, ast.Ask) and index < len(parts) and isinstance(following := parts[index], str):
                index += self.ask(part, following)
            else:
                self.part(part)
        self.more_follows = outer

    def part(self, part: ast.Part) -> None:
        match part:
            case str():
                self.say(part)
            case ast.Show():
                self.show(part)
            case ast.Set():
                self.assign(part)
            case ast.If():
                self.conditional(part.branches, part.earlier, is_first=True)
            case ast.Link():
                self.link(part)
            case ast.Goto():
                self.with_target(part, part.target, part.source, self.jump)
            case ast.Restart():
                self.steps.append(ir.End())
                self.has_left = True
            case ast.Include():
                self.with_target(part, part.target, part.source, lambda place: self.include(place, part))
            case ast.Widget():
                self.widget(part)
            case ast.Region():
                self.in_regions((*self.regions, *part.names), part.names, part.body)
            case ast.Change():
                self.change(part)
            case ast.Ask():
                self.ask(part, "")
            case ast.Each():
                self.loop(part)
            case ast.Unknown():
                self.unknown(part)
            case ast.Aside() if part.source not in self.plan.asides:
                self.plan.asides.append(part.source)

    def here(self, link: ast.Link, label: str | ast.Stock = "", target: ir.Place | None = None) -> Offer:
        where = self.path, self.regions, self.is_frame, self.facts, self.state.is_dead
        return Offer(link, id(link), label, target, *where)

    def say(self, text: str) -> None:
        self.steps.append(ir.Say(text))
        self.has_prose |= not self.is_frame and not text.startswith(LINK_START) and any(map(str.isalnum, text))
        if self.layout.anchors:
            self.shown.append((bare(text), self.here(_NO_LINK)))

    def show(self, part: ast.Show) -> None:
        def put(text: str) -> None:
            if _HAS_MARKUP.search(text) and text != blank(part.value) and text not in self.within:
                self.within += (text,)
                self.read(self.story.parsed(text))
                self.within = self.within[:-1]
            else:
                self.say(f"{part.style}{text}{part.style}")

        evaluator = self.evaluator()
        try:
            cases = self.texts(part, partial(texts, evaluator, part.value))
        except UnreadableError:
            cases = [(True, "" if self.is_frame else blank(part.value))]
        self.with_dice(evaluator.dice, lambda: self.by_case(part, cases, put))

    def texts(self, part: ast.Show, work_out: Callable[[], Texts]) -> Texts:
        name = root_name(part.value)
        if name and name.startswith(TEMPORARY) and part.source[:1] == "_" and not self.state[name].may_be_written:
            return [(True, part.source)]
        try:
            return work_out()
        except UnreadableError:
            self.miss(f"The value of {part.source}", Affects.TEXT)
            raise

    def with_target(self, source: object, target: Expression, code: str, action: Callable[[ir.Place], object]) -> None:
        if target == UNDO or (target == PREVIOUS and self.can_go_back and not isinstance(source, ast.Include)):
            self.plan.undoes |= target == UNDO
            action(ir.BACK)
            return
        if (name := text_of(target)) is not None:
            action(ir.Place(name))
            return
        evaluator = self.evaluator()
        try:
            cases = evaluator.constants(evaluator.cases(target))
        except UnreadableError:
            if isinstance(source, ast.Link) and any(map(_LAST_PASSAGE.search, names_in(target))):
                self.miss(f"{code}, which was taken to lead back", Affects.STEPS)
                action(ir.BACK)
            else:
                self.miss(code, Affects.WAY_OUT)
            return
        named = [(guard, ir.Place(text_of(self.story.setting.passage(as_text(each))) or "")) for guard, each in cases]

        def go(place: ir.Place) -> None:
            if place.passage in self.story.parts:
                action(place)
            elif target != PREVIOUS:
                self.notice(f"{code} can lead to {quoted(place.passage)}, which is no passage")

        self.with_dice(evaluator.dice, lambda: self.by_case(source, named, go))

    def jump(self, place: ir.Place) -> None:
        """Harlowe stops at a goto. The others finish the passage first, and the last goto wins."""
        if self.more_follows:
            self.jumps.append((self.path, place, self.state.is_dead))
        else:
            self.leave(place)

    def finish(self) -> None:
        jumps, self.jumps = self.jumps, []
        for path, place, is_dead in reversed(jumps):
            if self.has_left and self.passage:
                self.notice(f"The jump to “{brief(place.passage)}” never counts, since a later one always follows")
            elif self.has_left:
                break
            elif not path:
                self.leave(place)
            else:
                state = replace(self.state.copy(), is_dead=self.state.is_dead or is_dead)
                self.steps.append(ir.When(True, self.aside(partial(self.leave, place), state)[0], path=path))

    def leave(self, place: ir.Place) -> None:
        stays = place.screen > 0 or (place.passage == self.passage and self.story.format == "sugarcube")
        if self.layout.looks_back and self.passage and not stays:
            self.write(LAST_PASSAGE, self.passage)
        self.steps.append(ir.Leave(place))
        self.exits.append((place, self.state))
        self.has_left = True

    def include(self, place: ir.Place, part: ast.Include) -> None:
        if place.passage in self.story.parts:
            self.plan.includes.add(place.passage)
            self.block(place.passage, self.story.parts[place.passage], part.source)
        else:
            self.notice(f"{part.source} names no passage")

    def block(self, name: str, parts: ast.Parts, source: str) -> None:
        if name in self.within:
            self.unknown(ast.Unknown(f"{source}, inside itself", tuple(self.layout.changes(parts))))
            return
        self.within += (name,)
        steps, state = self.aside(partial(self.read, parts), self.state)
        self.within = self.within[:-1]
        self.steps.append(ir.Block(name, steps, self.is_frame))
        self.rejoin([state])

    def widget(self, use: ast.Widget) -> None:
        if use.name in self.story.widgets:
            values: dict[Expression, Expression] = {}
            drawn = [self.drawn_once(use, index) for index in range(len(use.arguments))]
            for arguments in _ARGUMENT_LISTS:
                given = enumerate((*drawn, *[UNSET] * 4))
                values |= {member(arguments, index): value for index, value in given}
                values[member(arguments, "length")] = Literal(len(use.arguments))
            self.plan.includes.add(f"<<{use.name}>>")
            self.block(use.name, self.story.filled(self.story.widgets[use.name], values), use.source)
            self.read(use.body)
            return
        words = [text for each in use.arguments if (text := text_of(each))]
        named = [text for text in words if text in self.story.pages]
        if named and self.story.script_goes_anywhere:
            label = next((text for text in words if text != named[-1]), named[-1])
            self.miss(f"{use.source}, which was taken for a link", Affects.STEPS)
            self.link(self.layout.made_once(use, lambda: ast.Link((verbatim(label),), Literal(named[-1]))))
        else:
            self.miss(use.source, Affects.VALUE if "$" in use.source else Affects.TEXT)
            if re.search(rf"\b{re.escape(use.name)}\b", self.story.script):
                # A macro is given a variable to change by its name in quotes.
                self.forget([found[1] for text in words if (found := re.fullmatch(r"\$(\w+)[\w.]*", text))])
        self.read(use.body)

    def drawn_once(self, use: ast.Widget, index: int) -> Expression:
        """A widget's argument, which is kept in a variable if it is drawn at random."""
        argument, kept = use.arguments[index], Name(f"{TEMPORARY}{use.name} {index + 1}")
        if not draws_at_random(argument):
            return argument
        self.assign(self.layout.made_once(use, lambda: ast.Set(kept, argument, ast.Site(use.source)), index))
        return kept

    def in_regions(self, regions: tuple[str, ...], new: tuple[str, ...], body: ast.Parts) -> None:
        outer, self.regions = self.regions, regions
        for name in new:
            self.layout.nesting[name] = regions
            self.shown.append((name, self.here(_NO_LINK)))
        self.read(body)
        self.regions = outer

    def change(self, change: ast.Change) -> None:
        if change.clears:
            self.withdraw(lambda offer: change.region in (ast.WHOLE_PAGE, *offer.regions))
        # SugarCube can also change what lies outside the passage, where only links still matter.
        has_links = not self.variables.is_strict and any(isinstance(part, ast.Link) for part in ast.walk(change.body))
        if change.region == ast.WHOLE_PAGE or change.region in self.layout.regions or has_links:
            self.say("\n" if change.clears else "")
            self.in_regions(self.layout.nesting.get(change.region, (change.region,)), (), change.body)
        elif not self.variables.is_strict or change.region == "?sidebar":
            self.read(self.layout.made_once(change, lambda: ast.unshown(change.body)))

    def withdraw(self, goes: Callable[[Offer], bool]) -> None:
        gone = [offer for offer in self.offers if goes(offer)]
        self.needs_flags |= any(offer.path[: len(self.path)] != self.path for offer in gone)
        self.offers = [offer for offer in self.offers if not goes(offer)]

    def add(self, offer: Offer) -> None:
        self.offers.append(offer)

    def link(self, link: ast.Link) -> None:
        if link.target is None and self.layout.only_reveals(link):
            if not self.is_frame:
                self.read(self.layout.made_once(link, lambda: _opened(link)))
            return
        if link.target is None:
            self.labelled(link, None)
            return
        if ast.is_address(text_of(link.target) or ""):
            self.read(() if isinstance(link.label, ast.Stock) else link.label)
            return
        before, words = self.links_shown, "" if isinstance(link.label, ast.Stock) else _plain_words(link.label)
        self.with_target(link, link.target, f"The link “{words}”", partial(self.labelled, link))
        if self.links_shown == before and not isinstance(link.label, ast.Stock):
            self.read(link.label)

    def labelled(self, link: ast.Link, target: ir.Place | None) -> None:
        def put(label: str | ast.Stock) -> None:
            if isinstance(label, str) and link.anchor is None:
                self.say(f"{LINK_START}{label}{LINK_END}")
            self.links_shown += 1
            self.add(self.here(link, label, target))

        if isinstance(link.label, ast.Stock) or all(isinstance(part, str) for part in link.label):
            put(link.label if isinstance(link.label, ast.Stock) else _plain_words(link.label))
            return
        evaluator = self.evaluator()

        def piece(part: ast.Part) -> Texts:
            if not isinstance(part, ast.Show):
                return [(True, part if isinstance(part, str) else "")]
            try:
                found = self.texts(part, partial(texts, evaluator, part.value))
                return [(guard, as_label(text, self.story.format)) for guard, text in found]
            except UnreadableError:
                return [(True, blank(part.value))]

        try:
            labels = concatenated(list(map(piece, link.label)))
        except UnreadableError:
            labels = [(True, _plain_words(link.label))]
        self.with_dice(evaluator.dice, lambda: self.by_case(link.label, labels, put))

    def ask(self, ask: ast.Ask, following: str) -> bool:
        """True if the words that follow were used, as a checkbox's label is."""
        answers = ask.answers

        def answer(value: Expression) -> Deed:
            return partial(self.assign, self.layout.made_once(ask, lambda: ast.Set(ask.target, value, ask.site), value))

        if answers and answers[-1][0].startswith("☑"):
            line, _, rest = following.lstrip().partition("\n")
            label = answers[-1][0][1:].strip()
            answer(answers[0][1])()
            steps, state = self.aside(answer(answers[-1][1]), self.state.copy())
            self.steps += ir.Say("\n"), ir.May(label or (line if bare(line) else "☑"), steps)
            self.rejoin([self.state, state])
            self.say(following if label else rest)
            return True
        if not answers:
            expected = self.story.expected_answers(ask.target)
            if expected is None:
                self.assign(ast.Set(ask.target, UNREADABLE, ask.site))
                return False
            self.miss(f"{ask.site.source}: on a card, nothing is typed", Affects.TEXT)
            others = ("…", Literal(blank(ask.target)))
            answers = (*((quoted(each), Literal(each)) for each in expected if each != ""), others)
        made = [self.aside(answer(value), self.state.copy()) for _, value in answers]
        labels = [_plain_words(self.story.parsed(label)) if "$" in label else label for label, _ in answers]
        options = tuple(ir.Option(label or "…", steps) for label, (steps, _) in zip(labels, made, strict=True))
        self.steps += [ir.Pick(options)] if len(options) > 1 else options[0].steps
        self.rejoin([state for _, state in made])
        return False


_NO_LINK = ast.Link(())


def _plain_words(label: ast.Parts) -> str:
    return "".join(
        part if isinstance(part, str) else blank(part.value) for part in label if isinstance(part, str | ast.Show)
    )


def _opened(reveal: ast.Link) -> ast.Parts:
    """A click that only shows more is open to every player, so it is plain text."""
    words = bare("".join(part for part in ast.walk(reveal.body) if isinstance(part, str)))
    if reveal.anchor or isinstance(reveal.label, ast.Stock):
        return " ", *reveal.body
    label = bare(_plain_words(reveal.label))
    if not words or (reveal.click is ast.Click.VANISHES and words.startswith(label)):
        return reveal.body if reveal.click is ast.Click.VANISHES else (*reveal.label, *reveal.body)
    if not words[0].isalnum():
        return *reveal.label, *reveal.body
    return *reveal.label, ": " if words[0].isupper() and label[-1:].isalnum() else " ", *reveal.body
