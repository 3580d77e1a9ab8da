"""Turns a touch or a click on the screen into the presses that a player would make.

It goes by the screen's pixels, so the firmware needs to know nothing of a pointer. The page runs it
on MicroPython, and the desktop window uses it too.
"""
