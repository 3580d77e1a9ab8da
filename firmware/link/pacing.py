"""Keeping two consoles in time: when the next tick is due, and how slow the wire is."""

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

_SMOOTHING = const(16)
_SURPRISE_MAX_MS = const(32)  # so that one stall barely moves the average
_SPARE_TICKS = const(4)  # for jitter, and a lost frame or two
_DIRECT_MS = const(4)  # any slower is not a cable, which stalls only when it is pulled
_SLOW_MS = const(105)
_CABLE_BEATS = const(13)
_STALL_BEATS = const(140)
_MENU_BEATS = const(200)  # allows for a screen to compile, and a save, at the other end
_STRAIN_A_HOLD = const(30)  # each free beat takes 1 off, so it builds up below 97% speed
_STRAIN_MAX = const(170)  # wears off within a countdown, which hides the other's loading


class Pacer(Metronome):
    """When the next tick is due, on a link.

    The boards have no crystal, so two clocks differ by several percent. Left alone, the fast one
    would always sample first and then wait, and lose nearly every dead heat. So both steer towards
    waiting equally long, which means that they read their buttons at the same moment.
    """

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


class Gauge:
    """How slow the wire is, and so how far our commands may run ahead of the game."""

    def __init__(self) -> None:
        self.delay_ms = self._sum_ms = self.strain = 0
        self.held_beats = self._usual_beats = 0  # in a row, with the window full
        self.window = _SPARE_TICKS
        self.is_slow = False

    def note(self, lag_ms: int) -> None:
        surprise_ms = lag_ms - self.delay_ms
        self._sum_ms += surprise_ms if surprise_ms < _SURPRISE_MAX_MS else _SURPRISE_MAX_MS
        self.delay_ms = delay_ms = self._sum_ms // _SMOOTHING
        self.window = delay_ms // TICK_MS + _SPARE_TICKS
        if delay_ms >= _SLOW_MS:
            self.is_slow, self.strain = True, _STRAIN_MAX

    def relax(self) -> None:
        """Count a beat that sent something new, while there is strain."""
        if self.held_beats:
            self._usual_beats = max(self.held_beats, self._usual_beats - 1)
            self.held_beats = 0
        self.strain -= 1
        self.is_slow = self.is_slow and self.strain > 0

    def has_given_up(self, in_play: bool, in_shuffle: bool, on_network: bool) -> bool:
        """Count a beat that could send nothing new. On a very slow wire, many are like that."""
        self.held_beats += 1
        self.strain = min(self.strain + _STRAIN_A_HOLD, _STRAIN_MAX)
        self.is_slow = self.is_slow or self.strain == _STRAIN_MAX
        if self.delay_ms < _SLOW_MS:
            self._usual_beats = 0
        beats = _STALL_BEATS if on_network or self.delay_ms >= _DIRECT_MS else _CABLE_BEATS
        if not in_play:
            beats = 2 * _MENU_BEATS if in_shuffle else _MENU_BEATS  # it compiles the most
        return self.held_beats > beats + 2 * self._usual_beats

    def describe(self) -> "tuple[str, str, str]":
        if self.delay_ms >= _SLOW_MS:
            return "Link", "slow", "The game may slow down"
        if self.delay_ms < _DIRECT_MS:
            return "Link", "direct", "Cards land at once"
        return "Link", f"good, {self.delay_ms} ms", "Full speed, a moment later"
