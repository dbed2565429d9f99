"""Checks a file against its JSON Schema."""

from collections.abc import Collection
from functools import cache

import jsonschema_rs

from authoring.base.spans import Source
from authoring.base.words import brief
from authoring.language.reading.schema_files import schema_named, schema_path
from authoring.language.syntax.files import fault
from authoring.language.syntax.node import Node

FORMAT = 1


def editor_schemas() -> dict[str, bytes]:
    """Copies for a new game's folder, which its files point editors to."""
    return {f".schemas/{name}.schema.json": schema_path(name).read_bytes() for name in ("game", "chapter")}


@cache
def _validator(name: str) -> jsonschema_rs.Draft7Validator:
    return jsonschema_rs.Draft7Validator(schema_named(name))


def read_checked(source: Source, schema_name: str, counters: Collection[str] = ()) -> Node:
    """The file's root. What breaks the schema is added to its tree's findings.

    `counters` are those that another file declares, casefolded, so that none is taken for a misspelt key.
    """
    root = Node.read(source)
    written = root["format"].string()
    if written.isdecimal() and written.lstrip("0") not in ("", str(FORMAT)):
        message = f"This file is in format {brief(written)}, and this Storydeck reads format {FORMAT}"
        raise fault("schema", message, root["format"].span, "Upgrade Storydeck to read it.")
    if written == str(FORMAT):
        root.value["format"] = FORMAT
    if not _validator(schema_name).is_valid(root.value):
        # Only here, since a valid file needn't wait for the slower library.
        from authoring.language.reading.schema_messages import schema_findings

        declared = [*root["flags"].texts(), *(name for key in ("counters", "flags") for name, _ in root[key].entries())]
        counters = {*counters, *(name.value.casefold() for name in declared)}
        root.tree.findings += schema_findings(root, schema_named(schema_name), counters)
    return root
