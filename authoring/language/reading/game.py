"""Reads a whole game: as much of it as can be read, and findings for the rest."""

import os
from bisect import bisect_left
from pathlib import Path

from authoring.base import limits
from authoring.base.gc import no_garbage_collection
from authoring.base.spans import Source, Span, Written
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Card, CardKind, Chapter, Game
from authoring.language.locales import language_tag
from authoring.language.parsing import Names
from authoring.language.reading.cards import read_card
from authoring.language.reading.discover import GAME_FILES, looks_like
from authoring.language.reading.numbers_file import numbers_file, read_numbers
from authoring.language.reading.pieces import read_combinations, read_decks, read_heroes, read_party_sizes
from authoring.language.reading.schema import read_checked
from authoring.language.reading.scripts import read_ends, read_routines
from authoring.language.reading.settings import read_counters, read_look, read_rules
from authoring.language.reading.workspace import ReadChapter, Workspace
from authoring.language.steps import kinds_by_precedence
from authoring.language.syntax.files import fault, inside
from authoring.language.syntax.node import Node
from authoring.language.syntax.step_reader import StepReader


def read_game(path: Path, workspace: Workspace | None = None) -> tuple[Game, list[Finding]]:
    """`path` is a game.yaml, or a chapter file that is a game by itself."""
    reader = _Reader(path, workspace or Workspace())
    with no_garbage_collection():
        try:
            if path.name.lower() in GAME_FILES:
                reader.read_game_file()
            else:
                reader.read_lone_chapter()
            reader.read_numbers_file()
        except FaultsError as error:
            reader.findings += error.findings
            reader.game.misread = True
    return reader.game, reader.findings


def names_in(game: Game) -> Names:
    """Those that the game's conditions and amounts are read by."""
    return Names({name.casefold() for name in game.counters}, has_heroes=bool(game.heroes))


def _is_error(finding: Finding) -> bool:
    return finding.rule != "cut-off-text"


class _Reader:
    def __init__(self, path: Path, workspace: Workspace) -> None:
        self.workspace, self.steps = workspace, StepReader(kinds_by_precedence(), Names())
        self.game = Game(path, Span(Source(path, path.name)))
        self.findings: list[Finding] = []
        self.characters = self.values = self.cards = 0

    def read_lone_chapter(self) -> None:
        chapter = self.read_chapter(1, Written(self.game.path.name, self.game.span), self.game.path)
        self.game.chapters.append(chapter)
        self.game.title, self.game.span = chapter.title, chapter.span

    def read_numbers_file(self) -> None:
        path = numbers_file(self.game.path)
        if self.workspace.has(path):
            inside(self.game.folder, Written(path.name, self.game.span))
            self.game.kept_numbers, self.game.kept_entries = read_numbers(self.workspace.source(path, path.name))

    def read_game_file(self) -> None:
        game = self.game
        root = read_checked(
            self.workspace.source(inside(game.folder, Written(game.path.name, game.span)), game.path.name), "game"
        )
        game.span = root["title"].span
        game.title = root["title"].string()
        game.language = language_tag(root["language"].string("en"))
        game.rules = read_rules(root["rules"], game.language)
        game.counters = read_counters(root["counters"], root["flags"])
        game.heroes = read_heroes(root["heroes"])
        game.party_sizes = read_party_sizes(root["party"], len(game.heroes))
        game.shared_decks = read_decks(root["decks"], 0)
        game.wins = root["wins"].texts() if "wins" in root else None
        self.steps = StepReader(kinds_by_precedence(), names_in(game))
        game.ends = read_ends(root["counters"], 0, self.steps)
        game.routines = read_routines(root["routines"], self.steps)
        game.opening_art, game.opening_text = root["opening"]["art"].text(), root["opening"]["text"].text()
        game.lint = [(name, level.string()) for name, level in root["lint"].entries()]
        game.has_rules_in_prose = root["rules_in_prose"].value is True
        game.look = read_look(root["print"])
        game.starter_kit = self.read_cards(root["starter_kit"], 0, "item")
        game.shared_clues = self.read_cards(root["clues"], 0, None)
        for clue in game.shared_clues:
            clue.is_shared = True
        self.findings += root.tree.findings
        game.misread = any(map(_is_error, root.tree.findings))
        if game.look.rulebook_file:
            self.read_rulebook(game.look.rulebook_file)
        names = root["chapters"].texts()
        if len(names) > limits.CHAPTERS:
            raise fault("limit", f"A game can have at most {limits.CHAPTERS} chapters", root["chapters"].key_span)
        listed = self.read_chapters(names)
        # A name that leads to no file may mean the very file that isn't listed.
        if names and all(map(os.path.exists, listed)):
            self.report_unlisted(listed, root["chapters"].key_span)

    def read_rulebook(self, name: Written) -> None:
        """A fault in it hides nothing of the story, which is still proved."""
        from authoring.language.reading.own_rulebook import read_rulebook

        try:
            source = self.workspace.source(inside(self.game.folder, name), name.value.replace("\\", "/"), name.span)
            self.game.look.rulebook, findings = read_rulebook(source, name)
            self.findings += findings
        except FaultsError as error:
            self.findings += error.findings

    def read_chapters(self, names: list[Written]) -> set[Path]:
        listed: set[Path] = set()
        for number, name in enumerate(names, 1):
            try:
                path = inside(self.game.folder, name)
                if path.resolve() in listed:
                    raise fault("schema", f"{name.value} is listed twice", name.span, "Remove one of the two.")
                listed.add(path.resolve())
                chapter = self.read_chapter(number, name, path)
            except FaultsError as error:
                self.findings += error.findings
                for finding in error.findings:
                    finding.chapter = number
                chapter = Chapter(number, name.span, misread=True)
            self.game.chapters.append(chapter)
            if self.characters > limits.GAME_BYTES or self.values > 2 * limits.YAML_VALUES:
                most = f"{limits.GAME_BYTES // 10**6} MB or {2 * limits.YAML_VALUES:,} values"
                message = f"With this chapter the game passes {most}"
                raise fault("limit", message, name.span, "Split it into several games.")
            if self.cards > limits.CARDS:
                break
        return listed

    def read_chapter(self, number: int, name: Written, path: Path) -> Chapter:
        source = self.workspace.source(path, name.value.replace("\\", "/"), name.span)
        basis, known = (
            (source.name, source.text, source.guess, number, self.steps.names),
            self.workspace.shelf.get(path),
        )
        if known and known.basis == basis and self.cards + len(known.chapter.everything) <= limits.CARDS:
            self.characters += len(source.text)
            self.values += known.values
            self.cards += len(known.chapter.everything)
            return known.chapter
        root = read_checked(source, "chapter", self.steps.names.counters)
        self.characters += len(source.text)
        self.values += root.tree.values
        chapter = Chapter(
            number, root["chapter"].span, root["chapter"].string(), root["goal"].text(), root["start"].id()
        )
        chapter.ends = read_ends(root["counters"], number, self.steps)
        chapter.decks = read_decks(root["decks"], number)
        chapter.combinations = read_combinations(root["combinations"])
        chapter.cards = self.read_cards(root["cards"], number, "card")
        chapter.clues = self.read_cards(root["clues"], number, None)
        for finding in root.tree.findings:
            finding.chapter = number
        chapter.misread = any(_is_error(finding) and not finding.about for finding in root.tree.findings)
        self.findings += root.tree.findings
        if not root.tree.findings:
            self.workspace.shelf[path] = ReadChapter(basis, chapter, root.tree.values)
        return chapter

    def read_cards(self, node: Node, chapter: int, kind: CardKind | None) -> list[Card]:
        """Reads a list of cards. With no `kind` they are clues, each of which says its own."""
        items = list(node)
        self.cards += len(items)
        if self.cards > limits.CARDS:
            message = f"A game can have at most {limits.CARDS:,} cards and clues"
            raise fault("limit", message, node.key_span, "Split it into several games.")
        findings = node.tree.findings
        cards: list[tuple[Card, Node]] = []
        for item in items:
            known = len(findings)
            if card := read_card(item, chapter, kind or _clue_kind(item), self.steps):
                card.misread = len(findings) > known
                cards.append((card, item))
        if findings:
            _attribute(findings, cards)
        return [card for card, _ in cards]

    def report_unlisted(self, listed: set[Path], span: Span) -> None:
        for path in sorted(self.game.folder.iterdir()):
            if not path.is_symlink() and path.resolve() not in listed and looks_like(path) == "chapter":
                fix = "Add it to `chapters`, or move it to another folder."
                message = f"{path.name} looks like a chapter, but isn't listed, so it is neither checked nor printed"
                self.findings.append(Finding("unlisted-chapter", message, span, fix))


def _attribute(findings: list[Finding], cards: list[tuple[Card, Node]]) -> None:
    """Tells each finding that stands inside a card which card it is about."""
    in_order = sorted(findings, key=lambda finding: finding.span.start)
    starts = [finding.span.start for finding in in_order]
    for card, node in cards:
        for finding in in_order[bisect_left(starts, node.span.start) : bisect_left(starts, node.span.end)]:
            finding.about = card
            card.misread |= _is_error(finding)


def _clue_kind(clue: Node) -> CardKind:
    """The schema has reported any other kind, so reading goes on as if it were an item."""
    kinds: dict[str, CardKind] = {"premonition": "premonition", "story": "story"}
    return kinds.get(clue["kind"].string(), "item")
