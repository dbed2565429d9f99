"""Makes an SVG whole for typst, and finds the words in it that wouldn't print."""

import re
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path, PurePosixPath
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from authoring.base import limits
from authoring.base.spans import Written
from authoring.base.words import brief
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Card
from authoring.language.reading.files import read_asset

_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_FLOWED = ("flowRoot", "foreignObject")
_NOT_SHOWN = ("metadata", "title", "desc", "style", "script")
_HIDDEN = re.compile(r"display\s*:\s*none")
_ADDRESS = re.compile(r"[a-zA-Z][\w+.-]+:|//")
_DEEPEST_LINK = 4
_TO_PATHS = "In your drawing program, convert that text to plain text or to paths, and save the picture again."
_EMBED = "Put the picture in the game's folder and link it by a relative path, or embed it in the SVG."


@dataclass
class Drawing:
    """`data` has the linked pictures in it. `words` are those that fonts must supply, and `lost` those that vanish."""

    data: bytes
    words: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)

    def findings(self, written: Written, card: Card | None) -> Iterator[Finding]:
        if self.lost:
            quoted = ", ".join(f"“{brief(words)}”" for words in self.lost[:3])
            message = f"{brief(written.value)} has flowed, HTML or linked text, which wouldn't print: {quoted}"
            yield Finding("bad-art", message, written.span, _TO_PATHS, card)


def read_drawing(folder: Path, written: Written, data: bytes, depth: int = 0) -> Drawing:
    """Raises FaultsError if the SVG can't be read, or links to what is missing or isn't in the game's folder."""
    try:
        root = ElementTree.fromstring(data)
        drawing, is_changed, size = Drawing(data), False, len(data)
        for element in _shown(root):
            name = _name(element)
            if name in ("text", *_FLOWED) and (words := " ".join(" ".join(_texts(element)).split())):
                (drawing.words if name == "text" else drawing.lost).append(words)
        for element in (each for each in root.iter() if _name(each) in ("image", "feImage")):
            for key in _LINKS:
                link = element.get(key, "").strip()
                if link and not link.startswith(("data:", "#")):
                    element.set(key, _embedded(folder, written, link, drawing, depth))
                    is_changed, size = True, size + len(element.attrib[key])
                    if size > 2 * limits.ASSET_BYTES:
                        raise _fault(written, "links to more pictures than can be printed", "Scale them down.")
        if is_changed:
            drawing.data = ElementTree.tostring(root, encoding="utf-8")
    except (ElementTree.ParseError, RecursionError, LookupError, ValueError) as error:
        raise _fault(written, f"can't be read as a picture: {brief(str(error), 120)}", "Save a fresh copy.") from None
    return drawing


def _fault(written: Written, problem: str, fix: str) -> FaultsError:
    return FaultsError([Finding("bad-art", f"{brief(written.value)} {problem}", written.span, fix)])


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _is_hidden(element: Element) -> bool:
    hidden = element.get("display") == "none" or _HIDDEN.search(element.get("style", ""))
    return bool(hidden) or _name(element) in _NOT_SHOWN


def _texts(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        yield from () if _is_hidden(child) else _texts(child)
        yield child.tail or ""


def _shown(element: Element) -> Iterator[Element]:
    """A `switch` may offer something plainer in place of flowed text, and then that is what prints."""
    yield element
    children = [child for child in element if not _is_hidden(child)]
    if _name(element) == "switch":
        children = [child for child in children if _name(child) not in _FLOWED] or children
    for child in () if _name(element) in _FLOWED else children:
        yield from _shown(child)


def _embedded(folder: Path, written: Written, link: str, outer: Drawing, depth: int) -> str:
    if _ADDRESS.match(link):
        raise _fault(written, f"links to `{brief(link)}`, which is outside the game's folder", _EMBED)
    if depth == _DEEPEST_LINK:
        raise _fault(written, "is one of too long a chain of linked pictures, or links to itself", _EMBED)
    beside = PurePosixPath(written.value.replace("\\", "/")).parent
    name = link if re.match(r"[a-zA-Z]:", link) else str(beside / unquote(link).replace("\\", "/"))
    linked = Written(name, written.span)
    try:
        data = read_asset(folder, linked)
    except FaultsError as error:
        raise _fault(written, f"links to a picture that can't be used. {error.findings[0].message}", _EMBED) from None
    if name.lower().endswith(".svg"):
        inner = read_drawing(folder, linked, data, depth + 1)
        # Typst has no fonts for a drawing inside another.
        outer.lost += inner.lost + inner.words
        kind, data = "svg+xml", inner.data
    elif not (kind := _raster_kind(data)):
        most = limits.ART_PIXELS // 10**6
        problem = f"links to `{brief(link)}`, which can't be read as a picture of up to {most} million pixels"
        raise _fault(written, problem, "Link to an SVG, PNG, JPEG, GIF or WebP file.")
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def _raster_kind(data: bytes) -> str:
    import warnings

    from PIL import Image

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as image,
        ):
            if image.width * image.height > limits.ART_PIXELS:
                return ""
            image.load()
            return (image.format or "").lower().replace("mpo", "jpeg")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return ""
