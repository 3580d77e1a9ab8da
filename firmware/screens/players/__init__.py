"""Choosing, naming and changing the players."""
