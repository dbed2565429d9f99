from collections.abc import Iterator

from authoring.base.words import brief
from authoring.language.findings import Finding, Severity
from authoring.language.game import Card
from authoring.language.index import Index
from authoring.language.steps import Say
from authoring.lint.rule import Rule, found


def check(index: Index) -> Iterator[Finding]:
    for owner in index.game.owners:
        for part in owner.parts:
            if isinstance(part, Say) and part.is_rule:
                message = f"The proof can't follow the rule “{brief(part.text.value)}”"
                fix = "Write it as steps if you can. If not, check it at the table and add `ignore: [unchecked-rule]`."
                yield found(message, part.span, fix, owner if isinstance(owner, Card) else None)


RULE = Rule(__name__, Severity.NOTE, check, caveat="all this leaving aside the `rule` steps")
