"""Finding a partner, and parting from one."""

from micropython import const

from firmware.link import hello
from firmware.link.crc import get_number
from firmware.link.handshake import Handshake
from firmware.link.states import LEAVING, SEARCHING, States

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_HELLO_BEATS = const(5)
_GOODBYE_BEATS = const(30)
_OBSTACLE_BEATS = const(150)  # longer than the other console takes to open any screen


class Pairing(States):
    def __init__(self, fingerprint: int, entropy: "Callable[[], int]") -> None:
        self._fingerprint = fingerprint
        self._entropy = entropy
        self.parted = 0  # why the last partner went, until the caller clears it
        self._hello_beats = 0
        self.renew("open", hello.RESTARTED)

    def renew(self, event: str, reason: int = hello.WENT_AWAY) -> None:
        """Become a stranger to whoever knew us, and "open" or "close"."""
        if self.change(event):
            self.handshake = Handshake(self._fingerprint, self._entropy(), reason)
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
        self.renew("open", reason if reason == hello.DISAGREED else hello.WENT_AWAY)

    def hear_hello(self, frame: bytearray) -> bool:
        """Returns whether it proves both wires to a new partner."""
        if self.state == LEAVING:
            return False
        sender = self.handshake.identify(frame)
        if self.is_paired and sender != hello.PARTNER and sender != hello.LOOPED:
            self.part(hello.reason_in(frame))
        if sender != hello.PARTNER and sender != hello.STRANGER:
            self.obstacle, self._beats_left = sender, _OBSTACLE_BEATS
        elif self.state == SEARCHING:
            self.handshake.hear(get_number(frame, hello.NUMBER))
            self._hello_beats = self.obstacle = 0  # answer at once
            return get_number(frame, hello.HEARD) == self.handshake.mine
        return False
