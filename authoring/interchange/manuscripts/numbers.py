"""Tells the numbers of sections from those of lists, pages and years."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple

from authoring.interchange.manuscripts.document import Line, Prose
from authoring.interchange.manuscripts.jumps import NOUN, NUMBER, Phrases, number_of

_ORNAMENT = r"[\s\-–—=~*#•·§\[\](){}<>|]"
_ALONE = re.compile(rf"{_ORNAMENT}*+{NOUN}?[§#]?\s*(?P<number>{NUMBER})[.:]?{_ORNAMENT}*", re.IGNORECASE)
_LEADING = re.compile(
    rf"(?P<before>{NOUN}?[§#\[(]?)\s*(?P<number>{NUMBER})(?!\w)(?P<after>\s*[.:)\]|·]+(?!\d)|\s+[-–—]+|[–—]|\t)?\s*",
    re.IGNORECASE,
)
_AFTER_A_WORD = re.compile(rf"[^\W\d]+\.?\s+(?P<number>{NUMBER})(?:[.:]?$|\s*[.:–—-]\s+)")
_LONGEST_TITLE = 60


class Form(IntEnum):
    """How a number is set out, from the least sure to the surest."""

    RUN_IN = 0
    ALONE = 1
    HEADING = 2


class Start(NamedTuple):
    """The line at `at` starts a section. `rest` is what of that line is story."""

    at: int
    number: str
    title: str = ""
    rest: Prose = Prose()


def order(number: str) -> tuple[int, ...]:
    return tuple(int(part) if part.isdigit() else ord(part) for part in re.findall(r"\d+|[a-z]", number))


def numbered_starts(
    lines: list[Line], phrases: Phrases, wanted: Collection[str], linked: Collection[int]
) -> list[Start]:
    """Those of the one way of numbering that best fits the `wanted` numbers and the `linked` lines."""
    ways: dict[tuple[Form, str], list[Start]] = defaultdict(list)
    for at, line in enumerate(lines):
        is_wrapped_target = at > 0 and phrases.lead_before(lines[at - 1].text, len(lines[at - 1].text)) is not None
        if (line.level or line.label or not is_wrapped_target) and (found := _candidate(at, line)):
            ways[found[0]].append(found[1])
    if not ways:
        return []
    kept = {
        way: _without_strays(
            _without_lists(starts, lines, phrases) if way[0] is Form.RUN_IN else starts, way[0], wanted
        )
        for way, starts in ways.items()
    }

    def fit(way: tuple[Form, str]) -> tuple[int, Form, int]:
        hits = {start.number for start in kept[way] if start.number in wanted or start.at in linked}
        return len(hits), way[0], len(kept[way])

    best = max(kept, key=fit)
    if not fit(best)[0] and (wanted or linked or len(kept[best]) < 2):
        return []
    others = [start for way in sorted(ways, reverse=True) if way != best for start in ways[way]]
    return _with_gaps_filled(kept[best], others, wanted)


def _candidate(at: int, line: Line) -> tuple[tuple[Form, str], Start] | None:
    text = line.text
    if labelled := re.search(NUMBER, line.label):
        if line.level:
            return (Form.HEADING, str(line.level)), Start(at, number_of(labelled[0]), text)
        return (Form.RUN_IN, line.series), Start(at, number_of(labelled[0]), rest=line.prose)
    if line.series and not line.level:
        return None
    way = (Form.HEADING, str(line.level)) if line.level else (Form.ALONE, "")
    if found := _ALONE.fullmatch(text):
        return way, Start(at, number_of(found["number"]))
    found = _LEADING.match(text)
    if line.level:
        found = found or _AFTER_A_WORD.match(text)
        return (way, Start(at, number_of(found["number"]), text[found.end() :])) if found else None
    if not found:
        named = _AFTER_A_WORD.fullmatch(text)
        return ((Form.ALONE, text.split()[0]), Start(at, number_of(named["number"]))) if named else None
    number, rest = number_of(found["number"]), line.prose[found.end() :]
    is_bold = line.prose.styles[found.start("number")].bold
    if not (found["before"] or found["after"] or is_bold) and (line.continues or not rest.text[:1].isupper()):
        return None
    way = (Form.RUN_IN, f"{found['before'].lower()}{(found['after'] or '').strip()}{is_bold}")
    if len(rest.text) <= _LONGEST_TITLE and not re.search(r"""[.!?…,;:\d]['"’”»)]?$|[.!?] """, rest.text):
        return way, Start(at, number, rest.text, rest)
    return way, Start(at, number, rest=rest)


def _without_strays(starts: list[Start], form: Form, wanted: Collection[str]) -> list[Start]:
    if form is Form.HEADING:
        return starts
    highest = max((order(start.number) for start in starts if start.number in wanted), default=None)
    if highest is None:
        return starts
    # A year or a price on a line of its own is far from the numbers about it, and nothing leads to it.
    starts = [each for each in starts if each.number in wanted or order(each.number)[0] <= 2 * highest[0] + len(starts)]
    first = next((index for index, start in enumerate(starts) if start.number == "1"), 0)
    later = {start.number for start in starts[first:]}
    starts = [start for index, start in enumerate(starts) if index >= first or start.number not in later]
    if sum(bool(start.title) for start in starts) * 2 > len(starts):
        return [start._replace(rest=Prose()) if start.title else start for start in starts]
    return [start._replace(title="") for start in starts]


def _without_lists(starts: list[Start], lines: list[Line], phrases: Phrases) -> list[Start]:
    """A list starts again at 1, and has an item in each paragraph. Those before the first choice are the rules'."""
    paragraph = list(accumulate(not line.continues for line in lines))
    with_choices = (
        at for at, line in enumerate(lines) if any(jump.name != "1" for jump in phrases.jumps(line.prose, bool))
    )
    first_choice = next(with_choices, 0)
    numbers = [order(start.number)[0] for start in starts]
    last_at = {number: index for index, number in enumerate(numbers)}
    kept: list[int] = []
    listed = 0
    for index, number in enumerate(numbers):
        is_adjacent = paragraph[starts[index].at] - paragraph[starts[index - 1].at] <= 1
        if number == 1 and len(kept) > 1 and starts[index].at <= first_choice:
            kept, listed = [index], 0
        elif number == 1 and kept and numbers[index + 1 : index + 2] == [2]:
            listed = 1
        elif (
            listed
            and number == listed + 1
            and is_adjacent
            and (number != numbers[kept[-1]] + 1 or last_at[number] > index)
        ):
            listed = number
        else:
            kept.append(index)
            listed = 0
    return [starts[index] for index in kept]


def _with_gaps_filled(starts: list[Start], others: list[Start], wanted: Collection[str]) -> list[Start]:
    """A section that is set out unlike the rest still counts if it is missed, and stands just where it should."""
    starts, known = list(starts), {start.number for start in starts}
    for other in others:
        index = bisect_left(starts, other.at, key=lambda start: start.at)
        number = order(other.number)
        before = order(starts[index - 1].number) if index else ()
        after = order(starts[index].number) if index < len(starts) else (number[0] + 1,)
        is_between = before < number < after and (other.number in wanted or bool(before and index < len(starts)))
        is_first = index == 0 and number == (1,) and after == (2,)
        if other.number not in known and (is_between or is_first):
            starts.insert(index, other._replace(title="") if other.rest else other)
            known.add(other.number)
    return starts
