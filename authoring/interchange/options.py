"""What an import can be told."""

from dataclasses import dataclass

STORY_FORMATS = ("harlowe", "sugarcube", "chapbook", "snowman")
ROW_NUMBERS = ("sheet", "count")


@dataclass(frozen=True)
class ImportOptions:
    """docs/importing.md explains each. A column is named by its heading or its letter."""

    story: str | None = None
    story_format: str | None = None
    sheet: str | None = None
    separator: str | None = None
    no_header: bool = False
    id_column: str | None = None
    title_column: str | None = None
    text_column: str | None = None
    choice_columns: tuple[str, ...] = ()
    target_columns: tuple[str, ...] = ()
    row_numbers: str | None = None
    encoding: str | None = None
    turn_to: tuple[str, ...] = ()

    @property
    def column_names(self) -> list[str]:
        names = (self.id_column, self.title_column, self.text_column, *self.choice_columns, *self.target_columns)
        return [name for name in names if name]
