"""The state of one console's hardware, which outlives the program that runs on it."""

import random
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from sim.hardware.cable import Port
from sim.hardware.panel import Panel

KEYS = ("b", "a", "start", "select", "right", "down", "up", "left")  # in keypad's order
STICK_CENTRE = 32768
NVM_BYTES = 8192

_TICKS_PERIOD_MS = 1 << 29
_FIRST_WRAP_MS = 65_536  # CircuitPython's ticks wrap this soon after power-on


@dataclass
class Pin:
    name: str
    in_use: bool = False

    def claim(self) -> str:
        if self.in_use:
            raise ValueError(f"{self.name} in use")
        self.in_use = True
        return self.name


@dataclass
class Runtime:
    autoreload: bool = True
    usb_connected: bool = False
    run_reason: str = "STARTUP"


@dataclass
class Tone:
    """What DMA is repeating: one channel's samples, which may be rewritten as it plays."""

    samples: Sequence[int]
    rate_hz: int


@dataclass
class Clock:
    """A console's place in virtual time, and its own rough idea of the time."""

    now_us: float = 0
    error: float = 0  # 0.025 runs 2.5% fast
    _reading_ms: float = -_FIRST_WRAP_MS
    _read_at_us: float = 0

    def spend_us(self, duration_us: float) -> None:
        self.now_us += duration_us

    def ticks_ms(self) -> int:
        return self.ticks_ms_at(self.now_us)

    def ticks_ms_at(self, time_us: float) -> int:
        return int(self._exact_ms(time_us) // 1) % _TICKS_PERIOD_MS

    def set_error(self, error: float) -> None:
        self._reading_ms, self._read_at_us = self._exact_ms(self.now_us), self.now_us
        self.error = error

    def _exact_ms(self, time_us: float) -> float:
        return self._reading_ms + (time_us - self._read_at_us) * (1 + self.error) / 1000


@dataclass
class Parts:
    board: str
    rng: random.Random
    clock: Clock = field(default_factory=Clock)
    panel: Panel = field(default_factory=Panel)
    release: str = "10.2.1"
    settings_toml: bytes = b""
    runtime: Runtime = field(default_factory=Runtime)
    nvm: bytearray = field(default_factory=lambda: bytearray(b"\xff" * NVM_BYTES))
    on_nvm_write: Callable[[bytes], object] = lambda data: None
    battery_mv: int = 4000
    stick: tuple[int, int] = (STICK_CENTRE, STICK_CENTRE)
    contacts: deque[tuple[float, int, bool]] = field(default_factory=deque)  # time, key, closed
    lights: list[tuple[int, int, int]] = field(default_factory=lambda: [(0, 0, 0)] * 5)
    tone: Tone | None = None
    notes: deque[Tone] = field(default_factory=lambda: deque(maxlen=8))  # each as it began
    ports: dict[str, Port] = field(default_factory=dict)  # "feather", "jst" and "usb"
    reload_wanted: bool = False
