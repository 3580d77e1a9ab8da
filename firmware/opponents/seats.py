"""Which opponent this console is playing, and telling the session who is sitting here."""

from firmware.game.commands import INTRODUCE, SET_RULE
from firmware.game.events import LOBBY
from firmware.game.house_rules import HOUSE_RULES, printed_rules
from firmware.game.lobby import Lobby
from firmware.game.roster import COLOUR, FACE, OWNER, PEOPLE, SLOT
from firmware.game.session import Session
from firmware.opponents.computer import Computer
from firmware.opponents.friend import Friend
from firmware.opponents.local import Neighbour
from firmware.opponents.opponent import CUT_OFF, Opponent
from firmware.saves.player import Player
from firmware.saves.store import RULES, Store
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
        self._greeted: Lobby | None = None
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
        self._greeted = self.summary = None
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

    def owner(self, player: Player) -> int:
        """How the roster knows one of this console's players."""
        return 1 + player.number + PEOPLE * self.opponent.seat

    def introduce(self, slot: int, player: "Player | None") -> None:
        """Give a slot of the roster to one of this console's players, or to a guest."""
        profiles, outbox = self.session.lobby.roster.profiles, self.opponent.outbox
        for other, profile in enumerate(profiles):
            if player and other != slot and profile[OWNER] == self.owner(player):
                self.introduce(other, None)  # nobody holds two places
        fields = player.data[:OWNER] if player else bytes(FACE) + profiles[slot][FACE : COLOUR + 1]
        outbox.put(INTRODUCE + SLOT, slot)
        for field, value in enumerate(fields):
            if value:
                outbox.put(INTRODUCE + field, value)
        outbox.put(INTRODUCE + OWNER, player.number + 1 if player else 0)

    def greet(self) -> None:
        """Tell each lobby, once, who is at this console and which house rules they used last."""
        lobby = self.session.lobby
        if self._greeted is lobby:
            return
        self._greeted = lobby
        player, series = self._store.player(), lobby.series
        is_entered = self.owner(player) in [profile[OWNER] for profile in lobby.roster.profiles]
        if not series.is_under_way() and not (series.is_championship and is_entered):
            self.introduce(self.opponent.seat, player)
        if lobby.rules == printed_rules():
            for rule in range(len(HOUSE_RULES)):
                if position := self._store.data[RULES + rule]:
                    self.opponent.outbox.put(SET_RULE + rule, position)

    def step_rule(self, key: str, step: int) -> None:
        """Change a house rule. A championship is for one evening, and any other is remembered."""
        for rule, (found, values) in enumerate(HOUSE_RULES):
            if found == key:
                position = (values.index(self.session.lobby.rules[key]) + step) % len(values)
                self.opponent.outbox.put(SET_RULE + rule, position)
                self._store.data[RULES + rule] = 0 if key == "players" else position

    def _seat(self, opponent: Opponent) -> None:
        self._welcomes_friend = False
        self.session.reset(self._device.entropy(), self._device.entropy())
        self.opponent = opponent
