"""The frame of a small book, into whose first section the tests put their sentences."""

OPENING = """The Salt Stair

Roll one die and add 6. This is your SKILL. Roll two dice. Add 12 to the number, and put it in the STAMINA box.
Roll one die and add 6 to find your LUCK. You begin with 5 Gold Pieces.
"""
REST = "\n2\nYou pick up a tin horn. Write down the codeword EBB. Turn to 1 or 3.\n3\nHome."
GOTO_2, GOTO_3 = {"goto": 2}, {"goto": 3}
WEAR = {"add": {"luck": -1}}


def bare(step):
    return {key: value for key, value in step.items() if key != "prose"}
