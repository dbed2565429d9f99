"""The rules that findings belong to. Each is defined once, by the Markdown file of its name in this folder."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).parent
SEVERITIES = ("error", "warning", "note")


class Rule(NamedTuple):
    name: str
    severity: str
    summary: str
    page: str


@cache
def rule_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.md"))


@cache
def rule(name: str) -> Rule:
    page = (_FOLDER / f"{name}.md").read_text(encoding="utf-8")
    _, default, summary, *_ = page.split("\n\n")
    return Rule(name, default.removeprefix("Default:").strip(), " ".join(summary.split()), page)


def manual_page() -> str:
    """docs/rules.md."""
    rules = sorted(map(rule, rule_names()), key=lambda each: SEVERITIES.index(each.severity))
    head = [
        "# The rules of `validate`",
        "",
        "`storydeck explain RULE` prints any of these. `lint:` in game.yaml changes a rule's severity, and `ignore:`",
        "silences it on one card. `make docs` writes this page from the definitions in `authoring/lint/rules/`.",
        "",
        "| Rule | Default | Finds |",
        "|---|---|---|",
        *(f"| [`{each.name}`](#{each.name}) | {each.severity} | {each.summary} |" for each in rules),
    ]
    pages = ("#" + each.page.replace("\n## ", "\n### ").rstrip() for each in rules)
    return "\n\n".join(["\n".join(head), *pages]) + "\n"
