"""The ways to mend a finding, and mending all that leaves no doubt."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from authoring.base.edits import Edit, applied
from authoring.base.ids import is_id, is_number
from authoring.base.spans import Source, Span
from authoring.base.words import brief, capital, closest, listed
from authoring.base.writing.edits import editing, interruption
from authoring.edit.additions import card_nodes, with_entry
from authoring.edit.scalar_edits import reworded
from authoring.language.conditions import RESERVED
from authoring.language.findings import Finding
from authoring.language.game import Game
from authoring.language.mentions import Reference, Use
from authoring.language.reading.discover import GAME_FILES, is_selector
from authoring.language.reading.workspace import Workspace
from authoring.language.syntax.files import text_edit
from authoring.language.syntax.node import Node
from authoring.lint.load import read_and_resolve
from authoring.lint.rules import rule
from authoring.tables.read import read_selector

PLACEHOLDER = "To be written."


class Fix(NamedTuple):
    """One way to mend a finding. A safe one can't change what the author meant."""

    title: str
    edits: list[Edit]
    is_safe: bool = False


def corrections(game: Game, finding: Finding) -> list[Fix]:
    """The finding's own edits, and then making what it misses."""
    changes = listed([f"`{brief(span.written)}` to `{brief(text)}`" for span, text in finding.edits], most=2)
    fixes = [Fix(f"Change {changes}", finding.edits, finding.edits_are_safe)]
    if finding.undefined:
        fixes += _definitions(game, finding.undefined, finding.chapter)
    if finding.rule == "unknown-name" and finding.span in {win.span for win in game.wins or ()}:
        fixes += _nearest_ending(game, finding.span)
    return [fix for fix in fixes if fix.edits]


def ignoring(finding: Finding) -> list[Fix]:
    """Silencing the finding's rule on its card, where that is allowed."""
    name, card = finding.rule, finding.about
    if not card or rule(name).is_fixed:
        return []
    node = card_nodes(card.span.source).get(card.span)
    edits = with_entry(node, "ignore", [name], after="id") if node else []
    return [Fix(f"Ignore `{name}` on {card}", edits)] if edits else []


def safe_edits(findings: Iterable[Finding]) -> list[Edit]:
    """The edits that leave no doubt, without those that disagree about one place, as they can through an alias."""
    edits = dict.fromkeys(edit for finding in findings if finding.edits_are_safe for edit in finding.edits)
    places = Counter(edit.span for edit in edits)
    return [edit for edit in edits if places[edit.span] == 1]


def fix_safely(main: Path) -> tuple[list[Edit], list[str]]:
    """Makes the safe edits in all files or none. Returns them, with remarks on any change that was interrupted."""
    # A run that was killed after its last file leaves nothing to fix, but still a journal to settle.
    if not _safe_rounds(main) and not interruption(main.parent):
        return [], []
    with editing(main.parent, "validate --fix") as editor:
        rounds = _safe_rounds(main)
        saved: dict[Path, Source] = {}
        texts: dict[Path, str] = {}
        for edits in rounds:
            for source, text in applied(edits).items():
                saved.setdefault(source.path, source)
                texts[source.path] = text
        editor.apply({path: text_edit(saved[path], text) for path, text in texts.items()})
    made = (edit for edits in rounds for edit in edits)
    return sorted(made, key=lambda edit: (edit.span.source.name, edit.span.line)), editor.remarks


def _safe_rounds(main: Path) -> list[list[Edit]]:
    """The safe edits, in rounds, since what stands under a misspelt key is first read once that is mended."""
    if is_selector(main):
        edits = safe_edits(read_selector(main)[1])
        return [edits] if edits else []
    rounds: list[list[Edit]] = []
    texts: dict[Path, str] = {}
    tried: list[dict[Path, str]] = []
    while edits := safe_edits(read_and_resolve(main, Workspace(texts))[1]):
        rounds.append(edits)
        texts = texts | {source.path: text for source, text in applied(edits).items()}
        # Through an alias, a word can be put right for one place only to be wrong for another.
        if texts in tried:
            return []
        tried.append(texts)
    return rounds


def _nearest_ending(game: Game, span: Span) -> list[Fix]:
    root = Node.read_if_yaml(span.source)
    if root is None:
        return []
    for node in root["wins"]:
        if node.span == span and (meant := closest(node.string(), game.endings)):
            return [Fix(f"Change `{brief(node.string())}` to `{brief(meant)}`", [reworded(node, meant)])]
    return []


def _definitions(game: Game, reference: Reference, chapter: int | None) -> list[Fix]:
    """The ways to make what a reference names."""
    use, name = reference.use, reference.name.value
    if not is_id(name) or not game.chapters:
        return []
    if use in (Use.SHUFFLE_IN, Use.SET_ASIDE):
        return _new_deck_clues(game, name, chapter)
    if use.namespace in ("card", "clue"):
        root = Node.read_if_yaml(game.chapters[(chapter or 1) - 1].span.source)
        # A chapter that couldn't be read has its place in game.yaml.
        return _new_cards(root, use, name) if root and "chapters" not in root else []
    # A deck stands in the same file as its clues.
    root = Node.read_if_yaml(reference.name.span.source if use is Use.BELONG else game.span.source)
    if not root or name.lower() in RESERVED or is_number(name):
        return []
    if use.namespace == "deck":
        after = next((key for key in ("chapters", "chapter") if key in root), None)
        return [Fix(f"Declare the deck `{name}`", with_entry(root, "decks", {name: {"name": capital(name)}}, after))]
    if game.path.name.lower() not in GAME_FILES:
        return []
    if use.namespace == "hero":
        edits = with_entry(root, "heroes", {name: {"name": capital(name)}}, after="chapters")
        return [Fix(f"Declare the hero `{name}`", edits)]
    if use.namespace == "counter":
        is_each = any(reference.name == counter for hero in game.heroes.values() for counter, _ in hero.start)
        return [_declaration(root, use, name, is_each)]
    return []


def as_id(name: str) -> int | str:
    return int(name) if is_number(name) and len(name) < 19 else name


def _new_deck_clues(game: Game, name: str, chapter: int | None) -> list[Fix]:
    fixes = []
    for deck in game.decks.values():
        if deck.chapter in (0, chapter) and (root := Node.read_if_yaml(deck.span.source)):
            entry = {"id": as_id(name), "kind": "story", "deck": deck.id, "name": f"Clue {name}", "text": PLACEHOLDER}
            fixes.append(Fix(f"Create clue {name}, in the deck `{deck.id}`", with_entry(root, "clues", [entry])))
    return fixes


def _new_cards(chapter: Node, use: Use, name: str) -> list[Fix]:
    id = as_id(name)
    if use.namespace == "card":
        return [Fix(f"Create card {name}", with_entry(chapter, "cards", [{"id": id, "text": PLACEHOLDER}]))]

    def clue(kind: str, words: str) -> Fix:
        entry = {"id": id, "kind": kind, "name": f"Clue {name}", "text": PLACEHOLDER}
        return Fix(f"Create clue {name}, as {words}", with_entry(chapter, "clues", [entry]))

    if use in (Use.HAS, Use.GAIN, Use.DISCARD, Use.COMBINE):
        return [clue("item", "an item")]
    return [clue("item", "an item"), clue("story", "a story clue")]


def _declaration(game: Node, use: Use, name: str, is_each: bool) -> Fix:
    if use in (Use.MARK, Use.READ_FLAG):
        entry = {name: name} if isinstance(game["flags"].value, dict) else [name]
        return Fix(f"Declare the flag `{name}`", with_entry(game, "flags", entry, after="chapters"))
    settings = {"max": 10, "each": True} if is_each else {"max": 10}
    edits = with_entry(game, "counters", {name: settings}, after="chapters")
    return Fix(f"Declare the counter `{name}`, from 0 to 10", edits)
