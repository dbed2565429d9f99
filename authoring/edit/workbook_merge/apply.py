"""Puts texts in their places in a game's files, keeping only those that change nothing else."""

from collections.abc import Iterator
from typing import NamedTuple

from authoring.base.edits import Edit, applied
from authoring.base.errors import StorydeckError
from authoring.base.spans import Source
from authoring.base.words import capital
from authoring.edit.scalar_edits import reworded, with_text
from authoring.edit.workbook_merge.results import Difference, LeftAlone, Why
from authoring.interchange.sheets.outline_writer import Place
from authoring.language.findings import FaultsError
from authoring.language.game import Game
from authoring.language.reading.workspace import Shelf, Workspace
from authoring.language.syntax.files import text_edit
from authoring.language.syntax.node import Node
from authoring.language.text import unwrapped
from authoring.language.translation.texts import endings_by_place
from authoring.lint.load import read_and_resolve, unsound

_SHARED = "An alias shares this text with another place, which wasn't edited alike."
_WINS = "It would change which endings win. Give a `winning ending` the same name in every row that has it."


class Rewording(NamedTuple):
    """A text to take, and where it goes."""

    place: Place
    difference: Difference


class Nodes:
    """The YAML node at each place, with each file parsed once."""

    def __init__(self) -> None:
        self._roots: dict[Source, Node] = {}

    def __getitem__(self, place: Place) -> Node:
        if place.source not in self._roots:
            self._roots[place.source] = Node.read(place.source)
        node = self._roots[place.source]
        for key in place.path:
            node = node[key]
        return node

    def line(self, place: Place) -> str:
        return str(self[place].span)


def leaves(node: Node, place: Place) -> Iterator[tuple[Place, str]]:
    """Each scalar under a node, with its text."""
    if isinstance(node.value, dict | list) and node.value:
        for key in node.value if isinstance(node.value, dict) else range(len(node.value)):
            yield from leaves(node[key], place.at(key))
    else:
        yield place, unwrapped(node.string())


class Applier:
    """Works out the files' new `texts`, and writes nothing. What would change more than its text is `left_alone`."""

    def __init__(self, game: Game, nodes: Nodes) -> None:
        self.game, self.nodes = game, nodes
        self.taken: list[Rewording] = []
        self.left_alone: list[LeftAlone] = []
        self._edits: dict[Rewording, Edit] = {}
        self._shelf: Shelf = {}

    @property
    def texts(self) -> dict[Source, str]:
        return self._texts(self.taken)

    def apply(self, rewordings: list[Rewording]) -> None:
        # Texts that an alias joins stand or fall together, and so does a winning ending's name in all files.
        alike: dict[tuple[Source, str, str], list[Rewording]] = {}
        for each in rewordings:
            alike.setdefault((each.place.source, each.difference.game, each.difference.book), []).append(each)
        wins = {unwrapped(win.value) for win in self.game.wins or ()}
        groups: dict[tuple[Source | None, str, str], list[Rewording]] = {}
        for (source, old, new), group in alike.items():
            if self._make_edits(group):
                groups.setdefault((None if old in wins else source, old, new), []).extend(group)
        self._keep_those_that_fit(list(groups.values()))

    def _leave(self, group: list[Rewording], message: str) -> None:
        self.left_alone += (LeftAlone(Why.UNFIT, message, each.difference) for each in group)

    def _make_edits(self, group: list[Rewording]) -> bool:
        """False if they can't be written."""
        has_anchor = any(self.nodes[each.place].span.written.startswith("&") for each in group)
        for each in group:
            node, (source, path), text = self.nodes[each.place], each.place, each.difference.book
            if has_anchor and node.span.written.startswith("*"):
                continue
            if node.text():
                self._edits[each] = reworded(node, text)
            elif edit := with_text(self.nodes[Place(source, path[:-1])], str(path[-1]), text):
                self._edits[each] = edit
            else:
                self._leave(group, "The game has no text here to replace. Add it there.")
                return False
        try:
            if not text.isascii():
                text_edit(source, text)  # Only to learn whether the file's encoding has these letters.
        except StorydeckError as error:
            self._leave(group, str(error).removeprefix("Nothing was changed: "))
            return False
        return True

    def _keep_those_that_fit(self, groups: list[list[Rewording]]) -> None:
        """All at once if they fit, or else each half in turn."""
        if not groups:
            return
        rewordings = [each for group in groups for each in group]
        trouble = self._trouble([*self.taken, *rewordings])
        if trouble is None:
            self.taken += rewordings
        elif len(groups) == 1:
            self._leave(rewordings, trouble)
        else:
            self._keep_those_that_fit(groups[: len(groups) // 2])
            self._keep_those_that_fit(groups[len(groups) // 2 :])

    def _texts(self, rewordings: list[Rewording]) -> dict[Source, str]:
        return applied(self._edits[each] for each in rewordings if each in self._edits)

    def _trouble(self, rewordings: list[Rewording]) -> str | None:
        """Reads the game as it would be, and says what else would have changed or broken."""
        try:
            texts = self._texts(rewordings)
        except ValueError:
            return _SHARED
        for source, text in texts.items():
            expected = dict(leaves(self.nodes[Place(source)], Place(source)))
            expected |= {each.place: each.difference.book for each in rewordings if each.place.source is source}
            try:
                root = Node.read(source.with_text(text))
            except FaultsError as error:
                return f"{capital(error.findings[0].message)}."
            if dict(leaves(root, Place(source))) != expected:
                return _SHARED
        workspace = Workspace({source.path: text for source, text in texts.items()}, self._shelf)
        index, findings = read_and_resolve(self.game.path, workspace)
        is_read = not (index.game.has_misread_file or any(card.misread for card in index.game.everything))
        if self.game.wins and is_read and _won(index.game) != _won(self.game):
            return _WINS
        errors = unsound(findings)
        return f"It would be an error in the game: {errors[0].message}." if errors else None


def _won(game: Game) -> list[bool]:
    """Whether `wins` names the ending, at each place that has one."""
    wins = {win.value for win in game.wins or ()}
    return [name in wins for name in endings_by_place(game)]
