"""Imports Twine stories: `archive` finds passages, a format's parser makes their `parts`, and `cards` the cards."""
