"""What the players agree between games: the rules, who plays, and that they are ready."""

from firmware.game import commands
from firmware.game.house_rules import HOUSE_RULES, printed_rules
from firmware.game.roster import CHOICES, FACE, HEAD_START, Roster
from firmware.game.series import Championship, Series

SERIES_RULES = ("players", "all_play", "match")


def new_series(rules: "dict[str, int]") -> Series:
    return Series(rules) if rules["players"] == 2 else Championship(rules)


class Lobby:
    def __init__(self) -> None:
        self.rules = printed_rules()
        self.roster = Roster()
        self.series = Series(self.rules)
        self.ready = bytearray(2)

    def profile(self, seat: int) -> bytearray:
        return self.roster.profiles[self.series.seated[seat]]

    def head_start(self) -> int:
        """Cards moved from seat 0's pack to seat 1's."""
        return self.profile(0)[HEAD_START] - self.profile(1)[HEAD_START]

    def packs(self, seat: int) -> "tuple[int, int]":
        """How many cards this seat starts with, and the other."""
        half, moved = self.rules["deck"] // 2, self.head_start() * (1 - 2 * seat)
        return half - moved, half + moved

    def get_ready(self, seat: int, action: int) -> None:
        if action == commands.READY or action == commands.NOT_READY or action == commands.HOLD:
            self.ready[seat] = action == commands.READY

    def change(self, seat: int, action: int, value: int) -> None:
        """Anything that changes the game makes both say "ready" again."""
        head_start, rule = self.head_start(), action - commands.SET_RULE
        is_fixed = self.series.is_under_way()  # a slip of the thumb must not throw a match away
        if action == commands.END_SERIES:
            self._set("players", 2)
            self.series = Series(self.rules)
            self.ready[0] = self.ready[1] = False
        elif action == commands.FAVOUR:
            favoured, other = self.profile(value & 1), self.profile(1 - (value & 1))
            if other[HEAD_START]:
                other[HEAD_START] -= 1
            elif favoured[HEAD_START] + 1 < CHOICES[HEAD_START - FACE]:
                favoured[HEAD_START] += 1
        elif action >= commands.INTRODUCE:
            if not is_fixed and self.roster.hear(seat, action - commands.INTRODUCE, value):
                self.series.score[0] = self.series.score[1] = 0  # a new player starts from 0-0
        elif 0 <= rule < len(HOUSE_RULES):
            key, values = HOUSE_RULES[rule]
            if value < len(values) and not (key in SERIES_RULES and is_fixed):
                self._set(key, values[value])
        if head_start != self.head_start():
            self.ready[0] = self.ready[1] = False

    def _set(self, key: str, value: int) -> None:
        if self.rules[key] != value:
            self.rules[key] = value
            self.ready[0] = self.ready[1] = False
            if key in SERIES_RULES:
                self.series = new_series(self.rules)
