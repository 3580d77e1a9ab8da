"""When the next tick is due, on a link.

The boards have no crystal, so two clocks differ by several percent. Left alone, the fast console
would always sample first and then wait, and lose nearly every dead heat. So both steer towards
waiting equally long, which means that they read their buttons at the same moment.
"""

from micropython import const

from firmware.ticks import STALL_MS, TICK_MS, Metronome, later

_FRAME_MS = const(2)  # from reading the buttons to the other console having the frame
_MS = const(1 << 16)  # steering is in these parts of a millisecond
_GAIN = const(_MS // 10)
_DRIFT_GAIN = const(_MS // 250)
_DRIFT_MAX = const(_MS * 3 // 4)  # a tick, from each side: clocks up to 15% apart
_DRIFT_LEAK_TICKS = const(1024)  # or lost frames could walk both consoles off 100 Hz together


class Pacer(Metronome):
    def reset(self) -> None:
        self._drift = 0  # added to each tick
        self._owed = 0  # under a millisecond, not yet added to the deadline

    def recover(self, now: int, waited_ms: int, they_waited_ms: int, behind: bool) -> None:
        """A tick that stalled is complete. Fall in with the other console."""
        if not behind and they_waited_ms <= STALL_MS:
            self._deadline = later(now, TICK_MS - _FRAME_MS)
        elif behind or waited_ms >= TICK_MS:  # when both wait, the wire itself is slow
            self._deadline = now

    def steer(self, waited_ms: int, they_waited_ms: int) -> None:
        """Take both consoles' waits for one tick. The one that waited longer slows down."""
        if waited_ms <= STALL_MS and they_waited_ms <= STALL_MS:
            early_ms = waited_ms - they_waited_ms
            drift = self._drift + early_ms * _DRIFT_GAIN - self._drift // _DRIFT_LEAK_TICKS
            if -_DRIFT_MAX <= drift <= _DRIFT_MAX:
                self._drift = drift
            self._owed += early_ms * _GAIN
        self._owed += self._drift
        whole_ms = (self._owed + _MS // 2) // _MS
        self._owed -= whole_ms * _MS
        self._deadline = later(self._deadline, whole_ms)

    def clock_lead_per_mille(self) -> int:
        """How much faster our clock runs than theirs. Each console makes up half of it."""
        return self._drift * 2000 // (TICK_MS * _MS)
