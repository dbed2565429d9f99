"""Copies a game's pictures and fonts into the scratch folder that typst works in, checking each on the way."""

import warnings
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Literal

import typst

from authoring.base import limits
from authoring.base.records import digest
from authoring.base.spans import Written
from authoring.base.words import brief
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Card, Game
from authoring.language.reading.files import read_asset
from authoring.render.print.options import INCH, Size
from authoring.render.print.svg_art import Drawing, read_drawing

_LEAST_DPI = 150
_RASTERS = {"PNG": "png", "JPEG": "jpg", "MPO": "jpg", "GIF": "gif", "WEBP": "webp"}
_SHRINK = "Scale it down: 300 pixels for each inch of the card is enough."


@dataclass
class _Refusal:
    message: str
    rule: Literal["bad-art", "limit"] = "bad-art"
    fix: str = "Name an SVG, PNG, JPEG, GIF or WebP file inside the game's folder."


class Assets:
    def __init__(self, game: Game, scratch: Path) -> None:
        self.game, self.scratch = game, scratch
        self.findings: list[Finding] = []
        self._pictures: dict[str, tuple[str, tuple[int, int] | None] | _Refusal] = {}
        self._drawings: dict[str, Drawing] = {}
        self.drawn_words: list[tuple[Written, Card | None]] = []
        for folder in ("art", "fonts"):
            (scratch / folder).mkdir()

    def picture(self, written: Written | None, room: Size, card: Card | None = None, fills: bool = False) -> str | None:
        """The picture's path for typst. It is named by its content, so a changed picture is a changed card.

        It is fitted inside its room, or with `fills` cropped to it.
        """
        if written is None:
            return None
        if written.value not in self._pictures:
            self._pictures[written.value] = self._copy_picture(written)
        found = self._pictures[written.value]
        if isinstance(found, _Refusal):
            self.findings.append(Finding(found.rule, found.message, written.span, found.fix, card))
            return None
        path, pixels = found
        if drawing := self._drawings.get(written.value):
            self.findings += drawing.findings(written, card)
            self.drawn_words.append((Written(" ".join(drawing.words), written.span), card))
        dpi = (min if fills else max)(pixels[0] / room[0], pixels[1] / room[1]) * INCH if pixels else _LEAST_DPI
        if pixels and dpi < _LEAST_DPI:
            message = f"{brief(written.value)} would print at {dpi:.0f} dpi, and look coarse"
            fix = f"Use a picture at least {pixels[0] * 300 / dpi:,.0f} pixels wide, for 300 dpi."
            self.findings.append(Finding("coarse-art", message, written.span, fix, card))
        return path

    def icon(self, written: Written, room: Size) -> dict[str, str | bool] | None:
        """An SVG that draws in `currentColor` is tinted like the built-in icons."""
        if not (path := self.picture(written, room)):
            return None
        data = (self.scratch / path[1:]).read_bytes()
        is_text = path.endswith(".svg") and data.decode(errors="replace").encode() == data
        return {"path": path, "is_tinted": is_text and b"currentColor" in data}

    def add_folder(self, name: str, files: dict[str, bytes]) -> None:
        for each, data in files.items():
            path = self.scratch / name / each
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)

    def add_font(self, data: bytes) -> Path:
        folder = self.scratch / "fonts" / digest(data)
        folder.mkdir(exist_ok=True)
        (folder / "font.ttf").write_bytes(data)
        return folder

    def families(self, files: list[Written]) -> list[str]:
        families: list[str] = []
        for written in files:
            try:
                data = read_asset(self.game.folder, written)
            except FaultsError as error:
                first = error.findings[0]
                rule = "limit" if first.rule == "limit" else "bad-art"
                self.findings.append(Finding(rule, first.message, written.span, first.fix))
                continue
            found = typst.Fonts(False, False, [str(self.add_font(data))]).families()
            if not found:
                message = f"{brief(written.value)} isn't a font that can be read"
                self.findings.append(Finding("bad-art", message, written.span, "Use a TTF or OTF file."))
            families += [family for family in found if family not in families]
        return families

    def _copy_picture(self, written: Written) -> tuple[str, tuple[int, int] | None] | _Refusal:
        """The path and any size in pixels, or what is wrong."""
        try:
            data = read_asset(self.game.folder, written)
        except FaultsError as error:
            first = error.findings[0]
            if first.rule == "limit":
                return _Refusal(first.message, "limit", _SHRINK)
            return _Refusal(f"{first.message}. {first.fix}".rstrip(". "))
        suffix, pixels = "svg", None
        if not written.value.lower().endswith(".svg"):
            raster = _raster(data, brief(written.value))
            if isinstance(raster, _Refusal):
                return raster
            suffix, pixels = raster
        else:
            try:
                drawing = self._drawings[written.value] = read_drawing(self.game.folder, written, data)
            except FaultsError as error:
                return _Refusal(error.findings[0].message, fix=error.findings[0].fix)
            data = drawing.data
        path = f"/art/{digest(data)}.{suffix}"
        (self.scratch / path[1:]).write_bytes(data)
        try:
            probe = self.scratch / "probe.typ"
            probe.write_text(f'#set page(width: 1cm, height: 1cm, margin: 0pt)\n#image("{path}")', encoding="utf-8")
            typst.compile(probe, root=self.scratch, format="svg", ignore_system_fonts=True)
        except typst.TypstError as error:
            return _Refusal(f"{brief(written.value)} can't be read as a picture: {brief(error.message, 120)}")
        return path, pixels


def _raster(data: bytes, name: str) -> tuple[str, tuple[int, int]] | _Refusal:
    from PIL import Image

    too_large = _Refusal(f"{name} has over {limits.ART_PIXELS // 10**6} million pixels", "limit", _SHRINK)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as image,
        ):
            if image.width * image.height > limits.ART_PIXELS:
                return too_large
            image.load()
            return _RASTERS[image.format or ""], image.size
    except Image.DecompressionBombError:
        return too_large
    except (OSError, ValueError, SyntaxError):
        return _Refusal(f"{name} can't be read as a picture")
