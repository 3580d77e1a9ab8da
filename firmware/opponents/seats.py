"""Which opponent this console is playing."""

from firmware.game.events import LOBBY
from firmware.game.lobby import Lobby
from firmware.game.session import Session
from firmware.opponents.computer import Computer
from firmware.opponents.friend import Friend
from firmware.opponents.opponent import Neighbour, Opponent
from firmware.summary import Summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.device import Device


class Seats:
    def __init__(self, session: Session, device: "Device", friend: Friend) -> None:
        self.session = session
        self._device = device
        self._welcomes_friend = True
        # The lobby that this console last introduced a player to, and that player's profile.
        self.greeted: tuple[Lobby, bytes] | None = None
        # The level and the player of each loss to the computer, in the current losing streak.
        self.losses: list[tuple[int, bytes]] = []
        self.friend = friend
        self.opponent: Opponent = self.friend  # the default, even before one is connected
        self.summary: Summary | None = None  # of the latest game

    def play_computer(self, level: int, idle_ticks: int = 0) -> None:
        """Given `idle_ticks`, it waits that long to be ready, and gives way to any friend."""
        self._seat(Computer(self.session, self._device, level, idle_ticks))
        self._welcomes_friend = idle_ticks > 0

    def play_neighbour(self) -> None:
        self._seat(Neighbour(self._device.now()))

    def leave(self) -> None:
        """Give up on any opponent, and look for a friend on the cable."""
        self.greeted = None
        self.session.reset(0, 0)
        self.friend.look(True)
        self.opponent = self.friend

    def watch_cable(self, now: int) -> None:
        """With a local opponent, keep the link searching or saying goodbye."""
        friend = self.friend
        if friend.is_on_wire:
            if self.session.phase != LOBBY or not self._welcomes_friend:
                friend.hang_up()
            friend.send(now)
            friend.receive()
            if friend.is_paired:
                self.opponent = friend

    def _seat(self, opponent: Opponent) -> None:
        self._welcomes_friend = False
        self.session.reset(self._device.entropy(), self._device.entropy())
        self.opponent = opponent
