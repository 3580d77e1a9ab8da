"""Who is on the cable, and can we play them?

Each console picks a random number and repeats the last one that it heard. Hearing your own
number repeated proves that both wires work. A new number means a new partner.
"""

from micropython import const

from firmware.link.frames import HELLO_SIZE, NUMBER_MASK, Writer, get_number, put_number

PROTOCOL = const(2)
HELLO_KEY = const(0x15A5A5)

# Where things are in a hello. Every later protocol must keep the size, the key and the first field.
_VERSION = const(0)
_FINGERPRINT = const(1)
_NUMBER = const(4)
_HEARD = const(7)
_REASON = const(10)

# Who sent it
STRANGER = const(0)  # a console that we could play
PARTNER = const(1)  # the same one as last time
LOOPED = const(2)
OTHER_PROTOCOL = const(3)
OTHER_RULES = const(4)

# Why a console has a new number
RESTARTED = const(1)
WENT_AWAY = const(2)
DISAGREED = const(3)


def reason_in(frame: bytearray) -> int:
    known = frame[_VERSION] == PROTOCOL and frame[_REASON] in (WENT_AWAY, DISAGREED)
    return frame[_REASON] if known else RESTARTED


class Handshake:
    def __init__(self, fingerprint: int, number: int, reason: int) -> None:
        self._writer = Writer(HELLO_SIZE)
        self.frame = frame = self._writer.frame
        self._fingerprint = fingerprint & NUMBER_MASK
        self.mine = number or 1
        frame[_VERSION] = PROTOCOL
        put_number(frame, _FINGERPRINT, self._fingerprint)
        put_number(frame, _NUMBER, self.mine)
        frame[_REASON] = reason
        self.hear(0)  # nobody's number

    def identify(self, frame: bytearray) -> int:
        if frame[_VERSION] != PROTOCOL:
            return OTHER_PROTOCOL
        if get_number(frame, _FINGERPRINT) != self._fingerprint:
            return OTHER_RULES
        number = get_number(frame, _NUMBER)
        if number == self.mine:
            return LOOPED
        return PARTNER if number == self.theirs else STRANGER

    def answer(self, frame: bytearray) -> bool:
        """Repeat the number in this hello. Returns whether it repeats ours."""
        self.hear(get_number(frame, _NUMBER))
        return get_number(frame, _HEARD) == self.mine

    def hear(self, theirs: int) -> None:
        self.theirs = theirs
        put_number(self.frame, _HEARD, theirs)
        self._writer.seal(HELLO_KEY)
        # Tick frames are sealed with both numbers, differently each way. So a frame from another
        # pair of consoles fails its CRC, and so does our own on a looped wire.
        self.sending_key = (self.mine + 2 * theirs) & NUMBER_MASK
        self.receiving_key = (theirs + 2 * self.mine) & NUMBER_MASK
