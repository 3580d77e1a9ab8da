"""The link cable, and all that can go wrong with it. Times are virtual microseconds."""

import random
from collections import Counter, deque
from dataclasses import dataclass
from typing import Protocol

BAUD = 115200
BYTE_US = 87  # ten bits
_DELAY_MAX_MS = 10_000


class Port(Protocol):
    """What a console's serial port is plugged into."""

    def send(self, data: bytes, now_us: float) -> None: ...

    def take(self, now_us: float) -> bytes: ...


@dataclass(frozen=True)
class Damage:
    """The chance of each fault, for each byte."""

    lost: float = 0
    changed: float = 0
    inserted: float = 0
    late: float = 0
    late_us: float = 30_000  # at most


class Wire:
    """Carries bytes one way, in order."""

    def __init__(self, rng: random.Random) -> None:
        self.connected = True
        self.damage: Damage | None = None
        self.delay_us = self.jitter_us = 0.0
        self.stalled_until_us = 0.0
        self.noise_rate = 0.0  # bytes a second that a floating input picks up
        self.faults: Counter[str] = Counter()
        self._rng = rng
        self._queue: deque[tuple[float, bytes]] = deque()
        self._free_at_us = 0.0
        self._heard_at_us = 0.0

    def send(self, data: bytes, now_us: float) -> None:
        if not self.connected:
            return
        jitter_us = self._rng.random() * self.jitter_us if self.jitter_us else 0
        start_us = max(now_us, self.stalled_until_us) + self.delay_us + jitter_us
        if self.damage is None:
            self._carry(data, start_us)
        else:
            for byte in data:
                self._carry_damaged(byte, start_us, self.damage)

    def take(self, now_us: float) -> bytes:
        """All that has arrived."""
        data = b""
        while self._queue and self._queue[0][0] <= now_us:
            data += self._queue.popleft()[1]
        if self.noise_rate and not self.connected:
            expected = (now_us - self._heard_at_us) * self.noise_rate / 1e6
            data += self._rng.randbytes(max(0, int(expected + self._rng.random())))
        self._heard_at_us = now_us
        return data

    def _carry(self, data: bytes, start_us: float) -> None:
        self._free_at_us = max(self._free_at_us, start_us) + len(data) * BYTE_US
        self._queue.append((self._free_at_us, data))

    def _carry_damaged(self, byte: int, start_us: float, damage: Damage) -> None:
        rng, data = self._rng, bytes([byte])
        roll = rng.random()
        if (roll := roll - damage.lost) < 0:
            self.faults["lost"] += 1
            data = b""
        elif (roll := roll - damage.changed) < 0:
            self.faults["changed"] += 1
            data = bytes([byte ^ rng.randrange(1, 256)])
        elif (roll := roll - damage.inserted) < 0:
            self.faults["inserted"] += 1
            data = rng.randbytes(1) + data
        elif roll < damage.late:
            self.faults["late"] += 1
            start_us += rng.random() * damage.late_us
        self._carry(data, start_us)


@dataclass(frozen=True)
class Plug:
    """One end of a cable."""

    out: Wire
    back: Wire

    def send(self, data: bytes, now_us: float) -> None:
        self.out.send(data, now_us)

    def take(self, now_us: float) -> bytes:
        return self.back.take(now_us)


class Cable:
    def __init__(self, rng: random.Random) -> None:
        self.wires = (Wire(rng), Wire(rng))  # from the first console, and from the second
        self.plugs = (Plug(*self.wires), Plug(*reversed(self.wires)))

    @property
    def plugged(self) -> bool:
        return all(wire.connected for wire in self.wires)

    @plugged.setter
    def plugged(self, plugged: bool) -> None:
        for wire in self.wires:
            wire.connected = plugged

    def delay(self, ms: float, jitter_ms: float = 0) -> None:
        """Hold each frame back by `ms`, and up to `jitter_ms` more, each way. Order is kept."""
        if not (0 <= ms <= _DELAY_MAX_MS and 0 <= jitter_ms <= _DELAY_MAX_MS):
            raise ValueError(
                f"delay and jitter must be from 0 to {_DELAY_MAX_MS} ms, not {ms} and {jitter_ms}"
            )
        for wire in self.wires:
            wire.delay_us, wire.jitter_us = 1000 * ms, 1000 * jitter_ms

    def damage(self, rate: float) -> None:
        """Lose, change, add to or delay this share of the bytes. 0 mends the cable."""
        if not 0 <= rate <= 1:
            raise ValueError(f"the rate must be from 0 to 1, not {rate}")
        for wire in self.wires:
            wire.damage = Damage(rate / 4, rate / 4, rate / 4, rate / 4) if rate else None
