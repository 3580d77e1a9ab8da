"""Consoles and their cable, on one virtual clock. The same seed and presses give the same run."""

import random
from collections.abc import Sequence

from sim.console import Console
from sim.hardware.cable import Cable
from sim.scripted.timeline import Timeline


class Simulation(Timeline):
    def __init__(
        self,
        consoles: int = 2,
        *,
        seed: int = 0,
        board: str = "pygamer",
        clock_errors: Sequence[float] = (0.025, -0.025),
    ) -> None:
        """The consoles switch on when time first advances."""
        super().__init__()
        if consoles not in (1, 2):
            raise ValueError(f"there can be 1 or 2 consoles, not {consoles}")
        self._seed = seed
        self.consoles = [Console(board, random.Random(f"{seed}/{n}")) for n in range(consoles)]
        self.cable = Cable(random.Random(seed))
        self.cable.plugged = consoles == 2
        for console, plug in zip(self.consoles, self.cable.plugs, strict=False):
            console.parts.ports["feather"] = plug
        for console, error in zip(self.consoles, clock_errors, strict=False):
            console.parts.clock.error = error

    def _catch_up(self) -> None:
        first, last, end_us = self.consoles[0], self.consoles[-1], 1000 * self.now_ms
        while (console := first if first.wake_us <= last.wake_us else last).wake_us < end_us:
            console.time_us = console.wake_us
            console.run()
        first.time_us = last.time_us = end_us

    def _describe(self) -> str:
        screens = (f"{console.read()} {console.log[-3:]}" for console in self.consoles)
        return "\n".join((f"seed {self._seed}:", *screens))
