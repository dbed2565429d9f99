"""Compares what checking found in two versions. A finding that has gone is mended only if it was looked for."""

from collections.abc import Hashable, Iterator
from difflib import SequenceMatcher

from authoring.base.words import listed
from authoring.edit.diff.changes import FindingChanges, ReachChanges
from authoring.edit.diff.counterparts import Counterparts
from authoring.language.findings import Finding
from authoring.language.game import Card, Game
from authoring.lint.checking import Checked

REACH_RULES = ("unreachable-card", "unreachable-goal", "unreachable-ending", "undrawn-clue")


def finding_changes(old: Checked, new: Checked, counterparts: Counterparts) -> FindingChanges:
    """Findings are the same if their rule and card are: lines, and the numbers of choices, move with any edit."""
    groups: dict[Hashable, list[Finding]] = {}
    for finding in old.report.findings:
        about = counterparts.cards.get(finding.about, finding.about) if finding.about else None
        groups.setdefault(_subject(finding, about), []).append(finding)
    unmatched = dict.fromkeys(new.report.findings)
    for least_likeness in (1, 0.8, 0):
        for finding in list(unmatched):
            group = groups.get(_subject(finding, finding.about), [])
            if alike := _first_alike(group, finding, least_likeness):
                group.remove(alike)
                del unmatched[finding]
    changes, gone = FindingChanges(new=list(unmatched)), {each for group in groups.values() for each in group}
    for finding in filter(gone.__contains__, old.report.findings):
        about = counterparts.cards.get(finding.about) if finding.about else None
        if _is_silenced(new.game, finding.rule, about):
            changes.silenced.append(finding)
        elif _was_looked_for(new, finding.rule, is_of_reading=finding in old.unsound or finding.rule == "syntax"):
            changes.mended.append(finding)
        else:
            changes.unchecked.append(finding)
    return changes


def _subject(finding: Finding, about: Card | None) -> Hashable:
    return finding.rule, finding.open_rule, about or finding.chapter


def _first_alike(group: list[Finding], finding: Finding, least_likeness: float) -> Finding | None:
    """A broken link that became another broken link is a new one, so that must be the very same."""
    if finding.rule.startswith("unknown-"):
        least_likeness = 1
    for each in group:
        is_same = each.message == finding.message
        if is_same or SequenceMatcher(None, each.message, finding.message).ratio() >= least_likeness:
            return each
    return None


def _is_silenced(game: Game, rule: str, about: Card | None) -> bool:
    return game.lint_levels.get(rule) == "off" or bool(about and about.ignores(rule))


def _was_looked_for(checked: Checked, rule: str, is_of_reading: bool = False) -> bool:
    if is_of_reading:
        return not checked.game.has_misread_file
    stops = (each for each in checked.report.findings if each.rule == "missing-goal" or each.open_rule == rule)
    return not checked.unsound and not any(stops)


def reach_changes(old: Checked, new: Checked, counterparts: Counterparts) -> ReachChanges:
    before, after = _unreached(old), _unreached(new)
    changes = ReachChanges()
    for card, now in counterparts.cards.items():
        if now in after and card not in before and _is_known_reached(old, card):
            changes.lost.append(now)
        elif card in before and now not in after and _is_known_reached(new, now):
            changes.regained.append(now)
    changes.lost.sort(key=new.game.everything.index)
    changes.regained.sort(key=new.game.everything.index)
    if not new.unsound:
        kept = {card.ending.value for card, now in counterparts.cards.items() if card.ending and now.ending}
        changes.endings_gone = [name for name in old.game.endings if name not in {*kept, *new.game.endings}]
    was, can = _ends(old), _ends(new)
    for name in (each for each in can if each in was):
        if was[name] is None or can[name] is None:
            changes.ends_undecided.append(name)
        elif was[name] != can[name]:
            changed = changes.ends_regained if can[name] else changes.ends_lost
            changed.append(name)
    return changes


def _ends(checked: Checked) -> dict[str, bool | None]:
    """Whether a play comes to an `end` or `retire` step of each name. No rule asks the prover that."""
    if checked.unsound or not checked.proof:
        return {}
    prover = checked.proof.prover
    prover.budget.allow(prover.budget.total)
    places = prover.questions.endings()
    return {name: prover.play_to(dict.fromkeys(at, True))[0] for name, at in places.items()}


def _unreached(checked: Checked) -> set[Card]:
    return {each.about for each in checked.report.findings if each.rule in REACH_RULES and each.about}


def _is_known_reached(checked: Checked, card: Card) -> bool:
    if card.goal:
        rule = "unreachable-goal"
    elif card.ending:
        rule = "unreachable-ending"
    else:
        rule = "undrawn-clue" if card.series == "clue" else "unreachable-card"
    return _was_looked_for(checked, rule) and not _is_silenced(checked.game, rule, card)


def doubts(checked: Checked, version: str) -> Iterator[str]:
    """What keeps the lists of findings, and of what can be reached, from being whole."""
    if checked.unsound:
        yield (
            f"The {version} version has an error at {checked.unsound[0].span}, so it isn't proved in full or "
            "playtested, and what to reprint is unknown."
        )
    elif any(each.rule in ("undecided", "missing-goal") for each in checked.report.findings):
        yield f"The proof of the {version} version is incomplete, so it may have faults that aren't listed."
    if off := [f"`{rule}`" for rule in REACH_RULES if checked.game.lint_levels.get(rule) == "off"]:
        yield f"The {version} version turns off {listed(off)}, so not all that is out of reach is listed."
