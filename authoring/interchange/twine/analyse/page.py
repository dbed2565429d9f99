"""A passage's page as clicks change it: the links that are on it, and the screens that it can come to."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from authoring.base.graph_order import reverse_postorder
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.hidden_names import OPEN
from authoring.interchange.twine.analyse.page_layout import PageLayout
from authoring.interchange.twine.analyse.symbolic_executor import Facts, SymbolicExecutor
from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.expr import Special
from authoring.interchange.twine.parse.markup import bare

_FEWEST_SCREENS = 8
_NO_LINK = ast.Link(())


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
    facts: Facts = field(compare=False)
    is_dead: bool = field(compare=False)


class Screen(NamedTuple):
    """What is still to be read after a click, where, and the links that are left from before."""

    parts: ast.Parts = ()
    regions: tuple[str, ...] = ()
    offers: tuple[Offer, ...] = ()


@dataclass
class Page:
    """What is learnt of a passage from one reading to the next."""

    layout: PageLayout
    parts: ast.Parts
    forks: dict[object, ir.Fork] = field(default_factory=dict)
    screens: dict[Screen, int] = field(default_factory=dict)
    onward: dict[int, set[int]] = field(default_factory=dict)
    """The screens that each led to when it was last read."""
    flags: dict[Offer, str] | None = None
    """Once screens won't do, the flag that says of each link whether it is there."""

    @property
    def has_too_many_screens(self) -> bool:
        in_use = reverse_postorder([0], lambda screen: self.onward.get(screen, ()))
        return len(in_use) > max(_FEWEST_SCREENS, 2 * sum(not link.leaves for link in self.layout.links))


class PageLinks:
    """The links on a page while it is read, and where on it the reading stands."""

    def __init__(self, executor: SymbolicExecutor, page: Page) -> None:
        self.executor, self.page = executor, page
        self.offers: list[Offer] = []
        self.regions: tuple[str, ...] = ()
        self.is_frame = False
        self.anchors: list[tuple[str, Offer]] = []
        """The words and regions so far, which a link may stand on, each with an offer that says where it is."""
        self.needs_flags = False
        """A link was taken away on only some plays, which a screen can't say."""

    def here(self, link: ast.Link = _NO_LINK, label: str | ast.Stock = "", target: ir.Place | None = None) -> Offer:
        path, facts, is_dead = self.executor.path, self.executor.facts, self.executor.state.is_dead
        return Offer(link, id(link), label, target, path, self.regions, self.is_frame, facts, is_dead)

    def add(self, offer: Offer) -> None:
        executor, flags = self.executor, self.page.flags
        if flags is None:
            self.offers.append(offer)
            return
        offer = replace(offer, path=())
        regions = (*offer.regions, offer.link.anchor) if offer.link.anchor else offer.regions
        alone = replace(offer, facts=(), is_dead=False, regions=regions)
        show = partial(executor.write, flags.setdefault(alone, f"{OPEN}{len(flags)} {executor.passage}"), Special.TRUE)
        for each in self.anchored(offer) or [offer]:
            if each.path:
                executor.steps.append(ir.When(True, executor.maybe(show, executor.state.copy()), path=each.path))
            else:
                show()

    def clear(self, region: str) -> None:
        executor = self.executor
        gone = [offer for offer in self.offers if region in (ast.WHOLE_PAGE, *offer.regions)]
        self.needs_flags |= any(offer.path[: len(executor.path)] != executor.path for offer in gone)
        self.offers = [offer for offer in self.offers if offer not in gone]
        for offer, name in (self.page.flags or {}).items():
            if region in (ast.WHOLE_PAGE, *offer.regions) and Special.TRUE in executor.state[name].kinds:
                executor.write(name, Special.FALSE)

    def anchored(self, offer: Offer) -> list[Offer]:
        """The offer at each place where it stands. A link that stands on other words is there only when they are."""
        anchor = offer.link.anchor
        if anchor is None or offer.regions[-1:] == (anchor,):
            return [offer]
        is_region = anchor.startswith("?")
        places = [place for text, place in self.anchors if (text == anchor if is_region else bare(anchor) in text)]
        if not places and (self.executor.plan.place.screen or not is_region):
            return [replace(offer, regions=(anchor,))] if self.page.layout.may_show(anchor) else []
        always_there = [place for place in places if not place.path]
        return [
            replace(offer, path=offer.path + at.path, regions=(*at.regions, anchor), facts=offer.facts + at.facts)
            for at in always_there[:1] or places
        ]

    def left_after(self, clicked: Offer) -> tuple[Offer, ...]:
        cleared = {part.region for part in clicked.link.body if isinstance(part, ast.Change) and part.clears}
        left = []
        for offer in self.offers:
            is_clicked = offer.link is clicked.link and offer.label == clicked.label
            is_used_up = is_clicked and offer.link.click is not ast.Click.STAYS
            if not is_used_up and cleared.isdisjoint((ast.WHOLE_PAGE, *offer.regions)):
                left.append(replace(offer, facts=(), is_dead=False))
        return tuple(left)
