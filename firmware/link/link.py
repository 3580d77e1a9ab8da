"""The life of a link: search, play in lockstep, lose the cable, get it back, part.

The caller owns the wire. When the pacer says that a tick is due it calls `beat` and sends what
that returns. Whenever it wakes, it hands what has arrived to `receive`.
"""

from micropython import const

from firmware.game.commands import HOLD, Outbox
from firmware.game.session import RUNNING, Session
from firmware.link.frames import HELLO_SIZE, TICK_SIZE, Reader
from firmware.link.handshake import (
    DISAGREED,
    HELLO_KEY,
    LOOPED,
    PARTNER,
    STRANGER,
    WENT_AWAY,
    Handshake,
)
from firmware.link.lockstep import MISSING, Lockstep
from firmware.link.pacer import Pacer
from firmware.link.states import CONNECTED, LEAVING, LOST, SEARCHING, TRANSITIONS
from firmware.ticks import TICK_MS, elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_HELLO_BEATS = const(5)
_GOODBYE_BEATS = const(30)
_OBSTACLE_BEATS = const(150)  # longer than the other console takes to open any screen
_PLAY_PATIENCE_MS = const(250)
_MENU_PATIENCE_MS = const(2000)  # allows for an import and an nvm write at the other end
_AVERAGE_TICKS = const(32)
_SLOW_WAIT_MS = const(12)  # on average; a longer one stretches the tick
_VERY_SLOW_WAIT_MS = const(25)  # beyond this, patience grows with the wait
_ERRORS_MAX = const(9999)
_UNSENT = const(-1)  # in place of a time


class Link:
    def __init__(
        self, session: Session, fingerprint: int, entropy: "Callable[[], int]", now: int
    ) -> None:
        self._session = session
        self._reader = Reader()
        self._handshake = Handshake(fingerprint, entropy)
        self.pacer = Pacer(now)
        self.lockstep = Lockstep(session, self.pacer)
        self.state = SEARCHING
        self.is_paired = False
        self.parted = 0  # why the last partner went, until `take_parting`
        self.obstacle = 0  # LOOPED, OTHER_PROTOCOL or OTHER_RULES, for as long as it is heard
        self.errors = 0  # damaged frames since pairing
        self._obstacle_beats = self._goodbye_beats = self._hello_beats = 0
        self._sent_at = _UNSENT
        self._wait_sum_ms = 0  # _AVERAGE_TICKS times the average
        self._receiving_key = 0

    def open(self, reason: int = WENT_AWAY) -> None:
        """Leave any partner and look for a new one."""
        self._handshake.renew(reason)
        self._session.reset(0, 0)
        self._change("open")

    def close(self) -> None:
        """Leave any partner, tell them so, and fall silent."""
        if self.is_open():
            self._handshake.renew(WENT_AWAY)
            self._change("close")
            self.obstacle = 0
            self._goodbye_beats = _GOODBYE_BEATS

    def take_parting(self) -> int:
        reason, self.parted = self.parted, 0
        return reason

    def is_open(self) -> bool:
        return self.is_paired or self.state == SEARCHING

    def is_slow(self) -> bool:
        return self.state == CONNECTED and self._wait_sum_ms > _SLOW_WAIT_MS * _AVERAGE_TICKS

    def beat(self, now: int, outbox: Outbox) -> "bytearray | None":
        """Start a tick, or repeat one that is stalled. Returns the frame to send, if any."""
        self.pacer.beat(now)
        if self._obstacle_beats:
            self._obstacle_beats -= 1
        else:
            self.obstacle = 0
        if self.state == LEAVING:
            self._goodbye_beats -= 1
            if not self._goodbye_beats:
                self._change("said goodbye")
        elif self.is_paired and not self.lockstep.committed:
            self.lockstep.commit(HOLD if self.state == LOST else outbox.take(now))
            self._sent_at = _UNSENT
            return self.lockstep.frame
        if self.state != CONNECTED:
            # A lost console says hello too: another may have taken its partner's place.
            self._hello_beats = (self._hello_beats + 1) % _HELLO_BEATS
            if self._hello_beats == 1:
                return self._handshake.hello()
        return self.lockstep.frame if self.is_paired else None

    def receive(self, data: bytearray, count: int, now: int) -> bool:
        """Take what has arrived, which may be nothing. Returns whether a tick is complete."""
        reader, lockstep = self._reader, self.lockstep
        index = count if self.state == LEAVING else 0
        while index < count:
            index = reader.feed(data, index, count)
            if not reader.size:
                break
            if reader.holds(TICK_SIZE, self._receiving_key) and self._handshake.theirs:
                if self.state == SEARCHING:  # only a console that has heard us could seal it
                    self._connect()
                lockstep.hear(reader.frame)
            elif reader.holds(HELLO_SIZE, HELLO_KEY):
                self._hear_hello(reader.frame)
            elif self.state == CONNECTED and self.errors < _ERRORS_MAX:
                self.errors += 1
        if not self.is_paired or not lockstep.committed:
            return False
        if self._sent_at == _UNSENT:  # the wait starts once the caller has written the frame
            self._sent_at = now
        if lockstep.theirs != MISSING:
            return self._finish_tick(now)
        if now != self._sent_at:
            self._check_patience(now)
        return False

    def _change(self, event: str) -> None:
        self.state = TRANSITIONS[self.state].get(event, self.state)
        self.is_paired = self.state == CONNECTED or self.state == LOST

    def _hear_hello(self, hello: bytearray) -> None:
        handshake = self._handshake
        sender = handshake.identify(hello)
        if self.is_paired and sender != PARTNER and sender != LOOPED:
            self._part(handshake.reason_in(hello))
        if sender != PARTNER and sender != STRANGER:
            self.obstacle = sender
            self._obstacle_beats = _OBSTACLE_BEATS
        elif self.state == SEARCHING:
            handshake.hear(hello)
            self._hello_beats = 0  # answer at once
            self._receiving_key = handshake.receiving_key()
            if handshake.answered:
                self._connect()

    def _connect(self) -> None:
        mine, theirs = self._handshake.mine, self._handshake.theirs
        self._session.reset(min(mine, theirs), max(mine, theirs), hashed=True)
        self.lockstep.start(0 if mine < theirs else 1, self._handshake.sending_key())
        self._change("pair")
        self.obstacle = self.errors = self._wait_sum_ms = 0

    def _part(self, reason: int) -> None:
        self.parted = reason
        self.open(reason if reason == DISAGREED else WENT_AWAY)

    def _finish_tick(self, now: int) -> bool:
        waited_ms = elapsed(now, self._sent_at)
        if waited_ms < 0:  # days have passed
            waited_ms = _MENU_PATIENCE_MS
        if not self.lockstep.finish(now, waited_ms):
            self._part(DISAGREED)
            return False
        # One long stall barely moves the average, but a slow wire soon does.
        average_ms = self._wait_sum_ms // _AVERAGE_TICKS
        limit_ms = 2 * average_ms + 2 * TICK_MS
        self._wait_sum_ms += (waited_ms if waited_ms < limit_ms else limit_ms) - average_ms
        if self.lockstep.command == HOLD:
            self._change("resume")
        return True

    def _check_patience(self, now: int) -> None:
        """Time out on the tick, not on silence: with one wire broken, bytes still arrive."""
        patience_ms = _PLAY_PATIENCE_MS if self._session.phase == RUNNING else _MENU_PATIENCE_MS
        average_ms = self._wait_sum_ms // _AVERAGE_TICKS
        if average_ms > _VERY_SLOW_WAIT_MS:
            patience_ms = patience_ms * average_ms // _VERY_SLOW_WAIT_MS
        if elapsed(now, self._sent_at) > patience_ms:
            self._change("time out")
