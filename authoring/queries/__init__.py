"""Questions that an author asks of a checked game."""
