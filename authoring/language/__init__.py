"""What authors write: the model of a game, its steps and wording, and how files are read and names resolved."""
