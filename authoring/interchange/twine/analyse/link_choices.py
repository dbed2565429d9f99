"""Makes choices of the links on a page.

A click that doesn't leave the passage becomes a `may` or a `pick` where that means the same, and otherwise a choice
that leads to a card for the page as it then is. Where that would take many cards, flags say which links are there.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations

from authoring.base.graph_order import reverse_postorder
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.guards import Guard, one_of
from authoring.interchange.twine.analyse.interpreter import Offer, Reading
from authoring.interchange.twine.analyse.page_layout import Layout, leaves
from authoring.interchange.twine.analyse.state import OPEN, State
from authoring.interchange.twine.analyse.symbolic_executor import Shared
from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.expressions import Special
from authoring.interchange.twine.parse.markup import bare

_FEWEST_SCREENS = 8


@dataclass(frozen=True)
class Screen:
    """What is still to be read after a click, where, and the links that are left from before."""

    parts: ast.Parts = ()
    regions: tuple[str, ...] = ()
    offers: tuple[Offer, ...] = ()


@dataclass
class Page:
    """`flags` is set once screens won't do, and has the flag of each link that the page can show."""

    layout: Layout
    parts: ast.Parts
    screens: dict[Screen, int] = field(default_factory=dict)
    onward: dict[int, set[int]] = field(default_factory=dict)
    """The screens that each led to when it was last read."""
    flags: dict[Offer, str] | None = None

    @property
    def has_too_many_screens(self) -> bool:
        in_use = reverse_postorder([0], lambda screen: self.onward.get(screen, ()))
        return len(in_use) > max(_FEWEST_SCREENS, 2 * sum(not leaves(link) for link in self.layout.links))


class Offering(Reading):
    def __init__(self, shared: Shared, page: Page, plan: ir.Plan, state: State, can_go_back: bool) -> None:
        super().__init__(shared, page.layout, plan, state, can_go_back)
        self.page = page

    def make_plan(self) -> None:
        number = self.plan.place.screen
        for name in () if number or not self.page.flags else self.page.flags.values():
            self.write(name, Special.FALSE)
        if number > 0:
            screen = list(self.page.screens)[number - 1]
            self.offers, self.regions = list(screen.offers), screen.regions
            self.read(screen.parts)
        else:
            self.whole_page()
        self.finish()
        if not self.has_left:
            self.offer_all() if self.page.flags is None else self.offer_by_flags(self.page.flags)
        self.plan.steps = tuple(self.steps)

    def whole_page(self) -> None:
        book = self.story
        headers, footers = (book.headers, book.footers) if self.passage else ([], [])
        pieces = [*headers, None, *footers]
        for index, name in enumerate(pieces):
            later = [book.frames[each] if each else self.page.parts for each in pieces[index + 1 :]]
            self.more_follows = not self.variables.is_strict and any(self.layout.last_deed(each) >= 0 for each in later)
            self.is_frame = name is not None
            if not self.has_left:
                self.block(name, book.frames[name], name) if name else self.read(self.page.parts)
        self.is_frame = False

    def add(self, offer: Offer) -> None:
        if self.page.flags is None:
            super().add(offer)
            return
        regions = (*offer.regions, offer.link.anchor) if offer.link.anchor else offer.regions
        alone = replace(offer, path=(), facts=(), is_dead=False, regions=regions)
        name = f"{OPEN}{len(self.page.flags)} {self.passage}"
        show = partial(self.write, self.page.flags.setdefault(alone, name), Special.TRUE)
        for each in self.anchored(replace(offer, path=())) or [replace(offer, path=())]:
            if each.path:
                steps, state = self.aside(show, self.state.copy())
                self.steps.append(ir.When(True, steps, path=each.path))
                self.rejoin([self.state, state])
            else:
                show()

    def withdraw(self, goes: Callable[[Offer], bool]) -> None:
        super().withdraw(goes)
        for offer, name in (self.page.flags or {}).items():
            if goes(offer) and Special.TRUE in self.state[name].kinds:
                self.write(name, Special.FALSE)

    def anchored(self, offer: Offer) -> list[Offer]:
        """A link that stands on other words is there only when they are."""
        anchor = offer.link.anchor
        if anchor is None or offer.regions[-1:] == (anchor,):
            return [offer]
        is_region = anchor.startswith("?")
        places = [place for text, place in self.shown if (text == anchor if is_region else bare(anchor) in text)]
        places = [place for place in places if not place.path][:1] or places
        if not places and (self.plan.place.screen or not is_region):
            return [replace(offer, regions=(anchor,))] if self.layout.may_show(anchor) else []
        return [
            replace(
                offer,
                path=(*offer.path, *place.path),
                regions=(*place.regions, anchor),
                facts=offer.facts + place.facts,
            )
            for place in places
        ]

    def offer_all(self) -> None:
        self.offers = list(dict.fromkeys(each for offer in self.offers for each in self.anchored(offer)))
        staying = [offer for offer in self.offers if not leaves(offer.link)]
        if self.are_side_deeds(staying):
            self.offers = [offer for offer in self.offers if offer not in staying]
            for offer in staying:
                steps, state = self.clicked(offer, offer.link.body)
                may = ir.May(offer.label, steps)
                self.steps.append(ir.When(True, (may,), path=offer.path) if offer.path else may)
                self.rejoin([self.state, state])
        elif self.is_menu(staying):
            self.menu(staying)
        for offer in list(self.offers):
            self.choice(offer, True, partial(self.follow, offer))

    def choice(self, offer: Offer, guard: Guard, action: Callable[[], None]) -> None:
        steps, _ = self.aside(partial(self.after_click, offer, action), self.state_for(offer).where(guard))
        (self.plan.frame if offer.is_frame else self.plan.choices).append(
            ir.Option(offer.label, steps, guard, offer.path)
        )

    def state_for(self, offer: Offer) -> State:
        state = self.still_true(offer.facts)
        state.is_dead |= offer.is_dead
        return state

    def after_click(self, offer: Offer, action: Callable[[], None]) -> None:
        outer = self.regions, self.more_follows, self.is_frame
        self.regions, self.more_follows, self.is_frame = offer.regions, False, False
        action()
        self.regions, self.more_follows, self.is_frame = outer

    def clicked(self, offer: Offer, parts: ast.Parts) -> tuple[ir.Steps, State | None]:
        return self.aside(partial(self.after_click, offer, partial(self.read, parts)), self.state_for(offer))

    def are_side_deeds(self, staying: list[Offer]) -> bool:
        links = [offer.link for offer in staying]
        pairs = combinations(links, 2)
        is_single = len(set(map(id, links))) == len(links)
        return (
            is_single
            and all(map(self.layout.is_side_deed, links))
            and all(self.layout.commute(*each) for each in pairs)
        )

    def is_menu(self, staying: list[Offer]) -> bool:
        """Each link takes all of them away, and brings the same links, which leave."""

        def brought(offer: Offer) -> list[ast.Link] | None:
            inside = [part for part in self.story.reach(offer.link.body, False) if isinstance(part, ast.Link)]
            changes = [part for part in offer.link.body if isinstance(part, ast.Change)]
            plain = [part for change in changes for part in change.body if isinstance(part, ast.Link) and leaves(part)]
            return plain if plain == inside and not self.left_after(offer) else None

        if len(staying) < 2 or len(staying) < len(self.offers) or not any(not each.path for each in staying):
            return False
        first = brought(staying[0])
        has_goto = any(self.layout.may_leave(offer.link) for offer in staying)
        return bool(first) and not has_goto and all(brought(offer) == first for offer in staying[1:])

    def menu(self, staying: list[Offer]) -> None:
        made = []
        for offer in staying:
            self.offers = []
            made.append(self.clicked(offer, offer.link.body))
        pairs = zip(staying, made, strict=True)
        self.steps.append(ir.Pick(tuple(ir.Option(offer.label, steps, path=offer.path) for offer, (steps, _) in pairs)))
        self.rejoin([state for _, state in made])
        self.offers = [replace(offer, is_dead=False) for offer in self.offers]

    def left_after(self, clicked: Offer) -> tuple[Offer, ...]:
        cleared = {part.region for part in clicked.link.body if isinstance(part, ast.Change) and part.clears}

        def stays(offer: Offer) -> bool:
            is_same = offer.identity == clicked.identity and offer.label == clicked.label
            return not (is_same and clicked.link.click is not ast.Click.STAYS) and cleared.isdisjoint(
                (ast.WHOLE_PAGE, *offer.regions)
            )

        return tuple(replace(offer, facts=(), is_dead=False) for offer in self.offers if stays(offer))

    def go(self, offer: Offer) -> None:
        """A goto in a link's body comes after the link's own target, and so wins."""
        offers = self.offers
        self.offers = []
        self.read(offer.link.body)
        self.finish()
        self.offers = offers
        if not self.has_left and offer.target:
            self.leave(offer.target)

    def follow(self, offer: Offer) -> None:
        body = offer.link.body
        if leaves(offer.link):
            self.go(offer)
            return
        # What only changes variables is done with the choice, so that links which differ in just that share a card.
        first = next((index for index, part in enumerate(body) if not _is_silent(part)), len(body))
        self.read(self.layout.made_once(body, lambda: body[:first], "silent"))
        screen = Screen(body[first:], offer.regions, self.left_after(offer))
        self.leave(ir.Place(self.passage, self.page.screens.setdefault(screen, len(self.page.screens) + 1)))

    def offer_by_flags(self, flags: dict[Offer, str]) -> None:
        def stay(offer: Offer) -> None:
            if offer.link.click is not ast.Click.STAYS:
                self.write(flags[offer], Special.FALSE)
            self.go(offer)
            if not self.has_left:
                self.leave(ir.Place(self.passage, self.page.screens.setdefault(Screen(), 1)))

        for offer, name in list(flags.items()):
            kinds = self.state[name].kinds
            if guard := one_of(name, kinds & {Special.TRUE}, kinds - {Special.TRUE}):
                self.choice(offer, guard, partial(self.go if leaves(offer.link) else stay, offer))


def _is_silent(part: object) -> bool:
    return isinstance(part, ast.Set | ast.Aside) or (isinstance(part, str) and not bare(part))
