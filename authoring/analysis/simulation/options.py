"""What a playtest can be asked for. Kept apart from the players, so that naming them doesn't load numpy."""

PLAYERS = ("random", "careful", "completionist")
