"""Where each tick's two commands come from: this console, the computer, or the cable."""

from micropython import const

from firmware.game.commands import NOTHING, QUIT, Outbox
from firmware.game.computer import Computer
from firmware.game.deck import Random
from firmware.game.session import DEALT, Session
from firmware.link.link import CLOSED, CONNECTED, LOST, SEARCHING, Link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.device import Device

# Opponents
NOBODY_YET = const(0)
FRIEND = const(1)  # on the cable
COMPUTER = const(2)
NEIGHBOUR = const(3)  # on the other half of this console


class Players:
    def __init__(self, session: Session, device: "Device", fingerprint: int) -> None:
        self._session = session
        self._device = device
        self._wire = device.wire
        random = Random(device.entropy(), device.entropy())
        self.link = Link(session, fingerprint, random, device.now())
        self.computer = Computer(session, 1, random)
        self.opponent = NOBODY_YET
        self.seat = 0  # whose row is at the bottom of this screen
        self.outbox = Outbox()
        self.other_outbox = Outbox()  # for an opponent on this console
        self.events = 0  # what has changed in the session since the last presentation

    def play_here(self, opponent: int, unless_found: bool = False) -> None:
        """Start afresh against COMPUTER or NEIGHBOUR.

        With `unless_found`, a friend who turns up on the cable before the deal takes their place.
        """
        if not unless_found:
            self.link.close()
        elif self.link.state != SEARCHING:
            self.link.open()
        self._session.reset(self._device.entropy(), self._device.entropy())
        self.computer.sit_down()
        self._seat_opponent(opponent, 0)

    def leave(self) -> None:
        """Give up on any opponent, and look for a friend on the cable."""
        self.link.open()
        self._seat_opponent(NOBODY_YET, 0)

    def quit_game(self, now: int) -> None:
        """Quitting loses to a friend. On one console both quit, and it counts for nobody."""
        self.outbox.put(QUIT, now)
        if self.opponent != FRIEND:
            self.other_outbox.put(QUIT, now)

    def begin_tick(self, now: int) -> bool:
        """Send or use this tick's command. Returns whether it is time to draw."""
        link = self.link
        stalled = link.lockstep.committed
        if link.state == LOST:
            self.outbox.clear()
        elif link.state == SEARCHING:
            self._wire.choose_port()
        frame = link.beat(now, self.outbox)
        if frame is not None:
            self._wire.write(frame)
        if self.listen():
            return True
        self.events = 0
        if self.opponent == FRIEND:
            return stalled  # screens carry on while the session cannot
        if self.opponent != NOBODY_YET:
            self._step_here(now)
        return True

    def listen(self) -> bool:
        """Take in what the cable has brought. Returns whether that completed a tick."""
        link, wire = self.link, self._wire
        if link.state == CLOSED:
            return False
        stepped = link.receive(wire.inbox, wire.read(), self._device.now())
        if link.state >= CONNECTED:
            if self.opponent != FRIEND or link.lockstep.seat != self.seat:
                self._seat_opponent(FRIEND, link.lockstep.seat)
        elif self.opponent == FRIEND:
            self._seat_opponent(NOBODY_YET, 0)
        self.events = self._session.events if stepped else 0
        return stepped

    def _seat_opponent(self, opponent: int, seat: int) -> None:
        self.opponent = opponent
        self.seat = seat
        self.outbox.clear()
        self.other_outbox.clear()

    def _step_here(self, now: int) -> None:
        session = self._session
        ours, theirs = self.outbox.take(now), self.other_outbox.take(now)
        if self.opponent == COMPUTER and theirs == NOTHING:
            theirs = self.computer.command()
        if self.seat == 0:
            session.step(ours, theirs)
        else:
            session.step(theirs, ours)
        self.events = session.events
        if self.events & DEALT:
            self.link.close()

    def swap_sides(self) -> None:
        """Neighbours change places for a rematch, since the two halves do not feel the same."""
        if self.opponent == NEIGHBOUR:
            self.seat = 1 - self.seat
