"""A trap with a wide counter in it is told by its cards, with a short play."""

import pytest

import authoring

FAIR = """
cards:
  - {id: 1, text: x, steps: [{draw: 1}], choices: [{text: Keep, to: 5}, {text: Pawn, to: 2, steps: [{discard: 1}]}]}
  - {id: 2, text: x, steps: [EACH_ROUND], choices: [{text: Work, to: 3}, {text: Gate, to: 4},
     {text: Show the ticket, to: 2, if: has 1}]}
  - {id: 3, text: x, steps: [{add: {coins: 1}}], choices: [{text: Back, to: 2}SPEND]}
  - {id: 4, text: x, choices: [{text: In, to: 5, if: has 1 or coins == 0 and seen 3}, {text: Back, to: 2}]}
  - {id: 5, text: x, goal: true}
clues: [{id: 1, kind: item, name: Ticket, text: t}]
"""
SPEND = ", {text: Spend, to: 2, if: coins > 1, steps: [{add: {coins: -1}}]}"


@pytest.mark.parametrize(
    ("most", "each_round", "spend", "message"),
    [
        (100, "", "", "Players can circle cards 2, 3 and 4 for ever"),
        (9000, "", SPEND, "Players can circle cards 2, 3 and 4 for ever"),
        (9000, "{add: {coins: 1}}", "", "Players can be left going round cards 2, 3 and 4 with no way to finish"),
    ],
)
def test_the_play_stops_soon_after_the_point_of_no_return(write, most, each_round, spend, message):
    chapter = FAIR.replace("EACH_ROUND", each_round).replace("SPEND", spend)
    report = authoring.validate(write(chapter, game=f"counters: {{coins: {{max: {most}}}}}"))
    (finding,) = (each for each in report.findings if each.rule == "soft-lock")
    assert (finding.message, finding.point_of_no_return) == (message, 1)
    assert len(finding.moves) <= 4
    assert finding.card == "4"
