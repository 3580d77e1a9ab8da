"""Arithmetic on `supervisor.ticks_ms`, which wraps 65 s after power-on and then every 6 days."""

from micropython import const

TICK_MS = const(10)
STALL_MS = const(4)  # a tick that starts later than this has stalled, and is not made up for

_MASK = const((1 << 29) - 1)
_HALF = const(1 << 28)


def later(time: int, ms: int) -> int:
    return (time + ms) & _MASK


def elapsed(now: int, then: int) -> int:
    """Milliseconds from `then` to `now`. Right while they are under three days apart."""
    return ((now - then + _HALF) & _MASK) - _HALF


def within(now: int, then: int, ms: int) -> bool:
    """Whether two times are at most `ms` apart. Safe for a `then` that may be days old."""
    return -ms <= elapsed(now, then) <= ms


class Metronome:
    """When the next tick is due."""

    def __init__(self, now: int) -> None:
        self._deadline = now

    def ms_to_go(self, now: int) -> int:
        return ((self._deadline - now + _HALF) & _MASK) - _HALF  # `elapsed`, without the call

    def beat(self, now: int) -> None:
        """Start a tick. After a stall there is no hurrying to catch up."""
        stalled = STALL_MS < (now - self._deadline) & _MASK < _HALF
        self._deadline = ((now if stalled else self._deadline) + TICK_MS) & _MASK
