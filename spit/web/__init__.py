"""Spit! in a browser: the firmware on MicroPython's WebAssembly build."""
