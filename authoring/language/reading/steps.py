"""Reads lists of steps and options, and what kinds of step share."""

from collections.abc import Collection
from typing import NamedTuple

from authoring.base.ids import canonical
from authoring.base.spans import Span, Written
from authoring.language.amounts import TRACK_NAMES, Amount, Parameter
from authoring.language.conditions import Condition
from authoring.language.parsing import Names, ParseError, parse_amount, parse_condition
from authoring.language.reading.node import Node
from authoring.language.steps import Option, Step, by_precedence, registry
from authoring.language.steps.hidden import read_hidden
from authoring.language.steps.option import OptionKind


class WrittenStep(NamedTuple):
    """`node` is the whole step, and `value` that of the `key` which says what it is."""

    key: str
    node: Node
    value: Node
    span: Span


class StepReader:
    """Reads steps and their parts. Each kind of step reads its own keys through it."""

    def __init__(self, names: Names) -> None:
        self.names = names

    def with_parameters(self, parameters: Collection[str]) -> "StepReader":
        return StepReader(self.names._replace(parameters=parameters))

    def steps(self, node: Node) -> list[Step]:
        return [step for item in node if (step := self._step(item))]

    def _step(self, node: Node) -> Step | None:
        key = next((key for key in by_precedence() if key in node), None)
        if key is None:
            return None
        value = node[key]
        span = value.key_span._replace(end=value.span.end) if value.scalar else value.key_span
        return registry()[key].kind.read(WrittenStep(key, node, value, span), self)

    def options(self, node: Node, kind: OptionKind) -> list[Option]:
        return [self._option(item, kind, number) for number, item in enumerate(node, 1)]

    def _option(self, node: Node, kind: OptionKind, number: int) -> Option:
        option = Option(
            node.span,
            kind,
            number,
            self.text(node["text"]),
            node["to"].id(),
            self.condition(node["if"], allow_otherwise=True) if "if" in node else None,
            self.steps(node["steps"]) if "steps" in node else [],
            "back" in node and node["back"].value is True,
            read_hidden(node["hidden"]) if "hidden" in node else None,
        )
        if option.hidden and not option.target and "to" not in node:
            fix = "Give it a `to`, or a `draw` step, whose number players can work out."
            node["hidden"].report("schema", "This hidden option has no target", fix)
        return option

    def names_in(self, node: Node) -> list[Written]:
        """One name, or a list of them."""
        return [name for each in (node, *node) if (name := self.name(each))]

    def name(self, node: Node) -> Written | None:
        written = node.text()
        return Written(canonical(written.value), written.span) if written else None

    def needed_name(self, node: Node) -> Written | None:
        """None where the schema has refused it, or it is empty."""
        name = None if isinstance(node.value, bool) else self.name(node)
        if name and not name.value.strip():
            node.report("schema", "This name is empty", "Write the name, or remove the step.")
            return None
        return name

    def text(self, node: Node) -> Written:
        return node.text() or Written("", node.span)

    def condition(self, node: Node, allow_otherwise: bool = False) -> Condition | None:
        written = node.text()
        if written is None:
            return None
        try:
            condition = parse_condition(written, self.names)
        except ParseError as error:
            node.report(error.rule, str(error), error.fix, error.span)
            return None
        if condition.expression is None and not allow_otherwise:
            node.report("bad-condition", "Only an option can have `if: otherwise`", "In a step, use `else:`.")
        return condition

    def needed_condition(self, node: Node) -> Condition:
        """One that can't be read has been reported, and stands without its expression."""
        return self.condition(node) or Condition(None, node.string(), node.span)

    def amount(self, node: Node, dice_allowed: bool) -> Amount | None:
        written = node.text()
        if written is None or isinstance(node.value, bool):
            return None
        # YAML has more ways to write a whole number, such as 0x10 and 2.0.
        if isinstance(node.value, int | float) and node.value == int(node.value):
            return Amount.of(node.integer(), node.span)
        try:
            return parse_amount(written, self.names, dice_allowed)
        except ParseError as error:
            node.report(error.rule, str(error), error.fix, error.span)
            return None

    def needed_amount(self, node: Node, dice_allowed: bool) -> Amount:
        """One that can't be read has been reported, and stands as 0."""
        return self.amount(node, dice_allowed) or Amount.of(0, node.span)

    def argument(self, node: Node) -> Amount:
        amount = self.needed_amount(node, dice_allowed=False)
        first = amount.terms[0]
        is_parameter = isinstance(first.value, Parameter) and first.sign > 0
        is_misspelt = amount.lone_name and amount.lone_name.casefold() not in (*self.names.counters, *TRACK_NAMES)
        if len(amount.terms) > 1 or not (isinstance(first.value, int) or is_parameter or is_misspelt):
            fix = "To hand over anything else, `set` a counter first, and let the routine read that."
            node.report("bad-amount", "A routine is given a whole number, or a parameter of the routine around it", fix)
        return amount
