"""What playtesters sent, laid on the game as it is now: their plays as figures, and their notes by card."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from authoring.analysis.simulation.statistics.figures import Figures, figures_of
from authoring.analysis.simulation.statistics.replay import tally_of
from authoring.base.errors import StorydeckError
from authoring.base.words import brief
from authoring.engine.events import Finished, on_taking
from authoring.engine.feedback import Feedback, Note, feedback_files, read_feedback
from authoring.engine.machine import Machine
from authoring.engine.play import Play
from authoring.engine.program import Program
from authoring.engine.recognition import KeptPlay, Recogniser
from authoring.language.game import Game

Outcome = Literal["finished", "stuck", "unfinished", "outdated"]


class _Replayed(NamedTuple):
    file: Feedback
    kept: KeptPlay
    play: Play


def real_playtest(
    game: Game, program: Program | None, paths: Sequence[Path], is_lenient: bool = False
) -> Figures | None:
    """Without a program there are only notes. A file that can't be read is an error or, if lenient, a remark."""
    if not paths:
        return None
    recognise, remarks = Recogniser(game), list[str]()
    files = sorted(_of_this_game(paths, recognise, remarks, is_lenient), key=lambda file: file.saved)
    figures, plays = None, []
    if program:
        counted = _counted(files, Machine(program), recognise)
        plays = [_source(file) | _play(play, kept) for file, kept, play in counted]
        if counted:
            tally = tally_of(program, [each.play for each in counted])
            figures = figures_of(program, tally, 0, "real", None) | {"seed": None}
    order = {id: place for place, id in enumerate(game.cards)}
    placed = [_source(file) | _note(note, recognise) for file, note in _notes(files)]
    placed.sort(key=lambda note: order.get(note["card"], len(order)))
    return {"files": len(files), "plays": plays, "notes": placed, "figures": figures, "remarks": remarks}


def _counted(files: list[Feedback], machine: Machine, recognise: Recogniser) -> list[_Replayed]:
    """Every play that a file lists, unless another file has all of it, or more of it, under the same id.

    An id alone doesn't make two plays one: a player may undo and go another way, or open their file in a second
    browser, or hand it to a friend. Nor need the file that was saved last have the most.
    """
    counted: list[_Replayed] = []
    for file in files:
        fresh = [_Replayed(file, kept, Play(machine)) for kept in file.plays if kept.moves]
        for each in fresh:
            recognise.replay(each.kept, each.play)
        counted = [each for each in counted if not _is_within(each, fresh)]
        counted += [each for each in fresh if not _is_within(each, counted)]
    return counted


def _is_within(part: _Replayed, others: list[_Replayed]) -> bool:
    moves = part.play.moves
    return any(other.kept.id == part.kept.id and other.play.moves[: len(moves)] == moves for other in others)


def _notes(files: list[Feedback]) -> list[tuple[Feedback, Note]]:
    """Each wording of a note, unless another has all its words."""
    wordings: dict[str, list[tuple[Feedback, Note]]] = {}
    for file in files:
        for note in file.notes:
            kept = [(source, other) for source, other in wordings.get(note.id, ()) if other.text not in note.text]
            if not any(note.text in other.text for _, other in kept):
                kept.append((file, note))
            wordings[note.id] = kept
    return [each for kept in wordings.values() for each in kept]


def _of_this_game(
    paths: Iterable[Path], recognise: Recogniser, remarks: list[str], is_lenient: bool
) -> Iterator[Feedback]:
    """A game that has a new title is known by the words of most of the cards that were read."""
    for path in feedback_files(paths):
        try:
            file = read_feedback(path)
        except StorydeckError as error:
            if not is_lenient:
                raise
            remarks.append(str(error))
            continue
        seen = {card for play in file.plays for card in play.cards} | {note.card for note in file.notes}
        if file.title == recognise.game.title or 2 * sum(card.mark in recognise.by_mark for card in seen) > len(seen):
            yield file
        else:
            remarks.append(f"{path} is from another game, “{brief(file.title)}”, so it was left out.")


def _source(file: Feedback) -> Figures:
    return {"file": file.path.name, "tester": " ".join(file.tester.split()) or None}


def _outcome(play: Play, kept: KeptPlay) -> Outcome:
    if len(play.moves) < len(kept.moves):
        return "outdated"
    if play.is_over:
        return "finished"
    return "unfinished" if play.legal() else "stuck"


def _play(play: Play, kept: KeptPlay) -> Figures:
    events = on_taking(play.program, play.trace.edge, play.trace.move) if play.trace.edge else ()
    return {
        "outcome": _outcome(play, kept),
        "chapter": play.node.chapter,
        "card": play.node.card.id if play.node.card else None,
        "ending": next((each.ending for each in events if isinstance(each, Finished)), None),
        "moves": play.moves,
        "moves_left_out": len(kept.moves) - len(play.moves),
    }


def _note(note: Note, recognise: Recogniser) -> Figures:
    card = recognise(note.card)
    return {
        "card": card and card.id,
        "chapter": card and card.chapter,
        "written_on": note.card.id,
        "card_has_changed": card is None or recognise.marks[card.id] != note.card.mark,
        "text": note.text,
        "moves": note.moves,
    }
