"""Compares the workbook, the game and what was exported, and writes all files or none."""

from pathlib import Path

from authoring.base.errors import StorydeckError
from authoring.base.spans import Source
from authoring.base.words import brief
from authoring.base.writing.edits import editing
from authoring.edit.workbook_merge.apply import Applier, Nodes
from authoring.edit.workbook_merge.classify import Classifier
from authoring.edit.workbook_merge.match_rows import stamp_from
from authoring.edit.workbook_merge.results import MergeResult
from authoring.edit.workbook_merge.rows import Row, book_rows, game_rows
from authoring.interchange.options import ImportOptions
from authoring.interchange.sheets.stamps import STAMP_COLUMN
from authoring.language.reading.discover import YAML_SUFFIXES, find_game
from authoring.language.syntax.files import guess_remarks, text_edit
from authoring.lint.load import load_game


def merge_workbook(file: Path, main: Path, original: Path | None, options: ImportOptions, dry_run: bool) -> MergeResult:
    if dry_run:
        return _planned(file, main, original, options)[0]
    with editing(main.parent, "import") as editor:
        result, texts = _planned(file, main, original, options)
        editor.apply({source.path: text_edit(source, text) for source, text in texts.items()})
    result.remarks += editor.remarks
    return result


def _planned(
    file: Path, main: Path, original: Path | None, options: ImportOptions
) -> tuple[MergeResult, dict[Source, str]]:
    (book, book_source), game = book_rows(file, options), load_game(main)
    if original:
        stamp_from(book, _original_rows(original))
    elif not any(row.stamp for row in book):
        raise StorydeckError(
            f"Nothing was changed: {file.name} has no `{STAMP_COLUMN}` column to record what it first held, so its "
            "edits can't be told from yours. With --original, name the unedited workbook, or a copy of the game as it "
            "was exported. If you have changed no text since, that is the game itself."
        )
    nodes = Nodes()
    classifier = Classifier(book, game_rows(game), nodes, is_encoding_guessed=bool(book_source.guess))
    if not classifier.is_same_game:
        raise StorydeckError(
            f"Nothing was changed: {file.name} has little in common with “{brief(game.title)}”. "
            "Name the game that it was exported from, or make a new one with -o."
        )
    classifier.classify()
    applier = Applier(game, nodes)
    applier.apply(classifier.rewordings)
    texts = applier.texts
    taken = sorted((each.difference for each in applier.taken), key=lambda each: each.row)
    left_alone = sorted(classifier.left_alone + applier.left_alone, key=lambda each: each.difference.row)
    return MergeResult(taken, left_alone, [source.path for source in texts], guess_remarks(book_source)), texts


def _original_rows(path: Path) -> list[Row]:
    if path.is_dir() or path.suffix.lower() in YAML_SUFFIXES:
        return game_rows(load_game(find_game(path)))
    return book_rows(path, ImportOptions())[0]
