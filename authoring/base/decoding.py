"""Turns the bytes of any text file into text. chardet names the encoding of whatever isn't UTF-8."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from authoring.base.errors import StorydeckError
from authoring.base.words import brief

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# What editors and spreadsheets save. Among all that chardet knows, it takes a short file for a DOS or mainframe one.
_LEGACY = (
    *(f"cp{page}" for page in (*range(1250, 1258), 866, 874, 932, 949)),
    *("gb18030", "big5hkscs", "euc_jis_2004", "koi8-r", "koi8-u", "iso8859-2", "mac-roman"),
)
# Up to three lone letters are no evidence: each is a letter in every code page, and `Déjà` would be read as `Dйjа`.
_FEW_ACCENTS = re.compile(rb"[\0-\x7f]*+(?:[\xc0-\xff](?![\x80-\xff])[\0-\x7f]*+){1,3}")
_ASCII = bytes(range(128))
# UTF-32's first, since one of them starts as UTF-16's does.
_MARKED = {"\ufeff".encode(name): name for name in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")}


class Encoding(NamedTuple):
    """How a file is saved. `mark` is the byte order mark that it starts with, if any."""

    name: str
    mark: bytes = b""
    is_guess: bool = False

    def decode(self, data: bytes, errors: str = "strict") -> str:
        return data[len(self.mark) :].decode(self.name, errors)

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.name)

    def __str__(self) -> str:
        return re.sub("^cp(?=125|874)", "windows-", self.name)


def encoding_of(data: bytes, named: str | None = None) -> Encoding:
    """The encoding that a byte order mark gives, or else the `named` one, or else the one that is detected."""
    for mark, name in _MARKED.items():
        if data.startswith(mark):
            return Encoding(name, mark)
    if named:
        return Encoding(named)
    # Nearly every file ends here, and doesn't wait the tenth of a second in which chardet loads.
    if is_utf8(data):
        return Encoding("utf-8")
    import chardet

    candidates = (*_UNICODE, "cp1252") if _FEW_ACCENTS.fullmatch(data) else (*_UNICODE, *_LEGACY)
    found = chardet.detect(data, max_bytes=len(data), include_encodings=candidates, compat_names=False)["encoding"]
    name = found or "utf-8"
    return Encoding(name, is_guess=name not in _UNICODE)


def decoded(data: bytes, errors: str = "strict") -> str:
    return encoding_of(data).decode(data, errors)


def is_utf8(data: bytes) -> bool:
    """Also with a damaged character here and there, which reading points out. A code page would garble all the rest."""
    sound = data.decode(errors="ignore").encode()
    damaged, beyond_ascii = len(data) - len(sound), len(sound.translate(None, _ASCII))
    return 2 * damaged <= beyond_ascii and b"\0" not in data[:4]


def encoding_named(name: str) -> str:
    """Python's name for an encoding that an author has named."""
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        examples = "utf-8, windows-1251, mac-roman or shift-jis"
        raise StorydeckError(f"`{brief(name)}` is no encoding. Give one such as {examples}.") from None
    return codecs.lookup(name).name


def is_misread_utf8(text: str) -> bool:
    """Whether it starts with a byte order mark, as shown by a spreadsheet that took UTF-8 for Western."""
    return text.startswith(codecs.BOM_UTF8.decode("cp1252"))


def reread_as_utf8(text: str) -> str:
    """Undoes that misreading. Text that was typed since then stays as it is."""
    # LibreOffice keeps a byte that Windows-1252 lacks at U+F100 plus the byte.
    shown = re.sub("[\uf180-\uf19f]", lambda found: chr(ord(found[0]) - 0xF100), text)
    with suppress(UnicodeError):
        return b"".join(each.encode("latin-1" if ord(each) < 256 else "cp1252") for each in shown).decode("utf-8-sig")
    return text
