"""Whoever is on the other end of the wire, or may turn up there."""

from firmware.game.commands import ACTION_MASK, HOLD
from firmware.link.link import Link
from firmware.link.pacer import Pacer
from firmware.link.pairing import Pairing
from firmware.opponents.caller import Caller
from firmware.ticks import TICK_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game.session import Session
    from firmware.hardware.device import Device


class Friend(Caller):
    def __init__(self, session: "Session", device: "Device", fingerprint: int) -> None:
        self._wire = device.wire
        self._now = device.now
        self._session = session
        self._pacer = Pacer(device.now())
        super().__init__(self._pacer, Pairing(fingerprint, device.entropy))
        self.link = Link(session, self.pairing, self.outbox, self._pacer)

    def send(self, now: int) -> bool:
        if not self.is_paired:
            self._wire.choose_port()
        waiting, gauge = self.outbox.count, self.link.lockstep.gauge
        if frame := self.link.beat(now):
            self._wire.write(frame)
        self.is_slow = gauge.is_slow
        if waiting and gauge.delay_ms >= TICK_MS:
            return True  # the card lifts now, since it will not land in this tick
        return gauge.held_beats > 0 or not self.is_paired

    def receive(self) -> bool:
        if count := self._wire.read():
            self.link.hear(self._wire.inbox, count)
        lockstep, pairing = self.link.lockstep, self.pairing
        has_theirs = lockstep.report.stepped != lockstep.tape.got
        if complete := has_theirs and lockstep.unstepped > 0 and pairing.is_paired:
            now = self._now()
            if ours := lockstep.take(self.commands, self._session.hash, now):
                self.outbox.settle(ours, now)
                if ours & ACTION_MASK == HOLD:
                    pairing.change("resume")
        if pairing.state is not self._state or pairing.parted != self.parted:
            self.seat = lockstep.seat
            self._note_state()
        self.is_awaited = self.is_linked and lockstep.unstepped > 0
        return complete

    def describe(self) -> "tuple[str, str, str]":
        return self.link.lockstep.gauge.describe()

    def health(self) -> "tuple[int, int]":
        return self.link.errors, self._pacer.clock_lead_per_mille()
