"""Which encoding an imported text file has, when it doesn't say."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from authoring.base.errors import StorydeckError
from authoring.base.spans import Source, Span
from authoring.base.words import brief
from authoring.language.reading.files import encoding_of, read_bytes
from authoring.language.reading.office import OLD_OFFICE_MARK, ZIP_MARK

_WESTERN = "cp1252"
_LEGACY = (
    *(f"cp{page}" for page in (*range(1250, 1258), 866, 874, 932, 949)),
    *("gb18030", "big5hkscs", "euc_jis_2004", "koi8-r", "koi8-u", "iso8859-2", "mac-roman"),
)
_WESTERN_MARKS = "‘’‚“”„–—…•€£©®°§«»¿¡½¼¾×·™\xa0"
_FEW_LETTERS = 4


class Decoding(NamedTuple):
    """With no `encoding`, the file's own is plain from its bytes."""

    encoding: str | None = None
    remarks: tuple[str, ...] = ()


def decoding_of(path: Path, given: str | None) -> Decoding:
    if given is not None:
        return Decoding(_text_encoding(given))
    data = read_bytes(path, Span(Source(path, path.name)))
    if data.startswith((ZIP_MARK, OLD_OFFICE_MARK)) or encoding_of(data).mark or _is_unicode(data):
        return Decoding()
    encoding = _guess(data)
    text = data.decode(encoding, "replace")
    sample = re.search(r"(?:\b\w[\w ]{0,20})?[^\x00-\x7f][^\r\n,;\t]{0,30}", text)
    remark = (
        f"{path.name} isn't UTF-8, so its encoding is a guess: {re.sub('^cp(?=125)', 'windows-', encoding)}, "
        f"which gives “{brief(sample[0] if sample else text)}”. If that is garbled, name the right one with --encoding."
    )
    return Decoding(encoding, (remark,))


def _text_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        examples = "utf-8, windows-1251, mac-roman or shift-jis"
        raise StorydeckError(f"`{brief(name)}` is no encoding. Give one such as {examples}.") from None
    return codecs.lookup(name).name


def _is_unicode(data: bytes) -> bool:
    """Also when it is UTF-8 with a damaged character here and there, which reading then points out."""
    if encoding_of(data).name == _WESTERN:
        return False
    text = data.decode(errors="replace")
    damaged = text.count("\ufffd")
    return b"\0" in data[:4] or damaged <= 2 * (sum(not each.isascii() for each in text) - damaged) / 3 + 1


def _guess(data: bytes) -> str:
    import chardet

    western = data.decode(_WESTERN, "replace")
    odd = [each for each in western if not each.isascii() and each not in _WESTERN_MARKS]
    # Statistics tell nothing from a curly quote or one accent.
    if len(odd) < _FEW_LETTERS and all("À" <= each <= "ÿ" for each in odd) and not re.search("[À-ÿ]{3}", western):
        return _WESTERN
    found = chardet.detect(data, include_encodings=_LEGACY, compat_names=False)["encoding"]
    return codecs.lookup(found or _WESTERN).name
