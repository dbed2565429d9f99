"""The rows of a roll's `results`."""

from __future__ import annotations

import re
from dataclasses import dataclass

from authoring.base import limits
from authoring.base.spans import Span, Written
from authoring.base.words import brief
from authoring.language.parts import Step
from authoring.language.syntax.node import Node
from authoring.language.syntax.step_reader import StepReader

_TOTALS = re.compile(r"([0-9]{1,9})(?:\s*[-–]\s*([0-9]{1,9})|\s*(\+))?")


@dataclass(eq=False, slots=True)
class Row:
    """`low` is None for `otherwise`, and `high` for a row such as `9+`."""

    span: Span
    low: int | None
    high: int | None
    steps: list[Step]

    def __str__(self) -> str:
        if self.low is None:
            return "otherwise"
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"

    def shared_with(self, other: Row) -> str | None:
        """A total that both rows hold."""
        if self.low is None or other.low is None:
            return "`otherwise`" if self.low == other.low else None
        first = max(self.low, other.low)
        return str(first) if all(row.high is None or first <= row.high for row in (self, other)) else None


def read_rows(node: Node, reader: StepReader) -> list[Row]:
    entries = list(node.entries())
    if len(entries) > limits.ROWS:
        message = f"A table can have at most {limits.ROWS} rows"
        node.report("limit", message, "Let a row hold several totals, as in `1-10`.", node.key_span)
        return []
    rows: list[Row] = []
    overlapped: set[Row] = set()
    for key, steps in entries:
        if row := _row(key, node):
            for earlier in rows:
                if total := row.shared_with(earlier):
                    message = f"The rows `{earlier}` and `{row}` both hold {total}"
                    if earlier not in overlapped:
                        node.report("overlapping-results", message, "Give each total to one row only.", key.span)
                    overlapped.add(earlier)
                    break
            row.steps = reader.steps(steps)
            rows.append(row)
    return rows


def _row(key: Written, node: Node) -> Row | None:
    if key.value.strip().lower() == "otherwise":
        return Row(key.span, None, None, [])
    found = _TOTALS.fullmatch(key.value.strip())
    if found is None:
        fix = "Write a total such as `4`, a range such as `2-5` or `9+`, or `otherwise`. Totals start at 0."
        node.report("schema", f"`{brief(key.value)}` isn't a row of a table", fix, key.span)
        return None
    low, high = int(found[1]), None if found[3] else int(found[2] or found[1])
    if high is not None and high < low:
        node.report("schema", f"The row `{key.value}` runs backward", f"Write `{high}-{low}`.", key.span)
        return None
    return Row(key.span, low, high, [])
