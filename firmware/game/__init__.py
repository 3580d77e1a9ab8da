"""The game itself: no hardware, no clock and, once dealt, no allocation."""
