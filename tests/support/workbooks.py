"""A game by way of its workbook."""

import authoring
from authoring.interchange.sheets.spreadsheet import read_spreadsheet
from tests.support.manual import write_file


def by_workbook(folder, scratch, format):
    """The folder of the game that comes back. It does without `import_story`, whose proof takes most of the time."""
    authoring.export(folder, book := scratch / f"book.{format}")
    for name, content in read_spreadsheet(book, authoring.ImportOptions()).files().items():
        write_file(scratch / format / name, content.decode())
    return scratch / format
