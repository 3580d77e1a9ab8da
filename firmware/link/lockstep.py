"""Commands go out at a steady pace, and a tick is stepped as soon as both of its are in.

So the input delay is the wire's own. Sending stops when it is a window ahead of the game.
"""

from firmware.link.frames import TICK_SIZE, Writer
from firmware.link.gauge import Gauge
from firmware.link.pacer import Pacer
from firmware.link.report import TIME_MASK, Report
from firmware.link.tape import TICKS, Tape


class Lockstep:
    def __init__(self, seat: int, key: int, pacer: Pacer) -> None:
        self.seat = seat
        self._key = key
        self._pacer = pacer
        self.tape = Tape()
        self.report = Report(pacer)
        self.gauge = Gauge()
        self._writer = Writer(TICK_SIZE)
        self.unstepped = self._resent = 0  # ticks

    def send(self, command: int, now: int) -> bytearray:
        tape, tick = self.tape, self.tape.sent
        self.report.sent_at[tick] = now & TIME_MASK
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
        tape = self.tape
        tape.read(frame)
        theirs_ms = self.report.read(frame)
        tick = self.report.stepped
        if theirs_ms >= 0 and not (tape.theirs[tick] or tape.ours[tick]):  # a card comes first
            ours_ms = self.report.lags_ms[self.report.acknowledged - 1]
            self.gauge.note(ours_ms if ours_ms < theirs_ms else theirs_ms)  # one may be busy
            self._pacer.steer(ours_ms - theirs_ms, self.gauge.delay_ms)

    def take(self, commands: "list[int]", state_hash: int, now: int) -> int:
        """Both of the next tick's commands are in. Put them in `commands`, and return ours."""
        tape, tick = self.tape, self.report.stepped
        commands[self.seat], commands[1 - self.seat] = tape.ours[tick], tape.theirs[tick]
        tape.theirs[tick] = 0
        self.report.note_step(state_hash, now)
        self.unstepped -= 1
        return tape.ours[tick]

    def _seal(self, tick: int) -> bytearray:
        writer = self._writer
        self.tape.write(writer.frame, tick)
        self.report.write(writer.frame)
        return writer.seal(self._key)
