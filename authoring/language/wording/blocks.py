"""The kinds of block that instructions are made of. The print templates and the Twee export lay out each of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NotRequired, TypedDict, assert_never

from authoring.language.text import Run, merged

Rich = list[Run]
PARAGRAPH_BREAK = "\n\n"


class Text(TypedDict):
    """An instruction, a piece of story, or the one line that calls for a routine."""

    type: Literal["text", "say", "routine"]
    text: Rich
    is_prose: NotRequired[bool]
    """It is an instruction in the author's words, and is set as a plain paragraph."""


class Rule(TypedDict):
    type: Literal["rule"]
    label: Rich
    text: Rich


class Branch(TypedDict):
    type: Literal["branch"]
    text: Rich
    body: list[Block]


class Action(TypedDict):
    """A free action, or a roll that is a test."""

    type: Literal["action", "test"]
    label: Rich
    text: Rich
    body: list[Block]


class TableRow(TypedDict):
    totals: Rich
    body: list[Block]


class Table(TypedDict):
    type: Literal["table"]
    label: Rich
    text: Rich
    rows: list[TableRow]


class Chart(TypedDict):
    """A table that only gives numbers. Each line starts with its name; the first holds the totals.

    A two-way chart says what those are `across`, and its other lines start with totals too.
    """

    type: Literal["chart"]
    label: Rich
    text: Rich
    lines: list[list[Rich]]
    across: NotRequired[Rich]


class ChallengeBox(TypedDict):
    type: Literal["challenge"]
    icon: str
    label: Rich
    duty: Rich
    text: Rich
    note: Rich
    win_label: Rich
    win: list[Block]
    lose_label: Rich
    lose: list[Block]


class OptionRow(TypedDict):
    text: Rich
    note: Rich
    body: list[Block]
    to: Rich | None


class Options(TypedDict):
    type: Literal["options", "returns"]
    label: Rich
    rows: list[OptionRow]
    note: NotRequired[Rich]


class Banner(TypedDict):
    type: Literal["banner"]
    icon: str
    label: Rich
    name: Rich
    text: Rich


Block = Text | Rule | Branch | Action | Table | Chart | ChallengeBox | Options | Banner


class Panel(TypedDict):
    """What an item can do: a booster, a use or a power."""

    icon: str
    label: Rich
    text: Rich
    bonus: str
    body: NotRequired[list[Block]]


def spaced(*parts: Rich, by: str = " ") -> Rich:
    return merged([run for part in parts if part for run in (Run(by), *part)][1:])


def in_paragraphs(rich: Rich) -> list[Rich]:
    found: list[Rich] = [[]]
    for run in rich:
        first, *others = run.text.split(PARAGRAPH_BREAK)
        found[-1].append(run._replace(text=first))
        found += [[run._replace(text=text)] for text in others]
    return found


def outline(blocks: Sequence[Block], depth: int = 0) -> Iterator[tuple[int, Rich, Rich | None]]:
    """Blocks as plain lines: how far each is set in, its words, and the card that it leads to if it is an option."""

    def line(*parts: Rich, deeper: int = 0) -> tuple[int, Rich, None]:
        return depth + deeper, spaced(*parts, by=" · "), None

    for block in blocks:
        match block["type"]:
            case "text" | "say" | "routine":
                yield line(block["text"])
            case "rule":
                yield line(block["label"], block["text"])
            case "banner":
                yield line(block["label"], block["name"], block["text"])
            case "branch":
                yield line(block["text"])
                yield from outline(block["body"], depth + 1)
            case "action" | "test":
                yield line(block["label"], block["text"])
                yield from outline(block["body"], depth + 1)
            case "table":
                yield line(block["label"], block["text"])
                for result in block["rows"]:
                    yield line([*result["totals"], Run(":")], deeper=1)
                    yield from outline(result["body"], depth + 2)
            case "chart":
                yield line(block["label"], block["text"])
                yield from (line(*each, deeper=1) for each in _chart_in_lines(block))
            case "challenge":
                yield line(block["label"], block["duty"], block["text"], block["note"])
                for label, body in ((block["win_label"], block["win"]), (block["lose_label"], block["lose"])):
                    yield line([*label, Run(":")], deeper=1)
                    yield from outline(body, depth + 2)
            case "options" | "returns":
                yield line(block["label"], block.get("note", []))
                for row in block["rows"]:
                    if row["to"]:
                        yield depth, row["text"], row["to"]
                    else:
                        yield line(row["text"])
                    if row["note"]:
                        yield line(row["note"], deeper=1)
                    yield from outline(row["body"], depth + 1)
            case _:
                assert_never(block)


def _chart_in_lines(chart: Chart) -> Iterator[Iterable[Rich]]:
    if "across" not in chart:
        names, *columns = zip(*chart["lines"], strict=True)
        yield from (map(spaced, names, column) for column in columns)
        return
    (down, *totals), *rows = chart["lines"]
    yield [spaced([*chart["across"], Run(":")], totals[0]), *totals[1:]]
    yield from ([spaced(down, [*total, Run(":")], first), *others] for total, first, *others in rows)


def in_a_line(blocks: Sequence[Block]) -> Rich:
    """For a screen's hint. Brackets take the place of setting in."""
    runs: Rich = []
    level = 0
    for depth, words, _ in outline(blocks):
        gap = " " if runs else ""
        runs += [Run(")" * (level - depth) + gap + "(" * (depth - level)), *words]
        level = depth
    return merged(run for run in [*runs, Run(")" * level)] if run.text)
