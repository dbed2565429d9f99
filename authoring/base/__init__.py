"""What every other package stands on: spans, edits, limits, and safe writing. It knows nothing of games."""
