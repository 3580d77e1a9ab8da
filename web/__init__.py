"""The firmware on MicroPython's WebAssembly build."""
