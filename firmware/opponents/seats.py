"""Which opponent this console is playing."""

from firmware.game.events import LOBBY
from firmware.game.lobby import Lobby
from firmware.game.session import Session
from firmware.opponents.computer import Computer
from firmware.opponents.friend import Friend
from firmware.opponents.local import Neighbour
from firmware.opponents.opponent import CUT_OFF, Opponent
from firmware.saves.store import Store
from firmware.summary import Summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.device import Device

_FINDING_TICKS = 100  # for a console on the cable to be found


class Seats:
    def __init__(self, session: Session, device: "Device", store: Store, friend: Friend) -> None:
        self.session = session
        self._device = device
        self._store = store
        self._welcomes_friend = True
        self.greeted: Lobby | None = None  # the lobby that has been told who is here
        self.friend = friend
        self.opponent: Opponent = self.friend  # with no other, it is the friend who may turn up
        self.summary: Summary | None = None  # of the latest game

    def play_anyone(self) -> None:
        """A friend if one is on the cable, or turns up before the deal. Otherwise the computer."""
        is_stale = self.friend.trouble == CUT_OFF and not self.session.lobby.series.is_championship
        self.friend.look(is_stale)
        if not self.friend.is_paired:
            self.play_computer(_FINDING_TICKS)
            self._welcomes_friend = True

    def play_computer(self, idle_ticks: int = 0) -> None:
        self._seat(Computer(self.session, self._device, self._store.player().level(), idle_ticks))

    def play_neighbour(self) -> None:
        self._seat(Neighbour(self._device.now()))

    def stand_up(self) -> None:
        """At the menu a game on this console is over, but a friend stays."""
        self.greeted = self.summary = None
        if self.opponent is not self.friend:
            self.leave()

    def leave(self) -> None:
        """Give up on any opponent, and look for a friend on the cable."""
        self.session.reset(0, 0)
        self.friend.look(True)
        self.opponent = self.friend

    def watch_cable(self, now: int) -> None:
        """Beside a game on this console, the link goes on searching or says goodbye."""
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
