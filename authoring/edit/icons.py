"""A counter's or a tag's icon goes by its name, so it must follow a rename."""

import json

from authoring.base.edits import Edit
from authoring.base.errors import StorydeckError
from authoring.base.spans import Written
from authoring.language.game import Game
from authoring.language.index import Name
from authoring.language.mentions import Prose
from authoring.language.syntax.node import Node
from authoring.language.text import braces, icon_name


def icon_edits(game: Game, name: Name, new: str) -> list[Edit]:
    """If something else has the icon by the old name, that entry stays, and the new name gets one too."""
    icons = game.look.icons
    if name.namespace not in ("counter", "tag") or name.id not in icons:
        return []
    if new in icons:
        if icons[new].value == icons[name.id].value:
            return []
        raise StorydeckError(f"There is already an icon `{new}`, at {icons[new].span}, which would replace this one.")
    mapping = Node.read(game.span.source)["print"]["icons"]
    key = mapping[name.id].key_span
    if not _is_shared(game, name):
        return [Edit(Written(name.id, key).bare, new)]
    entry = f"{key.written.replace(name.id, new)}: {json.dumps(icons[name.id].value, ensure_ascii=False)}"
    if mapping.span.written.endswith("}"):
        return [Edit(key._replace(end=key.start), f"{entry}, ")]
    return [Edit(key._replace(end=key.start), entry + key.source.line_end + " " * (key.column - 1))]


def _is_shared(game: Game, name: Name) -> bool:
    others = game.tags if name.namespace == "counter" else game.counters
    mentions = game.all_mentions + (game.look.rulebook.mentions if game.look.rulebook else [])
    texts = (mention.text.value for mention in mentions if isinstance(mention, Prose))
    is_in_prose = any(icon_name(found[0]) == name.id for text in texts for found in braces(text))
    is_of_a_kind = any(kind.icon and kind.icon.value == name.id for kind in game.look.kinds.values())
    return is_in_prose or is_of_a_kind or name.id in others or name.id in game.rules.challenge_types
