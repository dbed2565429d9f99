"""Which row of one version of a game is which of another, though cards were renamed and choices moved."""

from collections.abc import Callable, Mapping, Sequence

from authoring.edit.workbook_merge.rows import Row
from authoring.interchange.sheets.outline import COLUMNS, HEADER
from authoring.interchange.sheets.stamps import digest_of

Digests = Mapping[str, str]
MECHANICS = ("id", "value", "if", "details")
_UNINDENTED = {digest_of(kind) for kind in COLUMNS}
# The columns by which rows of one kind are paired, the surest first.
_HEAD_KEYS = (HEADER, ("title", "text"), ("text",), ("id", "title"), ("title",), ("id",), ())
_INNER_KEYS = (HEADER, ("title", "text"), MECHANICS, ("id",), ("value",), ())
_ONLY_ONES = {digest_of("game"), digest_of("opening")}


def paired(old: Sequence[Row], new: Sequence[Row], as_it_was: Callable[[Row], Digests]) -> dict[Row, Row]:
    """From old to new, for the rows that leave no doubt. A row stays with its card."""

    def now(row: Row) -> Digests:
        return row.digests

    olds, news = _blocks(old, as_it_was), _blocks(new, now)
    pairs = _pairs(list(olds), list(news), as_it_was, _HEAD_KEYS)
    for head, other in list(pairs.items()):
        pairs |= _pairs(olds[head], news[other], as_it_was, _INNER_KEYS)
    return pairs


def _blocks(rows: Sequence[Row], digests: Callable[[Row], Digests]) -> dict[Row, list[Row]]:
    """Each row that has no `>`, with the rows under it."""
    blocks: dict[Row, list[Row]] = {}
    inner: list[Row] = []
    for row in rows:
        if digests(row)["row"] in _UNINDENTED:
            inner = blocks[row] = []
        else:
            inner.append(row)
    return blocks


def _pairs(
    old: list[Row], new: list[Row], as_it_was: Callable[[Row], Digests], keys: Sequence[Sequence[str]]
) -> dict[Row, Row]:
    pairs: dict[Row, Row] = {}
    for columns in keys:
        taken = set(pairs.values())
        olds = _grouped({row: as_it_was(row) for row in old if row not in pairs}, columns)
        news = _grouped({row: row.digests for row in new if row not in taken}, columns)
        for key, rows in olds.items():
            others, (kind, *cells) = news.get(key, []), key
            if columns is HEADER:
                is_sure = True
            elif kind in _UNINDENTED:
                is_sure = len(rows) == len(others) == 1 and (any(cells) or kind in _ONLY_ONES)
            else:
                is_sure = len(rows) == len(others) and (any(cells) or columns in (MECHANICS, ()))
            if is_sure:
                pairs |= zip(rows, others, strict=False)
    return pairs


def _grouped(rows: Mapping[Row, Digests], columns: Sequence[str]) -> dict[tuple[str, ...], list[Row]]:
    groups: dict[tuple[str, ...], list[Row]] = {}
    for row, digests in rows.items():
        groups.setdefault((digests["row"], *(digests[column] for column in columns)), []).append(row)
    return groups
