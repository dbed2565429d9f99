"""The first pass: parses the passages of any story format into one syntax tree."""
