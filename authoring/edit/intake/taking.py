"""Compares the workbook, the game and what was exported, and writes all files or none."""

from pathlib import Path

from authoring.base.errors import StorydeckError
from authoring.base.spans import Source
from authoring.base.words import brief
from authoring.base.writing.edits import editing
from authoring.edit.intake.book import Row, book_rows, game_rows
from authoring.edit.intake.origin import closest_commit, stamp_from
from authoring.edit.intake.placing import Nodes, Placing
from authoring.edit.intake.results import Intake
from authoring.edit.intake.sorting import Sorting
from authoring.interchange.options import ImportOptions
from authoring.language.reading.discover import find_game
from authoring.language.reading.files import text_edit
from authoring.lint.load import load_game

_UNSTAMPED = "This workbook has no record of what was exported"
_ADVICE = "To be sure, name the unedited workbook, or the game as it was then, with --original."


def take_in(file: Path, main: Path, original: Path | None, options: ImportOptions, dry_run: bool) -> Intake:
    if dry_run:
        return _planned(file, main, original, options)[0]
    with editing(main.parent, "import") as editor:
        result, texts = _planned(file, main, original, options)
        editor.apply({source.path: text_edit(source, text) for source, text in texts.items()})
    result.remarks += editor.remarks
    return result


def _planned(file: Path, main: Path, original: Path | None, options: ImportOptions) -> tuple[Intake, dict[Source, str]]:
    (book, remarks), game = book_rows(file, options), load_game(main)
    now, is_guessed = game_rows(game), not original and not any(row.stamp for row in book)
    if original:
        for row in book:
            row.stamp = None
        stamp_from(book, _original_rows(original))
    elif is_guessed:
        remarks.append(_guess_stamps(book, main, now))
    nodes = Nodes()
    sorting, placing = Sorting(book, now, nodes, is_guessed), Placing(game, nodes)
    if not sorting.is_same_game:
        raise StorydeckError(
            f"Nothing was changed: {file.name} has little in common with “{brief(game.title)}”. "
            "Name the game that it was exported from, or make a new one with -o."
        )
    sorting.sort()
    placing.place(sorting.rewordings)
    texts = placing.texts
    taken = sorted((each.difference for each in placing.placed), key=lambda each: each.row)
    left_alone = sorted(sorting.left_alone + placing.left_alone, key=lambda each: each.difference.row)
    return Intake(taken, left_alone, [source.path for source in texts], remarks), texts


def _original_rows(path: Path) -> list[Row]:
    if path.is_dir() or path.suffix.lower() in (".yaml", ".yml", ".json"):
        return game_rows(load_game(find_game(path)))
    return book_rows(path, ImportOptions())[0]


def _guess_stamps(book: list[Row], main: Path, now: list[Row]) -> str:
    """Gives the remark that says how."""
    commit, rows = closest_commit(book, main, now) or ("", now)
    stamp_from(book, rows)
    if commit:
        return f"{_UNSTAMPED}, so it was compared with commit {commit}, the closest to it. {_ADVICE}"
    return (
        f"{_UNSTAMPED}, so every text that differs counts as its edit, even one that you have changed since. {_ADVICE}"
    )
