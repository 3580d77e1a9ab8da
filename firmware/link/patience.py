"""How long ticks have had to wait, and so how long to wait before the link counts as lost."""

from micropython import const

from firmware.ticks import TICK_MS

_PLAY_MS = const(250)
_MENU_MS = const(2000)  # allows for an import and an nvm write at the other end
_AVERAGE_TICKS = const(32)
_SLOW_WAIT_MS = const(12)  # on average; a longer one stretches the tick
_VERY_SLOW_WAIT_MS = const(25)  # beyond this, patience grows with the wait


class Patience:
    sum_ms = 0  # _AVERAGE_TICKS times the average

    def note(self, waited_ms: int) -> None:
        """One long stall barely moves the average, but a slow wire soon does."""
        average_ms = self.sum_ms // _AVERAGE_TICKS
        limit_ms = 2 * average_ms + 2 * TICK_MS
        self.sum_ms += (waited_ms if 0 <= waited_ms < limit_ms else limit_ms) - average_ms

    def is_slow(self) -> bool:
        return self.sum_ms > _SLOW_WAIT_MS * _AVERAGE_TICKS

    def limit_ms(self, in_play: bool) -> int:
        wait_ms = max(self.sum_ms // _AVERAGE_TICKS, _VERY_SLOW_WAIT_MS)
        return (_PLAY_MS if in_play else _MENU_MS) * wait_ms // _VERY_SLOW_WAIT_MS
