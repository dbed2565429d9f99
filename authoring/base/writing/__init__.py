"""Every write to a user's folder: whole or not at all, whatever stops it."""
