"""A game's pictures as they go into cards and pages: whole, and without their metadata."""
