"""Whoever is on the other end of the wire, or may turn up there."""

from firmware.game.session import Session
from firmware.link.hello import DISAGREED, LOOPED, OTHER_PROTOCOL, OTHER_RULES
from firmware.link.link import Link
from firmware.link.pairing import Pairing
from firmware.link.states import CONNECTED, LOST, SILENT
from firmware.opponents.nobody import Nobody
from firmware.opponents.opponent import CUT_OFF, GONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.device import Device
    from firmware.saves.scoring import Scorecard

_OBSTACLES = {
    LOOPED: ("Cable is looped back:", "TX goes to the other RX"),
    OTHER_PROTOCOL: ("Friend's version differs:", "flash both the same"),
    OTHER_RULES: ("Friend's rules differ:", "flash both the same"),
}


class Friend(Nobody):
    name = "Friend"
    quit_cost = "you lose it."

    def __init__(self, session: Session, device: "Device", fingerprint: int) -> None:
        self._wire = device.wire
        self._now = device.now
        self.pairing = Pairing(fingerprint, device.entropy)
        self.link = Link(session, self.pairing, device.now())
        super().__init__(self.link.pacer)
        self.commands = self.link.lockstep.commands
        self._note_state()

    def send(self, now: int) -> bool:
        stalled = self.link.lockstep.committed or not self.is_paired
        if not self.is_linked:
            self.outbox.clear()
            if not self.is_paired:
                self._wire.choose_port()
        frame = self.link.beat(now, self.outbox)
        if frame is not None:
            self._wire.write(frame)
        return stalled

    def receive(self) -> bool:
        complete = self.link.receive(self._wire.inbox, self._wire.read(), self._now())
        if self.pairing.state is not self._state or self.pairing.parted != self.parted:
            self._note_state()
        self.is_awaited = self.link.lockstep.committed and self.is_linked
        return complete

    def look(self, afresh: bool) -> None:
        if afresh:
            self.pairing.renew("open")
        self.pairing.parted = 0
        self._note_state()

    def hang_up(self) -> None:
        self.pairing.renew("close")

    def is_slow(self) -> bool:
        return self.is_linked and self.link.patience.is_slow()

    def health(self) -> "tuple[int, int]":
        return self.link.errors, self.link.pacer.clock_lead_per_mille()

    def warnings(self) -> "tuple[str, ...]":
        if self.is_slow():
            return ("Slow link, so a slow game",)
        return _OBSTACLES.get(self.pairing.obstacle, ())

    def disagrees(self) -> bool:
        return self.parted == DISAGREED

    def enter(self, card: "Scorecard") -> None:
        card.enter_against_friend()

    def _note_state(self) -> None:
        self._state = state = self.pairing.state
        self.seat = self.link.lockstep.seat
        self.parted = self.pairing.parted
        self.is_paired = self.pairing.is_paired
        self.is_linked = state == CONNECTED
        self.is_heard = state != SILENT
        gone = self.parted or not self.is_paired
        self.trouble = GONE if gone else CUT_OFF if state == LOST else ""
