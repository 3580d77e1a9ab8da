"""A limit on how often something may happen."""

from collections.abc import Callable

Clock = Callable[[], float]  # seconds


class Allowance:
    """It starts with `burst` to spend, and refills to that at `per_s`."""

    def __init__(self, clock: Clock, per_s: float, burst: int) -> None:
        self._clock = clock
        self._per_s = per_s
        self._burst = burst
        self._left = float(burst)
        self._at_s = clock()

    def spend(self) -> bool:
        self._refill()
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def is_full(self) -> bool:
        self._refill()
        return self._left == self._burst

    def _refill(self) -> None:
        now_s = self._clock()
        self._left = min(self._left + (now_s - self._at_s) * self._per_s, self._burst)
        self._at_s = now_s
