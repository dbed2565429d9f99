"""The page on which an author explores a game."""
