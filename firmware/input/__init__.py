"""From thumbs to presses, and from presses to plays."""
