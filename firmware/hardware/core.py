"""The least hardware that can show the first picture, with the buttons, the clock and the log."""

import os
from time import sleep

import supervisor

from firmware.hardware.buttons import Buttons
from firmware.hardware.display import Display

__all__ = ["Core", "sleep"]


class Core:
    def __init__(self) -> None:
        self.display = Display()
        self.buttons = Buttons()
        self.now = supervisor.ticks_ms
        self.release = os.uname().release
        self.version = tuple(int(part) for part in self.release.split(".")[:2])

    def log(self, line: str) -> None:
        print("spit: " + line)

    def allow_reload(self, allowed: bool) -> None:
        """Any write to the drive restarts the program, even a virus scanner's."""
        supervisor.runtime.autoreload = allowed
