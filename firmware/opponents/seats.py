"""Which opponent this console is playing. With no other, it is the friend who may turn up."""

from firmware.game.session import LOBBY, Session
from firmware.link.states import LOST, SILENT
from firmware.opponents.friend import Friend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.device import Device
    from firmware.opponents.opponent import Opponent


class Seats:
    def __init__(
        self, session: Session, device: "Device", settings: bytearray, fingerprint: int
    ) -> None:
        self._session = session
        self._device = device
        self._settings = settings
        self.friend = Friend(session, device, fingerprint)
        self.opponent: Opponent = self.friend

    def play_anyone(self) -> None:
        """A friend if one is on the cable, or turns up before the deal. Otherwise the computer."""
        link = self.friend.link
        link.take_parting()
        if link.state == LOST and not self._session.championship.is_on():
            link.open()
        if not link.is_paired:
            self._seat_computer()

    def play_computer(self) -> None:
        self.friend.link.close()
        self._seat_computer()

    def play_neighbour(self) -> None:
        from firmware.opponents.neighbour import Neighbour

        self.friend.link.close()
        self._seat(Neighbour(self._device.now()))

    def leave(self) -> None:
        """Give up on any opponent, and look for a friend on the cable."""
        self.friend.link.open()
        self.opponent = self.friend

    def leave_local_game(self) -> None:
        if self.opponent is not self.friend:
            self.leave()

    def watch_cable(self, now: int) -> None:
        """Beside a game on this console, the link goes on searching or says goodbye."""
        friend = self.friend
        if self.opponent is not friend and friend.link.state != SILENT:
            if self._session.phase != LOBBY:
                friend.link.close()
            friend.send(now)
            friend.receive()
            if friend.link.is_paired:
                self.opponent = friend

    def _seat_computer(self) -> None:
        from firmware.opponents.computer import Computer

        self._seat(Computer(self._session, self._device, self._settings))

    def _seat(self, opponent: "Opponent") -> None:
        self.friend.link.take_parting()
        self._session.reset(self._device.entropy(), self._device.entropy())
        self.opponent = opponent
