"""What a revision changes for players."""
