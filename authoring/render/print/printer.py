"""Prints a game: checks its art and text, typesets, and gives the files to write."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from authoring.base.errors import StorydeckError
from authoring.base.progress import Progress
from authoring.base.records import digest
from authoring.base.words import counted
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Game
from authoring.language.lookup import find_cards
from authoring.language.numbers import Numbers
from authoring.lint.rules import unexplained_rule
from authoring.lint.severity import graded
from authoring.render.print.assets import Assets
from authoring.render.print.batches import CARDS_IN_A_BATCH, typeset_in_batches
from authoring.render.print.changes import Changes
from authoring.render.print.components import calibration_job
from authoring.render.print.continuation import Excess, Overflow, continued
from authoring.render.print.decoder import decoder_letters
from authoring.render.print.fallbacks import with_fallbacks
from authoring.render.print.glyphs import check_glyphs, printed_texts
from authoring.render.print.jobs import ThemeData
from authoring.render.print.options import BOOKS, EBOOKS, SHOPS, PrintOptions
from authoring.render.print.overflow import hopeless_overflow, overflow
from authoring.render.print.own_theme import theme_faults
from authoring.render.print.paper_count import paper_remark
from authoring.render.print.pieces import Piece, PieceMaker
from authoring.render.print.record import RECORD, PrintRecord
from authoring.render.print.reuse import Reuse
from authoring.render.print.target import Target
from authoring.render.print.targets import Cards, cards_job
from authoring.render.print.theme_data import game_theme
from authoring.render.print.typeset import typeset


@dataclass
class Printed:
    """The outcome of a print. `files` may lie in the scratch folder, so they must be written before it goes."""

    files: dict[str, bytes | Path] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)


def print_game(
    game: Game,
    folder: Path,
    options: PrintOptions,
    scratch: Path,
    progress: Progress | None,
    is_build: bool = False,
    is_preflight: bool = False,
) -> Printed:
    record = PrintRecord(folder, options.target, only_looks=is_build and not options.changed)
    with theme_faults(game):
        return _print(game, folder, record, options, scratch, progress, is_preflight)


def _print(
    game: Game,
    folder: Path,
    record: PrintRecord,
    options: PrintOptions,
    scratch: Path,
    progress: Progress | None,
    is_preflight: bool,
) -> Printed:
    must_be_sharp = options.target == "press" or (is_preflight and options.target in (*SHOPS, "box", "gamebook"))
    numbers, assets, in_book = Numbers(game), Assets(game, scratch, must_be_sharp), options.target in BOOKS
    maker = PieceMaker(game, numbers, assets, in_book, reflows=options.target in EBOOKS)
    theme = game_theme(game, assets, options.low_ink, in_book)
    theme = with_fallbacks(theme, assets.families(game.look.fallback_fonts), scratch)
    look = _look_digest(game, theme, scratch)

    entries = maker.entries()
    chosen = _chosen(maker, entries, options)
    if game.look.overflow == "continue" and not in_book:
        chosen = continued(chosen, maker.words, lambda pieces: _excess(pieces, theme, scratch))
    keys = {*numbers.by_key, *(f"routine:{routine.id}" for routine in maker.words.usage.printed_routines)}
    keys |= {hero.key for hero in game.heroes.values()}
    keys |= {piece.key for piece in entries}
    keys |= record.further_cards(keys, chosen)
    changes = Changes(folder, options, record, look, chosen)
    pieces = changes.pieces
    printed = Printed(remarks=record.remarks(numbers, keys))

    hopeless = {} if in_book else _hopeless(game, pieces)
    fit = [piece for piece in pieces if piece not in hopeless]
    target = _kind_of_target(options.target, is_preflight)(maker, fit, options, theme, scratch, folder, is_preflight)
    jobs = [calibration_job(options)] if options.calibration else []
    jobs += target.jobs()
    for_paper = list(jobs)
    jobs += changes.chapter_jobs(game.title, len(game.chapters), set(hopeless))
    # A card that hasn't changed may have a secret that has.
    texts = list(printed_texts(game, [piece.card for piece in chosen if piece.card and not piece.letters]))
    texts += decoder_letters(maker.words)
    texts = target.typeset_texts(texts) + assets.drawn_words
    findings = [*hopeless.values(), *check_glyphs(texts, theme["heading_fonts"], scratch), *assets.findings]
    if in_book or any(job.data.get("own") for job in jobs):
        findings += unexplained_rule.RULE.stamped(unexplained_rule.in_game(game))

    reuse = Reuse(folder, record.made, theme, scratch)
    typeset_in_batches(reuse.still_to_do(jobs), theme, scratch, progress)
    reuse.remember(jobs, not options.is_partial)
    by_key = {piece.key: piece for piece in changes.chosen}
    findings += [overflow(game, by_key, key, share) for job in jobs for key, share in job.overflows]
    findings = _without_errors(findings, game)

    made = dict(target.finished({name: path for job in jobs for name, path in job.files.items()}))
    printed.findings = _without_errors(findings + target.findings, game)
    printed.files |= changes.to_write(made, keys)
    printed.files[RECORD] = record.updated(pieces, numbers, keys, look)
    printed.remarks += changes.remarks + target.remarks
    if options.target == "home":
        printed.remarks += paper_remark([job for job in for_paper if job.names[0] in printed.files], options)
    printed.outdated = changes.outdated
    return printed


def _look_digest(game: Game, theme: ThemeData, scratch: Path) -> str:
    """Of what all cards share, so that a change to it counts as a change to each."""
    fonts = sorted(path.name for path in (scratch / "fonts").iterdir())
    return digest((json.dumps([game.look.colours, fonts]) + theme["fingerprint"]).encode())[:8]


def _hopeless(game: Game, pieces: list[Piece]) -> dict[Piece, Finding]:
    """A reference card is never too long, since it can send players to the rules."""
    may_continue = game.look.overflow == "error"
    findings = {piece: hopeless_overflow(piece, may_continue) for piece in pieces if piece.deck != "reference"}
    return {piece: finding for piece, finding in findings.items() if finding}


def _excess(pieces: list[Piece], theme: ThemeData, scratch: Path) -> Excess:
    """A job with no pages only measures its cards."""
    size = CARDS_IN_A_BATCH // 3
    jobs = [cards_job("", pieces[at : at + size], [], ["the long cards"]) for at in range(0, len(pieces), size)]
    typeset(jobs, theme, scratch)
    excess = {}
    for job in jobs:
        for what, share in job.overflows:
            key, _, part = what.rpartition("/")
            excess[key] = Overflow(part, share)
    return excess


def _chosen(maker: PieceMaker, entries: list[Piece], options: PrintOptions) -> list[Piece]:
    game = maker.game
    for number in options.chapters:
        if not 1 <= number <= len(game.chapters):
            raise StorydeckError(
                f"There is no chapter {number}: the game has {counted(len(game.chapters), 'chapter')}."
            )
    chapters = set(options.chapters)
    if not chapters and not options.cards:
        chapters = {chapter.number for chapter in game.chapters}
    named = {card for name in options.cards for card in find_cards(game, name)}
    pieces = [maker.cover(game.chapters[number - 1]) for number in sorted(chapters)]
    # The starter kit, the shared clues, the heroes and the reference cards go with chapter 1.
    pieces += [maker.card(card) for card in game.everything if max(card.chapter, 1) in chapters or card in named]
    pieces += [each for each in entries if each.chapter in chapters or (each.entry and each.entry.owner in named)]
    if 1 in chapters:
        pieces += [
            maker.reference(routine, number) for number, routine in enumerate(maker.words.usage.printed_routines, 1)
        ]
        if not maker.words.in_book:
            pieces += maker.heroes()
    return pieces


def _kind_of_target(name: str, is_preflight: bool) -> type[Target]:
    """Most need libraries that would slow a print at home."""
    if name == "press" or (is_preflight and name in SHOPS):
        from authoring.render.print.press import Press

        return Press
    if name == "box":
        from authoring.render.print.box import TuckBox

        return TuckBox
    if name == "tabletop":
        from authoring.render.print.tabletop import Tabletop

        return Tabletop
    if name == "gamebook":
        from authoring.render.print.paperback import Paperback

        return Paperback
    if name in EBOOKS:
        from authoring.render.ebook.target import Ebook

        return Ebook
    return Cards


def _without_errors(findings: list[Finding], game: Game) -> list[Finding]:
    findings = graded(findings, game.lint_levels)
    if any(finding.severity == "error" for finding in findings):
        raise FaultsError(findings)
    return findings
