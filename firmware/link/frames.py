"""Frames on the wire: seven bits a byte, a CRC-21, and the top bit set on the last byte alone."""

from array import array

from micropython import const

TICK_SIZE = const(9)  # bytes, with the CRC; the size tells the two kinds apart
HELLO_SIZE = const(14)
NUMBER_MASK = const((1 << 21) - 1)  # what three bytes hold

_CRC_SIZE = const(3)
_POLYNOMIAL = const(0x102899)
_LAST = const(0x80)


def _crc_of_byte(byte: int) -> int:
    crc = byte << 14
    for _ in range(7):
        crc = (crc << 1 ^ (_POLYNOMIAL if crc >> 20 else 0)) & NUMBER_MASK
    return crc


_CRC_TABLE = array("L", (_crc_of_byte(byte) for byte in range(128)))
# The bytes that the CRC covers. A ready-made range is quicker to loop over than a count.
_COVERED = {size: range(size - _CRC_SIZE) for size in (TICK_SIZE, HELLO_SIZE)}


def _crc(frame: bytearray, size: int, crc: int) -> int:
    table = _CRC_TABLE
    for index in _COVERED[size]:
        crc = (crc & 0x3FFF) << 7 ^ table[crc >> 14 ^ frame[index]]
    return crc


def put_number(frame: bytearray, index: int, number: int) -> None:
    frame[index] = number >> 14
    frame[index + 1] = number >> 7 & 0x7F
    frame[index + 2] = number & 0x7F


def get_number(frame: bytearray, index: int) -> int:
    return frame[index] << 14 | frame[index + 1] << 7 | frame[index + 2]


def seal(frame: bytearray, size: int, key: int) -> None:
    """Write the CRC, which starts from `key`, and mark the end."""
    put_number(frame, size - _CRC_SIZE, _crc(frame, size, key))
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
            frame[count] = byte & 0x7F
            if byte >= _LAST:
                self.size = count + 1
                count = 0
                break
            if count < HELLO_SIZE:
                count += 1
        self._count = count
        return start

    def holds(self, size: int, key: int) -> bool:
        """Whether the last frame is a sound one of this size, sealed with this key."""
        frame = self.frame
        return self.size == size and _crc(frame, size, key) == get_number(frame, size - _CRC_SIZE)
