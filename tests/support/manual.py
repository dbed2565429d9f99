"""Reads the pages of the manual."""

import re


def fences(text):
    """Each one's kind, file name and body."""
    return re.findall(r"(?ms)^```(\w*) ?(\S*)\n(.*?)^```", text)


def write_file(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(body, encoding="utf-8")
