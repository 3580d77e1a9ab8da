"""Buttons in; pixels, sound and lights out."""
