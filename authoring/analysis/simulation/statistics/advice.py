"""What in a playtest's figures an author would want to change."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from authoring.base.spans import Span
from authoring.base.words import brief, capital
from authoring.language.game import Game
from authoring.language.steps import Deal

RARELY_MET, RARELY_OPEN, RARELY_PAID, RARELY_WON = 0.02, 0.05, 0.05, 0.1
OFTEN_EMPTY, OFTEN_RETIRED = 0.25, 0.5
UNEVEN_PARTIES, UNEVEN_HEROES = 0.3, 0.15
"""How far apart two shares of one ending are, at least, when their margins are taken off."""
_ENOUGH_TRIALS = 30
_ABOUT_WHERE_PLAYERS_GO = ("rarely-met", "rare-combination", "shut-gate", "empty-return")
_POOLED = ("met", "gates", "challenges", "tests")

Entry = dict[str, Any]


def percent(share: float) -> str:
    """Only none reads as 0%, and only all as 100%."""
    if 0 < share < 0.0005:
        return "<0.1%"
    if 0.9995 <= share < 1:
        return ">99.9%"
    return f"{share:.1%}" if 0 < share < 0.095 or 0.995 <= share < 1 else f"{share:.0%}"


def subject(entry: Entry) -> str:
    return f"card {entry['card']}" if entry["card"] is not None else f"clue {entry['clue']}"


def outcome_name(outcome: Entry, others: list[Entry]) -> str:
    """With its card, if another of them has the same name."""
    name = outcome["ending"] or "The goal"
    is_repeated = sum(each["ending"] == outcome["ending"] for each in others) > 1
    return f"{name} (card {outcome['card']})" if is_repeated and outcome["card"] else name


def advice(game: Game, figures: Entry) -> Iterator[Entry]:
    """The best player keeps to one way, so what it passes by says nothing of what players will."""
    passed_by = _ABOUT_WHERE_PLAYERS_GO if figures["player"] == "best" else ()
    return (point for point in _points(game, figures) if point["kind"] not in passed_by)


def _points(game: Game, figures: Entry) -> Iterator[Entry]:
    """What is about the whole game, as a party, a hero, a deck or a shared clue is, comes first and has no chapter."""
    for kind, span, message in (*_on_parties(game, figures), *_on_decks(game, figures)):
        yield _point(kind, message, None, {"file": span.source.name, "line": span.line})
    for kind, entry, message in _rarities(_pooled(game, figures), "the plays"):
        yield _point(kind, message, None, entry)
    for chapter in figures["chapters"]:
        number = chapter["chapter"]
        if stuck := chapter["stuck"]["share"]:
            span = game.chapters[number - 1].span
            plays = f"{percent(stuck)} of the plays of chapter {number}"
            message = f"{plays} meet a dead end or are cut off. `storydeck validate` says if that is a fault."
            yield _point("stuck", message, number, {"file": span.source.name, "line": span.line})
        own = {name: [each for each in chapter[name] if not _is_of_every_chapter(game, each)] for name in _POOLED}
        for kind, entry, message in _rarities(chapter | own, "the chapter's plays"):
            if kind == "rarely-met" and figures["clues"].get(entry["clue"], 0) >= RARELY_MET:
                continue  # It is gained in another chapter.
            yield _point(kind, message, number, entry)


def _point(kind: str, message: str, chapter: int | None, entry: Entry) -> Entry:
    where = {key: entry.get(key) for key in ("card", "clue", "file", "line")}
    return {"kind": kind, "message": message, "chapter": chapter, **where}


def _on_parties(game: Game, figures: Entry) -> Iterator[tuple[str, Span, str]]:
    parties, heroes = (
        [each for each in figures.get(key, ()) if each["plays"] >= _ENOUGH_TRIALS] for key in ("parties", "heroes")
    )
    if gap := _widest_gap(parties, UNEVEN_PARTIES):
        ending, (most, high), (least, low) = gap
        shares = f"{high} of plays with a party of {most['size']}, and {low} with a party of {least['size']}"
        message = f"“{ending}” ends {shares}."
        fix = "To even that out, let a test or a cost depend on `party`."
        yield "uneven-parties", next(iter(game.heroes.values())).span, f"{message} {fix}"
    if gap := _widest_gap(heroes, UNEVEN_HEROES):
        ending, (most, high), (least, low) = gap
        message = f"“{ending}” ends {high} of plays with {brief(most['name'])}, and {low} with {brief(least['name'])}."
        yield "uneven-heroes", game.heroes[least["hero"]].span, message
    for hero in heroes:
        if (share := hero["retired"]["share"]) > OFTEN_RETIRED:
            message = f"{brief(hero['name'])} retires in {percent(share)} of the plays that they are in."
            yield "often-retired", game.heroes[hero["hero"]].span, message


def _widest_gap(cohorts: list[Entry], least: float) -> tuple[str, tuple[Entry, str], tuple[Entry, str]] | None:
    """The ending on which two of them differ most, if by enough; then the one that meets it most, and least."""
    found = None
    for outcomes in zip(*(each["outcomes"] for each in cohorts), strict=True):
        ranked = sorted(zip(outcomes, cohorts, strict=True), key=lambda pair: pair[0]["share"])
        (low, rarest), (high, commonest) = ranked[0], ranked[-1]
        gap = round(high["share"] - high["margin"] - low["share"] - low["margin"], 6)
        if gap > least:
            least, name = gap, brief(outcome_name(high, commonest["outcomes"]))
            found = name, (commonest, percent(high["share"])), (rarest, percent(low["share"]))
    return found


def _on_decks(game: Game, figures: Entry) -> Iterator[tuple[str, Span, str]]:
    """A deck whose every deal has an `else` is meant to run out."""
    for each in figures.get("decks", ()):
        if each["empty"]["of"] < _ENOUGH_TRIALS or each["empty"]["share"] <= OFTEN_EMPTY:
            continue
        if any(
            isinstance(part, Deal) and part.deck.value == each["deck"] and not part.if_empty for part in game.all_parts
        ):
            message = f"{percent(each['empty']['share'])} of the deals from {brief(each['name'])} find it empty."
            yield "empty-deck", game.decks[each["deck"]].span, f"{message} Add cards, or give each `deal` an `else`."


def _is_of_every_chapter(game: Game, entry: Entry) -> bool:
    return entry["clue"] is not None and game.clues[entry["clue"]].chapter == 0


def _pooled(game: Game, figures: Entry) -> Entry:
    """What is on the shared clues and the starter kit, with the figures of all chapters together."""
    lists: dict[str, list[Entry]] = {}
    for name in _POOLED:
        alike = defaultdict(list)
        for entry in (each for chapter in figures["chapters"] for each in chapter[name]):
            if _is_of_every_chapter(game, entry):
                alike[tuple(entry.get(key) for key in ("clue", "file", "line", "condition", "type", "test"))].append(
                    entry
                )
        lists[name] = []
        for entries in alike.values():
            trials = sum(each["of"] for each in entries)
            hits = sum(each["share"] * each["of"] for each in entries if each["of"])
            lists[name].append(entries[0] | {"share": hits / max(trials, 1), "of": trials})
    lists["met"] = [each | {"share": figures["clues"][each["clue"]], "of": figures["plays"]} for each in lists["met"]]
    return lists


def _rarities(chapter: Entry, plays: str) -> Iterator[tuple[str, Entry, str]]:
    chapter = chapter | {"combinations": [each | each["open"] for each in chapter.get("combinations", ())]}

    def below(name: str, least: float) -> Iterator[tuple[Entry, str]]:
        rare = (entry for entry in chapter.get(name, ()) if entry["of"] >= _ENOUGH_TRIALS and entry["share"] < least)
        return ((entry, f"only {percent(entry['share'])}" if entry["share"] else "none") for entry in rare)

    for entry, share in below("met", RARELY_MET):
        yield "rarely-met", entry, f"{capital(subject(entry))} is met in {share} of {plays}."
    for entry, share in below("combinations", RARELY_MET):
        parts = f"Clues {' and '.join(entry['parts'])}, which make clue {entry['clue']},"
        yield "rare-combination", entry, f"{parts} can be combined in {share} of {plays}."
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
