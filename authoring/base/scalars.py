"""Where each character of a YAML scalar stands in its file, through quotes, escapes, folding and aliases."""

import re
from collections.abc import Iterator
from functools import lru_cache

_ALIAS = re.compile(r"\*([^\s,\]}]+)")
# An anchor, and then a quote or a block's header.
_BEFORE = re.compile(r"(?:&\S+(?:\s+#[^\r\n]*)*\s+)?(?:(?P<quote>[\"'])|[|>][^\r\n]*)?")
_SURROGATE_PAIR = r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[0-9a-fA-F]{4}"
_UNITS = {
    '"': re.compile(rf"{_SURROGATE_PAIR}|\\(?:x[0-9a-fA-F]{{2}}|u[0-9a-fA-F]{{4}}|U[0-9a-fA-F]{{8}}|.)|\S", re.DOTALL),
    "'": re.compile(r"''|\S"),
    None: re.compile(r"\S"),
}
_ESCAPES_OF_SPACE = frozenset("tnvfrN_LP")


@lru_cache(16)
def offsets(text: str, start: int, value: str) -> dict[int, tuple[int, int]]:
    """For each character of `value` but its spaces, where the scalar at `start` spells it. Empty if it doesn't."""
    wanted = [index for index, character in enumerate(value) if not character.isspace()]
    for at in _where_spelt(text, start):
        pairs = list(zip(wanted, _units(text, at), strict=False))
        if len(pairs) == len(wanted) and all(len(unit[0]) > 1 or unit[0] == value[index] for index, unit in pairs):
            return {index: unit.span() for index, unit in pairs}
    return {}


def _where_spelt(text: str, start: int) -> list[int]:
    """For an alias, all before it that looks like its anchor, nearest first."""
    alias = _ALIAS.match(text, start)
    if not alias:
        return [start]
    return [found.start() for found in re.finditer(rf"&{re.escape(alias[1])}\s", text[:start])][::-1]


def _units(text: str, start: int) -> Iterator[re.Match[str]]:
    """What spells each character from there on, but for spaces: the character itself, or an escape."""
    before = _BEFORE.match(text, start)
    assert before
    return (unit for unit in _UNITS[before["quote"]].finditer(text, before.end()) if not _is_space(unit[0]))


def _is_space(unit: str) -> bool:
    if len(unit) == 1 or unit[0] != "\\":
        return False
    if len(unit) == 2:
        return unit[1].isspace() or unit[1] in _ESCAPES_OF_SPACE
    return unit.count("\\") == 1 and chr(min(int(unit[2:], 16), 0x10FFFF)).isspace()
