"""Playing consoles from a script, with only their buttons and screens."""
