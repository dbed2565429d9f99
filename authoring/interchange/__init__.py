"""Games to and from other tools: Twine and spreadsheets."""
