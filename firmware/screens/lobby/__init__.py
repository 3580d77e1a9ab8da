"""Getting ready for a game."""
