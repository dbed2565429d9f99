"""The JSON Schemas that come with Storydeck."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parents[2]


def schema_path(name: str) -> Path:
    # A wheel holds the schemas inside the package; a checkout has them beside it.
    folder = _PACKAGE / "schemas" if (_PACKAGE / "schemas").is_dir() else _PACKAGE.parent / "schemas"
    return folder / f"{name}.schema.json"


@cache
def schema_named(name: str) -> Any:
    return json.loads(schema_path(name).read_bytes())


def parts_of(schema: Any) -> Iterator[dict[str, Any]]:
    """Every mapping in a schema, at any depth."""
    if isinstance(schema, dict):
        yield schema
        schema = list(schema.values())
    if isinstance(schema, list):
        for child in schema:
            yield from parts_of(child)
