"""The registry. The rule `soft-lock` is `RULE` in soft_lock.py, with soft-lock.md as its page; nothing lists it."""

from functools import cache
from importlib import import_module

from authoring.language.findings import Severity
from authoring.lint.rule import PAGES, Rule

SEVERITIES = tuple(Severity)


@cache
def rule_names() -> list[str]:
    return sorted(path.stem.replace("_", "-") for path in PAGES.glob("[a-z]*.py"))


@cache
def rule(name: str) -> Rule:
    """Loads only this rule's module. An unknown name is a fault in Storydeck, not in a game."""
    if name not in rule_names():
        raise LookupError(f"No rule named {name!r} is registered in {__name__}.")
    declared: Rule = import_module(f"{__name__}.{name.replace('-', '_')}").RULE
    return declared


@cache
def all_rules() -> list[Rule]:
    """Worst first, then by name."""
    return sorted(map(rule, rule_names()), key=lambda each: SEVERITIES.index(each.severity))


def manual_page() -> str:
    """docs/rules.md."""
    rules = all_rules()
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
