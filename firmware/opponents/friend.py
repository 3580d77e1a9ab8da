"""Whoever is on the other end of the wire, or may turn up there."""

from firmware.game.session import Session
from firmware.link.handshake import DISAGREED, LOOPED, OTHER_PROTOCOL, OTHER_RULES
from firmware.link.link import Link
from firmware.link.states import CONNECTED, LOST
from firmware.opponents.opponent import CUT_OFF, GONE, Opponent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.device import Device
    from firmware.saves.scoring import Scorecard

_OBSTACLES = {
    LOOPED: ("Cable is looped back:", "TX goes to the other RX"),
    OTHER_PROTOCOL: ("Friend's version differs:", "flash both the same"),
    OTHER_RULES: ("Friend's rules differ:", "flash both the same"),
}


class Friend(Opponent):
    name = "Friend"
    quit_cost = "you lose it."

    def __init__(self, session: Session, device: "Device", fingerprint: int) -> None:
        self._wire = device.wire
        self._now = device.now
        self.link = Link(session, fingerprint, device.entropy, device.now())
        super().__init__(self.link.pacer)
        self.commands = self.link.lockstep.commands

    def send(self, now: int) -> bool:
        link = self.link
        stalled = link.lockstep.committed or not link.is_paired
        if link.state != CONNECTED:
            self.outbox.clear()
            if not link.is_paired:
                self._wire.choose_port()
        frame = link.beat(now, self.outbox)
        if frame is not None:
            self._wire.write(frame)
        return stalled

    def receive(self) -> bool:
        link = self.link
        complete = link.receive(self._wire.inbox, self._wire.read(), self._now())
        self.seat = link.lockstep.seat
        self.is_awaited = link.lockstep.committed and link.state == CONNECTED
        gone = link.parted or not link.is_paired
        self.trouble = GONE if gone else CUT_OFF if link.state == LOST else ""
        return complete

    def is_linked(self) -> bool:
        return self.link.state == CONNECTED

    def is_slow(self) -> bool:
        return self.link.is_slow()

    def warnings(self) -> "tuple[str, ...]":
        if self.is_slow():
            return ("Slow link, so a slow game",)
        return _OBSTACLES.get(self.link.obstacle, ())

    def disagrees(self) -> bool:
        return self.link.parted == DISAGREED

    def enter(self, card: "Scorecard") -> None:
        card.enter_against_friend()
