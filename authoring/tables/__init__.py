"""Scenario tables: reading, checking and generating them, and the procedure and odds of a chosen scenario."""
