"""How slow the wire is, and so how far our commands may run ahead of the game."""

from micropython import const

from firmware.ticks import TICK_MS

_SMOOTHING = const(16)
_SURPRISE_MAX_MS = const(32)  # so that one stall barely moves the average
_SPARE_TICKS = const(4)  # for jitter, and a lost frame or two
_DIRECT_MS = const(4)  # any quicker is a cable, which does not stall unless it is pulled
_SLOW_MS = const(105)
_CABLE_BEATS = const(13)
_STALL_BEATS = const(140)
_MENU_BEATS = const(200)  # allows for an import and an nvm write at the other end
_STRAIN_A_HOLD = const(30)  # each free beat takes 1 off, so it builds up below 97% speed
_STRAIN_MAX = const(170)  # wears off within a countdown, which hides the other's loading


class Gauge:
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

    def has_given_up(self, in_play: bool, in_shuffle: bool) -> bool:
        """Count a beat that could send nothing new. On a very slow wire, many are like that."""
        self.held_beats += 1
        self.strain = min(self.strain + _STRAIN_A_HOLD, _STRAIN_MAX)
        self.is_slow = self.is_slow or self.strain == _STRAIN_MAX
        if self.delay_ms < _SLOW_MS:
            self._usual_beats = 0
        beats = _STALL_BEATS if self.delay_ms >= _DIRECT_MS else _CABLE_BEATS
        if not in_play:
            beats = 2 * _MENU_BEATS if in_shuffle else _MENU_BEATS  # it compiles the most
        return self.held_beats > beats + 2 * self._usual_beats

    def describe(self) -> "tuple[str, str, str]":
        if self.delay_ms >= _SLOW_MS:
            return "Link", "slow", "The game may slow down"
        if self.delay_ms < _DIRECT_MS:
            return "Link", "direct", "Cards land at once"
        return "Link", f"good, {self.delay_ms} ms", "Full speed, a moment later"
