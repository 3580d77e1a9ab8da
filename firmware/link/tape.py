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


class Tape:
    def __init__(self) -> None:
        self.ours = array("H", bytes(2 * TICKS))
        self.theirs = array("H", bytes(2 * TICKS))  # the taker of one leaves 0 in its place
        self._covers = bytearray(TICKS)
        self.sent = self.got = 0  # the first tick that has no command yet, on each side
        self._span = self._back = self._quiet = -1

    def record(self, command: int) -> None:
        """Fix our command for the next tick. However often it is sent, it never changes."""
        self._span += self._span < _SPAN_MAX
        self._quiet += self._quiet < _SPAN_MAX
        self._back += 1
        if command or self._back > _BACK_MAX:
            self._span, self._back = self._quiet, 0
        if command:
            self._quiet = -1
        self.ours[self.sent] = command
        self._covers[self.sent] = self._span | self._back << _BACK_SHIFT
        self.sent = (self.sent + 1) % TICKS

    def write(self, frame: bytearray, tick: int) -> None:
        frame[_LAST] = tick
        frame[_COVER] = cover = self._covers[tick]
        command = self.ours[tick - (cover >> _BACK_SHIFT)]
        frame[_ACTION] = command & ACTION_MASK
        frame[_AGE] = command >> AGE_SHIFT

    def read(self, frame: bytearray) -> None:
        """A frame is of use only if it covers the first tick that we lack."""
        last, back = frame[_LAST], frame[_COVER] >> _BACK_SHIFT
        beyond = (last - self.got) % TICKS
        if beyond <= frame[_COVER] & _SPAN_MAX:
            if back <= beyond:
                self.theirs[last - back] = frame[_ACTION] | frame[_AGE] << AGE_SHIFT
            self.got = (last + 1) % TICKS
