"""Stand-ins for the hardware, which run on MicroPython. A Console allocates nothing in play."""
