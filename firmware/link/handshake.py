"""Hello frames: who is on the cable, and can we play them?

Each console picks a random number and repeats the last one that it heard. Hearing your own
number repeated proves that both wires work. A new number means a new partner.
"""

from micropython import const

from firmware.link.frames import HELLO_SIZE, NUMBER_MASK, get_number, put_number, seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PROTOCOL = const(1)
HELLO_KEY = const(0x15A5A5)

# What a hello turned out to be.
STRANGER = const(0)  # a console that we could play
PARTNER = const(1)  # the same one as last time
LOOPED = const(2)
OTHER_PROTOCOL = const(3)
OTHER_RULES = const(4)

# Why a console has a new number.
RESTARTED = const(1)
WENT_AWAY = const(2)
DISAGREED = const(3)

# Where things are in the frame. Every later protocol must keep the size and the first field.
_PROTOCOL = const(0)
_FINGERPRINT = const(1)
_NUMBER = const(4)
_HEARD = const(7)
_REASON = const(10)


class Handshake:
    def __init__(self, fingerprint: int, entropy: "Callable[[], int]") -> None:
        self._fingerprint = fingerprint & NUMBER_MASK
        self._entropy = entropy
        self._frame = bytearray(HELLO_SIZE)
        self.renew(RESTARTED)

    def renew(self, reason: int) -> None:
        """Become a stranger to whoever knew us."""
        self.mine = self._entropy() or 1
        self.theirs = 0  # nobody's number
        self.answered = False  # they have repeated our number
        self._reason = reason

    def hello(self) -> bytearray:
        frame = self._frame
        frame[_PROTOCOL] = PROTOCOL
        put_number(frame, _FINGERPRINT, self._fingerprint)
        put_number(frame, _NUMBER, self.mine)
        put_number(frame, _HEARD, self.theirs)
        frame[_REASON] = self._reason
        seal(frame, HELLO_SIZE, HELLO_KEY)
        return frame

    def identify(self, hello: bytearray) -> int:
        if hello[_PROTOCOL] != PROTOCOL:
            return OTHER_PROTOCOL
        if get_number(hello, _FINGERPRINT) != self._fingerprint:
            return OTHER_RULES
        number = get_number(hello, _NUMBER)
        if number == self.mine:
            return LOOPED
        return PARTNER if number == self.theirs else STRANGER

    def hear(self, hello: bytearray) -> None:
        """Take note of a hello from a console that we could play."""
        self.theirs = get_number(hello, _NUMBER)
        self.answered = get_number(hello, _HEARD) == self.mine

    def reason_in(self, hello: bytearray) -> int:
        reason = hello[_REASON]
        known = hello[_PROTOCOL] == PROTOCOL and RESTARTED <= reason <= DISAGREED
        return reason if known else RESTARTED

    # Tick frames are sealed with both numbers, differently each way. So a frame from another
    # pair of consoles fails its CRC, and so does our own on a looped wire.

    def sending_key(self) -> int:
        return (self.mine + 2 * self.theirs) & NUMBER_MASK

    def receiving_key(self) -> int:
        return (self.theirs + 2 * self.mine) & NUMBER_MASK
