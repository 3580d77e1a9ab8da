"""A link, beat by beat. The caller owns the wire: it sends what `beat` returns, and whenever it
wakes it hands what has arrived to `receive`.
"""

from micropython import const

from firmware.game.commands import HOLD, Outbox
from firmware.game.session import RUNNING, Session
from firmware.link import hello
from firmware.link.frames import HELLO_SIZE, TICK_SIZE, Reader
from firmware.link.lockstep import MISSING, Lockstep
from firmware.link.pacer import Pacer
from firmware.link.pairing import Pairing
from firmware.link.patience import Patience
from firmware.link.states import CONNECTED, LEAVING, LOST, SEARCHING
from firmware.ticks import elapsed

_ERRORS_MAX = const(9999)
_UNSENT = const(-1)  # in place of a time


class Link:
    def __init__(self, session: Session, pairing: Pairing, now: int) -> None:
        self._session = session
        self._reader = Reader()
        self.pairing = pairing
        self.pacer = Pacer(now)
        self.patience = Patience()
        self.lockstep = Lockstep(session, self.pacer)
        self.errors = 0  # damaged frames since pairing
        self._sent_at = _UNSENT

    def beat(self, now: int, outbox: Outbox) -> "bytearray | None":
        """Start a tick, or repeat one that is stalled. Returns the frame to send, if any."""
        self.pacer.beat(now)
        pairing = self.pairing
        if pairing.is_paired and not self.lockstep.committed:
            self.lockstep.commit(HOLD if pairing.state == LOST else outbox.take(now))
            self._sent_at = _UNSENT
        elif pairing.state != CONNECTED and pairing.is_hello_due():
            return pairing.handshake.frame  # even if lost: another may have taken their place
        return self.lockstep.frame if pairing.is_paired else None

    def receive(self, data: bytearray, count: int, now: int) -> bool:
        """Take what has arrived, which may be nothing. Returns whether a tick is complete."""
        reader, lockstep = self._reader, self.lockstep
        pairing = self.pairing
        index = count if pairing.state == LEAVING else 0
        while index < count:
            index = reader.feed(data, index, count)
            if (
                reader.holds(TICK_SIZE, pairing.handshake.receiving_key)
                and pairing.handshake.theirs
            ):
                if pairing.state == SEARCHING:  # only a console that has heard us could seal it
                    self._connect()
                lockstep.hear(reader.frame)
            elif reader.holds(HELLO_SIZE, hello.KEY):
                if pairing.hear_hello(reader.frame):
                    self._connect()
            elif reader.size and pairing.state == CONNECTED and self.errors < _ERRORS_MAX:
                self.errors += 1
        if not pairing.is_paired or not lockstep.committed:
            return False
        if self._sent_at == _UNSENT:  # the wait starts once the caller has written the frame
            self._sent_at = now
        waited_ms = elapsed(now, self._sent_at)
        if lockstep.theirs == MISSING:
            # Time out on the tick, not on silence: with one wire broken, bytes still arrive.
            if waited_ms and waited_ms > self.patience.limit_ms(self._session.phase == RUNNING):
                pairing.change("time out")
            return False
        if not lockstep.finish(now, abs(waited_ms)):
            pairing.part(hello.DISAGREED)
            return False
        self.patience.note(waited_ms)
        if lockstep.command == HOLD:
            pairing.change("resume")
        return True

    def _connect(self) -> None:
        handshake = self.pairing.handshake
        mine, theirs = handshake.mine, handshake.theirs
        self._session.reset(min(mine, theirs), max(mine, theirs), hashed=True)
        self.lockstep.start(0 if mine < theirs else 1, handshake.sending_key)
        self.pairing.change("pair")
        self.errors = self.patience.sum_ms = 0
