"""Virtual time with scripts that run in it. The simulator and the emulator's rig share it."""

import heapq
import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Protocol

Script = Iterator[float]  # does something, then yields the milliseconds to wait

_LOOK_MS = 20


class Thumbs(Protocol):
    def press(self, key: str) -> None: ...

    def release(self, key: str) -> None: ...


class Timeline(ABC):
    _hold_ms = 50  # of each tap
    _after_tap_ms = 250

    def __init__(self) -> None:
        self.now_ms = 0.0
        self._scripts: list[tuple[float, int, Script]] = []
        self._order = itertools.count()

    def advance(self, ms: float) -> None:
        if ms < 0:
            raise ValueError(f"time cannot go back: {ms} ms")
        end_ms = self.now_ms + ms
        while self._scripts and self._scripts[0][0] <= end_ms:
            self.now_ms, _, script = heapq.heappop(self._scripts)
            self._catch_up()
            self._schedule(script, next(script, None))
        self.now_ms = end_ms
        self._catch_up()

    def tap(self, console: Thumbs, *keys: str) -> None:
        """Press and release each key in turn, leaving time for a screen to open after each."""
        for key in keys:
            console.press(key)
            self.advance(self._hold_ms)
            console.release(key)
            self.advance(self._after_tap_ms)

    def wait_for(self, condition: Callable[[], object], timeout_ms: float = 5000) -> None:
        deadline_ms = self.now_ms + timeout_ms
        while not condition():
            if self.now_ms >= deadline_ms:
                raise TimeoutError(f"still waiting after {timeout_ms} ms, {self._describe()}")
            self.advance(_LOOK_MS)

    def start(self, script: Script) -> None:
        """Run a script, such as a player, as time advances."""
        self._schedule(script, 0)

    def finish(self, *scripts: Script, timeout_ms: float = 600_000) -> None:
        """Run scripts side by side until all have ended."""
        for script in scripts:
            self.start(script)
        self.wait_for(lambda: all(entry[2] not in scripts for entry in self._scripts), timeout_ms)

    @abstractmethod
    def _catch_up(self) -> None:
        """Run the consoles up to `now_ms`."""

    @abstractmethod
    def _describe(self) -> str:
        """The seed and the screens, for a failure's message."""

    def _schedule(self, script: Script, wait_ms: float | None) -> None:
        if wait_ms is not None:
            heapq.heappush(self._scripts, (self.now_ms + wait_ms, next(self._order), script))
