"""The language server: it turns requests into questions for the index, and findings into diagnostics."""
