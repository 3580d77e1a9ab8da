"""Settings and records, and their bytes in `nvm`. docs/architecture.md gives the layout."""

import struct
from binascii import crc32

from micropython import const

# Settings, and how many choices each has.
SCHEME = const(0)
SOUND = const(1)
LIGHTS = const(2)
LEVEL = const(3)
SWAP_START = const(4)
FLIP_X = const(5)
FLIP_Y = const(6)
CHOICES = (3, 4, 4, 5, 2, 2, 2)
_DEFAULTS = (0, 2, 2, 1, 0, 0, 0)

# Records
WINS = const(0)  # plus the level
BEST_TENTHS = const(5)  # plus the level; 0 if there is none
FRIEND_WINS = const(10)
FRIEND_LOSSES = const(11)
SERIES_WINS = const(12)  # the score of the latest run of linked rematches
SERIES_LOSSES = const(13)
LONGEST_RUN = const(14)
_RECORDS = const(15)
_RECORD_MAX = const(9999)

_HEADER = b"SPIT\x01"  # ends with the format version
_LAYOUT = "<7B15H"
_CRC_SIZE = const(4)
SIZE = len(_HEADER) + struct.calcsize(_LAYOUT) + _CRC_SIZE


def _sealed(body: bytes) -> bytes:
    return body + struct.pack("<I", crc32(body))


class Store:
    def __init__(self, saved: bytes) -> None:
        """Blank, foreign or half-written bytes give the defaults."""
        self.settings = bytearray(_DEFAULTS)
        self.records = [0] * _RECORDS
        if (
            len(saved) == SIZE
            and saved.startswith(_HEADER)
            and saved == _sealed(saved[:-_CRC_SIZE])
        ):
            values = struct.unpack_from(_LAYOUT, saved, len(_HEADER))
            for setting, choices in enumerate(CHOICES):
                if values[setting] < choices:
                    self.settings[setting] = values[setting]
            for record in range(_RECORDS):
                self.set_record(record, values[len(CHOICES) + record])

    def to_bytes(self) -> bytes:
        return _sealed(_HEADER + struct.pack(_LAYOUT, *(list(self.settings) + self.records)))

    def change(self, setting: int, step: int) -> None:
        self.settings[setting] = (self.settings[setting] + step) % CHOICES[setting]

    def set_record(self, record: int, value: int) -> None:
        self.records[record] = min(value, _RECORD_MAX)

    def count(self, record: int) -> None:
        self.set_record(record, self.records[record] + 1)

    def erase_records(self) -> None:
        self.records = [0] * _RECORDS
