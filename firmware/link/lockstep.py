"""Tick frames: neither console steps the session until it has both commands.

The consoles are never more than one tick apart, since each needs the other's frame to go on.
"""

from micropython import const

from firmware.game.commands import ACTION_MASK, AGE_SHIFT, NOTHING
from firmware.game.digest import Digest
from firmware.game.session import Session
from firmware.link.frames import TICK_SIZE, seal
from firmware.link.pacer import Pacer

# Where things are in the frame. A command takes two bytes: action and age.
_TICK = const(0)
_COMMAND = const(1)
_PREVIOUS = const(3)
_WAIT = const(5)
_CHECK = const(6)

_BYTE_MASK = const(0x7F)
_MISSING = const(-1)


def _put_command(frame: bytearray, index: int, command: int) -> None:
    frame[index] = command & ACTION_MASK
    frame[index + 1] = command >> AGE_SHIFT


def _get_command(frame: bytearray, index: int) -> int:
    return frame[index] | frame[index + 1] << AGE_SHIFT


class Lockstep:
    def __init__(self, session: Session, pacer: Pacer) -> None:
        self._session = session
        self._pacer = pacer
        self._digest = Digest(session)
        self.frame = bytearray(TICK_SIZE)
        self.start(0, 0)

    def start(self, seat: int, key: int) -> None:
        self.seat = seat
        self._key = key
        self._digest.reset()
        self._pacer.reset()
        self._tick = 0
        self.command = NOTHING  # ours: for this tick once committed, until then for the last
        self.committed = False
        self.disagrees = False
        self._waited_ms = 0  # last tick
        self._theirs = self._their_check = self._their_wait_ms = _MISSING
        self._next = self._next_check = self._next_wait_ms = _MISSING  # if they are a tick ahead

    def commit(self, command: int) -> None:
        """Fix this tick's frame. However often it is sent, it never changes."""
        frame = self.frame
        frame[_TICK] = self._tick
        _put_command(frame, _COMMAND, command)
        _put_command(frame, _PREVIOUS, self.command)
        frame[_WAIT] = self._waited_ms
        frame[_CHECK] = self._digest.value & _BYTE_MASK
        seal(frame, self._key)
        self.command = command
        self.committed = True

    def hear(self, frame: bytearray) -> None:
        """Take a sound tick frame. A repeat of one that is done with is ignored."""
        ahead = (frame[_TICK] - self._tick) & _BYTE_MASK
        if ahead == 0:
            self._theirs = _get_command(frame, _COMMAND)
            self._their_check = frame[_CHECK]
            self._their_wait_ms = frame[_WAIT]
        elif ahead == 1:  # they will not send this tick's frame again, so this one repeats it
            self._theirs = _get_command(frame, _PREVIOUS)
            self._next = _get_command(frame, _COMMAND)
            self._next_check = frame[_CHECK]
            self._next_wait_ms = frame[_WAIT]

    def step(self, now: int, waited_ms: int) -> bool:
        """Step the session if both commands are in and the two states agree."""
        if not self.committed or self._theirs == _MISSING:
            return False
        if self._their_check != _MISSING and self._their_check != self.frame[_CHECK]:
            self.disagrees = True
            return False
        if self.seat == 0:
            self._session.step(self.command, self._theirs)
        else:
            self._session.step(self._theirs, self.command)
        self._digest.update()
        self._pacer.recover(now, waited_ms, self._their_wait_ms, self._next != _MISSING)
        if self._their_wait_ms != _MISSING:
            self._pacer.steer(self._waited_ms, self._their_wait_ms)
        self._waited_ms = waited_ms if waited_ms < _BYTE_MASK else _BYTE_MASK
        self._tick = (self._tick + 1) & _BYTE_MASK
        self.committed = False
        self._theirs = self._next
        self._their_check = self._next_check
        self._their_wait_ms = self._next_wait_ms
        self._next = self._next_check = self._next_wait_ms = _MISSING
        return True
