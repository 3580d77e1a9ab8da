"""A link, beat by beat. The caller owns the wire: it sends what `beat` returns, and whenever it
wakes it hands what has arrived to `hear`.
"""

from firmware.game.commands import HOLD, NOTHING, Outbox
from firmware.game.events import RUNNING, SHUFFLING
from firmware.game.session import Session
from firmware.link.frames import HELLO_SIZE, TICK_SIZE, Reader
from firmware.link.lockstep import Lockstep
from firmware.link.pacing import Pacer
from firmware.link.pairing import CONNECTED, DISAGREED, HELLO_KEY, SEARCHING, Pairing

# A beat is this console's turn to send, every 10 ms. Beats go on even while the game is waiting.
_OPENING_BEATS = 30  # of a game, with a long time-out: the other console may still be loading


class Link:
    is_on_network = False  # a host sets this, as even a quick network can stall for a while

    def __init__(self, session: Session, pairing: Pairing, outbox: Outbox, pacer: Pacer) -> None:
        self._session = session
        self._pairing = pairing
        self._outbox = outbox
        self._pacer = pacer
        self._reader = Reader()
        self.lockstep = Lockstep(0, 0, pacer)
        self._beats_in_play = 0
        self.errors = 0  # damaged frames since pairing

    def beat(self, now: int) -> "bytearray | None":
        """Returns the frame to send, if any."""
        self._pacer.beat(now)
        pairing, lockstep = self._pairing, self.lockstep
        gauge, phase = lockstep.gauge, self._session.phase
        if pairing.is_paired and lockstep.unstepped < gauge.window:
            self._beats_in_play = self._beats_in_play + 1 if phase == RUNNING else 0
            if gauge.strain:
                gauge.relax()
            return lockstep.send(self._outbox.take(now) if self._outbox.count else NOTHING, now)
        if pairing.state != CONNECTED:
            if pairing.is_hello_due():  # also when LOST, since another console may be plugged in
                return pairing.handshake.frame
        elif gauge.has_given_up(
            self._beats_in_play > _OPENING_BEATS, phase == SHUFFLING, self.is_on_network
        ):
            self._beats_in_play = 0
            pairing.change("time out")
            self._outbox.put(HOLD, now)  # it queues behind earlier presses, so they still count
        return lockstep.resend() if pairing.is_paired else None

    def hear(self, data: bytearray, count: int) -> None:
        reader, pairing = self._reader, self._pairing
        index = 0
        while index < count:
            index = reader.feed(data, index, count)
            if not reader.size:
                return
            if reader.holds(TICK_SIZE, pairing.handshake.receiving_key):
                if pairing.state == SEARCHING and pairing.handshake.theirs:
                    self._connect()  # only a console that heard our hello has this frame's key
                if pairing.is_paired:
                    self.lockstep.hear(reader.frame)
                    if not self.lockstep.report.agrees:
                        pairing.part(DISAGREED)
            elif reader.holds(HELLO_SIZE, HELLO_KEY):
                if pairing.hear_hello(reader.frame):
                    self._connect()
            elif pairing.state == CONNECTED:
                self.errors += 1
            else:
                pairing.echoes = 0  # a damaged frame suggests noise, not a looped cable

    def _connect(self) -> None:
        handshake = self._pairing.handshake
        mine, theirs = handshake.mine, handshake.theirs
        self._session.reset(min(mine, theirs), max(mine, theirs), hashed=True)
        self.lockstep = Lockstep(int(mine > theirs), handshake.sending_key, self._pacer)
        self._pairing.change("pair")
        self._outbox.clear()
        self.errors = self._pacer.drift = 0
