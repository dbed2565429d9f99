"""Compiles a game. Rules of play 1, 7 and 9: how play goes from card to card, and from chapter to chapter."""

from collections.abc import Collection, Iterable

from authoring.base.gc import no_garbage_collection
from authoring.engine.builder import PendingSteps, StepBuilder
from authoring.engine.chapter import ChapterProgram, Size
from authoring.engine.mechanics import Mechanics
from authoring.engine.program import Edge, Program
from authoring.engine.size import Sizer
from authoring.engine.variables import Variables
from authoring.language.conditions import Condition
from authoring.language.game import Card, Game
from authoring.language.logic import Put
from authoring.language.moves import FINISH


@no_garbage_collection()
def compile_game(game: Game, damaged: Collection[Card] = (), asked: Iterable[Condition] = ()) -> Program:
    """The program of a game. One with errors needs its index's `damaged` cards, which are left uncompiled.

    Play remembers only what some condition asks about, so any that will be `asked` later must be given now.
    """
    compiled_size(game, damaged)
    program = Program(game, Variables(game), [], [])
    chapters = _empty_chapters(program, damaged, Size())
    for chapter in chapters:
        for card in chapter.cards:
            pending = _story_card(chapter, card)
            while pending:
                pending.pop().compile()
        chapter.link_ways_back()
    claims = (claim.about for card in game.cards.values() if card not in damaged for claim in card.expect)
    for condition in (*asked, *claims):
        if isinstance(condition, Condition):
            program.variables.guard(condition.expression)
    for chapter in chapters:
        chapter.add_memory()
    program.check_chapter_order()
    return program


def compiled_size(game: Game, damaged: Collection[Card] = ()) -> int:
    """How many locations its program has. A game that is over the limit is refused."""
    size = Size()
    for chapter in _empty_chapters(Program(game, Variables(game), [], []), damaged, size):
        sizer = Sizer(chapter)
        for card in chapter.cards:
            sizer.measure(_story_card(chapter, card))
    return size.locations


def _empty_chapters(program: Program, damaged: Collection[Card], size: Size) -> list[ChapterProgram]:
    mechanics = Mechanics(program.game, program.variables, damaged)
    chapters = [ChapterProgram(program, mechanics, chapter, size) for chapter in program.game.chapters]
    program.starts += [chapter.start for chapter in chapters]
    return chapters


def _story_card(chapter: ChapterProgram, card: Card) -> list[PendingSteps]:
    """Compiles its entry and its ways out, and gives the lists of steps that are left to compile."""
    entry = chapter.entries[card.id]
    if card in chapter.mechanics.damaged:
        chapter.link(Edge(entry, chapter.unknown, "step"))
        return []
    builder = StepBuilder(chapter, card, card)
    end = builder.location()
    chapter.link(Edge(entry, builder.steps(card.steps, end), "step"))
    if card.death:
        builder.death(end, card.death)
        return builder.pending
    builder.options(end, card.choices, None)
    builder.options(end, card.returns, None)
    if card.finishes:
        goes_on = card.goal and chapter.number < len(chapter.game.chapters)
        target = chapter.program.starts[chapter.number] if goes_on else builder.location("over")
        forget = (Put(chapter.variables.returned, 0), Put(chapter.variables.last, 0))
        chapter.depart(Edge(end, target, "finish", card, effects=forget, move=FINISH), card)
    builder.wait(end, "choose")
    return builder.pending
