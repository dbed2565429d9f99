"""What is learnt of a story's variables as it is followed, apart from their values at any one point."""

from dataclasses import replace

from authoring.interchange.twine.analyse.state import Domain
from authoring.interchange.twine.parse.expr import Constant
from authoring.interchange.twine.parse.passages import ParsedStory


class Variables:
    def __init__(self, story: ParsedStory) -> None:
        self.story, self.format = story, story.format
        self.fresh = replace(Domain.of(story.format.unset), may_be_fresh=True, may_be_written=False)
        self.members: dict[str, dict[Constant, str]] = {}
        """What each changing list can hold, each member with the variable that says whether it is there."""
        self.counted: set[str] = set()
        """The lists whose exact length is asked for."""
        self.fields: dict[str, dict[str, None]] = {}
        """The keys of each record."""
        self.lengths: dict[str, int | None] = {}
        """The lists that are kept as records, place by place, each with its length if that never varies."""
        self.copies: dict[tuple[str, str], set[str]] = {}
        """The objects that each passage's temporary variables can stand for."""
        self.domains: dict[str, Domain] = {}
        """All that is ever put in each variable, once the story has been followed."""
        self.are_outdated = False
        """One has turned out to have another shape than the states so far gave it."""

    @property
    def are_settled(self) -> bool:
        return bool(self.domains)

    def is_scripted(self, name: str) -> bool:
        return name.partition(".")[0] in self.story.scripted

    def note_length(self, name: str, length: int | None) -> None:
        if self.lengths.setdefault(name, length) not in (length, None):
            self.lengths[name], self.are_outdated = None, True
