"""The story formats: how each is told and parsed, and what its code means where they differ."""

from collections.abc import Callable
from dataclasses import dataclass

from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.chapbook import parse_chapbook
from authoring.interchange.twine.parse.expr import Constant, Special
from authoring.interchange.twine.parse.harlowe import parse_harlowe
from authoring.interchange.twine.parse.markup import HARLOWE_MARKUP, MARKDOWN, WIKI_MARKUP, Markup
from authoring.interchange.twine.parse.snowman import parse_snowman
from authoring.interchange.twine.parse.sugarcube import parse_sugarcube


@dataclass(frozen=True)
class StoryFormat:
    """The defaults are JavaScript's, which all but Harlowe run."""

    name: str
    parse: Callable[[str, ast.Setting], ast.Parts]
    sign: str
    """A pattern for code that only this format has."""
    markup: Markup
    own_tags: str = ""
    """A pattern for further tags that make a passage special."""
    unset: Constant = Special.UNSET
    """What a variable holds before anything is put in it."""
    missing: Special = Special.UNSET
    """What comes of asking for a member that isn't there."""
    first_index: int = 0
    """From 1, a negative index counts from the end."""
    converts_values: bool = True
    """A value of the wrong type is converted. Otherwise it is an error."""
    short_circuits: bool = True
    """`and` and `or` give the first operand that settles them, and read no further."""
    shares_objects: bool = True
    """Assigning an object makes no copy."""
    goto_stops_passage: bool = False
    """Otherwise the passage is finished first, and the last goto wins."""
    shows_faulty_branch: bool = False
    """The branch of a condition that is an error is shown. Otherwise the whole `if` is skipped."""
    reaches_outside_passage: bool = True
    """Code can change any part of the page."""
    previous_skips_repeats: bool = False
    """Coming to a passage from itself leaves the previous passage as it was."""
    plays_start_before_goto: bool = False
    """A goto while setting up is followed only once the first passage has been played."""


_HARLOWE = StoryFormat(
    "harlowe",
    parse_harlowe,
    r"\([a-z-]+:",
    HARLOWE_MARKUP,
    own_tags=r"(debug-)?(startup|header|footer)",
    unset=0,
    missing=Special.FAULT,
    first_index=1,
    converts_values=False,
    short_circuits=False,
    shares_objects=False,
    goto_stops_passage=True,
    shows_faulty_branch=True,
    reaches_outside_passage=False,
)
_SUGARCUBE = StoryFormat(
    "sugarcube",
    parse_sugarcube,
    r"<</?[a-z]+|\[img\[",
    WIKI_MARKUP,
    previous_skips_repeats=True,
    plays_start_before_goto=True,
)
_CHAPBOOK = StoryFormat(
    "chapbook", parse_chapbook, r"(?m)^--$|^\[(?:if|continue|align)\b|\{(?:link to|embed)", MARKDOWN
)
FORMATS = (_HARLOWE, _SUGARCUBE, _CHAPBOOK, StoryFormat("snowman", parse_snowman, "<%", MARKDOWN))
