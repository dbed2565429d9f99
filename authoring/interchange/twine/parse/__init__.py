"""Reads the four story formats into one kind of parts and expressions."""
