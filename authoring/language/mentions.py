"""What a part of a game names. Each part lists its own mentions, and all else about names follows from those."""

from collections.abc import Iterable, Iterator
from enum import Enum
from typing import Literal, NamedTuple, assert_never

from authoring.base.spans import Span, Written
from authoring.language.conditions import Comparison, Condition, Fact, atoms
from authoring.language.text import Series as Series
from authoring.language.text import braces, reference

Namespace = Literal[Series, "counter", "challenge type"]
Reach = Literal["this chapter", "so far", "anywhere"]


class Use(Enum):
    """Why a name is mentioned, which says what kind of thing it must be, and from which chapters."""

    LEAD_TO = "lead to", "card", "this chapter"
    SEEN = "seen", "card", "this chapter"
    PRINT_CARD = "print", "card", "anywhere"
    DRAW = "draw", "clue", "this chapter"
    DREW = "drew", "clue", "this chapter"
    HAS = "has", "clue", "so far"
    DISCARD = "discard", "clue", "so far"
    PRINT_CLUE = "print", "clue", "anywhere"
    READ = "read", "counter", "anywhere"
    CHANGE = "change", "counter", "anywhere"
    CHALLENGE = "roll", "challenge type", "anywhere"

    def __init__(self, _: str, namespace: Namespace, reach: Reach) -> None:
        self.namespace: Namespace = namespace
        self.reach: Reach = reach


class Reference(NamedTuple):
    """`braces` is the whole of a `{card 12}`."""

    use: Use
    name: Written
    braces: Span | None = None


class Prose(NamedTuple):
    """Text that takes bold, italic and `{card 12}`."""

    text: Written


Mention = Reference | Prose | Condition
_FACTS = {"has": Use.HAS, "drew": Use.DREW, "seen": Use.SEEN}
_PRINTED = {"card": Use.PRINT_CARD, "clue": Use.PRINT_CLUE}


def references_in(mentions: Iterable[Mention]) -> Iterator[Reference]:
    """Every name, also those inside prose and conditions, each with its exact span."""
    for mention in mentions:
        match mention:
            case Reference():
                yield mention
            case Prose(text):
                for found in braces(text.value):
                    if target := reference(found[0]):
                        end = found.start() + len(found[0][:-1].rstrip())
                        start = end - len(found[0][:-1].split()[-1])
                        id = Written(target[1], text.part(start, end))
                        yield Reference(_PRINTED[target[0]], id, text.part(*found.span()))
            case Condition():
                for atom, _ in atoms(mention.expression):
                    yield from _in_atom(atom)
            case _:
                assert_never(mention)


def _in_atom(atom: Fact | Comparison) -> Iterator[Reference]:
    if isinstance(atom, Fact):
        yield Reference(_FACTS[atom.verb], Written(atom.id, atom.span))
    elif not atom.is_track:
        yield Reference(Use.READ, Written(atom.name, atom.span))
