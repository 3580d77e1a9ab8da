"""What each console tells the other about a tick that it has stepped: its wait, and its hash."""

from array import array

from micropython import const

from firmware.link.pacer import Pacer
from firmware.link.tape import TICKS

_TICK = const(4)  # in the frame: the sender has stepped every tick before this one
_CHECK = const(5)  # the hash before that last step
_LAG = const(6)
_BACKLOG_BEATS = const(20)  # so long a backlog is not jitter
_CHECK_MASK = const(0x7F)
_LAG_MAX_MS = const(118)  # so that it fits seven bits, even on a slow clock
TIME_MASK = const(0xFFFF)


class Report:
    def __init__(self, pacer: Pacer) -> None:
        self._pacer = pacer
        self.sent_at = array("H", bytes(2 * TICKS))
        self._checks = bytearray(TICKS)
        self.lags_ms = bytearray(TICKS)  # from sending our command to stepping its tick
        self.stepped = self.acknowledged = self._told = self._backlog_beats = 0
        self.agrees = True

    def note_step(self, state_hash: int, now: int) -> None:
        tick = self.stepped
        lag_ms = (now - self.sent_at[tick]) & TIME_MASK
        self.lags_ms[tick] = self._pacer.shared_ms(lag_ms if lag_ms < _LAG_MAX_MS else _LAG_MAX_MS)
        self._checks[tick] = state_hash & _CHECK_MASK
        self.stepped = (tick + 1) % TICKS

    def write(self, frame: bytearray) -> None:
        """Ticks are told in turn. Telling the latest would favour short lags, and bend the pace."""
        untold = (self.stepped - self._told) % TICKS
        self._backlog_beats = beats = self._backlog_beats + 1 if untold > 1 else 0
        step = 2 if beats > _BACKLOG_BEATS else 1 if untold else 0
        frame[_TICK] = self._told = told = (self._told + step) % TICKS
        frame[_CHECK] = self._checks[told - 1]
        frame[_LAG] = self.lags_ms[told - 1]

    def read(self, frame: bytearray) -> int:
        """Returns their lag, if it is news and we have stepped that tick too. Otherwise -1."""
        tick, known = frame[_TICK], self.acknowledged
        self.acknowledged = tick
        if tick == known or (self.stepped - tick) % TICKS >= TICKS // 2:
            return -1
        if frame[_CHECK] != self._checks[tick - 1]:
            self.agrees = False
        return frame[_LAG]
