"""Commands go out at a steady pace, and a tick is stepped once both players' are in.

So the input delay is the wire's own. Gauge.window limits how far sending runs ahead.
"""

from array import array

from micropython import const

from firmware.game.commands import ACTION_MASK, AGE_SHIFT
from firmware.link.frames import TICK_SIZE, Writer
from firmware.link.pacing import Gauge, Pacer

TICKS = const(128)  # ticks are counted modulo this
# Where things are in a tick frame. It covers a run of ticks, of which at most one has a command.
_LAST = const(0)  # the last tick of the run
_COVER = const(1)  # low bits: the run's ticks before the last; high: ticks back to the command
_ACTION = const(2)
_AGE = const(3)
_SPAN_MAX = const(15)
_BACK_SHIFT = const(4)
_BACK_MAX = const(7)
_BEYOND_MAX = const(28)  # ticks kept beyond a gap, few enough that their bits fit a small integer

_TICK = const(4)  # the sender has stepped every tick before this one
_CHECK = const(5)  # seven bits of the sender's hash, from just before that last step
_LAG = const(6)  # the lag of that step: ms from sending a tick's command to stepping the tick
_BACKLOG_BEATS = const(20)  # if reports trail the steps for this long, some are skipped
_CHECK_MASK = const(0x7F)
_LAG_MAX_MS = const(118)  # so that it fits seven bits, even on a slow clock
_TIME_MASK = const(0xFFFF)


class Tape:
    """Both players' commands by tick. Nearly all are nothing, so one frame covers many ticks."""

    def __init__(self) -> None:
        self.ours = array("H", bytes(2 * TICKS))
        self.theirs = array("H", bytes(2 * TICKS))  # each is zeroed once it has been stepped
        self._covers = bytearray(TICKS)
        self.sent = self.got = 0  # the first tick that has no command yet, on each side
        self._known = 0  # a bit for each tick from `got` on, set once their command is known
        # The empty ticks since our last command, and the empty ticks just before that command.
        self._quiet = self._before = _SPAN_MAX

    def record(self, command: int) -> None:
        """Fix our command for the next tick. However often it is sent, it never changes."""
        tick, quiet = self.sent, self._quiet
        cover = quiet
        if command:
            self._before, self._quiet = quiet, 0
        elif quiet < _SPAN_MAX:
            self._quiet = back = quiet + 1
            if back <= _BACK_MAX:  # the last command is still carried, in case it was lost
                cover = min(self._before + back, _SPAN_MAX) | back << _BACK_SHIFT
        self.ours[tick] = command
        self._covers[tick] = cover
        self.sent = (tick + 1) % TICKS

    def write(self, frame: bytearray, tick: int) -> None:
        frame[_LAST] = tick
        frame[_COVER] = cover = self._covers[tick]
        command = self.ours[tick - (cover >> _BACK_SHIFT)]
        frame[_ACTION] = command & ACTION_MASK
        frame[_AGE] = command >> AGE_SHIFT

    def read(self, frame: bytearray) -> None:
        """Note their command. One beyond a gap is kept, so only the gap needs sending again."""
        last, back = frame[_LAST], frame[_COVER] >> _BACK_SHIFT
        beyond, span = (last - self.got) % TICKS, frame[_COVER] & _SPAN_MAX
        if beyond <= _BEYOND_MAX:
            if back <= beyond:
                self.theirs[last - back] = frame[_ACTION] | frame[_AGE] << AGE_SHIFT
            known = self._known | (2 << beyond) - (1 << beyond - span if beyond > span else 1)
            while known & 1:
                known >>= 1
                self.got = (self.got + 1) % TICKS
            self._known = known


class Report:
    """What each console tells the other about a tick that it has stepped: its lag and hash."""

    def __init__(self, pacer: Pacer) -> None:
        self._pacer = pacer
        self.sent_at = array("H", bytes(2 * TICKS))
        self._checks = bytearray(TICKS)
        self.lags_ms = bytearray(TICKS)  # from sending our command to stepping its tick
        self.stepped = self.acknowledged = self._told = self._backlog_beats = 0
        self.agrees = True

    def note_step(self, state_hash: int, now: int) -> None:
        tick = self.stepped
        lag_ms = (now - self.sent_at[tick]) & _TIME_MASK
        self.lags_ms[tick] = self._pacer.shared_ms(lag_ms if lag_ms < _LAG_MAX_MS else _LAG_MAX_MS)
        self._checks[tick] = state_hash & _CHECK_MASK
        self.stepped = (tick + 1) % TICKS

    def write(self, frame: bytearray) -> None:
        """Report ticks in order. Always the latest would favour short lags, and skew the pace."""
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


class Lockstep:
    def __init__(self, seat: int, key: int, pacer: Pacer) -> None:
        self.seat = seat
        self._key = key
        self._pacer = pacer
        self.tape = Tape()
        self.report = Report(pacer)
        self.gauge = Gauge()
        self._writer = Writer(TICK_SIZE)
        self.unstepped = self._resent = 0  # `unstepped` counts ticks sent but not yet stepped

    def send(self, command: int, now: int) -> bytearray:
        tape, tick = self.tape, self.tape.sent
        self.report.sent_at[tick] = now & _TIME_MASK
        tape.record(command)
        self.unstepped += 1
        self._pacer.adjust(now, 0 < (tape.got - tape.sent) % TICKS < TICKS // 2)
        return self._seal(tick)

    def resend(self) -> bytearray:
        """Send again, in turn, each tick not yet acknowledged."""
        first = self.report.acknowledged
        unheard = (self.tape.sent - first) % TICKS
        self._resent = self._resent + 1 if self._resent + 1 < unheard else 0
        return self._seal((first + self._resent - (unheard == 0)) % TICKS)

    def hear(self, frame: bytearray) -> None:
        tape = self.tape
        tape.read(frame)
        theirs_ms = self.report.read(frame)
        tick = self.report.stepped
        # Steering is skipped when a command is waiting, so that it never delays a card.
        if theirs_ms >= 0 and not (tape.theirs[tick] or tape.ours[tick]):
            ours_ms = self.report.lags_ms[self.report.acknowledged - 1]
            # The shorter lag is the wire's. The longer may only mean that a console was busy.
            self.gauge.note(ours_ms if ours_ms < theirs_ms else theirs_ms)
            self._pacer.steer(ours_ms - theirs_ms, self.gauge.delay_ms)

    def take(self, commands: "list[int]", state_hash: int, now: int) -> int:
        """Once both of the next tick's commands are in, fill `commands` and return ours."""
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
