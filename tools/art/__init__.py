"""The game's pictures and letters, drawn from the firmware's one palette and one layout."""
