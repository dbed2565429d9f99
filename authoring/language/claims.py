"""What an author counts on when play comes to a card."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from authoring.base.spans import Span, Written
from authoring.language.conditions import Condition
from authoring.language.mentions import Claimed, Mention, Prose, Reference, Use

ClaimKind = Literal["always", "never", "sometimes", "can_reach"]
CLAIM_KINDS: tuple[ClaimKind, ...] = ("always", "never", "sometimes", "can_reach")


@dataclass(eq=False)
class Expectation:
    """`about` is a card's id for `can_reach`. `number` counts from 1 on its card, and `why` is the author's reason."""

    span: Span
    number: int
    kind: ClaimKind
    about: Condition | Written
    why: Written | None

    @property
    def move(self) -> str:
        return f"expect {self.number}"

    def mentions(self) -> Iterator[Mention]:
        yield Claimed(self.about) if isinstance(self.about, Condition) else Reference(Use.REACH, self.about)
        if self.why:
            yield Prose(self.why)

    def __str__(self) -> str:
        return f"{self.kind}: {self.about.text if isinstance(self.about, Condition) else self.about.value}"
