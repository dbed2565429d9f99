"""Pages for a browser: the report, the playable game, and the live preview."""
