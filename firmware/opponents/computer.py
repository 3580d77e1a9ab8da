"""The computer, at the level that the settings name. brain.py plays its cards."""

from micropython import const

from firmware.game.commands import NOTHING, QUIT, READY
from firmware.game.events import DEALT
from firmware.game.session import LOBBY, RUNNING, Session
from firmware.opponents.levels import LEVELS
from firmware.opponents.local import Local
from firmware.saves.store import LEVEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.device import Device
    from firmware.saves.scoring import Scorecard

_FIRST_READY_TICKS = const(100)  # gives a console on the cable time to be found first
_NAP_MS = const(2)


class Computer(Local):
    has_levels = True

    def __init__(self, session: Session, device: "Device", settings: bytearray) -> None:
        super().__init__(device.now())
        self._session = session
        self._entropy = device.entropy
        self._settings = settings
        self._idle_ticks = _FIRST_READY_TICKS
        self.ticks_early = True  # nobody else is pressing, so there is no race to time
        self.nap_ms = _NAP_MS
        self.change_level(0)

    def change_level(self, step: int) -> None:
        self.level = self._settings[LEVEL] = (self._settings[LEVEL] + step) % len(LEVELS)
        self.name = LEVELS[self.level][0]

    def agree(self, action: int, time: int) -> None:
        self.outbox.put(action, time)
        if action == QUIT:
            self.other_outbox.put(action, time)

    def enter(self, card: "Scorecard") -> None:
        card.enter_against_computer(self.level)

    def _think(self) -> int:
        session = self._session
        if session.events & DEALT:
            from firmware.game.deck import Random
            from firmware.opponents.brain import Brain

            random = Random(self._entropy(), self._entropy())
            self._brain = Brain(session.match, 1, self.level, random)
        if session.phase == RUNNING:
            return self._brain.command(session.events)
        if self._idle_ticks:
            self._idle_ticks -= 1
        elif session.phase == LOBBY and not session.ready[1]:
            return READY
        return NOTHING
