"""Finding a partner and parting from one: the link's states, and every way between them."""

from micropython import const

from firmware.link import handshake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SILENT = "silent"  # this console is playing by itself
LEAVING = "leaving"  # the same, but still saying goodbye
SEARCHING = "searching"
CONNECTED = "connected"
LOST = "lost"  # still paired, and waiting for the cable

TRANSITIONS = {  # an event with no entry changes nothing
    SILENT: {"open": SEARCHING},
    LEAVING: {"open": SEARCHING, "said goodbye": SILENT},
    SEARCHING: {"pair": CONNECTED, "open": SEARCHING, "close": LEAVING},
    CONNECTED: {"time out": LOST, "open": SEARCHING, "close": LEAVING},
    LOST: {"resume": CONNECTED, "open": SEARCHING, "close": LEAVING},
}

_HELLO_BEATS = const(5)
_GOODBYE_BEATS = const(30)
_OBSTACLE_BEATS = const(150)  # longer than the other console takes to open any screen


class Pairing:
    def __init__(self, fingerprint: int, entropy: "Callable[[], int]") -> None:
        self._fingerprint = fingerprint
        self._entropy = entropy
        self.state = SILENT
        self.parted = 0  # why the last partner went, until the caller clears it
        self._hello_beats = 0
        self.renew("open", handshake.RESTARTED)

    def change(self, event: str) -> bool:
        """Returns whether the event means anything in this state."""
        state = TRANSITIONS[self.state].get(event)
        self.state = state or self.state
        self.is_paired = self.state == CONNECTED or self.state == LOST
        return bool(state)

    def renew(self, event: str, reason: int = handshake.WENT_AWAY) -> None:
        """Become a stranger to whoever knew us, and "open" or "close"."""
        if self.change(event):
            self.handshake = handshake.Handshake(self._fingerprint, self._entropy(), reason)
            self.obstacle = 0  # LOOPED, OTHER_PROTOCOL or OTHER_RULES, for as long as it is heard
            self._beats_left = _GOODBYE_BEATS

    def is_hello_due(self) -> bool:
        """Call it each beat that the link is not connected."""
        if self._beats_left:
            self._beats_left -= 1
        else:
            self.obstacle = 0
            self.change("said goodbye")
        self._hello_beats = (self._hello_beats + 1) % _HELLO_BEATS
        return self._hello_beats == 1

    def part(self, reason: int) -> None:
        self.parted = reason
        self.renew("open", reason if reason == handshake.DISAGREED else handshake.WENT_AWAY)

    def hear_hello(self, frame: bytearray) -> bool:
        """Returns whether it proves both wires to a new partner."""
        if self.state == LEAVING:
            return False
        sender = self.handshake.identify(frame)
        if self.is_paired and sender != handshake.PARTNER and sender != handshake.LOOPED:
            self.part(handshake.reason_in(frame))
        if sender != handshake.PARTNER and sender != handshake.STRANGER:
            self.obstacle, self._beats_left = sender, _OBSTACLE_BEATS
        elif self.state == SEARCHING:
            self._hello_beats = self.obstacle = 0  # answer at once
            return self.handshake.answer(frame)
        return False
