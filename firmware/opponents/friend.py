"""Whoever is on the other end of the wire, or may turn up there."""

from firmware.game.commands import ACTION_MASK, HOLD
from firmware.game.session import Session
from firmware.link.gauge import DIRECT_MS, SLOW_MS
from firmware.link.hello import DISAGREED, LOOPED, OTHER_PROTOCOL, OTHER_RULES
from firmware.link.link import Link
from firmware.link.pacer import Pacer
from firmware.link.pairing import Pairing
from firmware.link.states import CONNECTED, LOST, SILENT
from firmware.opponents.nobody import Nobody
from firmware.opponents.opponent import CUT_OFF, GONE
from firmware.ticks import TICK_MS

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
        self._session = session
        self._pacer = Pacer(device.now())
        super().__init__(self._pacer)
        self.pairing = Pairing(fingerprint, device.entropy)
        self.link = Link(session, self.pairing, self.outbox, self._pacer)
        self._note_state()

    def send(self, now: int) -> bool:
        if not self.is_paired:
            self._wire.choose_port()
        waiting, gauge = self.outbox.count, self.link.lockstep.gauge
        frame = self.link.beat(now)
        if frame is not None:
            self._wire.write(frame)
        self.is_slow = gauge.is_slow()
        # On a slow wire, a press is drawn now and not only when it lands.
        return bool(
            gauge.stalled_beats or not self.is_paired or (waiting and gauge.delay_ms >= TICK_MS)
        )

    def receive(self) -> bool:
        if count := self._wire.read():
            self.link.hear(self._wire.inbox, count)
        lockstep, commands = self.link.lockstep, self.commands
        complete = self.pairing.is_paired and lockstep.take(
            commands, self._session.hash, self._now()
        )
        if complete and commands[lockstep.seat]:
            self.outbox.settle(commands[lockstep.seat])
            if commands[lockstep.seat] & ACTION_MASK == HOLD:
                self.pairing.change("resume")
        if self.pairing.state is not self._state or self.pairing.parted != self.parted:
            self._note_state()
        self.is_awaited = self.is_paired and lockstep.unstepped > 0
        return complete

    def look(self, afresh: bool) -> None:
        if afresh:
            self.pairing.renew("open")
        self.pairing.parted = 0
        self._note_state()

    def hang_up(self) -> None:
        self.pairing.renew("close")

    def describe_link(self) -> str:
        delay_ms = self.link.lockstep.gauge.delay_ms
        if delay_ms >= SLOW_MS:
            return "Link: slow, so play may slow"
        return "Link: direct" if delay_ms < DIRECT_MS else f"Link: good, {delay_ms} ms"

    def health(self) -> "tuple[int, int]":
        return self.link.errors, self._pacer.clock_lead_per_mille()

    def warnings(self) -> "tuple[str, ...]":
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
