"""Answers questions about all plays of a core. docs/architecture.md explains the method."""
