"""Imports Twine stories: `archive` finds passages, a format's parser makes `parts` of each, and `cards` makes cards of those."""
