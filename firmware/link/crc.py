"""Numbers of 21 bits in three bytes, and the CRC-21 that ends each frame."""

from array import array

from micropython import const

NUMBER_MASK = const((1 << 21) - 1)
_POLYNOMIAL = const(0x102899)


def _of_byte(byte: int) -> int:
    value = byte << 14
    for _ in range(7):
        value = (value << 1 ^ (_POLYNOMIAL if value >> 20 else 0)) & NUMBER_MASK
    return value


_TABLE = array("L", (_of_byte(byte) for byte in range(128)))


def crc(frame: bytearray, covered: range, value: int) -> int:
    """A ready-made range is quicker to loop over than a count."""
    table = _TABLE
    for index in covered:
        value = (value & 0x3FFF) << 7 ^ table[value >> 14 ^ frame[index]]
    return value


def put_number(frame: bytearray, index: int, number: int) -> None:
    frame[index] = number >> 14
    frame[index + 1] = number >> 7 & 0x7F
    frame[index + 2] = number & 0x7F


def get_number(frame: bytearray, index: int) -> int:
    return frame[index] << 14 | frame[index + 1] << 7 | frame[index + 2]
