"""The names of variables that the story doesn't name itself. No name in a story can look like these."""

from authoring.interchange.twine.parse import expr

HOLDS = "∋"
"""Between a list's name and one of its possible members."""
VISITS, LEFT, DIE, LAST_PASSAGE = "visits to ", "times left ", "die #", "last passage"
OPEN = "open #"
"""Whether a link is on the page."""


def kept_as(name: str) -> str:
    """Elsewhere than in a passage, the times that it was left are the visits to it, so one counter does for both."""
    return VISITS + name.removeprefix(LEFT) if name.startswith(LEFT) else name


def is_scratch(name: str) -> bool:
    """Whether it is of no interest to players, and so is kept only where something reads it."""
    return name.startswith((expr.TEMPORARY, DIE, LAST_PASSAGE, OPEN))
