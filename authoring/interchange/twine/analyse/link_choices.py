"""Makes choices of the links on a page that has been read.

A click that doesn't leave the passage becomes a `may` or a `pick` where that means the same, and otherwise a choice
that leads to a card for the page as it then is. Where that would take many cards, flags say which links are there.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import takewhile

from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.guards import Guard, one_of
from authoring.interchange.twine.analyse.interpreter import Interpreter
from authoring.interchange.twine.analyse.page import Offer, Screen
from authoring.interchange.twine.analyse.state import State
from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.expr import Special
from authoring.interchange.twine.parse.markup import bare


class LinkChoices:
    def __init__(self, interpreter: Interpreter) -> None:
        self.executor, self.navigation, self.read = interpreter.executor, interpreter.navigation, interpreter.read
        self.page, self.layout, self.links = interpreter.page, interpreter.layout, interpreter.links

    def add_to_plan(self) -> None:
        if self.page.flags is not None:
            self.by_flags(self.page.flags)
            return
        links = self.links
        links.offers = list(dict.fromkeys(each for offer in links.offers for each in links.anchored(offer)))
        staying = [offer for offer in links.offers if not offer.link.leaves]
        if self.layout.are_free_actions([offer.link for offer in staying]):
            self.free_actions(staying)
        elif staying == links.offers and self.is_menu(staying):
            self.menu(staying)
        for offer in list(links.offers):
            self.choice(offer, True, self.go if offer.link.leaves else self.go_to_screen)

    def click(self, offer: Offer) -> State:
        """Moves the reading to where the link stands. Returns the states in which it can be clicked."""
        self.links.regions = offer.regions
        state = self.executor.still_true(offer.facts)
        state.is_dead |= offer.is_dead
        return state

    def choice(self, offer: Offer, guard: Guard, action: Callable[[Offer], None]) -> None:
        plan = self.executor.plan
        steps, _ = self.executor.run_apart(partial(action, offer), self.click(offer).where(guard))
        (plan.frame if offer.is_frame else plan.choices).append(ir.Option(offer.label, steps, guard, offer.path))

    def free_actions(self, staying: list[Offer]) -> None:
        self.links.offers = [offer for offer in self.links.offers if offer not in staying]
        for offer in staying:
            may = ir.May(offer.label, self.executor.maybe(partial(self.read, offer.link.body), self.click(offer)))
            self.executor.steps.append(ir.When(True, (may,), path=offer.path) if offer.path else may)

    def is_menu(self, offers: list[Offer]) -> bool:
        """Each link takes all of them away, and brings the same links, which leave."""
        if len(offers) < 2 or all(offer.path for offer in offers) or any(map(self.links.left_after, offers)):
            return False
        first, *others = (self.layout.ways_brought(offer.link) for offer in offers)
        return bool(first) and all(each == first for each in others)

    def menu(self, offers: list[Offer]) -> None:
        runs = []
        for offer in offers:
            self.links.offers = []
            runs.append(self.executor.run_apart(partial(self.read, offer.link.body), self.click(offer)))
        pairs = zip(offers, self.executor.rejoin(runs), strict=True)
        options = tuple(ir.Option(offer.label, steps, path=offer.path) for offer, steps in pairs)
        self.executor.steps.append(ir.Pick(options))
        self.links.offers = [replace(offer, is_dead=False) for offer in self.links.offers]

    def go(self, offer: Offer) -> None:
        """A goto in a link's body comes after the link's own target, and so wins."""
        offers, self.links.offers = self.links.offers, []
        self.read(offer.link.body)
        self.navigation.follow_waiting_jumps()
        self.links.offers = offers
        if self.executor.goes_on and offer.target:
            self.navigation.leave(offer.target)

    def go_to_screen(self, offer: Offer) -> None:
        # What only changes variables is done with the choice, so that links which differ in just that share a card.
        body = offer.link.body
        silent = self.layout.made_once(body, lambda: tuple(takewhile(_is_silent, body)), "silent")
        self.read(silent)
        self.leave_for(Screen(body[len(silent) :], offer.regions, self.links.left_after(offer)))

    def leave_for(self, screen: Screen) -> None:
        if self.executor.goes_on:
            number = self.page.screens.setdefault(screen, len(self.page.screens) + 1)
            self.navigation.leave(ir.Place(self.executor.passage, number))

    def by_flags(self, flags: dict[Offer, str]) -> None:
        """Every click that stays leads to one screen, which has no text, and the links whose flags are marked."""

        def stay(offer: Offer) -> None:
            if offer.link.click is not ast.Click.STAYS:
                self.executor.write(flags[offer], Special.FALSE)
            self.go(offer)
            self.leave_for(Screen())

        for offer, name in list(flags.items()):
            kinds = self.executor.state[name].kinds
            if guard := one_of(name, kinds & {Special.TRUE}, kinds - {Special.TRUE}):
                self.choice(offer, guard, self.go if offer.link.leaves else stay)


def _is_silent(part: ast.Part) -> bool:
    return isinstance(part, ast.Set | ast.Aside) or (isinstance(part, str) and not bare(part))
