"""Lines that wrap where a reader would break them."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.rule import Rule
from rich.text import Text

_GAP = "   "
_INDENT = 5


@dataclass
class Hanging:
    """An entry in a menu, whose further lines are set in."""

    lead: str
    text: Text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        indent = max(len(self.lead), _INDENT)
        for number, line in enumerate(self.text.wrap(console, max(options.max_width - indent, 1))):
            yield Text.assemble(" " * indent if number else self.lead, line)


@dataclass
class Ruled:
    """Rows between two rules. A row is broken only between its parts, unless one is too long."""

    rows: list[list[Text]]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Rule(style="dim")
        for line, *rest in self.rows:
            for part in rest:
                if line.cell_len + len(_GAP) + part.cell_len > options.max_width:
                    yield line
                    line = part
                else:
                    line = Text.assemble(line, _GAP, part)
            yield line
        yield Rule(style="dim")
