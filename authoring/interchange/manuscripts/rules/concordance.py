"""Where a book uses each word, and which of its sections can come before another."""

from collections import defaultdict
from collections.abc import Callable, Iterable

import networkx as nx

from authoring.interchange.common.ids import Id
from authoring.interchange.manuscripts.rules.meanings import Clause


class Concordance:
    """`words_of` gives a text's words in the form in which they are looked for."""

    def __init__(self, clauses: list[Clause], words_of: Callable[[str], Iterable[str]]) -> None:
        self.order = {clause: index for index, clause in enumerate(clauses)}
        self.places: dict[str, set[Clause]] = defaultdict(set)
        for clause in clauses:
            for word in words_of(clause.text):
                self.places[word].add(clause)

    def having(self, words: Iterable[str]) -> list[Clause]:
        """The clauses with all of these, in the book's order."""
        places = [self.places.get(word, set()) for word in words]
        return sorted(set.intersection(*places), key=self.order.__getitem__) if places else []


class Links:
    def __init__(self, clauses: list[Clause]) -> None:
        self.graph = nx.DiGraph((clause.section, clause.to) for clause in clauses if clause.to is not None)

    def before(self, section: Id) -> set[Id]:
        """Those from which some way leads there."""
        return nx.ancestors(self.graph, section) if section in self.graph else set()

    def just_after(self, section: Id) -> set[Id]:
        return set(self.graph.succ[section]) if section in self.graph else set()
