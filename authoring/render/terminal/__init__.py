"""A play or a playtest, shown at a terminal."""
