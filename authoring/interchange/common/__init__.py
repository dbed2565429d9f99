"""What all importers share: a draft of a game, and writing it as YAML."""
