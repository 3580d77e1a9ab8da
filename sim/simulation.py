"""Consoles and their cable, on one virtual clock. The same seed and presses give the same run."""

import heapq
import itertools
import random
from collections.abc import Callable, Iterator, Sequence

from sim.cable import Cable
from sim.console import Console

Script = Iterator[float]  # does something, then yields the milliseconds to wait

_TAP_MS = 40
_LOOK_MS = 20


class Simulation:
    def __init__(
        self,
        consoles: int = 2,
        *,
        seed: int = 0,
        board: str = "pygamer",
        clock_errors: Sequence[float] = (0.01, -0.01),
    ) -> None:
        """The consoles switch on when time first advances."""
        if consoles not in (1, 2):
            raise ValueError(f"there can be 1 or 2 consoles, not {consoles}")
        self.seed = seed
        self.consoles = [Console(board, random.Random(f"{seed}/{n}")) for n in range(consoles)]
        self.cable = Cable(random.Random(seed))
        for console, plug, error in zip(
            self.consoles, self.cable.plugs, clock_errors, strict=False
        ):
            console.parts.ports["feather"] = plug
            console.parts.clock.error = error
        self._now_us = 0.0
        self._scripts: list[tuple[float, int, Script]] = []
        self._order = itertools.count()

    @property
    def now_ms(self) -> float:
        return self._now_us / 1000

    def advance(self, ms: float) -> None:
        if ms < 0:
            raise ValueError(f"time cannot go back: {ms} ms")
        end_us = self._now_us + 1000 * ms
        while self._scripts and self._scripts[0][0] <= end_us:
            time_us, _, script = heapq.heappop(self._scripts)
            self._run_consoles(time_us)
            self._schedule(script, next(script, None))
        self._run_consoles(end_us)

    def tap(self, console: Console, *keys: str) -> None:
        """Press and release each key in turn, leaving time for a screen to open after each."""
        for key in keys:
            console.press(key)
            self.advance(_TAP_MS)
            console.release(key)
            self.advance(6 * _TAP_MS)

    def wait_for(self, condition: Callable[[], object], timeout_ms: float = 5000) -> None:
        deadline_ms = self.now_ms + timeout_ms
        while not condition():
            if self.now_ms >= deadline_ms:
                screens = "\n".join(f"{c.read().text!r} {c.log[-3:]}" for c in self.consoles)
                raise TimeoutError(f"not so after {timeout_ms} ms, seed {self.seed}:\n{screens}")
            self.advance(_LOOK_MS)

    def start(self, script: Script) -> None:
        """Run a script, such as a player, as time advances."""
        self._schedule(script, 0)

    def _schedule(self, script: Script, wait_ms: float | None) -> None:
        if wait_ms is not None:
            heapq.heappush(
                self._scripts, (self._now_us + 1000 * wait_ms, next(self._order), script)
            )

    def _run_consoles(self, end_us: float) -> None:
        first, last = self.consoles[0], self.consoles[-1]
        while (console := first if first.wake_us <= last.wake_us else last).wake_us < end_us:
            console.time_us = console.wake_us
            console.run()
        self._now_us = first.time_us = last.time_us = end_us
