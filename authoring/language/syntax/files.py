"""Reading an author's files as bytes and text, within the limits and within the game's folder."""

import re
from pathlib import Path, PureWindowsPath

from authoring.base import limits
from authoring.base.decoding import decoded, encoding_named, encoding_of
from authoring.base.errors import StorydeckError
from authoring.base.spans import Source, Span, Written
from authoring.base.system import cause, encoding_advice, outside_encoding
from authoring.base.words import brief, did_you_mean
from authoring.base.writing.edits import FileEdit
from authoring.language.findings import FaultsError, Finding


def fault(rule: str, message: str, span: Span, fix: str = "") -> FaultsError:
    return FaultsError([Finding(rule, message, span, fix)])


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
    return source_of(read_bytes(path, blame or Span(Source(path, name)), most), path, name, saved_as)


def source_of(data: bytes, path: Path, name: str, saved_as: str | None = None) -> Source:
    """A file's bytes as text. `saved_as` is its encoding, where the author has named that."""
    encoding = encoding_of(data, encoding_named(saved_as) if saved_as else None)
    try:
        return Source(path, name, encoding.decode(data), str(encoding) if encoding.is_guess else None)
    except UnicodeDecodeError as error:
        index = len(error.object[: error.start].decode(encoding.name, "replace"))
        span = Span(Source(path, name, encoding.decode(data, "replace")), index, index + 1)
        fix = "Type the character again, and save the file as UTF-8."
        raise fault("syntax", "This character is damaged, or the file isn't text", span, fix) from None


def guess_described(source: Source) -> tuple[str, Span]:
    """What was taken for a file that isn't Unicode, with the first words that depend on it."""
    found = re.search(r"(?:\b\w[\w ]{0,20})?[^\x00-\x7f][^\r\n,;\t]{0,30}", source.text)
    sample = Span(source, *found.span()) if found else Span(source)
    guess = f"{source.name} isn't UTF-8, so its encoding is a guess: {source.guess}"
    return f"{guess}, which gives “{brief(sample.written)}”", sample


def guess_remarks(source: Source) -> list[str]:
    """The same, for a file that is imported."""
    if not source.guess:
        return []
    return [f"{guess_described(source)[0]}. If that is garbled, name the right one with --encoding."]


def text_edit(source: Source, text: str) -> FileEdit:
    """The edit that gives a file this text, in the encoding that it has."""
    saved = read_bytes(source.path, Span(source), 2 * limits.GAME_BYTES)
    encoding = encoding_of(saved)

    def refusal(problem: str) -> StorydeckError:
        return StorydeckError(
            f"Nothing was changed: {source.name} is saved as {encoding}, {problem}. Save it as UTF-8."
        )

    try:
        old, new = encoding.encode(source.text), encoding.encode(text)
    except UnicodeEncodeError as error:
        raise refusal(f"which has no `{error.object[error.start]}`") from None
    if encoding.is_guess and decoded(new, "replace") != text:
        raise refusal("and after this edit it would be taken for another encoding")
    # Japanese and Chinese code pages have two spellings of some characters, and writing picks one.
    if old != saved and encoding.decode(saved, "replace") == source.text:
        raise refusal("and has characters that can't be written back as they are")
    return FileEdit(old, new)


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
