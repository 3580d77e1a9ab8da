"""Keeping two consoles in time: when the next tick is due, and how slow the wire is."""

from micropython import const

from firmware.ticks import TICK_MS, Metronome, later

_MS = const(1 << 20)  # one millisecond, in the fine units that steering uses
_GAIN = const(_MS // 10)
_DRIFT_GAIN = const(_MS // 250)
_DRIFT_MAX = const(_MS * 3 // 4)  # added to a tick by each side, so clocks may be 15% apart
_DRIFT_LEAK_TICKS = const(1024)  # drift decays, or lost frames could pull both off 100 Hz
_ERROR_MAX_MS = const(4)
_AGE_EXTRA_MS = const(16)
_HURRY_MS = const(3)  # between beats, while catching up with the other console

_SMOOTHING = const(16)
_SURPRISE_MAX_MS = const(32)  # so that one stall barely moves the average
_SPARE_TICKS = const(4)  # for jitter, and a lost frame or two
_DIRECT_MS = const(4)  # a wire with less delay is a cable, which stalls only when it is pulled
_SLOW_MS = const(105)
# A beat is held when the window is full, so that nothing new can be sent. The link is lost after
# this many held beats in a row: in play on a cable, in play on any other wire, and out of play.
_CABLE_BEATS = const(13)
_STALL_BEATS = const(140)
_MENU_BEATS = const(200)  # allows for a screen to compile, and a save, at the other end
# Strain measures how often beats are held. A held beat adds this much and any other takes 1 off, so
# it builds up below 97% speed. At its maximum, the player is told that the link is slow.
_STRAIN_A_HOLD = const(30)
_STRAIN_MAX = const(170)  # low enough that strain from loading the table ends in the countdown


class Pacer(Metronome):
    """When the next tick is due, on a link.

    The boards have no crystal, so two clocks differ by several percent. Left alone, the fast one
    would always sample first and then wait, and lose nearly every dead heat. So both steer towards
    waiting equally long, which means that they read their buttons at the same moment.
    """

    drift = 0  # added to each tick, to make up for the difference between the clocks
    _owed = 0  # under a millisecond, not yet added to the deadline

    def steer(self, early_ms: int, delay_ms: int) -> None:
        """Our lag was `early_ms` longer than theirs. The older the report, the gentler the turn."""
        age = (delay_ms + _AGE_EXTRA_MS) // TICK_MS  # in ticks, and 1 on a cable
        limit_ms = _ERROR_MAX_MS * age
        # So large a difference comes from a stall, and says nothing about the clocks.
        is_stall = not -2 * limit_ms <= early_ms <= 2 * limit_ms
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
        self.held_beats = self._usual_beats = 0  # held in a row: now, and in recent stalls
        self.window = _SPARE_TICKS  # the most ticks that may be sent but not yet stepped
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
        """Count a held beat, and say whether the link is lost. A very slow wire gets longer."""
        self.held_beats += 1
        self.strain = min(self.strain + _STRAIN_A_HOLD, _STRAIN_MAX)
        self.is_slow = self.is_slow or self.strain == _STRAIN_MAX
        if self.delay_ms < _SLOW_MS:
            self._usual_beats = 0
        beats = _STALL_BEATS if on_network or self.delay_ms >= _DIRECT_MS else _CABLE_BEATS
        if not in_play:
            # During the shuffle the other console compiles the table, its largest screen.
            beats = 2 * _MENU_BEATS if in_shuffle else _MENU_BEATS
        return self.held_beats > beats + 2 * self._usual_beats

    def describe(self) -> "tuple[str, str, str]":
        if self.delay_ms >= _SLOW_MS:
            return "Link", "slow", "The game may slow down"
        if self.delay_ms < _DIRECT_MS:
            return "Link", "direct", "Cards land at once"
        return "Link", f"good, {self.delay_ms} ms", "Full speed, a moment later"
