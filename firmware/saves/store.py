"""What the console remembers, as its bytes in `nvm`. docs/formats.md gives the layout."""

from binascii import crc32

from micropython import const

from firmware.saves.player import PLAYER_SIZE, Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_HEADER = b"SPIT\x02"  # ends with the format
SOUND = const(5)
LIGHTS = const(6)
SWAP_START = const(7)
FLIP_X = const(8)
FLIP_Y = const(9)
JST = const(10)  # whether the cable uses the JST sockets, not the Feather header
CALM = const(11)  # whether motion is turned off
CURRENT = const(12)  # the number of the current player
NEWS = const(13)  # what happened to the records at power-on, until the menu has shown it
RULES = const(16)  # the position of each house rule's value
PLAYERS = const(32)
_SEAL = const(928)  # where the CRC-32 of all earlier bytes is, after the eight players
SIZE = const(_SEAL + 4)

# News
RESTORED = const(1)  # from the spare copy
UNREADABLE = const(2)  # the game started afresh, and the unreadable bytes were kept elsewhere


class Store:
    def __init__(self, saved: "bytes | bytearray") -> None:
        """Blank, foreign or half-written bytes give the defaults."""
        self.data = data = bytearray(memoryview(saved)[:SIZE])
        self.is_newer = saved[:4] == _HEADER[:4] and _HEADER[4] < sum(saved[4:5]) < 0xFF
        self.is_locked = self.is_newer  # if True, nothing may be written until a restart
        self.is_owed = False  # True while a save that was refused has yet to be made
        self.is_whole = saved[:5] == _HEADER and data[_SEAL:] == self._seal()
        if not self.is_whole:
            data[:] = _HEADER + b"\2\2" + bytes(SIZE - SWAP_START)
            if saved[:5] == b"SPIT\x01":
                from firmware.saves.format1 import migrate  # few consoles ever need it

                if settings := migrate(bytes(saved), self.player(0)):
                    data[SOUND:JST], self.is_whole = settings, True
            if not (self.is_whole or self.is_newer) and bytes(saved[:SIZE]).strip(b"\0\xff"):
                data[NEWS] = UNREADABLE
            data[_SEAL:] = self._seal()

    def player(self, number: int = -1) -> Player:
        """The current one, unless another is named."""
        number = self.data[CURRENT] if number < 0 else number
        start = PLAYERS + number * PLAYER_SIZE
        return Player(memoryview(self.data)[start : start + PLAYER_SIZE], number)

    def to_bytes(self) -> bytes:
        return bytes(self.data[:_SEAL]) + self._seal()

    def has_changed(self) -> bool:
        """Whether it differs from the last save."""
        return self.is_owed or self.data[_SEAL:] != self._seal()

    def save(self, write: "Callable[[bytearray], bool]") -> None:
        """Write only if something has changed, and never over a newer format."""
        if self.has_changed() and not self.is_locked:
            self.data[_SEAL:] = self._seal()
            self.is_owed = not write(self.data)  # not a copy, for which there may be no room

    def _seal(self) -> bytes:
        return crc32(memoryview(self.data)[:_SEAL]).to_bytes(4, "little")
