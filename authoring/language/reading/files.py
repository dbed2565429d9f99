"""Reading an author's files as bytes and text, within the limits and within the game's folder."""

import codecs
import re
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from authoring.base import limits
from authoring.base.errors import StorydeckError
from authoring.base.spans import Source, Span, Written
from authoring.base.system import cause, encoding_advice, outside_encoding
from authoring.base.words import brief, did_you_mean
from authoring.base.writing.edits import FileEdit
from authoring.language.findings import FaultsError, Finding

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_UTF8_LETTER = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")


class Encoding(NamedTuple):
    name: str
    mark: bytes = b""

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.name)


def fault(rule: str, message: str, span: Span, fix: str = "") -> FaultsError:
    return FaultsError([Finding(rule, message, span, fix)])


def encoding_of(data: bytes) -> Encoding:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return Encoding(name, mark)
    if data[:4].count(0) == 2 and len(data) % 2 == 0:
        return Encoding("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        data.decode()
    except UnicodeDecodeError:
        # With UTF-8 letters elsewhere in it, reading the file as Windows-1252 would garble them in silence.
        return Encoding("utf-8" if _UTF8_LETTER.search(data) else "cp1252")
    return Encoding("utf-8")


def read_bytes(path: Path, blame: Span, most: int = limits.FILE_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise fault("syntax", f"{path.name} is not a file", blame)
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        beside = (other.name for other in path.parent.glob("*"))
        fix = did_you_mean(path.name, beside, "Check the file's name and folder.")
        raise fault("syntax", f"There is no file {path.name}", blame, fix) from None
    except OSError as error:
        raise fault("syntax", f"{brief(path.name)} can't be read: {cause(error)}", blame) from None
    if len(data) > most:
        raise fault("limit", f"{path.name} is larger than {most // 1_000_000} MB", blame, "Split it, or shrink it.")
    return data


def read_source(
    path: Path, name: str, blame: Span | None = None, most: int = limits.FILE_BYTES, saved_as: str | None = None
) -> Source:
    """The file's text. A file that is missing is reported at `blame`, the place that names it."""
    data = read_bytes(path, blame or Span(Source(path, name)), most)
    encoding = encoding_of(data)
    if saved_as and not encoding.mark:
        encoding = Encoding(saved_as)
    body = data[len(encoding.mark) :]
    try:
        return Source(path, name, body.decode(encoding.name))
    except UnicodeDecodeError as error:
        index = len(body[: error.start].decode(encoding.name, "replace"))
        span = Span(Source(path, name, body.decode(encoding.name, "replace")), index, index + 1)
        fix = "Type the character again, and save the file as UTF-8."
        raise fault("syntax", "This character is damaged, or the file isn't text", span, fix) from None


def text_edit(source: Source, text: str) -> FileEdit:
    """The edit that gives a file this text, in the encoding that it has."""
    encoding = encoding_of(read_bytes(source.path, Span(source)))
    try:
        return FileEdit(encoding.encode(source.text), encoding.encode(text))
    except UnicodeEncodeError as error:
        problem = f"{source.name} is saved as {encoding.name}, which has no `{error.object[error.start]}`"
        raise StorydeckError(f"Nothing was changed: {problem}. Save it as UTF-8.") from None


def inside(folder: Path, written: Written) -> Path:
    """The file that a game names. It can't be outside the game's folder, even through a link."""
    name = written.value.replace("\\", "/")
    try:
        contained = not PureWindowsPath(name).anchor and (folder / name).resolve().is_relative_to(folder.resolve())
    except UnicodeEncodeError:
        raise fault("syntax", outside_encoding(name), written.span, encoding_advice()) from None
    except (OSError, RuntimeError, ValueError):
        raise fault("schema", f"`{brief(name)}` can't be the name of a file", written.span) from None
    if not contained:
        fix = "Move the file into the folder, and name it from there."
        raise fault("schema", f"`{brief(name)}` leads outside the game's folder", written.span, fix)
    return folder / name


def read_asset(folder: Path, written: Written) -> bytes:
    """A picture or a font that a game names."""
    return read_bytes(inside(folder, written), written.span, limits.ASSET_BYTES)
