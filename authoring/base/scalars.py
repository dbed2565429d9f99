"""Where each character of a YAML scalar stands in its file, through quotes, escapes, folding and aliases."""

import re
from collections.abc import Iterator
from functools import lru_cache

_BEFORE = re.compile(r"(?:&\S+(?:\s+#[^\r\n]*)*\s+)?(?:(?P<quote>[\"'])|[|>][^\r\n]*)?")
_PAIR = r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[0-9a-fA-F]{4}"
_UNITS = {
    '"': re.compile(rf"{_PAIR}|\\(?:x[0-9a-fA-F]{{2}}|u[0-9a-fA-F]{{4}}|U[0-9a-fA-F]{{8}}|.)|\S", re.DOTALL),
    "'": re.compile(r"''|\S"),
    None: re.compile(r"\S"),
}
_ESCAPES_OF_SPACE = frozenset("tnvfrN_LP")


@lru_cache(16)
def offsets(text: str, start: int, value: str) -> dict[int, tuple[int, int]]:
    """For each character of `value` but its spaces, where the scalar at `start` spells it. Empty if it doesn't."""
    alias = re.compile(r"\*([^\s,\]}]+)").match(text, start)
    anchors = re.finditer(rf"&{re.escape(alias[1])}\s", text[:start]) if alias else ()
    wanted = [index for index, character in enumerate(value) if not character.isspace()]
    for at in [found.start() for found in anchors][::-1] or [start]:
        pairs = list(zip(wanted, _units(text, at), strict=False))
        if len(pairs) == len(wanted) and all(len(unit[0]) > 1 or unit[0] == value[index] for index, unit in pairs):
            return {index: unit.span() for index, unit in pairs}
    return {}


def _units(text: str, start: int) -> Iterator[re.Match[str]]:
    before = _BEFORE.match(text, start)
    assert before
    return (unit for unit in _UNITS[before["quote"]].finditer(text, before.end()) if not _is_space(unit[0]))


def _is_space(unit: str) -> bool:
    if len(unit) == 1 or unit[0] != "\\":
        return False
    if len(unit) == 2:
        return unit[1].isspace() or unit[1] in _ESCAPES_OF_SPACE
    return unit.count("\\") == 1 and chr(min(int(unit[2:], 16), 0x10FFFF)).isspace()
