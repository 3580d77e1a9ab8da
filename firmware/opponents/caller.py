"""The friend's comings and goings, as the screens see them. friend.py adds the ticks."""

from firmware.link.hello import DISAGREED, LOOPED, OTHER_PROTOCOL, OTHER_RULES
from firmware.link.pairing import Pairing
from firmware.link.states import CONNECTED, LOST, SILENT
from firmware.opponents.nobody import Nobody
from firmware.opponents.opponent import CUT_OFF, GONE
from firmware.ticks import Metronome

_OBSTACLES = {
    LOOPED: ("Cable is looped back", "TX goes to the other RX"),
    OTHER_PROTOCOL: ("Friend's version differs:", "flash both the same"),
    OTHER_RULES: ("Friend's rules differ:", "flash both the same"),
}


class Caller(Nobody):
    name = "Friend"
    is_loaded = True
    quit_cost = "you lose it."

    def __init__(self, metronome: Metronome, pairing: Pairing) -> None:
        super().__init__(metronome)
        self.pairing = pairing
        self._note_state()

    def look(self, afresh: bool) -> None:
        if afresh:
            self.pairing.renew("open")
        self.pairing.parted = 0
        self._note_state()

    def hang_up(self) -> None:
        self.pairing.renew("close")

    def warnings(self) -> "tuple[str, ...]":
        return _OBSTACLES.get(self.pairing.obstacle, ())

    def disagrees(self) -> bool:
        return self.parted == DISAGREED

    def _note_state(self) -> None:
        self._state = state = self.pairing.state
        self.parted = self.pairing.parted
        self.is_paired = self.pairing.is_paired
        self.is_linked = state == CONNECTED
        self.is_heard = state != SILENT
        gone = self.parted or not self.is_paired
        self.trouble = GONE if gone else CUT_OFF if state == LOST else ""
