"""Playtesters' plays and notes for a terminal, with each figure beside the simulated one."""

from collections.abc import Iterator
from itertools import groupby, product

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from authoring.analysis.simulation.statistics.advice import percent
from authoring.analysis.simulation.statistics.figures import Figures
from authoring.base.words import brief, capital, counted, named
from authoring.render.terminal.parties import pieces_as_text
from authoring.render.terminal.styles import styled
from authoring.render.terminal.tables import LISTINGS, headcount, listed_kinds, mean_headings, titled_table

_OUTCOMES = {
    "finished": "Finished on card {card}",
    "stuck": "Stuck on card {card}",
    "unfinished": "Stopped on card {card}",
    "outdated": "Fits as far as card {card}",
}


def real_plays_as_text(simulated: Figures, everything: bool) -> Iterator[RenderableType]:
    if not (real := simulated["real"]):
        return
    plays, notes = real["plays"], real["notes"]
    sent = f"{counted(len(plays), 'real play')} and {counted(len(notes), 'note')}"
    yield from (Text(), styled(f"{sent}, from {counted(real['files'], 'file')}.", "bold"))
    yield from (styled(remark, "yellow") for remark in real["remarks"])
    rows = [[brief(_sender(play), 30), _outcome(play), f"{len(play['moves']):,}"] for play in plays]
    yield from titled_table("Real plays", ["From", "", "Moves"], rows, 2)
    if any(play["moves_left_out"] for play in plays):
        yield styled("A play of an earlier version counts as far as it still fits the game.", "dim")
    if real["figures"]:
        yield from _compared(real["figures"], simulated, everything)
    if notes:
        yield from (Text(), styled("Notes", "bold cyan"))
    for heading, on_card in groupby(notes, _place):
        yield styled(heading, "bold")
        for note in on_card:
            lines = Text("\n").join(styled(line) for line in note["text"].strip().splitlines())
            changed = "; the card's text has changed since" if note["card"] and note["card_has_changed"] else ""
            yield Padding(lines + styled(f"  ({brief(_sender(note), 30)}{changed})", "dim"), (0, 0, 0, 2), expand=False)


def _sender(entry: Figures) -> str:
    return str(entry["tester"] or entry["file"])


def _place(note: Figures) -> str:
    if note["card"]:
        return f"Card {note['card']}"
    return f"Card {brief(note['written_on'])}, which is no longer in the game"


def _outcome(play: Figures) -> str:
    words = _OUTCOMES[play["outcome"]].format(card=play["card"])
    if play["moves_left_out"]:
        return f"{words}; {counted(play['moves_left_out'], 'move')} left out"
    return f"{words}: {brief(play['ending'], 30)}" if play["ending"] else words


def _beside(real: Figures, simulated: Figures) -> list[str]:
    return [headcount(real), "–" if simulated["share"] is None else percent(simulated["share"])]


def _compared(real: Figures, simulated: Figures, everything: bool) -> Iterator[RenderableType]:
    player = f"{capital(simulated['player'])} player"
    chapters = [pair for pair in zip(real["chapters"], simulated["chapters"], strict=True) if pair[0]["plays"]]
    means = mean_headings(real)
    rows = [
        [
            f"{own['chapter']} {brief(own['title'], 24)}",
            f"{own['plays']:,}",
            *(f"{own[key]['mean']:.1f}" for key in means),
        ]
        for own, _ in chapters
    ]
    yield from titled_table("For each real play, finished or not", ["Chapter", "Plays", *means.values()], rows)
    rows = [
        [str(own["chapter"]), brief(first["ending"] or f"goal on card {first['card']}", 30), *_beside(first, second)]
        for own, other in chapters
        for key in ("finishes", "ends")
        for first, second in zip(own[key], other[key], strict=True)
        if first["share"] or everything
    ]
    yield from titled_table("Where real plays finished", ["Chapter", "", "Real plays", player], rows, 2)
    yield from pieces_as_text(real, everything)
    if everything:
        for (own, other), listing in product(chapters, LISTINGS):
            entries = zip(listing.labels(own), listing.entries(own), listing.entries(other), strict=True)
            rows = [[*labels, *_beside(first, second)] for labels, first, second in entries if first["of"]]
            title = f"Chapter {own['chapter']}, real plays: {listing.title}"
            yield from titled_table(title, ["", "", listing.real_share, player], rows, 2)
    else:
        yield Text()
        for own, _ in chapters:
            if unread := [each["card"] for each in own["met"] if each["card"] and not each["share"]]:
                yield styled(f"In chapter {own['chapter']}, no real play met {named('card', unread, most=12)}.")
        yield styled(f"`--all` sets every {listed_kinds(real)} beside the simulated figure.", "dim")
