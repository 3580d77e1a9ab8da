"""The only code that touches pins, the clock and the serial console."""
