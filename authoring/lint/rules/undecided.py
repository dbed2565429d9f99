from collections.abc import Iterable, Iterator

from authoring.base.words import named
from authoring.language.findings import Finding, Severity
from authoring.language.game import Chapter, Game
from authoring.lint.obligations import Obligation, Verdict
from authoring.lint.proof import Proof
from authoring.lint.rule import Rule, found

_WIDE_COUNTER = 1000


def left_open(proof: Proof, chapter: Chapter, owner: Rule, obligations: Iterable[Obligation]) -> Iterator[Finding]:
    for verdict, question, span, card, move in obligations:
        if verdict is Verdict.OPEN:
            message = f"The work allowed ran out before deciding whether {question} ({owner.name})"
            notes = _what_is_hard(proof)
            yield found(
                message,
                span,
                _more_work(proof),
                card,
                "",
                notes,
                chapter=chapter.number,
                move=move,
                open_rule=owner.name,
            )


def _what_is_hard(proof: Proof) -> list[str]:
    game, variables = proof.game, proof.hard_variables()
    tracks = {"psychic": game.rules.psychic.name, "danger": game.rules.danger.name}
    counters = dict.fromkeys(f"`{each.name}`" for each in variables if each.kind in ("counter", "each", "own"))
    clues = dict.fromkeys(each.name for each in variables if each.kind in ("has", "drew", "again", "stack", "discards"))
    seen = [each.name for each in variables if each.kind == "seen"]
    groups = [
        *([named("counter", list(counters), 12)] if counters else ()),
        *(f"the {tracks[each.kind]}" for each in variables if each.kind in tracks),
        *([named("clue", list(clues), 12)] if clues else ()),
        *([f"whether players have been to {named('card', seen, 12)}"] if seen else ()),
    ]
    if not groups:
        return []
    advice = "Fewer of them, or smaller ranges, would help."
    return [f"It is hard because it turns on how these combine: {'; '.join(groups)}. {advice}"]


def _more_work(proof: Proof) -> str:
    fix = f"Allow more work, as with `--budget {proof.prover.budget.total * 10}`."
    if wide := [each.name for each in proof.game.counters.values() if each.max - each.min > _WIDE_COUNTER]:
        fix += f" A smaller range for the counter `{wide[0]}` would help too."
    return fix


def hidden_by_silenced_errors(game: Game, proved: int, causes: list[Finding]) -> Finding:
    message = f"Nothing is proved from chapter {proved + 1} on"
    finding = found(message, game.chapters[proved].span, chapter=proved + 1, open_rule="soft-lock")
    for cause in causes[:1]:
        finding.message += f", because of a fault that `lint:` or `ignore:` plays down ({cause.rule})"
        finding.span, finding.label, finding.fix = cause.span, cause.message, cause.fix
    return finding


RULE = Rule(__name__, Severity.ERROR)
