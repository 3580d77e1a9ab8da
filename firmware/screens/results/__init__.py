"""How a game, a championship or a link has ended."""
