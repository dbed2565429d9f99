"""The second pass: runs a story in all the states that it can be in, and plans each card. See `fixpoint.py`."""
