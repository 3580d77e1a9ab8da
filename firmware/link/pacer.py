"""When the next tick is due, on a link.

The boards have no crystal, so two clocks differ by several percent. Left alone, the fast console
would always sample first and then wait, and lose nearly every dead heat. So both steer towards
waiting equally long, which means that they read their buttons at the same moment.
"""

from micropython import const

from firmware.ticks import TICK_MS, Metronome, later

_MS = const(1 << 20)  # steering is in these parts of a millisecond
_GAIN = const(_MS // 10)
_DRIFT_GAIN = const(_MS // 250)
_DRIFT_MAX = const(_MS * 3 // 4)  # a tick, from each side: clocks up to 15% apart
_DRIFT_LEAK_TICKS = const(1024)  # or lost frames could walk both consoles off 100 Hz together
_ERROR_MAX_MS = const(4)
_AGE_EXTRA_MS = const(16)
_HURRY_MS = const(3)


class Pacer(Metronome):
    drift = 0  # added to each tick
    _owed = 0  # under a millisecond, not yet added to the deadline

    def steer(self, early_ms: int, delay_ms: int) -> None:
        """We waited `early_ms` longer than they did. News that is old must steer gently."""
        age = (delay_ms + _AGE_EXTRA_MS) // TICK_MS  # in ticks, and 1 on a cable
        limit_ms = _ERROR_MAX_MS * age
        is_stall = not -2 * limit_ms <= early_ms <= 2 * limit_ms  # it says nothing of the clocks
        if not -limit_ms <= early_ms <= limit_ms:
            early_ms = limit_ms if early_ms > 0 else -limit_ms
        change = early_ms * _DRIFT_GAIN - self.drift // _DRIFT_LEAK_TICKS
        damping = (age * age + 1) // 2
        drift = self.drift + (change + damping // 2) // damping
        if -_DRIFT_MAX <= drift <= _DRIFT_MAX and not is_stall:
            self.drift = drift
        self._owed += early_ms * _GAIN // age

    def adjust(self, now: int, behind: bool) -> None:
        """Move the deadline that `beat` has just set."""
        owed = self._owed + self.drift
        whole_ms = (owed + _MS // 2) // _MS
        self._owed = owed - whole_ms * _MS
        self._deadline = later(now, _HURRY_MS) if behind else later(self._deadline, whole_ms)

    def shared_ms(self, ms: int) -> int:
        """A short time on our clock, as the two consoles' common pace would give it."""
        return ms - (ms * self.drift // TICK_MS + _MS // 2) // _MS

    def clock_lead_per_mille(self) -> int:
        """How much faster our clock runs than theirs. Each console makes up half of it."""
        return self.drift // (TICK_MS * _MS // 2000)
