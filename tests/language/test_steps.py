"""What holds for every kind of step. The examples are the card cases, so a new kind needs one there."""

from dataclasses import fields, is_dataclass

import pytest

import authoring
from authoring.base.spans import Written
from authoring.engine.compile import compile_game
from authoring.language.amounts import Amount
from authoring.language.conditions import Condition
from authoring.language.mentions import Call, Prose, Reference, Use, references_in
from authoring.language.parts import Leaves, Part, Reads
from authoring.language.schemas.files import generated
from authoring.language.steps import registry
from tests.language.card_cases import CASES, game_of
from tests.support.games import ROOT


def held_in(value):
    """All that a part holds, down to its texts, conditions and inner parts."""
    if isinstance(value, Written | Condition | Amount | Part):
        yield value
    elif is_dataclass(value):
        yield from (each for field in fields(value) for each in held_in(getattr(value, field.name)))
    elif isinstance(value, list | tuple):
        yield from (each for item in value for each in held_in(item))


def examples(write, key):
    for case in (case for case in CASES if f"{key}:" in case.sections["case"]):
        game = authoring.load(game_of(write, [case]))
        for part in (part for card in game.everything for part in card.parts):
            if part.span.written.startswith(key) and isinstance(part, registry()[key].kind):
                yield game, part


@pytest.mark.parametrize("key", registry())
def test_a_step_accounts_for_all_that_it_holds_and_is_compiled_to_a_way_on(key, write):
    found = list(examples(write, key))
    assert found, f"No case in cards/ has a `{key}` step."
    for _, part in found:
        held = [each for field in fields(part) for each in held_in(getattr(part, field.name))]
        mentions, legs = list(part.all_mentions()), [leg for way in part.ways() for leg in way]
        written = [each.text for each in mentions if isinstance(each, Prose)]
        written += [each.name for each in references_in(mentions)]
        written += [name for each in mentions if isinstance(each, Call) for name in each.given]
        inner = [each for each in held if isinstance(each, Part)]
        assert [each for each in held if each not in (*mentions, *written, *inner)] == []
        assert inner == [each for branch in part.branches() for each in branch.parts]
        assert set(inner) == {leg for leg in legs if isinstance(leg, Part)}
        for use, leg in ((Use.LEAD_TO, Leaves), (Use.DRAW, Reads)):
            named = {each.name for each in mentions if isinstance(each, Reference) and each.use is use}
            assert named == {each[0] for each in legs if isinstance(each, leg)}
    for game in {id(game): game for game, _ in found}.values():
        program = compile_game(game)
        reached = [each for each, ways_in in zip(program.locations, program.incoming, strict=True) if ways_in]
        assert [each for each in reached if each.role == "step" and not each.edges and not each.card.death] == []


@pytest.mark.parametrize("key", registry())
def test_the_plain_checker_and_the_generator_know_each_step(key):
    for prefix in ("plain", "wild"):
        assert any(f'"{key}"' in path.read_text() for path in (ROOT / "tests/support").glob(f"{prefix}_*.py"))


def test_the_schema_files_are_as_generated():
    assert {name: (ROOT / "schemas" / name).read_text() for name in generated()} == generated(), "Run `make schemas`."
