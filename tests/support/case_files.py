"""Tests as data. A `.test` file holds cases, each of which starts with `[case NAME]` and may have more `[SECTION]`s.

Before the first case, anything is a comment. UPDATE_CASES=1 writes what was found into the files in place of what was
expected: read the diff before you keep it.
"""

import os
import re
from dataclasses import dataclass
from pathlib import Path

_CASE = re.compile(r"(?m)^(?=\[case )")
_HEADING = re.compile(r"(?m)^\[(case [\w-]+|file \S+|[a-z]+)\]\n")


@dataclass
class Case:
    """`sections` has the text under `[case NAME]` as `case`."""

    path: Path
    name: str
    sections: dict[str, str]

    def __str__(self):
        return f"{self.path.stem}:{self.name}"

    def written(self, sections):
        headings = {"case": f"case {self.name}"}
        return "".join(f"[{headings.get(name, name)}]\n{text}" for name, text in sections.items())

    def expect(self, found):
        """Compares these sections with the ones in the file."""
        expected, actual = self.written(self.sections), self.written(self.sections | found)
        if os.environ.get("UPDATE_CASES") and expected != actual:
            parts = _CASE.split(self.path.read_text(encoding="utf-8"))
            parts = [actual + "\n" if part.startswith(f"[case {self.name}]") else part for part in parts]
            self.path.write_text("".join(parts).rstrip("\n") + "\n", encoding="utf-8")
        assert actual == expected


def read_cases(folder):
    cases = [_case(path, text) for path in sorted(folder.glob("*.test")) for text in _parts(path)]
    assert cases, f"{folder} has no cases"
    assert len({str(case) for case in cases}) == len(cases), "two cases in one file share a name"
    return cases


def _parts(path):
    return _CASE.split(path.read_text(encoding="utf-8"))[1:]


def _case(path, text):
    before, heading, *rest = _HEADING.split(text)
    assert not before, f"{path}: a case's name is letters, digits and dashes: {before}"
    names, bodies = ["case", *rest[1::2]], rest[::2]
    assert len(set(names)) == len(names), f"{path}: [{heading}] has a section twice"
    sections = {name: body.rstrip("\n") + "\n" * bool(body.strip()) for name, body in zip(names, bodies, strict=True)}
    return Case(path, heading.removeprefix("case "), sections)
