"""Which row of one version of a game is which of another, though cards were renamed and choices moved."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from authoring.edit.workbook_merge.rows import Row
from authoring.interchange.sheets.outline import COLUMNS, HEADER
from authoring.interchange.sheets.stamps import Stamp, digest_of

Version = Mapping[Row, Mapping[str, str]]
"""Rows in their order, each with its cells' digests. Of what was exported, no more than those is known."""

_MECHANICS = ("id", "value", "if", "details")
_TOP_KINDS = {digest_of(kind) for kind in COLUMNS}
_SINGLE_KINDS = {digest_of("game"), digest_of("opening")}
# The columns by which rows of one kind are matched, the surest first.
_TOP_KEYS = (HEADER, ("title", "text"), ("text",), ("id", "title"), ("title",), ("id",), ())
_INNER_KEYS = (HEADER, ("title", "text"), _MECHANICS, ("id",), ("value",), ())
_ALIKE = 0.6


def match_rows(old: Version, new_rows: Sequence[Row]) -> dict[Row, Row]:
    """From old to new, for the rows that leave no doubt. A row stays with its card."""
    new = {row: row.digests for row in new_rows}
    digests = {**old, **new}
    old_blocks, new_blocks = _blocks(old), _blocks(new)
    pairs = _match(list(old_blocks), list(new_blocks), digests, _TOP_KEYS)
    for old_top, new_top in list(pairs.items()):
        pairs |= _match(old_blocks[old_top], new_blocks[new_top], digests, _INNER_KEYS)
    return pairs


def stamp_from(book: list[Row], original: list[Row]) -> None:
    """Gives a workbook the stamps that it would have if `original` had been exported."""
    numbers = {row: number for number, row in enumerate(original, 1)}
    pairs = match_rows({row: row.digests for row in book}, original)
    for row in book:
        was = pairs.get(row)
        row.stamp = Stamp(numbers[was], len(original), was.digests) if was and _is_revision(row, was) else None


def is_alike(old: str, new: str) -> bool:
    """Short texts are compared letter by letter, and long ones word by word."""
    is_short = max(len(old), len(new)) < 200
    matcher = SequenceMatcher(None, old, new) if is_short else SequenceMatcher(None, old.split(), new.split())
    return matcher.ratio() >= _ALIKE


def _is_revision(row: Row, was: Row) -> bool:
    """A row with other mechanics and quite other words is another row, though it stands in the same place."""
    has_same_mechanics = all(row.digests[column] == was.digests[column] for column in _MECHANICS)
    return not row.is_inner or has_same_mechanics or is_alike(was["text"], row["text"])


def _blocks(version: Version) -> dict[Row, list[Row]]:
    """Each row that has no `>`, with the rows under it."""
    blocks: dict[Row, list[Row]] = {}
    inner: list[Row] = []
    for row, digests in version.items():
        if digests["row"] in _TOP_KINDS:
            inner = blocks[row] = []
        else:
            inner.append(row)
    return blocks


def _match(old: list[Row], new: list[Row], digests: Version, keys: Sequence[Sequence[str]]) -> dict[Row, Row]:
    pairs: dict[Row, Row] = {}
    for columns in keys:
        taken = set(pairs.values())
        old_groups = _grouped([row for row in old if row not in pairs], digests, columns)
        new_groups = _grouped([row for row in new if row not in taken], digests, columns)
        for key, rows in old_groups.items():
            others, (kind, *cells) = new_groups.get(key, []), key
            if columns is HEADER:
                is_sure = True
            elif kind in _TOP_KINDS:
                is_sure = len(rows) == len(others) == 1 and (any(cells) or kind in _SINGLE_KINDS)
            else:
                # Under one card, equally many rows of a kind go by their order.
                is_sure = len(rows) == len(others) and (any(cells) or columns in (_MECHANICS, ()))
            if is_sure:
                pairs |= zip(rows, others, strict=False)
    return pairs


def _grouped(rows: list[Row], digests: Version, columns: Sequence[str]) -> dict[tuple[str, ...], list[Row]]:
    groups: dict[tuple[str, ...], list[Row]] = {}
    for row in rows:
        groups.setdefault(tuple(digests[row][column] for column in ("row", *columns)), []).append(row)
    return groups
