"""Plays the translator, with Babel's own reader and writer as a PO editor."""

import re

from babel.messages.pofile import read_po, write_po

import authoring


def catalog_of(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def entries_of(path):
    return {(each.context, each.id): each for each in catalog_of(path) if each.id}


def shouted(text):
    """A translation that can be told from any original: capitals, but for what is in braces."""
    return re.sub(r"\{[^}]*\}|[^{]+", lambda part: part[0] if part[0][0] == "{" else part[0].upper(), text)


def translated(folder, language="de", by=shouted):
    path = authoring.translate(folder, language).file
    catalog = catalog_of(path)
    for message in (each for each in catalog if each.id):
        message.string = by(message.id)
    with path.open("wb") as file:
        write_po(file, catalog)
    return path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
