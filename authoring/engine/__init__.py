"""The rules of play, written once: a game compiled to places, bounded variables and guarded edges."""
