"""Who is on the cable, and can we play them?

Each console picks a random number and repeats the last one that it heard. Hearing your own
number repeated proves that both wires work. A new number means a new partner.
"""

from firmware.link import hello
from firmware.link.crc import NUMBER_MASK, get_number, put_number
from firmware.link.frames import HELLO_SIZE, seal


class Handshake:
    def __init__(self, fingerprint: int, number: int, reason: int) -> None:
        self.frame = frame = bytearray(HELLO_SIZE)
        self._fingerprint = fingerprint & NUMBER_MASK
        self.mine = number or 1
        frame[hello.VERSION] = hello.PROTOCOL
        put_number(frame, hello.FINGERPRINT, self._fingerprint)
        put_number(frame, hello.NUMBER, self.mine)
        frame[hello.REASON] = reason
        self.hear(0)  # nobody's number

    def identify(self, frame: bytearray) -> int:
        if frame[hello.VERSION] != hello.PROTOCOL:
            return hello.OTHER_PROTOCOL
        if get_number(frame, hello.FINGERPRINT) != self._fingerprint:
            return hello.OTHER_RULES
        number = get_number(frame, hello.NUMBER)
        if number == self.mine:
            return hello.LOOPED
        return hello.PARTNER if number == self.theirs else hello.STRANGER

    def hear(self, theirs: int) -> None:
        self.theirs = theirs
        put_number(self.frame, hello.HEARD, theirs)
        seal(self.frame, HELLO_SIZE, hello.KEY)
        # Tick frames are sealed with both numbers, differently each way. So a frame from another
        # pair of consoles fails its CRC, and so does our own on a looped wire.
        self.sending_key = (self.mine + 2 * theirs) & NUMBER_MASK
        self.receiving_key = (theirs + 2 * self.mine) & NUMBER_MASK
