"""Touches on a console's screen, pressed out in turn on its virtual clock."""

from spit.web.pointing.fingers import Fingers
from spit.web.standins.console import Console

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_WAITING_MAX = 4


class Touches:
    """One player's."""

    def __init__(self, console: Console, side: int) -> None:
        self._fingers = Fingers(lambda: console.display.pixels, console.set_key)
        self._side = side
        self._waiting: list[Iterator[int]] = []
        self._wait_ms = 0

    def pick(self, slot: int) -> None:
        """A marker sets off for the card, while the player looks for a pile."""
        self._add(self._fingers.move_marker(self._side, slot))

    def play(self, slot: int, pile: int) -> None:
        self._add(self._fingers.play(self._side, slot, pile))

    def point_at(self, x: int, y: int) -> None:
        if not self._waiting:  # by its turn, another page might be up
            self._add(self._fingers.point_at(x, y))

    def run_a_millisecond(self) -> None:
        while self._waiting and not self._wait_ms:
            self._wait_ms = next(self._waiting[0], 0)
            if not self._wait_ms:
                self._waiting.pop(0)
        if self._wait_ms:
            self._wait_ms -= 1

    def _add(self, presses: "Iterator[int]") -> None:
        if len(self._waiting) < _WAITING_MAX:
            self._waiting.append(presses)
