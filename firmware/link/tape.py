"""Both players' commands by tick. Nearly all are nothing, so one frame can cover many ticks."""

from array import array

from micropython import const

from firmware.game.commands import ACTION_MASK, AGE_SHIFT

TICKS = const(128)  # ticks are counted modulo this
_LAST = const(0)  # in the frame: the last tick that it covers
_COVER = const(1)  # how many before that it covers, and above them how far back its command is
_ACTION = const(2)
_AGE = const(3)
_SPAN_MAX = const(15)
_BACK_SHIFT = const(4)
_BACK_MAX = const(7)
_BEYOND_MAX = const(28)  # so that `_known` stays a small integer


class Tape:
    def __init__(self) -> None:
        self.ours = array("H", bytes(2 * TICKS))
        self.theirs = array("H", bytes(2 * TICKS))  # the taker of one leaves 0 in its place
        self._covers = bytearray(TICKS)
        self.sent = self.got = 0  # the first tick that has no command yet, on each side
        self._known = 0  # a bit for each of their ticks from `got` on
        self._quiet = self._before = _SPAN_MAX  # empty ticks since our last command, and before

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
        """A frame beyond a gap is kept, or a run of commands would need each sent again."""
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
