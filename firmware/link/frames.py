"""Frames on the wire: seven bits a byte, a CRC-21, and the top bit set on the last byte alone."""

from array import array

from micropython import const

TICK_SIZE = const(10)  # bytes, with the CRC; the size tells the two kinds apart
HELLO_SIZE = const(14)  # a hello finds a partner, and a tick frame carries commands to one
NUMBER_MASK = const((1 << 21) - 1)  # a number takes three bytes

_POLYNOMIAL = const(0x102899)
_CRC_SIZE = const(3)
_LAST = const(0x80)


def _of_byte(byte: int) -> int:
    value = byte << 14
    for _ in range(7):
        value = (value << 1 ^ (_POLYNOMIAL if value >> 20 else 0)) & NUMBER_MASK
    return value


_TABLE = array("L", (_of_byte(byte) for byte in range(128)))


def _crc(covered: memoryview, value: int) -> int:
    table = _TABLE
    for byte in covered:
        value = (value & 0x3FFF) << 7 ^ table[value >> 14 ^ byte]
    return value


def put_number(frame: bytearray, index: int, number: int) -> None:
    frame[index] = number >> 14
    frame[index + 1] = number >> 7 & 0x7F
    frame[index + 2] = number & 0x7F


def get_number(frame: bytearray, index: int) -> int:
    return frame[index] << 14 | frame[index + 1] << 7 | frame[index + 2]


class Writer:
    """A frame to fill in, seal and send."""

    def __init__(self, size: int) -> None:
        self.frame = bytearray(size)
        self._covered = memoryview(self.frame)[:-_CRC_SIZE]  # cut now, since slicing allocates

    def seal(self, key: int) -> bytearray:
        """Write the CRC, which starts from `key`, and mark the end."""
        put_number(self.frame, -_CRC_SIZE, _crc(self._covered, key))
        self.frame[-1] |= _LAST
        return self.frame


class Reader:
    """Cuts a byte stream into frames. Damage costs the frame that it hits, or the next too."""

    def __init__(self) -> None:
        self.frame = bytearray(HELLO_SIZE + 1)  # the extra byte takes any frame's overflow
        self.size = 0  # of the last whole frame
        self._count = 0
        view = memoryview(self.frame)
        self._covered = {size: view[: size - _CRC_SIZE] for size in (TICK_SIZE, HELLO_SIZE)}

    def feed(self, data: bytearray, start: int, end: int) -> int:
        """Take bytes until a frame ends, and return the index after it.

        If none ends, `size` is 0. One that is too long gets a size that no kind has.
        """
        frame, count = self.frame, self._count
        for index in range(start, end):
            frame[count] = byte = data[index]
            if byte >= _LAST:
                frame[count] = byte - _LAST
                self.size, self._count = count + 1, 0
                return index + 1
            if count < HELLO_SIZE:
                count += 1
        self.size, self._count = 0, count
        return end

    def holds(self, size: int, key: int) -> bool:
        """Whether the last frame is a sound one of this size, sealed with this key."""
        return self.size == size and (
            _crc(self._covered[size], key) == get_number(self.frame, size - _CRC_SIZE)
        )
