"""How slow the wire is, and so how far our commands may run ahead of the game."""

from micropython import const

from firmware.ticks import TICK_MS

_SMOOTHING = const(16)
_SURPRISE_MAX_MS = const(32)  # so that one stall barely moves the average
_SPARE_TICKS = const(4)  # for jitter, and a lost frame or two
DIRECT_MS = const(4)  # any quicker is a cable, which does not stall unless it is pulled
SLOW_MS = const(110)
_CABLE_BEATS = const(21)
_STALL_BEATS = const(130)
_MENU_BEATS = const(200)  # allows for an import and an nvm write at the other end
_HELD_BEATS = const(12)  # a player would notice


class Gauge:
    def __init__(self) -> None:
        self.delay_ms = self._sum_ms = self.stalled_beats = self._last_stall_beats = 0
        self.window = _SPARE_TICKS

    def note(self, lag_ms: int) -> None:
        surprise_ms = lag_ms - self.delay_ms
        self._sum_ms += surprise_ms if surprise_ms < _SURPRISE_MAX_MS else _SURPRISE_MAX_MS
        self.delay_ms = self._sum_ms // _SMOOTHING
        self.window = self.delay_ms // TICK_MS + _SPARE_TICKS

    def end_stall(self) -> None:
        self._last_stall_beats, self.stalled_beats = self.stalled_beats, 0

    def is_slow(self) -> bool:
        return self.delay_ms >= SLOW_MS or self.stalled_beats >= _HELD_BEATS

    def has_given_up(self, in_play: bool) -> bool:
        """Count a beat that could send nothing new. On a very slow wire, many are like that."""
        self.stalled_beats += 1
        beats = _STALL_BEATS if self.delay_ms >= DIRECT_MS else _CABLE_BEATS
        usual = 2 * self._last_stall_beats if self.delay_ms >= SLOW_MS else 0
        return self.stalled_beats > (beats if in_play else _MENU_BEATS) + usual
