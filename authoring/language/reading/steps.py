"""Reads lists of steps and options, and what kinds of step share."""

from typing import NamedTuple

from authoring.base.ids import canonical
from authoring.base.spans import Span, Written
from authoring.language.conditions import Condition, ConditionError, parse_condition
from authoring.language.findings import Finding
from authoring.language.reading.node import Node
from authoring.language.steps import Option, Step, by_precedence, registry
from authoring.language.steps.option import OptionKind


class WrittenStep(NamedTuple):
    """`node` is the whole step, and `value` that of the `key` which says what it is."""

    key: str
    node: Node
    value: Node
    span: Span


class StepReader:
    def steps(self, node: Node) -> list[Step]:
        return [step for item in node if (step := self._step(item))]

    def _step(self, node: Node) -> Step | None:
        key = next((key for key in by_precedence() if key in node), None)
        if key is None:
            return None
        value = node[key]
        span = value.key_span._replace(end=value.extent[3] if value.extent[4] else value.extent[1])
        return registry()[key].kind.read(WrittenStep(key, node, value, span), self)

    def options(self, node: Node, kind: OptionKind) -> list[Option]:
        return [
            Option(
                item.span,
                kind,
                number,
                self.text(item["text"]),
                item["to"].id(),
                self.condition(item["if"], allow_otherwise=True) if "if" in item else None,
                self.steps(item["steps"]) if "steps" in item else [],
            )
            for number, item in enumerate(node, 1)
        ]

    def name(self, node: Node) -> Written | None:
        written = node.text()
        return written and Written(canonical(written.value), written.span)

    def text(self, node: Node) -> Written:
        return node.text() or Written("", node.span)

    def condition(self, node: Node, allow_otherwise: bool = False) -> Condition | None:
        written = node.text()
        if written is None:
            return None
        try:
            condition = parse_condition(written)
        except ConditionError as error:
            node.tree.findings.append(Finding(error.rule, str(error), error.span, error.fix))
            return None
        if condition.expression is None and not allow_otherwise:
            node.report("bad-condition", "Only an option can have `if: otherwise`", "In a step, use `else:`.")
        return condition

    def needed_condition(self, node: Node) -> Condition:
        """One that can't be read has been reported, and stands without its expression."""
        return self.condition(node) or Condition(None, node.string(), node.span)
