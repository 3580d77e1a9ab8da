"""Touches on the table: a card and then a pile, or a card dragged or flicked at a pile."""

import math

from firmware.draw.layout import LINE_HEIGHT, WIDTH
from firmware.hosted.page_touch import is_inside
from firmware.hosted.touch_controls import TouchControls
from firmware.input.pad import START
from firmware.screens.table import places
from firmware.stage import Stage
from firmware.ticks import elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.pages.page import Box

_PILES = [at + places.CARD_SIZE for at in places.PILES_AT]
_CARDS = [at + places.CARD_SIZE for at in places.ROW_AT]
_FAR_CARDS = [at + places.FAR_CARD_SIZE for at in places.FAR_ROW_AT]
_CAPTION = (0, places.CAPTION_YS[1], WIDTH, LINE_HEIGHT)  # in the lesson
_SLACK_PIXELS = 6  # around a card, since fingers are blunt
_FLICK_PIXELS = 12  # a flick is a stroke from a card towards a pile, at least this long
_FLICK_ERROR_RADIANS = 0.6
_STILL_PIXELS = 2  # a resting finger trembles
_RESTING_MS = 150


def _nearest(boxes: "Sequence[Box]", x: float, y: float) -> int:
    """Which box is touched, or -1."""
    gaps = [
        max(left - x, x - left - wide, top - y, y - top - tall) for left, top, wide, tall in boxes
    ]
    return gaps.index(min(gaps)) if min(gaps) <= _SLACK_PIXELS else -1


class _Stroke:
    """A finger that came down on a card."""

    def __init__(self, controls: TouchControls, slot: int, x: float, y: float, time: int) -> None:
        self.controls, self.slot = controls, slot
        self._start = self._end = x, y
        self._moved_at = time

    def move(self, x: float, y: float, time: int) -> None:
        if max(abs(x - self._end[0]), abs(y - self._end[1])) > _STILL_PIXELS:
            self._end, self._moved_at = (x, y), time

    def is_a_tap(self) -> bool:
        across, down = self._end[0] - self._start[0], self._end[1] - self._start[1]
        return across * across + down * down < _FLICK_PIXELS * _FLICK_PIXELS

    def pile(self, time: int) -> int:
        """The pile that the finger rests on, or else the one that it moved towards, or -1.

        A flick at the farther pile may lift over the nearer, so where it ends is not enough.
        """
        is_resting = elapsed(time, self._moved_at) >= _RESTING_MS
        for pile, box in enumerate(_PILES):
            if is_resting and is_inside(box, *self._end):
                return pile
        errors = []
        for left, top, width, height in _PILES:
            error = self._bearing(left + width / 2, top + height / 2) - self._bearing(*self._end)
            errors.append(math.acos(math.cos(error)))
        return errors.index(min(errors)) if min(errors) <= _FLICK_ERROR_RADIANS else -1

    def _bearing(self, x: float, y: float) -> float:
        return math.atan2(y - self._start[1], x - self._start[0])


class TableTouch:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._sides: list[TouchControls] = []  # the near one, and the far one if a person is there
        self._strokes: dict[int, _Stroke] = {}  # by finger

    def add(self, controls: TouchControls, side: int) -> None:
        """The table or the lesson has new controls. The near side's come first."""
        self._sides[side:] = [controls]
        for each in self._sides:
            each.is_shared = side > 0
        self._strokes.clear()

    def redraw(self) -> None:
        """Show a lone player's table afresh. Their marker, and any press under way, are kept."""
        scheme = self._sides[0].scheme
        self._stage.front.show()  # which makes new controls
        self._sides[0].scheme = scheme

    def down(self, finger: int, x: float, y: float, time: int) -> None:
        if not self._is_up():
            return
        sides = self._sides
        cards = _CARDS + _FAR_CARDS if len(sides) > 1 else _CARDS
        found = _nearest(cards + _PILES, x, y)
        if self._stage.name == "lesson" and is_inside(_CAPTION, x, y):
            self._touch_caption(time)
        elif 0 <= found < len(cards):
            side, slot = divmod(found, len(_CARDS))
            sides[side].pick(slot)
            self._strokes[finger] = _Stroke(sides[side], slot, x, y, time)
        elif found >= 0 and len(sides) == 1:  # with two players, nothing says whose touch it is
            sides[0].play_picked(found - len(cards), time)

    def move(self, finger: int, x: float, y: float, time: int) -> None:
        if finger in self._strokes:
            self._strokes[finger].move(x, y, time)

    def up(self, finger: int, time: int) -> None:
        stroke = self._strokes.pop(finger, None)
        if stroke is None or not self._is_up() or stroke.controls.picked != stroke.slot:
            return
        if not stroke.is_a_tap() and (pile := stroke.pile(time)) >= 0:
            stroke.controls.play_picked(pile, time)
        elif stroke.controls.is_shared:
            stroke.controls.put_back()

    def cancel(self) -> None:
        for stroke in self._strokes.values():
            stroke.controls.put_back()
        self._strokes.clear()

    def _is_up(self) -> bool:
        return self._stage.front.is_table or self._stage.name == "lesson"

    def _touch_caption(self, time: int) -> None:
        parts = self._stage.parts
        shown = parts.canvas.shown.get(places.CAPTION_YS[1])
        if isinstance(shown, tuple) and shown[0] == parts.host.label(START, "leave"):
            self._stage.press(START, time)
