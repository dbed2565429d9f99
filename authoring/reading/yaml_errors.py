"""libyaml's complaints in a writer's words."""

import re

import yaml

from authoring.model import limits
from authoring.model.finding import FaultsError
from authoring.model.place import Place, Source
from authoring.reading.files import fault

_QUOTE = "Put the whole text in quotes, or start it on the next line after `|`."
_VALUE = r"""^\s*(?:- +)*[\w-]+: +"""
_UNREADABLE = re.compile("[^\t\n\r\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def undefined_alias(place: Place) -> FaultsError:
    return fault("syntax", "Text that starts with `*` is read as a YAML alias", place, _QUOTE)


def too_deep(place: Place) -> FaultsError:
    message = f"This is nested more than {limits.YAML_DEPTH} deep"
    return fault("limit", message, place, "Move the inner steps to a card of their own.")


def explain_yaml_error(error: yaml.YAMLError, source: Source) -> FaultsError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        found = _UNREADABLE.search(source.text)
        code = f" (U+{ord(found[0]):04X})" if found else ""
        place = Place(source, *found.span()) if found else Place(source)
        return fault("syntax", f"There is an invisible control character here{code}", place, "Delete it.")
    index = min(error.problem_mark.index, len(source.text))
    opened = Place(source, error.context_mark.index, error.context_mark.index + 1) if error.context_mark else None
    if "nesting depth" in (error.problem or ""):
        return too_deep(Place(source, index, index + 1))
    message, place, fix = _explain(error.problem or "", error.context or "", Place(source, index, index + 1), opened)
    return fault("syntax", message, place, fix)


def _explain(problem: str, context: str, place: Place, opened: Place | None) -> tuple[str, Place, str]:
    line = place.source.line_text(place.line)
    indent = line[: len(line) - len(line.lstrip())]
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")) or "\n<<<<<<< " in place.source.text:
        marker = place.source.text.find("<<<<<<<")
        at = Place(place.source, marker, marker + 7) if marker >= 0 else place
        return "A merge conflict is left in this file", at, "Keep one of the two versions and delete the markers."
    if "\t" in indent or "tab" in problem.split():
        return "This line is indented with a tab", place, "Indent with spaces."
    if "\n```" in f"\n{place.source.text}":
        return "The ``` marks of a pasted code block are still in this file", place, "Delete those lines."
    if hard_space := re.search(r"(?m)^[ -]*\w+:(\xa0)", place.source.text):
        return (
            "This colon has a no-break space after it",
            Place(place.source, *hard_space.span(1)),
            "Type a plain space.",
        )
    if "\xa0" in indent:
        return "This line is indented with no-break spaces", place, "Delete them, and indent with plain spaces."
    if "escape" in problem or "hexdecimal" in problem:
        fix = "Use single quotes, or write the backslash twice."
        return "Inside double quotes, a backslash starts a code that YAML doesn't know", place, fix
    if "alias" in context or re.match(_VALUE + r"\*", line):
        return "Text that starts with `*` is read as a YAML alias", place, _QUOTE
    quote = opened if "quoted scalar" in context else _unclosed_quote(place)
    if quote:
        return "This quote is never closed", quote, "Close it at the end of the text."
    if re.match(_VALUE + r"""("[^"]*"|'[^']*')\s*[^\s#,}\]]""", line):
        fix = "Start the text on the next line after `|`, where quotes need no care."
        return "YAML ends this text at its closing quote, but more follows", place, fix
    if "mapping values are not allowed" in problem:
        if re.match(_VALUE + r"\S.*:(\s|$)", line):
            return "A colon and a space inside text make YAML look for another key", place, _QUOTE
        fix = f"If it is a key, line it up with the keys above. If it is text: {_QUOTE.lower()}"
        return "This line is read as more of the text above it, where a colon can't stand", place, fix
    if "flow" in context and opened:
        fix = "Close it. If text inside has a colon, a comma or a bracket, put that text in quotes."
        return f"The `{opened.written}` here isn't closed where YAML expects (line {place.line})", opened, fix
    if "simple key" in context and opened:
        fix = "Write `key: value` with a space after the colon, or indent the line if it goes on with text."
        return "This line is neither a key nor part of the text above", opened, fix
    if "cannot start any token" in problem or re.match(_VALUE + r"[-&!%@`|>?\[{]", line):
        return "Text can't start with this character unless it is quoted", place, _QUOTE
    if "block" in context:
        fix = "Line it up with the keys or list entries that it belongs with."
        return "This line's indent matches nothing above it", place, fix
    return f"This isn't valid YAML: {problem}", place, "Check the quotes, brackets and indent here and just above."


def _unclosed_quote(place: Place) -> Place | None:
    """A quote left open runs on to the next one, so libyaml complains lines later."""
    source = place.source
    for line in range(place.line - 1, max(place.line - 200, 0), -1):
        text = source.line_text(line)
        if found := re.search(r""": +(?:(")[^"]*|(')[^']*)$""", text):
            start = source.line_starts[line - 1] + found.start(found.lastindex or 0)
            closed = source.text.find(source.text[start], start + 1)
            return Place(source, start, start + 1) if source.locate(max(closed, 0))[0] == place.line else None
    return None
