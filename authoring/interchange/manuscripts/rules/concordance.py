"""Where a book uses each word, and which of its sections can come before another."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from authoring.base.graph_order import reached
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
        self.just_after: dict[Id, set[Id]] = defaultdict(set)
        self._just_before: dict[Id, set[Id]] = defaultdict(set)
        for clause in clauses:
            if clause.to is not None:
                self.just_after[clause.section].add(clause.to)
                self._just_before[clause.to].add(clause.section)

    def before(self, sections: Iterable[Id]) -> set[Id]:
        """These, and those from which some way leads to one of them."""
        return set(reached(sections, self._just_before.__getitem__))
