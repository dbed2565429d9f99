"""What in a playtest's figures an author would want to change."""

from collections.abc import Iterator
from typing import Any

from authoring.base.words import brief, capital
from authoring.language.game import Game

RARELY_MET, RARELY_OPEN, RARELY_PAID, RARELY_WON = 0.02, 0.05, 0.05, 0.1
_ENOUGH_TRIALS = 30


def percent(share: float) -> str:
    """Only none reads as 0%, and only all as 100%."""
    if 0 < share < 0.0005:
        return "<0.1%"
    if 0.9995 <= share < 1:
        return ">99.9%"
    return f"{share:.1%}" if 0 < share < 0.095 or 0.995 <= share < 1 else f"{share:.0%}"


def subject(entry: dict[str, Any]) -> str:
    return f"card {entry['card']}" if entry["card"] is not None else f"clue {entry['clue']}"


def advice(game: Game, figures: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for chapter in figures["chapters"]:
        if stuck := chapter["stuck"]["share"]:
            span = game.chapters[chapter["chapter"] - 1].span
            plays = f"{percent(stuck)} of the plays of chapter {chapter['chapter']}"
            message = f"{plays} meet a dead end or are cut off. `storydeck validate` says if that is a fault."
            yield _point("stuck", message, chapter, {"file": span.source.name, "line": span.line})
        for kind, entry, message in _rarities(chapter):
            if kind == "rarely-met" and figures["clues"].get(entry["clue"], 0) >= RARELY_MET:
                continue  # It is gained in another chapter.
            yield _point(kind, message, chapter, entry)


def _point(kind: str, message: str, chapter: dict[str, Any], entry: dict[str, Any]) -> dict[str, Any]:
    where = {key: entry.get(key) for key in ("card", "clue", "file", "line")}
    return {"kind": kind, "message": message, "chapter": chapter["chapter"], **where}


def _rarities(chapter: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any], str]]:
    def below(name: str, least: float) -> Iterator[tuple[dict[str, Any], str]]:
        rare = (entry for entry in chapter[name] if entry["of"] >= _ENOUGH_TRIALS and entry["share"] < least)
        return ((entry, f"only {percent(entry['share'])}" if entry["share"] else "none") for entry in rare)

    for entry, share in below("met", RARELY_MET):
        yield "rarely-met", entry, f"{capital(subject(entry))} is met in {share} of the chapter's plays."
    for entry, share in below("gates", RARELY_OPEN):
        gate = f"`{brief(entry['condition'])}` on {subject(entry)}"
        yield "shut-gate", entry, f"{gate} is open for {share} of the plays that come to it."
    for entry, share in below("challenges", RARELY_WON):
        challenge = f"The {entry['type']} challenge on {subject(entry)}"
        yield "hard-challenge", entry, f"{challenge} is won by {share} of the rolls."
    for entry, share in below("tests", RARELY_WON):
        test = f"The test `{brief(entry['test'])}` on {subject(entry)}"
        yield "hard-test", entry, f"{test} is won by {share} of the rolls."
    for entry, share in below("returns", RARELY_PAID):
        to = f"card {entry['to']}" if entry["to"] else "the card before"
        way = f"The Story Return from {subject(entry)} to {to}"
        yield "empty-return", entry, f"{way} wins a new clue in {share} of the times that it is taken."
