"""Measures the deployed game on real CircuitPython firmware, under an emulator."""
