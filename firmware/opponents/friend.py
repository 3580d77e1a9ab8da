"""Whoever is on the other end of the wire, or may turn up there."""

from firmware.game.commands import ACTION_MASK, HOLD
from firmware.game.lobby import Lobby
from firmware.game.roster import OWNER, PEOPLE
from firmware.game.session import Session
from firmware.link.link import Link
from firmware.link.pacing import Pacer
from firmware.link.pairing import (
    CONNECTED,
    DISAGREED,
    LOOPED,
    LOST,
    OTHER_PROTOCOL,
    OTHER_RULES,
    SILENT,
    Pairing,
)
from firmware.opponents.opponent import CUT_OFF, GONE, Opponent
from firmware.ticks import TICK_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.device import Device

_OBSTACLES = {
    LOOPED: ("Cable is looped back", "TX goes to the other RX"),
    OTHER_PROTOCOL: ("Friend's version differs:", "both need the same"),
    OTHER_RULES: ("Friend's rules differ:", "both need the same"),
}


class Friend(Opponent):
    name = "Friend"
    quit_cost = "you lose it."

    def __init__(self, session: Session, device: "Device", fingerprint: int) -> None:
        self._now = device.now
        self._session = session
        self._pacer = Pacer(device.now())
        self._wire = device.wire
        super().__init__(self._pacer)
        self.pairing = Pairing(fingerprint, device.entropy)
        self.link = Link(session, self.pairing, self.outbox, self._pacer)
        self._note_state()

    def send(self, now: int) -> bool:
        if not self.is_paired:
            self._wire.choose_port()
        waiting, gauge = self.outbox.count, self.link.lockstep.gauge
        if frame := self.link.beat(now):
            self._wire.write(frame)
        self.is_slow = gauge.is_slow
        if waiting and gauge.delay_ms >= TICK_MS:
            return True  # draw the card as lifted, since the wire is too slow to land it this tick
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

    def why_fixed(self, lobby: Lobby, slot: int) -> str:
        is_theirs = (lobby.roster.profiles[slot][OWNER] - 1) // PEOPLE == 1 - self.seat
        if is_theirs or not (lobby.series.is_championship or slot == self.seat):
            return "From the other console"
        return ""

    def health(self) -> "tuple[int, int]":
        """Damaged frames, and how many thousandths faster our clock runs than theirs."""
        return self.link.errors, self._pacer.clock_lead_per_mille()

    def look(self, afresh: bool) -> None:
        """Look for a partner, and forget why the last one went."""
        if afresh:
            self.pairing.renew("open")
        self.pairing.parted = 0
        self._note_state()

    def hang_up(self) -> None:
        """Leave any partner, and fall silent."""
        self.pairing.renew("close")

    def warnings(self) -> "tuple[str, ...]":
        return _OBSTACLES.get(self.pairing.obstacle, ())

    def disagrees(self) -> bool:
        return self.parted == DISAGREED

    def _note_state(self) -> None:
        self._state = state = self.pairing.state
        self.parted = self.pairing.parted  # why the last partner went
        self.is_paired = self.pairing.is_paired
        self.is_linked = state == CONNECTED
        self.is_on_wire = state != SILENT
        gone = self.parted or not self.is_paired
        self.trouble = GONE if gone else CUT_OFF if state == LOST else ""
