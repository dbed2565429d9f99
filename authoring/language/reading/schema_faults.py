"""Where a value that jsonschema-rs has rejected breaks its schema, as jsonschema explains it."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice
from operator import getitem
from typing import Any, NamedTuple

import jsonschema
import jsonschema_rs


class Fault(NamedTuple):
    """`keyword` is what fails, in the `part` of the schema that applies at `path`."""

    path: list[str | int]
    keyword: str
    part: Any


def schema_faults(value: Any, schema: Any, most: int) -> list[Fault]:
    try:
        errors = islice(_explainer(schema).iter_errors(value), most)
        faults = [Fault(list(error.absolute_path), error.validator, error.schema) for error in errors]
    except RecursionError:
        faults = []
    # What jsonschema passes, or finds too deep to follow, is still rejected.
    return faults or [
        Fault(error.instance_path, str(error.schema_path[-1]), reduce(getitem, error.schema_path[:-1], schema))
        for error in islice(jsonschema_rs.Draft7Validator(schema).iter_errors(value), most)
    ]


def _explainer(schema: Any) -> Any:
    compiled: dict[int, jsonschema_rs.Draft7Validator] = {}

    def passes(value: Any, part: Any, identity: int) -> bool:
        if identity not in compiled:
            whole = {"allOf": [part], "definitions": schema.get("definitions", {})}
            compiled[identity] = jsonschema_rs.Draft7Validator(whole)
        return compiled[identity].is_valid(value)

    def items(validator: Any, part: Any, value: Any, outer: Any) -> Iterator[Any]:
        """Passes over sound entries, so that one slip in a long chapter costs one card's time."""
        if isinstance(part, list):
            yield from jsonschema.Draft7Validator.VALIDATORS["items"](validator, part, value, outer)
        elif isinstance(value, list):
            for index, item in enumerate(value):
                if not passes(item, part, id(part)):
                    yield from validator.descend(item, part, path=index)

    def pattern(validator: Any, expression: str, value: Any, outer: Any) -> Iterator[Any]:
        """Python's expressions aren't JSON Schema's: its `$` also matches before a last line break."""
        if not passes(value, {"pattern": expression}, id(expression)):
            yield jsonschema.ValidationError(f"does not match {expression}")

    extended = jsonschema.validators.extend(jsonschema.Draft7Validator, {"items": items, "pattern": pattern})
    # With `$schema` in it, jsonschema would go back to its stock validator.
    return extended({key: part for key, part in schema.items() if key != "$schema"})
