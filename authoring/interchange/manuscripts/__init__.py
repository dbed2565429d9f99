"""Gamebooks as their authors write them: in a word processor, in Markdown or as plain text."""
