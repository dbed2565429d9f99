"""Changes to a game, made as edits to the author's own text."""
