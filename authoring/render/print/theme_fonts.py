"""The families that themes can name without bringing a file. Each comes in a Python package."""

from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

from authoring.base.errors import StorydeckError

BUILT_IN_FONT = "Libertinus Serif"
"""Part of typst, and so in no file."""

OTHER_SCRIPTS = ("Noto Sans", "Noto Sans Hebrew")
"""Among the fallback fonts, which are always at hand. They suit sans-serif themes better than the built-in one."""

Style = Literal["Regular", "Bold", "Italic", "BoldItalic"]
_ALL: tuple[Style, ...] = ("Regular", "Bold", "Italic", "BoldItalic")


class PackagedFont(NamedTuple):
    """`family` is what typst calls it, which takes a condensed face for a narrow one of the same family."""

    name: str
    family: str
    styles: tuple[Style, ...]

    def file(self, style: Style) -> Path:
        package = f"fontpkg-{self.name.lower().replace(' ', '-')}"
        return package_folder(package) / "files" / f"{self.name.replace(' ', '')}-{style}.ttf"


def package_folder(package: str) -> Path:
    """It isn't imported, so none of its code is run."""
    spec = find_spec(package.replace("-", "_"))
    if not spec or not spec.origin:
        raise StorydeckError(f"A package of fonts is missing. `pip install {package}` brings it.")
    return Path(spec.origin).parent


PACKAGED = {
    font.name: font
    for font in (
        PackagedFont("Alfa Slab One", "Alfa Slab One", ("Regular",)),
        PackagedFont("Anton", "Anton", ("Regular",)),
        PackagedFont("Atkinson Hyperlegible", "Atkinson Hyperlegible", _ALL),
        PackagedFont("Barlow", "Barlow", _ALL),
        PackagedFont("Barlow Condensed", "Barlow", ("Bold", "BoldItalic")),
        PackagedFont("Zilla Slab", "Zilla Slab", _ALL),
    )
}
