"""Brings in what the first release stored, under the first player."""

import struct
from binascii import crc32

from micropython import const

from firmware.game.roster import SCHEME
from firmware.saves import player

_LAYOUT = "<5s7B15HI"
_SIZE = const(46)
_LEVELS = const(5)  # in the first release. Today's ladder has one more below them.


def migrate(saved: bytes, first: player.Player) -> bytes:
    """Fills in `first`, and returns the settings: sound, lights, swap, flip X and flip Y.

    As that release did, it passes over a bad checksum, and any setting out of range.
    """
    values = struct.unpack(_LAYOUT, (saved + bytes(_SIZE))[:_SIZE])
    if values[-1] != crc32(saved[: _SIZE - 4]):
        return b""
    scheme, sound, lights, level = values[1:5]
    wins = values[8:13]
    first.data[SCHEME] = scheme if scheme < 3 else 0
    first.choose_level(1 + (level if level < _LEVELS else 1))
    for at in range(_LEVELS):
        row = player.LADDER + (at + 1) * player.LADDER_ROW
        first.set(row, wins[at])
        first.set(row + player.BEST_TIME, values[13 + at])
        first.data[row + player.STARS] = wins[at] > 0
        # The five records from FRIEND_WINS to LONGEST_RUN are in the same order in both formats.
        first.set(player.FRIEND_WINS + 2 * at, values[18 + at])
    first.set(player.WINS, sum(wins) + first.get(player.FRIEND_WINS))
    first.set(player.LOSSES, first.get(player.FRIEND_LOSSES))
    amounts = [amount if amount < 4 else 2 for amount in (sound, lights)]
    return bytes(amounts + [switch == 1 for switch in values[5:8]])
