"""One player's part of the store. It starts with their profile, as the roster has it."""

from micropython import const

from firmware.game.roster import name_on
from firmware.opponents.levels import LEVELS, LOCKED_LEVELS

PLAYER_SIZE = const(112)
IS_KEPT = const(10)  # 1 if the player exists. The first also exists at 0, until DELETED.
DELETED = const(2)
_LEVEL = const(11)  # the level last chosen plus 1, or 0 for none

# Records, two bytes each
WINS = const(12)
LOSSES = const(14)
FRIEND_WINS = const(16)
FRIEND_LOSSES = const(18)
SERIES_WINS = const(20)  # the score of the latest run of linked rematches
SERIES_LOSSES = const(22)
LONGEST_RUN = const(24)
STREAK = const(26)
LONGEST_STREAK = const(28)
BEST_PACE = const(30)  # cards a minute
LADDER = const(32)  # for each level: wins, the best time in tenths of a second, and a byte of stars
LADDER_ROW = const(5)
BEST_TIME = const(2)
STARS = const(4)
_RECORD_MAX = const(9999)

if len(LEVELS) > (PLAYER_SIZE - LADDER) // LADDER_ROW:
    raise ValueError("levels.py has more opponents than the records have room for")


class Player:
    def __init__(self, data: memoryview, number: int) -> None:
        self.data = data
        self.number = number

    def exists(self) -> bool:
        return self.data[IS_KEPT] == 1 or (self.number == 0 and self.data[IS_KEPT] != DELETED)

    def name(self) -> str:
        return name_on(self.data) or f"Player {self.number + 1}"

    def level(self) -> int:
        """The one last chosen. Failing that, the highest beaten, or else the lowest."""
        level = self.data[_LEVEL] - 1
        if 0 <= level < len(LEVELS) and self.has_opened(level):
            return level
        return max(at if self.get(LADDER + at * LADDER_ROW) else 0 for at in range(len(LEVELS)))

    def choose_level(self, level: int) -> None:
        self.data[_LEVEL] = level + 1

    def has_opened(self, level: int) -> bool:
        return level not in LOCKED_LEVELS or self.get(LADDER + (level - 1) * LADDER_ROW) > 0

    def get(self, record: int) -> int:
        return self.data[record] | self.data[record + 1] << 8

    def set(self, record: int, value: int) -> None:
        self.data[record + 1], self.data[record] = divmod(min(value, _RECORD_MAX), 256)

    def erase(self, start: int = WINS) -> None:
        self.data[start:] = bytes(PLAYER_SIZE - start)
