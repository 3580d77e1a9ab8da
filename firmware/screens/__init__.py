"""Imported when a screen opens, and dropped when it closes. routes.py lists the screens."""
