"""Gives cards new numbers, by patching the author's files in place."""
