from collections.abc import Iterator

from authoring.base.errors import StorydeckError
from authoring.base.words import listed
from authoring.base.writing.edits import interruption
from authoring.language.findings import Finding, Severity
from authoring.language.game import Game
from authoring.lint.rule import Rule, found


def unfinished(game: Game) -> Iterator[Finding]:
    """Loading runs this, so that half of a change is never played or printed."""
    try:
        left = interruption(game.folder)
    except StorydeckError as error:
        yield found("A change to the game's files may have been interrupted", game.span, str(error))
        return
    if left:
        changed, unchanged = listed(left.changed, most=3), listed(left.unchanged, most=3)
        if changed and unchanged:
            when = f"after it wrote {changed}, and before {unchanged}"
        else:
            when = "after it wrote every file, but before it was done" if changed else "before it wrote any file"
        fix = f"Run that `storydeck {left.command}` command again: it first mends this. Other findings may then go."
        yield found(f"`{left.command}` was interrupted {when}", game.span, fix)


RULE = Rule(__name__, Severity.ERROR, is_fixed=True)
