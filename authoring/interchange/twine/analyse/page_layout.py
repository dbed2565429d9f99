"""What can be told of a passage's page without following it: its regions, and what its links do to each other."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar, cast

from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.expressions import Literal, names_in
from authoring.interchange.twine.parse.passages import ParsedStory

T = TypeVar("T")


def always_goes(parts: ast.Parts) -> bool:
    def goes(part: ast.Part) -> bool:
        if isinstance(part, ast.If):
            return part.branches[-1].condition is None and all(always_goes(each.body) for each in part.branches)
        return isinstance(part, ast.Goto | ast.Restart) or (isinstance(part, ast.Region) and always_goes(part.body))

    return any(map(goes, parts))


def leaves(link: ast.Link) -> bool:
    return link.target is not None or always_goes(link.body)


class Layout:
    """`nesting` has the regions that each region lies in, itself last, as far as they have been met."""

    def __init__(self, book: ParsedStory, parts: ast.Parts, looks_back: bool) -> None:
        self.story, self.looks_back = book, looks_back
        self.everything = list(book.reach(parts))
        self.links = [part for part in self.everything if isinstance(part, ast.Link)]
        self.anchors = any(link.anchor for link in self.links)
        self.regions = {name for part in self.everything if isinstance(part, ast.Region) for name in part.names}
        self.nesting: dict[str, tuple[str, ...]] = {}
        self._made: dict[object, tuple[object, Any]] = {}

    def made_once(self, source: object, make: Callable[[], T], *purpose: object) -> T:
        """Parts are told apart by identity, so those that are made on the way must be the same each time."""
        if (key := (id(source), *purpose)) not in self._made:
            self._made[key] = source, make()
        return cast(T, self._made[key][1])

    def changes(self, parts: ast.Parts, into_links: bool = True) -> set[str]:
        return {name for part in self.story.reach(parts, into_links) for name in ast.changed_by(part)}

    def asks(self, parts: ast.Parts) -> set[str]:
        """The variables that the parts read, but for one that is only added to."""
        inside = self.story.reach(parts, into_links=False)
        return {
            name
            for part in inside
            for each in ast.expressions_of(part)
            for name in names_in(each) - ast.changed_by(part)
        }

    def last_deed(self, parts: ast.Parts) -> int:
        """The index of the last part that changes a variable or leaves."""

        def find() -> int:
            for index in reversed(range(len(parts))):
                inside = self.story.reach(parts[index : index + 1], into_links=False)
                if any(isinstance(part, ast.Set | ast.Goto | ast.Restart) for part in inside):
                    return index
            return -1

        return self.made_once(parts, find, "last deed")

    def is_prose(self, branches: tuple[ast.Branch, ...]) -> bool:
        return all(isinstance(part, str | ast.Show | ast.Aside) for each in branches for part in each.body)

    @cached_property
    def links_in(self) -> dict[str, set[int]]:
        found = {ast.WHOLE_PAGE: set(map(id, self.links))}
        for part in self.everything:
            if isinstance(part, ast.Region | ast.Change):
                inside = {id(each) for each in self.story.reach(part.body) if isinstance(each, ast.Link)}
                for name in part.names if isinstance(part, ast.Region) else [part.region]:
                    found.setdefault(name, set()).update(inside)
            if isinstance(part, ast.Link) and part.anchor:
                found.setdefault(part.anchor, set()).add(id(part))
        return found

    def takes_links_away(self, link: ast.Link) -> bool:
        """Other than itself, and those that it brings."""
        own = {id(each) for each in self.story.reach((link,)) if isinstance(each, ast.Link)}
        cleared = (
            each.region for each in self.story.reach(link.body, False) if isinstance(each, ast.Change) and each.clears
        )
        return any(self.links_in.get(region, set()) - own for region in cleared)

    @cached_property
    def changed_by_clicks(self) -> set[str]:
        return set().union(*(self.changes(link.body, into_links=False) for link in self.links if not leaves(link)))

    def only_reveals(self, link: ast.Link) -> bool:
        """It shows the same whenever it is clicked, and costs nothing."""

        def decide() -> bool:
            inside = list(self.story.reach(link.body, into_links=False))
            if any(
                isinstance(each, ast.Set | ast.Goto | ast.Restart | ast.Ask) or ast.changed_by(each) for each in inside
            ):
                return False
            if any(isinstance(each, ast.Unknown) and each.may_leave for each in inside):
                return False
            brings_links = any(isinstance(each, ast.Link) for each in inside)
            if brings_links and (link.anchor or any(each is link for each in self.story.reach(link.body))):
                return False
            return not self.takes_links_away(link) and self.asks(link.body).isdisjoint(self.changed_by_clicks)

        return self.made_once(link, decide, "only reveals")

    def is_side_deed(self, link: ast.Link) -> bool:
        """It is done once, or to the same effect each time, and leaves the page's links as they are."""
        inside = list(self.story.reach(link.body, into_links=False))
        if any(isinstance(each, ast.Link | ast.Goto | ast.Restart) for each in inside) or self.takes_links_away(link):
            return False
        if any(isinstance(each, ast.Include) and not isinstance(each.target, Literal) for each in inside):
            return False
        is_settled = all(isinstance(each.value, Literal) for each in inside if isinstance(each, ast.Set))
        clears_itself = any(
            isinstance(each, ast.Change) and id(link) in self.links_in.get(each.region, ()) for each in link.body
        )
        return (
            link.click is not ast.Click.STAYS
            or clears_itself
            or (is_settled and self.asks(link.body).isdisjoint(self.changes(link.body)))
        )

    def commute(self, first: ast.Link, second: ast.Link) -> bool:
        """It makes no difference which is clicked first."""
        one, other = self.changes(first.body), self.changes(second.body)
        if one & self.asks(second.body) or other & self.asks(first.body):
            return False
        both = [
            part
            for part in ast.walk((*first.body, *second.body))
            if isinstance(part, ast.Set) and ast.changed_by(part) & one & other
        ]
        adds_only = all(ast.changed_by(part) <= names_in(part.value) for part in both)
        return adds_only or len({part.value for part in both}) == 1

    def may_leave(self, link: ast.Link) -> bool:
        return any(isinstance(each, ast.Goto | ast.Restart) for each in self.story.reach(link.body, into_links=False))

    def may_show(self, anchor: str) -> bool:
        return anchor in self.regions or any(anchor in part for part in self.everything if isinstance(part, str))
