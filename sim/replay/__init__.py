"""Recording games, their files, and showing them again."""
