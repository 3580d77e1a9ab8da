"""Settings and records, and their bytes in `nvm`. docs/architecture.md gives the layout."""

import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Settings, and how many choices each has.
SCHEME = const(0)
SOUND = const(1)
LIGHTS = const(2)
LEVEL = const(3)
SWAP_START = const(4)
FLIP_X = const(5)
FLIP_Y = const(6)
JST = const(7)
_CHOICES = (3, 4, 4, 16, 2, 2, 2)
_DEFAULTS = (0, 2, 2, 1, 0, 0, 0, 0)

# Records. The ten before these, and all after, belong to levels.
FRIEND_WINS = const(10)
FRIEND_LOSSES = const(11)
SERIES_WINS = const(12)  # the score of the latest run of linked rematches
SERIES_LOSSES = const(13)
LONGEST_RUN = const(14)
_RECORD_MAX = const(9999)

_HEADER = b"SPIT\x01"  # ends with the format version
_MAIN = "<7B15H"
_ADDED = "<22HB"  # for any levels that an owner adds, and JST
_MAIN_SIZE = const(46)
SIZE = const(95)


def level_records(level: int) -> "tuple[int, int]":
    """Where a level's wins and best time are. A time is in tenths of a second, or 0 for none."""
    if level >= _CHOICES[LEVEL]:
        raise ValueError("there is room for 16 levels")
    return (level, 5 + level) if level < 5 else (5 + 2 * level, 6 + 2 * level)


def _sealed(body: bytes) -> bytes:
    return body + struct.pack("<I", crc32(body))


class Store:
    def __init__(self, saved: bytes) -> None:
        """Blank, foreign or half-written bytes give the defaults."""
        self.settings = bytearray(_DEFAULTS)
        self.erase_records()
        main, added = saved[:_MAIN_SIZE], saved[_MAIN_SIZE:SIZE]
        if len(main) == _MAIN_SIZE and main.startswith(_HEADER) and main == _sealed(main[:-4]):
            values = struct.unpack_from(_MAIN, main, len(_HEADER))
            if len(saved) == SIZE and added == _sealed(added[:-4]):
                values += struct.unpack_from(_ADDED, added)[:-1]
                self.settings[JST] = added[-5] & 1
            for index, value in enumerate(values):
                if index >= len(_CHOICES):
                    self.set_record(index - len(_CHOICES), value)
                elif value < _CHOICES[index]:
                    self.settings[index] = value
        self._had_added = len(saved) == SIZE and added == _sealed(added[:-4])
        self._saved = self.to_bytes()
        self.is_owed = False  # the last save was refused

    def to_bytes(self) -> bytes:
        main, added = self.records[:15], self.records[15:] + [self.settings[JST]]
        data = _sealed(_HEADER + struct.pack(_MAIN, *(list(self.settings)[:JST] + main)))
        self._had_added |= any(added)
        return data + _sealed(struct.pack(_ADDED, *added)) if self._had_added else data

    def save(self, write: "Callable[[bytes], bool]") -> None:
        """Write only if something has changed. Never call it in play."""
        data = self.to_bytes()
        self.is_owed = data != self._saved and not write(data)
        if not self.is_owed:
            self._saved = data

    def change(self, setting: int, step: int) -> None:
        self.settings[setting] = (self.settings[setting] + step) % (_CHOICES + (2,))[setting]

    def set_record(self, record: int, value: int) -> None:
        self.records[record] = min(value, _RECORD_MAX)

    def count(self, record: int) -> None:
        self.set_record(record, self.records[record] + 1)

    def erase_records(self) -> None:
        self.records = [0] * (15 + 22)
