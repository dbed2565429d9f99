"""Prints a game: checks its art and text, typesets, and gives the files to write."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from authoring.base.errors import StorydeckError
from authoring.base.progress import Progress
from authoring.base.records import Content, digest
from authoring.base.words import capital, counted
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Card, Game
from authoring.language.lookup import find_cards
from authoring.language.numbers import Numbers
from authoring.language.text import Run
from authoring.lint.severity import graded
from authoring.render.print.assets import Assets
from authoring.render.print.changes import Changes
from authoring.render.print.components import board_job, calibration_job, rules_job
from authoring.render.print.glyphs import check_glyphs, printed_texts
from authoring.render.print.options import PrintOptions
from authoring.render.print.pieces import Piece, PieceMaker
from authoring.render.print.record import RECORD, PrintRecord
from authoring.render.print.tabletop import Tabletop
from authoring.render.print.targets import gamebook_job, home_jobs, shop_jobs
from authoring.render.print.theme import game_theme
from authoring.render.print.typeset import Job, typeset

# Past these no card has room, and typst would be slow to say so or run out of stack.
_HOPELESS_CHARACTERS, _HOPELESS_DEPTH, _ROOMY_WORDS = 20_000, 40, 300


@dataclass
class Printed:
    """`files` may lie in the scratch folder, so they must be written before it goes."""

    files: dict[str, bytes | Path] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    numbers: Numbers | None = None
    outdated: list[str] = field(default_factory=list)


def print_game(game: Game, folder: Path, options: PrintOptions, scratch: Path, progress: Progress | None) -> Printed:
    record = PrintRecord(folder, options.target)
    numbers, assets = Numbers(game, record.numbers), Assets(game, scratch)
    maker, theme = PieceMaker(game, numbers, assets), game_theme(game, assets, options.low_ink)
    fonts = sorted(path.name for path in (scratch / "fonts").iterdir())
    look = digest(json.dumps([game.look.colours, fonts]).encode())[:8]
    changes = Changes(folder, options, record, look, _chosen(maker, options))
    pieces = changes.pieces
    printed = Printed(remarks=record.remarks(numbers), numbers=numbers)
    hopeless = {piece: finding for piece in pieces if options.target != "gamebook" and (finding := _hopeless(piece))}
    jobs = list(_jobs(maker, [piece for piece in pieces if piece not in hopeless], folder, options, printed))
    jobs += changes.chapter_jobs(game.title, len(game.chapters), set(hopeless))
    texts = list(printed_texts(game, [piece.card for piece in pieces if piece.card]))
    findings = [*hopeless.values(), *check_glyphs(texts, theme["heading_fonts"], scratch / "fonts"), *assets.findings]
    typeset(jobs, theme, scratch, progress)
    by_key = {piece.key: piece for piece in changes.chosen}
    findings += [_overflow(game, by_key.get(key), key, share) for job in jobs for key, share in job.overflows]
    printed.findings = graded(findings, game.lint_levels)
    if any(finding.severity == "error" for finding in printed.findings):
        raise FaultsError(printed.findings)
    made: dict[str, Content] = {name: path for job in jobs for name, path in job.files.items()}
    printed.files |= changes.to_write(made, set(numbers.by_key))
    printed.files[RECORD] = record.updated(pieces, numbers, look)
    printed.remarks += changes.remarks
    printed.outdated = changes.outdated
    return printed


def _chosen(maker: PieceMaker, options: PrintOptions) -> list[Piece]:
    game = maker.game
    for number in options.chapters:
        if not 1 <= number <= len(game.chapters):
            raise StorydeckError(
                f"There is no chapter {number}: the game has {counted(len(game.chapters), 'chapter')}."
            )
    numbers = set(options.chapters) or (set() if options.cards else {chapter.number for chapter in game.chapters})
    named: set[Card] = {card for name in options.cards for card in find_cards(game, name)}
    cards = [card for card in game.everything if max(card.chapter, 1) in numbers or card in named]
    return [*(maker.cover(game.chapters[number - 1]) for number in sorted(numbers)), *map(maker.card, cards)]


def _jobs(
    maker: PieceMaker, pieces: list[Piece], folder: Path, options: PrintOptions, printed: Printed
) -> Iterator[Job]:
    title = maker.game.title
    if options.calibration:
        yield calibration_job(options)
    if options.target == "gamebook":
        yield gamebook_job(maker, pieces, options)
        return
    if options.target == "tabletop":
        tabletop = Tabletop(title, pieces, board_job(maker, options), folder, options)
        printed.files["saved-object.json"] = tabletop.saved_object()
        yield from tabletop.jobs
    else:
        yield from (home_jobs if options.target == "home" else shop_jobs)(title, pieces, options)
    if not options.chapters and not options.cards:
        if options.target != "tabletop":
            yield board_job(maker, options)
        yield rules_job(maker, options)


def _measure(value: Any) -> tuple[int, int, int]:
    """The words, characters and depth of a piece's data."""
    if isinstance(value, Run):
        return max(len(value.text.split()), len(value.text) // 12), len(value.text), 0
    if not isinstance(value, dict | list):
        return 0, len(value) if isinstance(value, str) else 0, 0
    parts = [_measure(each) for each in (value.values() if isinstance(value, dict) else value)]
    return (
        sum(part[0] for part in parts),
        sum(part[1] for part in parts),
        1 + max((part[2] for part in parts), default=0),
    )


def _hopeless(piece: Piece) -> Finding | None:
    words, characters, depth = _measure(piece.data)
    if depth > _HOPELESS_DEPTH:
        message = f"The steps of {piece} are nested too deep to fit on a card"
        return Finding("text-overflow", message, piece.span, "Move the inner steps to a clue.", piece.card)
    return _too_long(piece, max(words - _ROOMY_WORDS, 1)) if characters > _HOPELESS_CHARACTERS else None


def _overflow(game: Game, piece: Piece | None, key: str, share: float) -> Finding:
    if piece:
        return _too_long(piece, math.ceil(_measure(piece.data)[0] * share))
    if key == "board":
        fix = "Shorten the tracks, or give the Psychic Scale fewer levels."
        return Finding("text-overflow", "The tracks don't fit on the board at a size that can be read", game.span, fix)
    span = game.opening_text.span if key == "opening" and game.opening_text else game.span
    message = f"The {key} text doesn't fit its page, even at 8 pt: cut about {math.ceil(share * 100)}% of it"
    return Finding("text-overflow", message, span, "Shorten it.")


def _too_long(piece: Piece, words: int) -> Finding:
    size = "clue_size" if piece.series == "clue" else "story_size"
    message = f"{capital(str(piece))} doesn't fit, even at 8 pt: cut about {counted(words, 'word')}"
    fix = f"Shorten it, move some of it to another card, or choose a larger `print: {size}:` in game.yaml."
    return Finding("text-overflow", message, piece.span, fix, piece.card, chapter=piece.chapter or None)
