"""The themes that a game can name: those that come with Storydeck, and those in its `themes` folder."""

from pathlib import Path

from authoring.base.spans import Written
from authoring.base.words import brief, did_you_mean, listed
from authoring.language.findings import Finding

BUILT_IN = ("classic", "modern", "pulp", "plain")
"""The first is the default."""
OWN_FOLDER, ENTRY = "themes", "theme.typ"


def own_names(folder: Path) -> list[str]:
    return sorted(path.parent.name for path in (folder / OWN_FOLDER).glob(f"*/{ENTRY}"))


def unknown_theme(folder: Path, name: Written) -> Finding | None:
    names = list(dict.fromkeys([*BUILT_IN, *own_names(folder)]))
    if name.value in names:
        return None
    otherwise = f"Use {listed(names, 'or')}, or make {OWN_FOLDER}/{name.value}/ with `storydeck theme copy`."
    fix = did_you_mean(name.value, names, otherwise)
    return Finding("bad-theme", f"There is no theme `{brief(name.value)}`", name.span, fix)
