"""Readies the prover for one question about a game, without asking it all that `validate` does."""

from pathlib import Path

from authoring.analysis.graph.graph import story_graph
from authoring.analysis.prover.dataflow import as_set
from authoring.analysis.prover.prover import Prover
from authoring.base.errors import StorydeckError
from authoring.base.progress import Progress
from authoring.base.spans import Source, Span, Written
from authoring.engine.compile import compile_game
from authoring.language.conditions import Condition
from authoring.language.game import Card, Game
from authoring.language.index import Index
from authoring.language.logic import read_by_guard
from authoring.language.mentions import Claimed
from authoring.language.parsing import ParseError, parse_condition
from authoring.language.reading.game import names_in
from authoring.language.resolving import findings_in
from authoring.lint.proof import Proof


def ready_to_ask(
    index: Index, budget: int, progress: Progress | None, about: Card | None = None, where: Condition | None = None
) -> Proof:
    """The question is `about` a card: whether a condition can hold there or, with none, about all that players see."""
    program = compile_game(index.game, asked=[where] if where else [])
    variables = program.variables
    if where:
        watched = as_set(read_by_guard(variables.guard(where.expression)))
    else:
        watched = as_set(at for at, each in enumerate(variables.all) if each.is_shown)
    entries = (at for at, each in enumerate(program.locations) if each.role in ("card", "clue") and each.owner is about)
    return Proof(Prover(program, budget, progress, dict.fromkeys(entries, watched)), story_graph(index.game), index)


def typed_condition(game: Game, text: str, chapter: int) -> Condition:
    """A condition from the command line, read as a claim in this chapter would be."""
    written = Written(text, Span(Source(Path(), "--where", text), 0, len(text)))
    try:
        condition = parse_condition(written, names_in(game))
    except ParseError as error:
        raise StorydeckError(f"`--where` can't be read. {error}. {error.fix}") from None
    if condition.expression is None:
        raise StorydeckError("`--where` needs a condition, and only an option can have `otherwise`.")
    for finding in findings_in(game, [Claimed(condition)], chapter):
        raise StorydeckError(f"`--where` can't be used. {finding.message}. {finding.fix}")
    return condition
