"""Authors' text as rich's, safe for a terminal or a log."""

from rich.text import Text

from authoring.base.terminal import for_log, one_line
from authoring.language.wording.blocks import Rich

_RUN_STYLES = {(False, False): "", (True, False): "bold", (False, True): "italic", (True, True): "bold italic"}


def styled(content: Rich | str, style: str = "") -> Text:
    if isinstance(content, str):
        return Text(for_log(one_line(content)), style)
    runs = [(for_log(one_line(run.text)), _RUN_STYLES[run.bold, run.italic]) for run in content]
    return Text.assemble(*runs, style=style)
