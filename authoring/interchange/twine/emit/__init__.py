"""The third pass: makes cards, counters, items and routines of the plans. `passes.py` has its stages in order."""
