"""A card game's own pieces: heroes, decks, and clues that combine."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from authoring.base.spans import Span, Written
from authoring.language.mentions import Mention, Prose, Reference, Use
from authoring.language.moves import Move
from authoring.language.parts import Branch, Part, Reads, Way


@dataclass(eq=False)
class Hero:
    """`start` has the counters at which the hero doesn't begin as the others do."""

    id: str
    span: Span
    title: Written
    text: Written | None = None
    art: Written | None = None
    start: list[tuple[Written, int]] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.title.value

    @property
    def key(self) -> str:
        return f"hero:{self.id}"

    def start_of(self, counter: str, usual: int) -> int:
        return next((value for name, value in self.start if name.value == counter), usual)

    def mentions(self) -> Iterable[Mention]:
        if self.text:
            yield Prose(self.text)
        yield from (Reference(Use.LIMIT_COUNTER, counter) for counter, _ in self.start)


@dataclass(eq=False)
class Deck:
    """`chapter` is 0 for one in game.yaml, which lasts from chapter to chapter."""

    id: str
    span: Span
    chapter: int
    title: Written
    reshuffles: bool = False

    @property
    def name(self) -> str:
        return self.title.value

    @property
    def key(self) -> str:
        return f"deck:{self.id}"


@dataclass(eq=False, slots=True)
class Combination(Part):
    """Two held clues that make a third. Those that `keep` doesn't list are discarded."""

    of: tuple[Written, Written]
    makes: Written
    keep: list[Written]

    @property
    def as_move(self) -> Move:
        return Move("combine", names=(self.of[0].value, self.of[1].value))

    @property
    def used_up(self) -> list[str]:
        kept = {each.value for each in self.keep}
        return [each.value for each in self.of if each.value not in kept]

    def mentions(self) -> Iterable[Mention]:
        yield from (Reference(Use.COMBINE, clue) for clue in (*self.of, *self.keep))
        yield Reference(Use.DRAW, self.makes)

    def branches(self) -> Sequence[Branch]:
        return ()

    def ways(self) -> Sequence[Way]:
        return ([Reads(self.makes)],)

    def __str__(self) -> str:
        return f"{self.of[0].value} + {self.of[1].value} = {self.makes.value}"
