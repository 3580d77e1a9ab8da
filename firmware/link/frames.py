"""Frames on the wire: seven bits a byte, a CRC-21, and the top bit set on the last byte alone."""

from micropython import const

from firmware.link.crc import crc, get_number, put_number

TICK_SIZE = const(10)  # bytes, with the CRC; the size tells the two kinds apart
HELLO_SIZE = const(14)

_CRC_SIZE = const(3)
_LAST = const(0x80)
_COVERED = {size: range(size - _CRC_SIZE) for size in (TICK_SIZE, HELLO_SIZE)}


def seal(frame: bytearray, size: int, key: int) -> None:
    """Write the CRC, which starts from `key`, and mark the end."""
    put_number(frame, size - _CRC_SIZE, crc(frame, _COVERED[size], key))
    frame[size - 1] |= _LAST


class Reader:
    """Cuts a byte stream into frames. Damage costs the frame that it hits, or the next too."""

    def __init__(self) -> None:
        self.frame = bytearray(HELLO_SIZE + 1)  # a frame that is too long piles up in the spare
        self.size = 0  # of the last whole frame
        self._count = 0

    def feed(self, data: bytearray, start: int, end: int) -> int:
        """Take bytes until a frame ends, and return the index after it.

        If none ends, `size` is 0. One that is too long gets a size that no kind has.
        """
        frame = self.frame
        count = self._count
        self.size = 0
        while start < end:
            byte = data[start]
            start += 1
            if byte >= _LAST:
                frame[count] = byte - _LAST
                self.size = count + 1
                count = 0
                break
            frame[count] = byte
            if count < HELLO_SIZE:
                count += 1
        self._count = count
        return start

    def holds(self, size: int, key: int) -> bool:
        """Whether the last frame is a sound one of this size, sealed with this key."""
        return self.size == size and (
            crc(self.frame, _COVERED[size], key) == get_number(self.frame, size - _CRC_SIZE)
        )
