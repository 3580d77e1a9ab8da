"""The shuffle, and the game itself with its controls and its pause."""
