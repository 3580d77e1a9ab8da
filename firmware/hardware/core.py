"""The least hardware that can show a picture, report a failure and restart."""

import os
import traceback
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
        self.restart = supervisor.reload
        self.release = os.uname().release
        self.version = tuple(int(part) for part in self.release.split(".")[:2])

    def log(self, line: str) -> None:
        print("spit: " + line)

    def allow_reload(self, allowed: bool) -> None:
        """Any write to the drive restarts the program, even a virus scanner's."""
        supervisor.runtime.autoreload = allowed

    def report(self, error: Exception) -> str:
        self.log(f"error {type(error).__name__}: {error}")
        trace = "".join(traceback.format_exception(error))
        print(trace)
        return trace
