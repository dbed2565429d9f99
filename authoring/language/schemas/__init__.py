"""The JSON Schemas of a game's files, which `make schemas` writes to `schemas/`."""
