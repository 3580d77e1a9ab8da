"""Which opponent this console is playing. With no other, it is the friend who may turn up."""

from firmware.game.events import LOBBY
from firmware.opponents.nobody import Nobody
from firmware.opponents.opponent import CUT_OFF, Opponent
from firmware.ticks import Metronome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Device, Session, Store

_FINDING_TICKS = 100  # for a console on the cable to be found


class Seats:
    def __init__(self, session: "Session", device: "Device", store: "Store") -> None:
        self._session = session
        self._device = device
        self._store = store
        self._welcomes_friend = True
        self.greeted: object = None  # the lobby that knows who is at this console
        self.friend = Nobody(Metronome(device.now()), device.wire)
        self.opponent: Opponent = self.friend

    def plug_in(self, friend: Nobody) -> None:
        if self.opponent is self.friend:
            self.opponent = friend
        self.friend = friend

    def unplug(self) -> None:
        """Do without the link, until another console is heard."""
        self.friend = Nobody(Metronome(self._device.now()), self._device.wire)

    def play_anyone(self) -> None:
        """A friend if one is on the cable, or turns up before the deal. Otherwise the computer."""
        is_stale = self.friend.trouble == CUT_OFF and not self._session.lobby.series.is_championship
        self.friend.look(is_stale)
        if not self.friend.is_paired:
            self.play_computer(_FINDING_TICKS)
            self._welcomes_friend = True

    def play_computer(self, idle_ticks: int = 0) -> None:
        from firmware.opponents.computer import Computer

        self._seat(Computer(self._session, self._device, self._store.player().level(), idle_ticks))

    def play_neighbour(self) -> None:
        from firmware.opponents.neighbour import Neighbour

        self._seat(Neighbour(self._device.now()))

    def stand_up(self) -> None:
        """At the menu a game on this console is over, but a friend stays."""
        self.greeted = None
        if self.opponent is not self.friend:
            self.leave()

    def leave(self) -> None:
        """Give up on any opponent, and look for a friend on the cable."""
        self._session.reset(0, 0)
        self.friend.look(True)
        self.opponent = self.friend

    def watch_cable(self, now: int) -> None:
        """Beside a game on this console, the link goes on searching or says goodbye."""
        friend = self.friend
        if friend.is_on_wire:
            if self._session.phase != LOBBY or not self._welcomes_friend:
                friend.hang_up()
            friend.send(now)
            friend.receive()
            if friend.is_paired:
                self.opponent = friend

    def _seat(self, opponent: Opponent) -> None:
        self._welcomes_friend = False
        self._session.reset(self._device.entropy(), self._device.entropy())
        self.opponent = opponent
