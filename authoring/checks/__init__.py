"""Everything that `validate` looks for in a game. Each module yields findings; `run` puts them together."""
