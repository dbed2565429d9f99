"""What can be told of a passage's page without running it: its regions, and what its links do to each other."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from itertools import chain, combinations
from typing import Any, TypeVar, cast

from authoring.interchange.twine.parse import ast, expr
from authoring.interchange.twine.parse.expr import Literal
from authoring.interchange.twine.parse.passages import ParsedStory

T = TypeVar("T")


class PageLayout:
    def __init__(self, story: ParsedStory, parts: ast.Parts) -> None:
        self.story = story
        self.everything = list(story.reach(parts))
        self.links = ast.of_kind(ast.Link, self.everything)
        self.has_anchors = any(link.anchor for link in self.links)
        self.regions = {name for region in ast.of_kind(ast.Region, self.everything) for name in region.names}
        self.nesting: dict[str, tuple[str, ...]] = {}
        """The regions that each region lies in, itself last, as far as they have been met."""
        self._made: dict[object, tuple[object, Any]] = {}

    def made_once(self, source: object, make: Callable[[], T], *purpose: object) -> T:
        """Parts are told apart by identity, so those that are made on the way must be the same each time."""
        if (key := (id(source), *purpose)) not in self._made:
            self._made[key] = source, make()
        return cast(T, self._made[key][1])

    def last_effect(self, parts: ast.Parts) -> int:
        """The index of the last part that a goto must wait for, as it changes a variable or leaves; or -1."""

        def find() -> int:
            for index in reversed(range(len(parts))):
                inside = self.story.reach([parts[index]], into_links=False)
                if any(isinstance(part, ast.Set | ast.Jump) for part in inside):
                    return index
            return -1

        return -1 if self.story.format.goto_stops_passage else self.made_once(parts, find, "last effect")

    def on_click(self, link: ast.Link) -> list[ast.Part]:
        return list(self.story.reach(link.body, into_links=False))

    def asks(self, link: ast.Link) -> set[str]:
        """The variables that a click reads, but for one that it only adds to."""
        return set().union(*(ast.read_by(part) - ast.changed_by(part) for part in self.on_click(link)))

    def link_ids(self, parts: ast.Parts) -> set[int]:
        return set(map(id, ast.of_kind(ast.Link, self.story.reach(parts))))

    @cached_property
    def links_in(self) -> defaultdict[str, set[int]]:
        """The ids of the links that can come to stand in each region."""
        found = defaultdict(set, {ast.WHOLE_PAGE: set(map(id, self.links))})
        for part in self.everything:
            if isinstance(part, ast.Region | ast.Change):
                for name in part.names if isinstance(part, ast.Region) else [part.region]:
                    found[name] |= self.link_ids(part.body)
            elif isinstance(part, ast.Link) and part.anchor:
                found[part.anchor].add(id(part))
        return found

    def takes_links_away(self, link: ast.Link) -> bool:
        """Other than itself, and those that it brings."""
        cleared = [each.region for each in ast.of_kind(ast.Change, self.on_click(link)) if each.clears]
        return any(self.links_in[region] - self.link_ids((link,)) for region in cleared)

    @cached_property
    def changed_by_clicks(self) -> set[str]:
        staying = (link.body for link in self.links if not link.leaves)
        return self.story.changes(chain(*staying), into_links=False)

    def only_reveals(self, link: ast.Link) -> bool:
        """It shows the same whenever it is clicked, and costs nothing."""

        def decide() -> bool:
            inside = self.on_click(link)
            if any(isinstance(each, ast.Set | ast.Jump | ast.Ask) for each in inside):
                return False
            if any(each.writes or each.may_leave for each in ast.of_kind(ast.Unknown, inside)):
                return False
            if ast.of_kind(ast.Link, inside) and (link.anchor or id(link) in self.link_ids(link.body)):
                return False
            return not self.takes_links_away(link) and self.asks(link).isdisjoint(self.changed_by_clicks)

        return self.made_once(link, decide, "only reveals")

    def are_free_actions(self, links: list[ast.Link]) -> bool:
        """Whether asking of each in turn, once, comes to the same as clicking them at will."""
        if len(set(map(id, links))) < len(links) or not all(map(self.is_free_action, links)):
            return False
        return all(self.commute(first, second) for first, second in combinations(links, 2))

    def is_free_action(self, link: ast.Link) -> bool:
        """It is done once, or to the same effect each time, and leaves the page's links as they are."""
        inside = self.on_click(link)
        if any(isinstance(each, ast.Link | ast.Jump) for each in inside) or self.takes_links_away(link):
            return False
        if any(not isinstance(each.target, Literal) for each in ast.of_kind(ast.Include, inside)):
            return False
        clears_itself = any(id(link) in self.links_in[each.region] for each in ast.of_kind(ast.Change, link.body))
        if link.click is not ast.Click.STAYS or clears_itself:
            return True
        is_settled = all(isinstance(each.value, Literal) for each in ast.of_kind(ast.Set, inside))
        return is_settled and self.asks(link).isdisjoint(self.story.changes(link.body))

    def commute(self, first: ast.Link, second: ast.Link) -> bool:
        """It makes no difference which is clicked first."""
        one, other = self.story.changes(first.body), self.story.changes(second.body)
        if one & self.asks(second) or other & self.asks(first):
            return False
        changes = ast.of_kind(ast.Set, ast.walk(first.body + second.body))
        both = [each for each in changes if ast.changed_by(each) & one & other]
        adds_only = all(ast.changed_by(each) <= expr.names_in(each.value) for each in both)
        return adds_only or len({each.value for each in both}) == 1

    def ways_brought(self, link: ast.Link) -> list[ast.Link]:
        """The links that a click always puts in a region, if they all leave and it has no other way on."""
        put_in = chain(*(change.body for change in ast.of_kind(ast.Change, link.body)))
        ways = [each for each in ast.of_kind(ast.Link, put_in) if each.leaves]
        return ways if ways == [each for each in self.on_click(link) if isinstance(each, ast.Link | ast.Jump)] else []

    def may_show(self, anchor: str) -> bool:
        return anchor in self.regions or any(anchor in text for text in ast.of_kind(str, self.everything))
