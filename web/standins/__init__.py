"""Stand-ins for the hardware. They run on MicroPython, and allocate nothing in play."""
