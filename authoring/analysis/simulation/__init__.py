"""Plays a game many times, to find what players will really meet.

The `runner` moves the plays, one of the `policies` decides for them, and `statistics` counts what happens.
"""
