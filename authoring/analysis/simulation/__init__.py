"""Plays a game many times, to find what players will really meet."""
