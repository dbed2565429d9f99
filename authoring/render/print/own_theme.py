"""A game's own theme, which a stranger may have written: what it may hold, and its faults as findings.

Typst reads only the scratch folder, and runs no program. Its one way out is a package, which it would download, and it
has no switch against that. So a theme may import only files named outright, and can't use what turns text into code.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from authoring.base import limits
from authoring.base.spans import Source, Span, Written
from authoring.base.words import brief, capital
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Game
from authoring.language.syntax.files import fault, inside, read_bytes, read_source
from authoring.language.theme_names import ENTRY, OWN_FOLDER
from authoring.render.print.themes import Theme, theme_of
from authoring.render.print.typeset import TypesetError

IN_SCRATCH = "own-theme"
# Such a line is harmless even inside a string, raw text or a longer comment, since it can't close one.
_COMMENT_LINE = re.compile(r"^[ \t]*//(?:(?!\*/)[^\"`\n\r\v\f\x85\u2028\u2029])*\r?$", re.MULTILINE)
_GUARDED = re.compile(r"(?<![A-Za-z])(import|include|eval|std|bibliography|plugin)(?![A-Za-z0-9])")
_PLAIN_IMPORT = re.compile(r'import +"[\w./ -]+\.typ" *(:|as )')
_PLACE = re.compile(rf"(?:┌─| at) (?:[^\n]*[/\\])?{IN_SCRATCH}[/\\]([^\n:]+):(\d+):(\d+)")


def own_files(game: Game, theme: Theme) -> dict[str, bytes]:
    """The theme's files by their paths in its folder. Raises FaultsError for any that it may not have."""
    blame = game.look.theme.span if game.look.theme else game.span
    files: dict[str, bytes] = {}
    findings: list[Finding] = []
    for path in _visible(theme.folder):
        name = path.relative_to(theme.folder).as_posix()
        inside(game.folder, Written(_in_game(theme, name), blame))
        files[name] = read_bytes(path, blame, limits.ASSET_BYTES)
        if len(files) > limits.THEME_FILES or sum(map(len, files.values())) > limits.THEME_BYTES:
            message = f"A theme can have at most {limits.THEME_FILES} files, of {limits.THEME_BYTES // 10**6} MB in all"
            raise fault("limit", message, blame, "Move what it doesn't use out of its folder.")
        if name.lower().endswith(".typ"):
            source = read_source(path, _in_game(theme, name), blame)
            # Typst gets the very text that was checked.
            files[name] = source.text.encode()
            findings += _refusals(source)
    if findings:
        raise FaultsError(findings)
    return files


def _in_game(theme: Theme, name: str) -> str:
    return f"{OWN_FOLDER}/{theme.name}/{name}"


def _visible(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))


def _refusals(source: Source) -> Iterator[Finding]:
    code = _COMMENT_LINE.sub(lambda comment: " " * len(comment[0]), source.text)
    for word in _GUARDED.finditer(code):
        if _PLAIN_IMPORT.match(code, word.start()):
            continue
        if word[0] == "import":
            message = "A theme can import only its own files and the kit, and no package"
            fix = 'Put the file in the theme\'s folder, and name it outright: `#import "parts.typ": *`.'
        else:
            message = f"A theme can't use `{word[0]}`, by which it could load other code"
            fix = "Do without it. If it is only a word in a comment or a text, use another."
        yield Finding("bad-theme", message, Span(source, *word.span()), fix)


@contextmanager
def theme_faults(game: Game) -> Iterator[None]:
    """Blames the game's own theme, if it has one, for what typst can't typeset."""
    try:
        yield
    except TypesetError as error:
        theme = theme_of(game)
        if not theme.is_own:
            raise
        raise FaultsError([_finding(theme, error)]) from None


def _finding(theme: Theme, error: TypesetError) -> Finding:
    whole = Span(_source(theme, ENTRY))
    if not error.diagnostic:
        message = f"This theme took too much time or memory to typeset {error.name}, and was stopped"
        return Finding("bad-theme", message, whole, "Look for a loop that doesn't end, or a drawing of too many parts.")
    problem = brief(re.sub(r" \(searched at .*\)", "", error.problem, flags=re.DOTALL), 200)
    if span := _place_in(theme, error.diagnostic):
        hint = re.search(r"= hint: (.*)", error.diagnostic)
        fix = f"{capital(brief(hint[1], 200))}." if hint else "Mend the line, or copy the theme afresh."
        return Finding("bad-theme", f"The theme can't be typeset: {problem}", span, fix)
    message = f"A part of this theme gives back what {error.name} can't use: {problem}"
    return Finding("bad-theme", message, whole, "Compare what its parts give back with the manual's page on themes.")


def _place_in(theme: Theme, diagnostic: str) -> Span | None:
    """The first word that typst points to in one of the theme's own files."""
    for name, line, column in _PLACE.findall(diagnostic):
        if ".." in name or not name.lower().endswith(".typ") or not (theme.folder / name).is_file():
            continue
        source = _source(theme, name)
        if int(line) <= len(source.line_starts):
            start = min(source.line_starts[int(line) - 1] + int(column), len(source.text))
            word = re.match(r"[\w-]+|.", source.text[start : start + 80])
            return Span(source, start, start + (word.end() if word else 0))
    return None


def _source(theme: Theme, name: str) -> Source:
    return read_source(theme.folder / name, _in_game(theme, name))
