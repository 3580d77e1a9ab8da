"""Tick frames: neither console steps the session until it has both commands.

The consoles are never more than one tick apart, since each needs the other's frame to go on.
"""

from micropython import const

from firmware.game.commands import ACTION_MASK, AGE_SHIFT, NOTHING
from firmware.game.session import Session
from firmware.link.frames import TICK_SIZE, seal
from firmware.link.pacer import Pacer
from firmware.ticks import STALL_MS

# Where things are in the frame. A command takes two bytes: action and age.
_TICK = const(0)  # with last tick's wait in the bits above it
_COMMAND = const(1)
_PREVIOUS = const(3)
_CHECK = const(5)

_TICK_MASK = const(0xF)
_WAIT_SHIFT = const(4)
_WAIT_MAX_MS = const(7)
_CHECK_MASK = const(0x7F)
MISSING = const(-1)


def _get_command(frame: bytearray, index: int) -> int:
    return frame[index] | frame[index + 1] << AGE_SHIFT


class Lockstep:
    def __init__(self, session: Session, pacer: Pacer) -> None:
        self._session = session
        self._pacer = pacer
        self.commands = [NOTHING, NOTHING]  # by seat, once a tick is complete
        self.frame = bytearray(TICK_SIZE)
        self.start(0, 0)

    def start(self, seat: int, key: int) -> None:
        self.seat = seat
        self._key = key
        self._pacer.reset()
        self._tick = 0
        self.command = NOTHING  # ours: for this tick once committed, until then for the last
        self.frame[_COMMAND] = self.frame[_COMMAND + 1] = 0
        self.committed = False
        self._waited_ms = 0  # last tick
        self.theirs = self._their_check = self._their_wait_ms = MISSING
        self._next = self._next_check = self._next_wait_ms = MISSING  # if they are a tick ahead

    def commit(self, command: int) -> None:
        """Fix this tick's frame. However often it is sent, it never changes."""
        frame = self.frame
        frame[_TICK] = self._tick | self._waited_ms << _WAIT_SHIFT
        frame[_PREVIOUS] = frame[_COMMAND]
        frame[_PREVIOUS + 1] = frame[_COMMAND + 1]
        frame[_COMMAND] = command & ACTION_MASK
        frame[_COMMAND + 1] = command >> AGE_SHIFT
        frame[_CHECK] = self._session.hash & _CHECK_MASK
        seal(frame, TICK_SIZE, self._key)
        self.command = command
        self.committed = True

    def hear(self, frame: bytearray) -> None:
        """Take a sound tick frame. A repeat of one that is done with is ignored."""
        ahead = (frame[_TICK] - self._tick) & _TICK_MASK
        if ahead == 0:
            self.theirs = _get_command(frame, _COMMAND)
            self._their_check = frame[_CHECK]
            self._their_wait_ms = frame[_TICK] >> _WAIT_SHIFT
        elif ahead == 1:  # they will not send this tick's frame again, so this one repeats it
            self.theirs = _get_command(frame, _PREVIOUS)
            self._next = _get_command(frame, _COMMAND)
            self._next_check = frame[_CHECK]
            self._next_wait_ms = frame[_TICK] >> _WAIT_SHIFT

    def finish(self, now: int, waited_ms: int) -> bool:
        """Once both commands are in, hand them over, unless the two states disagree."""
        if self._their_check != MISSING and self._their_check != self.frame[_CHECK]:
            return False
        self.commands[self.seat] = self.command
        self.commands[1 - self.seat] = self.theirs
        if waited_ms > STALL_MS:
            self._pacer.recover(now, waited_ms, self._their_wait_ms, self._next != MISSING)
        if self._their_wait_ms != MISSING:
            self._pacer.steer(self._waited_ms, self._their_wait_ms)
        self._waited_ms = waited_ms if waited_ms < _WAIT_MAX_MS else _WAIT_MAX_MS
        self._tick = (self._tick + 1) & _TICK_MASK
        self.committed = False
        self.theirs = self._next
        self._their_check = self._next_check
        self._their_wait_ms = self._next_wait_ms
        self._next = self._next_check = self._next_wait_ms = MISSING
        return True
