"""Fingers or a mouse on the screen. Places are in the screen's own pixels."""

from firmware.draw.layout import LINE_HEIGHT
from firmware.hosted.page_touch import Tap, scroll
from firmware.hosted.table_touch import TableTouch
from firmware.pages.engine import PageScreen
from firmware.stage import Stage

_SWIPE_PIXELS = 7  # a finger that strays further is not choosing a row
_TAPS_MAX = 8


class _Finger:
    def __init__(self, screen: PageScreen, x: float, y: float) -> None:
        self.screen, self.x, self.y = screen, x, y
        self.is_swiping = False


class Pointer:
    """`finger` tells fingers apart. A `time` is the console's `ticks_ms` as the thing happened."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.table = TableTouch(stage)
        self._fingers: dict[int, _Finger] = {}  # those that came down on a page
        self._taps: list[Tap] = []

    def down(self, finger: int, x: float, y: float, time: int) -> None:
        front = self._stage.front
        self._stage.set_idle(0)
        if isinstance(front, PageScreen):
            self._fingers[finger] = _Finger(front, x, y)
        else:
            self.table.down(finger, x, y, time)

    def move(self, finger: int, x: float, y: float, time: int) -> None:
        self.table.move(finger, x, y, time)
        held = self._fingers.get(finger)
        if held is None or held.screen is not self._stage.front:
            return
        held.is_swiping |= max(abs(x - held.x), abs(y - held.y)) > _SWIPE_PIXELS
        if held.is_swiping and (rows := int((held.y - y) / LINE_HEIGHT)):
            held.y -= rows * LINE_HEIGHT
            scroll(held.screen, rows)

    def up(self, finger: int, x: float, y: float, time: int) -> None:
        self.move(finger, x, y, time)
        self.table.up(finger, time)
        held = self._fingers.pop(finger, None)
        if held and not held.is_swiping and len(self._taps) < _TAPS_MAX:
            self._taps.append(Tap(held.screen, held.x, held.y, time))
            self.poll()

    def cancel(self) -> None:
        """Forget every finger that is down, as when the phone is turned."""
        self._fingers.clear()
        self.table.cancel()

    def scroll(self, rows: int) -> None:
        """Scroll the page's list. A positive number goes down."""
        if isinstance(self._stage.front, PageScreen):
            self._stage.set_idle(0)
            scroll(self._stage.front, rows)

    def poll(self) -> None:
        """A tap waits until the last one's effect is drawn, and is dropped if its page closes."""
        front = self._stage.front
        self._taps = [tap for tap in self._taps if tap.screen is front]
        if self._taps and not (front.way or front.cover or self._taps[0].screen.is_stale):
            self._taps.pop(0).act(self._stage.name)
