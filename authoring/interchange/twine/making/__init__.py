"""Makes counters, items, routines and cards of the plans."""
