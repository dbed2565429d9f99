"""Counts what happens in plays, simulated or real, and turns the counts into figures."""
