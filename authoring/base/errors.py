"""The error that every refusal is."""


class StorydeckError(Exception):
    """A request that can't be carried out. The message is written for the user."""
