"""Reads the pages of the manual."""

import re

_FENCE = r"(?ms)^```(\w*) ?(\S*)\n(.*?)^```"


def fences(text):
    """Each one's kind, file name and body."""
    return re.findall(_FENCE, text)


def files_in(text):
    """The name and body of each fence that names a file."""
    return [(name, body) for _, name, body in fences(text) if name]


def write_file(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(body, encoding="utf-8")


def links(page):
    return re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', _prose(page))


def is_reachable(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in _anchors(target))


def _anchors(page):
    """As GitHub makes them of headings."""
    headings = re.findall(r"(?m)^#+ (.*)", _prose(page))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def _prose(page):
    return re.sub(_FENCE, "", page.read_text(encoding="utf-8"))
