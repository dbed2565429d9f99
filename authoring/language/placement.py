"""Steps that can't stand where they do, or that lack what their routine needs."""

from collections.abc import Iterable, Iterator, Sequence

from authoring.base.words import brief, capital, counted, did_you_mean, listed_as_code
from authoring.language.findings import Finding
from authoring.language.game import Card, Game
from authoring.language.mentions import Call, Mention
from authoring.language.parts import Calls, Deals, GoesBack, Leaves, Part, Reads, Step, walk
from authoring.language.steps import Challenge


def check_calls(game: Game, mentions: Iterable[Mention], owner: Card | None) -> Iterator[Finding]:
    for call in (each for each in mentions if isinstance(each, Call) and each.routine.value in game.routines):
        routine = game.routines[call.routine.value]
        given = {each.value for each in call.given}
        free = [name for name in routine.takes if name not in given]
        unknown = [each for each in call.given if each.value not in routine.takes]
        for name in unknown:
            takes = f"It takes {listed_as_code(routine.takes)}." if routine.takes else "It takes none."
            message = f"{capital(str(routine))} has no parameter `{brief(name.value)}`"
            yield Finding("unknown-name", message, name.span, did_you_mean(name.value, free, takes), owner)
        missing = [name for name in free if routine.takes[name].default is None]
        if missing and not unknown:
            example = ", ".join(f"{name}: 1" for name in missing[:4])
            fix = f"Give it under `with`, as in `with: {{{example}}}`, or give the parameter a `default`."
            yield Finding(
                "schema", f"{capital(str(routine))} needs {listed_as_code(missing)}", call.routine.span, fix, owner
            )


def check_uses(game: Game) -> Iterator[Finding]:
    """Rule 14: after a `use` or a `cost` play goes on where it was, so neither can leave or read anything."""
    for item in game.everything:
        for key, steps in (("use", item.use or []), ("cost", item.power.cost if item.power else [])):
            told: set[Part] = set()
            for part in walk(steps):
                if part not in told and (found := _forbidden(game, [part], set())):
                    told.update(walk([part]))
                    inside = "" if found is part else f", and this routine does at {found.span}"
                    message = f"A `{key}` can't draw, deal, start a challenge or lead to a card{inside}"
                    fix = "Use `gain` in place of `draw`. To go somewhere, `mark` a flag here and ask for it on a card."
                    yield Finding("schema", message, part.span, fix, item)


def _forbidden(game: Game, parts: Sequence[Part | Step], looked_at: set[str]) -> Part | None:
    for part in parts:
        legs = [leg for way in part.ways() for leg in way]
        if isinstance(part, Challenge) or any(isinstance(leg, Leaves | Reads | Deals | GoesBack) for leg in legs):
            return part
        for id in (leg.routine.value for leg in legs if isinstance(leg, Calls)):
            if id in game.routines and id not in looked_at:
                looked_at.add(id)
                if found := _forbidden(game, game.routines[id].parts, looked_at):
                    return found
    return None


def check_starter_kit(game: Game) -> Iterator[Finding]:
    for tag, most in game.rules.carry:
        held = sum(item.copies for item in game.starter_kit if item.is_tagged(tag.value))
        if held > most >= 0:
            message = (
                f"The starter kit has {counted(held, 'item')} tagged `{tag.value}`, and only {most} can be carried"
            )
            yield Finding("schema", message, tag.span, "Raise the limit, or start with less.")
