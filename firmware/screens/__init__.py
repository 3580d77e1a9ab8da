"""One small file for each screen. navigation.py lists them."""
