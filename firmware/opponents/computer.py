"""The computer, at one level of the ladder. brain.py plays its cards."""

from micropython import const

from firmware.game.commands import NOTHING, QUIT, READY
from firmware.game.events import DEALT, LOBBY, RUNNING
from firmware.opponents.levels import LEVELS
from firmware.opponents.local import Local

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Device, Session
    from firmware.opponents.brain import Brain

_NAP_MS = const(4)


class Computer(Local):
    has_levels = True

    def __init__(self, session: "Session", device: "Device", level: int, idle_ticks: int) -> None:
        """It is not ready for `idle_ticks`, in which a console on the cable may be found."""
        super().__init__(device.now())
        self._session = session
        self._entropy = device.entropy
        self._idle_ticks = idle_ticks
        self._brain: Brain | None = None
        self.ticks_early = True  # nobody else is pressing, so there is no race to time
        self.nap_ms = _NAP_MS
        self.level = level
        self.name = LEVELS[self.level][0]

    def agree(self, action: int, time: int) -> None:
        self.outbox.put(action, time)
        if action == QUIT:
            self.other_outbox.put(action, time)

    def describe(self) -> "tuple[str, str, str]":
        return "Opponent", f"< {self.name} >", LEVELS[self.level][4]

    def _think(self) -> int:
        session = self._session
        if session.events & DEALT:
            from firmware.game.deck import Random
            from firmware.opponents.brain import Brain

            random = Random(self._entropy(), self._entropy())
            self._brain = Brain(session.match, 1, self.level, random)
        if session.phase == RUNNING and self._brain is not None:
            return self._brain.command(session.events)
        if session.phase == LOBBY:
            self._brain = None  # and with it the last game
        if self._idle_ticks:
            self._idle_ticks -= 1
        elif session.phase == LOBBY and not session.lobby.ready[1]:
            return READY
        return NOTHING
