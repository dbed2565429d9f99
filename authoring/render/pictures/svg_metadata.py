"""Takes out of an SVG all that doesn't draw: titles, editors' notes, paths, hidden layers, and the author's names.

The XML parser has dropped comments and declarations already. Ids and classes that are in use get numbers for names.
"""

import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

_SVG = "http://www.w3.org/2000/svg"
_XLINK, _XML = "{http://www.w3.org/1999/xlink}", "{http://www.w3.org/XML/1998/namespace}"
_DRAWN_NAMESPACES = (_SVG, "http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML")
_NEVER_DRAWN = ("metadata", "title", "desc", "script", "meta", "link")
_ANIMATIONS = ("animate", "set")
_DRAWN_ATTRIBUTES = frozenset(Path(__file__).with_name("svg_attributes.txt").read_text(encoding="ascii").split())

_DISPLAY_NONE = re.compile(r"display\s*:\s*none")
# Comments, imports, which no picture may follow, and Inkscape's own properties.
_CSS_NOTES = re.compile(
    r"/\*.*?(?:\*/|\Z)|@import(?:\([^()]*\)|[^;(])*;?|(?<![\w-])-inkscape-[\w-]+\s*:[^;}]*;?", re.DOTALL
)
_CSS_URL = re.compile(r"""url\(\s*+(?:"([^"]*)"|'([^']*)'|([^()]*+))\s*\)""")
_CSS_SELECTOR = re.compile(r"(?:\A|(?<=[{};]))(?!\s*@)[^{};]*(?=\{)")
_CSS_ESCAPE = r"\\(?:([0-9a-fA-F]{1,6})\s?|(.))"
_CSS_NAME = re.compile(rf"\[[^\[\]]*\]|([#.])(?!\d)((?:[\w-]|[^\x00-\x7f]|{_CSS_ESCAPE})+)")
_CSS_ATTRIBUTE = re.compile(r"\[\s*([\w-]+)")
# As in `begin="fade.end"`.
_TIMED_BY = re.compile(r"(?<![^\s;])([^\s;]+)(?=\.(?:begin|end|repeat))")

Embed = Callable[[str], str]
"""Gives a data URL without metadata, for a link to a picture or another data URL."""


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def link_of(element: Element) -> str:
    return element.get("href", element.get(f"{_XLINK}href", "")).strip()


def is_drawn(element: Element) -> bool:
    return _namespace(element) in _DRAWN_NAMESPACES and local_name(element) not in _NEVER_DRAWN


def is_hidden(element: Element) -> bool:
    return element.get("display") == "none" or bool(_DISPLAY_NONE.search(element.get("style", "")))


def bare_svg(root: Element, embed: Embed) -> bytes:
    """The file for this tree, which is changed on the way."""
    _remove(root, lambda parent, child: not is_drawn(child))
    names = _Names(embed)
    sheets = [each for each in root.iter() if local_name(each) == "style"]
    for sheet in sheets:
        sheet.text = names.in_style_sheet(sheet.text or "")
    for element in root.iter():
        element.attrib = names.in_attributes(element)
    may_be_shown = any(local_name(each) in _ANIMATIONS for each in root.iter())
    if not may_be_shown and not any("display" in (sheet.text or "") for sheet in sheets):
        _remove(root, names.is_unused_layer)
    for element in root.iter():
        names.rename(element)
    _drop_prefixes(root, "")
    return tostring(root, encoding="unicode").encode()


class _Names:
    """The ids and classes that something refers to, each with its new name."""

    def __init__(self, embed: Embed) -> None:
        self._embed = embed
        self._ids: dict[str, str] = {}
        self._classes: dict[str, str] = {}
        self._selected_attributes: set[str] = set()

    def in_style_sheet(self, css: str) -> str:
        css = self._in_css(css)
        for selector in _CSS_SELECTOR.findall(css):
            self._selected_attributes.update(_CSS_ATTRIBUTE.findall(selector))
        return _CSS_SELECTOR.sub(lambda selector: _CSS_NAME.sub(self._in_selector, selector[0]), css)

    def in_attributes(self, element: Element) -> dict[str, str]:
        attributes = {}
        for key, value in element.attrib.items():
            if key in ("href", f"{_XLINK}href", "src"):
                if link := self._in_link(element, value.strip()):
                    attributes[key.removeprefix(_XLINK)] = link
            elif key in ("begin", "end"):
                attributes[key] = _TIMED_BY.sub(lambda id: self._id(id[0]), value)
            elif key in _DRAWN_ATTRIBUTES:
                attributes[key] = self._in_css(value)
            elif key in ("id", "class", f"{_XML}space", f"{_XML}lang") or key in self._selected_attributes:
                attributes[key] = value
        return attributes

    def is_unused_layer(self, parent: Element, child: Element) -> bool:
        # Gradients and the like work even when hidden, and a `switch` counts its hidden children.
        is_used = any(each.get("id") in self._ids or local_name(each) == "style" for each in child.iter())
        return is_hidden(child) and not is_used and local_name(parent) != "switch"

    def rename(self, element: Element) -> None:
        """A name stays as well where a style sheet matches its text, as `[class^=ink]` does."""
        id, classes = element.attrib.pop("id", ""), element.attrib.pop("class", "").split()
        kept = [self._classes[name] for name in classes if name in self._classes]
        if "class" in self._selected_attributes:
            kept = classes + kept
        if kept:
            element.set("class", " ".join(kept))
        if id in self._ids:
            element.set("id", self._ids[id])
        elif id and "id" in self._selected_attributes:
            element.set("id", id)

    def _id(self, name: str) -> str:
        return self._ids.setdefault(name, f"i{len(self._ids)}")

    def _in_selector(self, found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        name = re.sub(_CSS_ESCAPE, lambda escape: escape[2] or chr(int(escape[1], 16)), found[2])
        if found[1] == "#":
            return "#" + self._id(name)
        return "." + self._classes.setdefault(name, f"c{len(self._classes)}")

    def _in_link(self, element: Element, link: str) -> str:
        if link.startswith("#"):
            return "#" + self._id(unquote(link[1:]))
        is_picture = local_name(element) in ("image", "feImage")
        if link and (is_picture or link.startswith("data:image/")):
            return self._embed(link)
        return ""

    def _in_css(self, css: str) -> str:
        return _CSS_URL.sub(self._in_url, _CSS_NOTES.sub("", css))

    def _in_url(self, found: re.Match[str]) -> str:
        address = "".join(found.groups("")).strip()
        if address.startswith("#"):
            return f"url(#{self._id(unquote(address[1:]))})"
        if address.startswith("data:image/"):
            return f"url({self._embed(address)})"
        # An embedded font is needed. A picture may load nothing from elsewhere, so any other address only tells a path.
        return found[0] if address.startswith("data:") else "url(#none)"


def _namespace(element: Element) -> str:
    return element.tag.rpartition("}")[0].removeprefix("{") or _SVG


def _remove(parent: Element, goes: Callable[[Element, Element], bool]) -> None:
    """The text after a child that goes is its parent's, and stays."""
    kept: list[Element] = []
    for child in parent:
        if not goes(parent, child):
            _remove(child, goes)
            kept.append(child)
        elif kept:
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            parent.text = (parent.text or "") + (child.tail or "")
    parent[:] = kept


def _drop_prefixes(element: Element, outer: str) -> None:
    """ElementTree would write each tag as `ns0:path`."""
    namespace = _namespace(element)
    element.tag = local_name(element)
    if namespace != outer:
        element.set("xmlns", namespace)
    for child in element:
        _drop_prefixes(child, namespace)
