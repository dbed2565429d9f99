"""The story as a graph of cards and clues, without the state of any play."""
