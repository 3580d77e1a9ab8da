"""Arithmetic on `supervisor.ticks_ms`, which wraps 65 s after power-on and then every 6 days."""

from micropython import const

TICK_MS = const(10)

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
