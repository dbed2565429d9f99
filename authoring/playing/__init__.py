"""Playing a game at a terminal, saved plays, and routes to a card."""
