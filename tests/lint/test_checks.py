import json

import pytest

import authoring
from tests.support.games import CELLAR, HOSTILE, SOUND, found, only


def one_card(extra, clues=""):
    return f"cards: [{{id: 1, text: x, goal: true, {extra}}}]\nclues: [{clues}]"


@pytest.mark.parametrize(
    ("extra", "rule", "marked"),
    [
        ("steps: [{draw: 9}]", "unknown-clue", "9"),
        ("steps: [{if: seen 1 and has 9, then: []}]", "unknown-clue", "9"),
        ("steps: [{if: psycic > 1, then: []}]", "unknown-name", "psycic"),
        ("steps: [{if: psychic => 1, then: []}]", "bad-condition", "=>"),
        ("steps: [{if: otherwise, then: []}]", "bad-condition", "otherwise"),
        ("steps: [{add: {gold: 1}}]", "unknown-name", "gold"),
        ("steps: [{challenge: climing, text: x}]", "unknown-name", "climing"),
        ("steps: [{say: 'see {card 7}'}]", "unknown-card", "{card 7}"),
        ("steps: [{say: 'hi {name} \\{not this}'}]", "unknown-name", "{name}"),
        ("ignore: [dead-ends]", "unknown-name", "dead-ends"),
    ],
)
def test_a_wrong_reference_is_marked_exactly(write, extra, rule, marked):
    finding = only(write(one_card(extra)))
    assert (finding.rule, finding.card, finding.span.written) == (rule, "1", marked)


def test_a_mistyped_link_names_the_card_it_cut_off_and_causes_no_flood(write):
    chapter = """
    cards:
      - {id: 1, text: x, choices: [{text: a, to: 21}]}
      - {id: 12, text: x, choices: [{text: a, to: 3}]}
      - {id: 3, text: x, goal: true}
    """
    assert "Nothing leads to card 12" in only(write(chapter, "cards: [{id: 4, text: x, goal: true}]")).fix


def test_one_run_reports_faults_of_every_stage(write):
    first = """
    cards:
      - {id: 1, text: x, choices: [{text: a, to: 2}, {text: b, to: 3}, {text: c, to: 44}]}
      - {id: 2, text: x, choices: [{text: a, to: 2}]}
      - {id: 3, text: x}
      - {id: 4, text: x, goal: true}
      - {id: 5, text: x, choices: [{text: a, to: 4}]}
      - {id: 6, text: x, choices: [{text: a, to: 4}]}
    """
    faults = [("unknown-card", "1"), ("soft-lock", "2"), ("dead-end", "3"), ("unreachable-card", "6"), ("syntax", None)]
    assert found(write(first, "cards: [")) == faults


def test_what_may_cross_chapters_and_what_may_not(write):
    first = one_card("steps: [{draw: 1}]", "{id: 1, kind: premonition, name: n, text: t}")
    second = "cards: [{id: 2, text: x, goal: true, steps: [%s]}]"
    assert found(write(first, second % "{if: has 1, then: [{discard: 1}]}")) == []
    for step in ("{draw: 1}", "{may: m, then: [{goto: 1}]}", "{if: drew 1, then: []}", "{if: seen 1, then: []}"):
        assert found(write(first, second % step)) == [("wrong-chapter", "2")]


def test_two_cards_cant_be_printed_under_one_number(write):
    assert found(write("cards: [{id: 1, text: x, steps: [{goto: a}]}, {id: a, number: 1, text: x, goal: true}]")) == [
        ("duplicate-id", "a")
    ]


def test_a_step_after_a_clue_that_always_leaves_is_unreachable(write):
    chapter = """
    cards:
      - {id: 1, text: x, steps: [{draw: 1}, {danger: 1}]}
      - {id: 2, text: x, goal: true}
    clues: [{id: 1, kind: story, name: n, text: t, death: {to: 2}}]
    """
    assert found(write(chapter)) == [("unreachable-step", "1")]


@pytest.mark.parametrize(("cost", "expected"), [(-1, [("reward-loop", "1")]), (-2, [])])
@pytest.mark.parametrize("to", ["", ", to: 1"])
def test_a_reward_loop_counts_a_deaths_cost(write, cost, expected, to):
    chapter = f"""
    cards:
      - {{id: 1, text: x, steps: [{{psychic: 2}}], goal: true, choices: [{{text: a, to: 2}}]}}
      - {{id: 2, text: x, death: {{psychic: {cost}{to}}}}}
    """
    assert found(write(chapter)) == expected
    assert found(write(chapter, game="rules: {no_repeat_rewards: always}")) == []


def test_lint_and_ignore_and_strict(write, run):
    orphan = SOUND + "  - {id: 3, text: x, ending: E, %s}\n  - {id: 4, text: x, steps: [{goto: 2}]}\n"
    folder = write(orphan % "ignore: [unreachable-ending]")
    assert found(folder) == [("unreachable-card", "4")]
    assert [run("validate", folder, *more).exit_code for more in ([], ["--strict"])] == [0, 1]
    report = authoring.validate(
        write(orphan % "title: t", game="lint: {unreachable-ending: off, unreachable-card: error}")
    )
    assert [(each.card, each.severity) for each in report.findings] == [("4", "error")]
    assert not any("can be reached" in claim for claim in report.proved)


def test_silencing_a_broken_link_doesnt_make_a_game_sound(write):
    folder = write(one_card("choices: [{text: a, to: 9}]"), game="lint: {unknown-card: off}")
    assert (only(folder).rule, only(folder).label, only(folder).span.written) == (
        "undecided",
        "There is no card 9",
        "9",
    )


def test_json_has_the_promised_fields(write, run):
    chapter = CELLAR.replace("ending: Free", "ending: Free, returns: [{text: Again, to: 1}]")
    result = run("validate", write(chapter), "--format", "json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["format"], answer["ok"]) == (1, 1, False)
    promised = {
        "rule": "soft-lock",
        "severity": "error",
        "file": "chapter-1.yaml",
        "line": 14,
        "column": 44,
        "chapter": 1,
    }
    promised |= {"card": "2", "clue": None, "move": None, "moves": ["yes", "roll 1 with 1", "choose 1"]}
    assert answer["findings"][0].items() >= promised.items()
    assert (
        answer["returns"][0].items()
        >= {"chapter": 1, "card": "4", "move": "return 1", "to": "1", "clues": ["1"]}.items()
    )


def test_text_shows_the_line_and_folds_what_follows(write, run):
    chain = "".join(f"  - {{id: {id}, text: x, steps: [{{goto: {id + 1 if id < 9 else 2}}}]}}\n" for id in range(3, 10))
    folder = write(SOUND + chain)
    text = run("validate", folder).stdout
    assert text.count("warning[unreachable-card]") == 1
    assert "8 |   - {id: 3, text: x" in text
    assert "also cuts off cards 4, 5, 6, 7, 8 and 9" in text
    assert len(found(folder)) == run("validate", folder, "--all").stdout.count("warning[") == 7


def test_a_clean_run_says_what_was_proved(write, run):
    assert "Proved: no play can get stuck" in run("validate", write(SOUND)).stdout


def test_authors_text_cant_steer_a_terminal_or_a_log(write, run):
    title = json.dumps("::error::x\n::stop\x1b[2J" + HOSTILE)
    folder = write(f"cards: [{{id: 1, text: x, goal: true}}, {{id: 2, title: {title}, text: x, goal: true}}]")
    (folder / "game.yaml").write_text(f"title: {title}\nchapters: [chapter-1.yaml]")
    for format in ("text", "json"):
        text = run("validate", folder, "--format", format).stdout
        assert "\x1b" not in text
        assert "##[" not in text
        assert not any(line.lstrip().startswith("::") for line in text.splitlines())


def test_wrong_usage_exits_with_2(run):
    assert run("validate", "nowhere").exit_code == 2
    assert "Did you mean `soft-lock`?" in run("explain", "softlock").stderr
    assert "## Fix" in run("explain", "soft-lock").stdout
