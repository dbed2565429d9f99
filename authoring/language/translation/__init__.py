"""A game in other languages: its texts, their PO files, and the translated game."""
