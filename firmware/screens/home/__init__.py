"""The menu, and the pages that need no opponent."""
