"""What each console tells the other about a tick that it has stepped: its wait, and its hash."""

from micropython import const

from firmware.link.tape import TICKS

_TICK = const(4)  # in the frame: the sender has stepped every tick before this one
_CHECK = const(5)  # the hash before that last step
_LAG = const(6)
_BACKLOG_BEATS = const(20)  # so long a backlog is not jitter


class Report:
    def __init__(self) -> None:
        self.checks = bytearray(TICKS)
        self.lags_ms = bytearray(TICKS)  # from sending our command to stepping its tick
        self.stepped = self.acknowledged = self._told = self._backlog_beats = 0
        self.agrees = True

    def write(self, frame: bytearray) -> None:
        """Ticks are told in turn. Telling the latest would favour short lags, and bend the pace."""
        untold = (self.stepped - self._told) % TICKS
        self._backlog_beats = self._backlog_beats + 1 if untold > 1 else 0
        step = 2 if self._backlog_beats > _BACKLOG_BEATS else untold > 0
        frame[_TICK] = self._told = told = (self._told + step) % TICKS
        frame[_CHECK] = self.checks[told - 1]
        frame[_LAG] = self.lags_ms[told - 1]

    def read(self, frame: bytearray) -> int:
        """Returns their lag, if it is news and we have stepped that tick too. Otherwise -1."""
        tick, known = frame[_TICK], self.acknowledged
        self.acknowledged = tick
        if tick == known or (self.stepped - tick) % TICKS >= TICKS // 2:
            return -1
        if frame[_CHECK] != self.checks[tick - 1]:
            self.agrees = False
        return frame[_LAG]
