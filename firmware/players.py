"""Where each tick's two commands come from: this console, the computer, or the cable."""

from micropython import const

from firmware.game.commands import NOTHING, QUIT, Outbox
from firmware.game.computer import Computer
from firmware.game.deck import Random
from firmware.game.session import DEALT, Session
from firmware.link.handshake import LOOPED, OTHER_PROTOCOL, OTHER_RULES
from firmware.link.link import CONNECTED, LOST, SEARCHING, SILENT, Link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.device import Device

# Opponents
NOBODY_YET = const(0)
FRIEND = const(1)  # on the cable
COMPUTER = const(2)
NEIGHBOUR = const(3)  # on the other half of this console

_OBSTACLES = {
    LOOPED: ("Cable is looped back:", "TX goes to the other RX"),
    OTHER_PROTOCOL: ("Friend's version differs:", "flash both the same"),
    OTHER_RULES: ("Friend's rules differ:", "flash both the same"),
}


class Players:
    def __init__(self, session: Session, device: "Device", fingerprint: int) -> None:
        self._session = session
        self._device = device
        self._wire = device.wire
        random = Random(device.entropy(), device.entropy())
        self.link = Link(session, fingerprint, random, device.now())
        self.pacer = self.link.pacer
        self.computer = Computer(session, 1, random)
        self.opponent = NOBODY_YET
        self.seat = 0  # whose row is at the bottom of this screen
        self.outbox = Outbox()
        self.other_outbox = Outbox()  # for an opponent on this console
        self.events = 0  # what this tick changed in the session
        self.is_cut_off = False  # from a friend, for now or for good

    def is_linked(self) -> bool:
        return self.link.state == CONNECTED

    def faces_computer(self) -> bool:
        return self.opponent == COMPUTER

    def link_warnings(self) -> "tuple[str, ...]":
        if self.link.is_slow():
            return ("Slow link, so a slow game",)
        return _OBSTACLES.get(self.link.obstacle, ())

    def play_anyone(self) -> None:
        """A friend if one is on the cable, or turns up before the deal. Otherwise the computer."""
        link = self.link
        link.parted = 0
        if link.state == LOST and not self._session.championship.is_on():
            link.open()
        if link.state < CONNECTED:
            self._start_here(COMPUTER)

    def play_here(self, two_people: bool) -> None:
        self.link.parted = 0
        self.link.close()
        self._start_here(NEIGHBOUR if two_people else COMPUTER)

    def leave(self) -> None:
        """Give up on any opponent, and look for a friend on the cable."""
        self.link.open()
        self._seat_opponent(NOBODY_YET, 0)

    def leave_local_game(self) -> None:
        if self.opponent >= COMPUTER:
            self.leave()

    def swap_sides(self) -> None:
        """Neighbours change places for a rematch, since the two halves do not feel the same."""
        if self.opponent == NEIGHBOUR:
            self.seat = 1 - self.seat

    def quit_game(self, now: int) -> None:
        """Quitting loses to a friend. On one console both quit, and it counts for nobody."""
        self.outbox.put(QUIT, now)
        if self.opponent != FRIEND:
            self.other_outbox.put(QUIT, now)

    def begin_tick(self, now: int) -> bool:
        """Send or use this tick's command. Returns whether it is time to draw."""
        link = self.link
        if link.state == SILENT:
            self.pacer.beat(now)
            self._step_here(now)
            return True
        stalled = link.lockstep.committed
        if link.state == LOST:
            self.outbox.clear()
        elif link.state == SEARCHING:
            self._wire.choose_port()
        frame = link.beat(now, self.outbox)
        if frame is not None:
            self._wire.write(frame)
        self.events = 0
        if self._receive(self._wire.read()):
            return True
        if self.opponent == FRIEND:
            return stalled  # screens carry on while the session cannot
        if self.opponent:
            self._step_here(now)
        return True

    def listen(self) -> bool:
        """Between ticks, take in what the cable has brought. Returns whether to draw."""
        count = self._wire.read()
        return count > 0 and self._receive(count)

    def _receive(self, count: int) -> bool:
        link = self.link
        stepped = link.receive(self._wire.inbox, count, self._device.now())
        if link.state < CONNECTED:
            if self.opponent == FRIEND:
                self._seat_opponent(NOBODY_YET, 0)
                self.is_cut_off = True
        else:
            if self.opponent != FRIEND or link.lockstep.seat != self.seat:
                self._seat_opponent(FRIEND, link.lockstep.seat)
            self.is_cut_off = link.state == LOST
        if stepped:
            self.events = self._session.events
        return stepped

    def _start_here(self, opponent: int) -> None:
        self._session.reset(self._device.entropy(), self._device.entropy())
        self.computer.sit_down()
        self._seat_opponent(opponent, 0)

    def _seat_opponent(self, opponent: int, seat: int) -> None:
        self.opponent = opponent
        self.seat = seat
        self.is_cut_off = False
        self.outbox.clear()
        self.other_outbox.clear()

    def _step_here(self, now: int) -> None:
        session = self._session
        ours = self.outbox.take(now) if self.outbox.count else NOTHING
        if self.other_outbox.count:
            theirs = self.other_outbox.take(now)
        else:
            theirs = self.computer.command() if self.opponent == COMPUTER else NOTHING
        if self.seat == 0:
            session.step(ours, theirs)
        else:
            session.step(theirs, ours)
        self.events = session.events
        if self.events & DEALT:
            self.link.close()
