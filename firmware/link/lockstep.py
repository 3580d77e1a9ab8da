"""Commands go out at a steady pace, and a tick is stepped as soon as both of its are in.

So the input delay is the wire's own. Sending stops when it is a window ahead of the game.
"""

from array import array

from micropython import const

from firmware.link.frames import TICK_SIZE, seal
from firmware.link.gauge import Gauge
from firmware.link.pacer import Pacer
from firmware.link.report import Report
from firmware.link.tape import TICKS, Tape

_TIME_MASK = const(0xFFFF)
_CHECK_MASK = const(0x7F)
_LAG_MAX_MS = const(118)  # so that it fits seven bits, even on a slow clock


class Lockstep:
    def __init__(self, seat: int, key: int, pacer: Pacer) -> None:
        self.seat = seat
        self._key = key
        self._pacer = pacer
        self.tape, self.report, self.gauge = Tape(), Report(), Gauge()
        self._frame = bytearray(TICK_SIZE)
        self._sent_at = array("H", bytes(2 * TICKS))
        self.unstepped = self._resent = 0  # ticks

    def send(self, command: int, now: int) -> bytearray:
        tape, tick = self.tape, self.tape.sent
        self._sent_at[tick] = now & _TIME_MASK
        tape.record(command)
        self.unstepped += 1
        self._pacer.adjust(now, 0 < (tape.got - tape.sent) % TICKS < TICKS // 2)
        return self._seal(tick)

    def resend(self) -> bytearray:
        """Go round the ticks that they may lack."""
        first = self.report.acknowledged
        unheard = (self.tape.sent - first) % TICKS
        self._resent = self._resent + 1 if self._resent + 1 < unheard else 0
        return self._seal((first + self._resent - (unheard == 0)) % TICKS)

    def hear(self, frame: bytearray) -> None:
        self.tape.read(frame)
        theirs_ms = self.report.read(frame)
        if theirs_ms >= 0:
            ours_ms = self.report.lags_ms[self.report.acknowledged - 1]
            self.gauge.note(ours_ms if ours_ms < theirs_ms else theirs_ms)  # one may be busy
            self._pacer.steer(ours_ms - theirs_ms, self.gauge.delay_ms)

    def take(self, commands: "list[int]", state_hash: int, now: int) -> bool:
        """Put the next tick's commands in `commands`, by seat, if both are in."""
        tape, report = self.tape, self.report
        tick = report.stepped
        if not self.unstepped or tick == tape.got:
            return False
        commands[self.seat], commands[1 - self.seat] = tape.ours[tick], tape.theirs[tick]
        tape.theirs[tick] = 0
        lag_ms = (now - self._sent_at[tick]) & _TIME_MASK
        report.lags_ms[tick] = self._pacer.shared_ms(
            lag_ms if lag_ms < _LAG_MAX_MS else _LAG_MAX_MS
        )
        report.checks[tick] = state_hash & _CHECK_MASK
        report.stepped = (tick + 1) % TICKS
        self.unstepped -= 1
        return True

    def _seal(self, tick: int) -> bytearray:
        self.tape.write(self._frame, tick)
        self.report.write(self._frame)
        seal(self._frame, TICK_SIZE, self._key)
        return self._frame
