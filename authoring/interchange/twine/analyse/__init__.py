"""Works out what a story does: the values that its variables can have, and a plan for each card."""
