"""The presses that choose a row of a page, or play a card in any control scheme."""

from firmware.draw.layout import LINE_HEIGHT, MARGIN, ROWS, ROWS_Y, WIDTH
from spit.web.pointing import glance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    Presses = Generator[int, None, None]  # yields the milliseconds to wait, and can be called off

NEAR, FAR = 0, 1  # sides of the table
ARROWS = ("left", "down", "up", "right")  # by slot
BUTTONS = ("b", "a")  # by pile
HOLD_MS = 45  # a direction needs 25 to settle
GAP_MS = 65  # any sooner, and the opposite direction looks like the stick springing back
LOOK_MS = 20

_HIDDEN_MS_MAX = 500  # to wait for a marker, while its card crosses a slow link and turns over
_HALVES = (("left", "right"), ("b", "a"))  # each side's keys to step and play, on one console
_OFFERED = ("A", "B", "Start", "Right", "Down")  # as in "B: back"
_AFTER_NAME = glance.BLANK * 5  # wider than a space
_SIGN_WIDTH = 8  # of the < before a value, with room for a near miss
_SPELLING = "Spell a name"
_GRID_ROWS, _GRID_COLUMNS, _GRID_CELL_WIDTH = range(2, 6), 10, 15


class Fingers:
    """They press a console's keys, so the firmware judges as it always does."""

    def __init__(
        self, pixels: "Callable[[], bytearray]", hold: "Callable[[str, bool], None]"
    ) -> None:
        self._pixels = pixels
        self._hold = hold

    def tap(self, *keys: str) -> "Presses":
        """All at once."""
        for key in keys:
            self._hold(key, True)
        try:
            yield HOLD_MS
        finally:
            for key in keys:
                self._hold(key, False)
        yield GAP_MS

    def move_marker(self, side: int, slot: int) -> "Generator[int, None, bool]":
        """Returns whether it got there: it passes over an empty slot, and there may be none."""
        if glance.shows_arrows(self._pixels()):
            return False
        for _ in ARROWS:
            marker = yield from self._find_marker(side)
            if marker is None or marker == slot:
                return marker == slot
            if glance.names_piles(self._pixels()):
                yield from self.tap("left" if (marker - slot) % len(ARROWS) == 1 else "right")
            else:
                yield from self.tap(_HALVES[side][0])
        return False

    def play(self, side: int, slot: int, pile: int) -> "Presses":
        """Where the piles have no names, the firmware chooses one."""
        button = [BUTTONS[pile]] if glance.names_piles(self._pixels()) else []
        if glance.shows_arrows(self._pixels()):
            yield from self.tap(ARROWS[slot], *button)
        elif (yield from self.move_marker(side, slot)):
            yield from self.tap(button[0] if button else _HALVES[side][1])

    def point_at(self, x: int, y: int) -> "Presses":
        """On a page: choose that row or letter, step that value, or take that offer."""
        pixels, row = self._pixels(), (y - ROWS_Y) // LINE_HEIGHT
        cursor = self._cursor()
        if row in _GRID_ROWS and glance.ink_of(_SPELLING) in glance.ink(pixels, 0):
            yield from self._spell(row, x)
        elif cursor is not None and 0 <= row < ROWS:
            yield from self._choose(cursor, row, x)
        elif row >= 0:
            yield from self._take_offer(row, x)

    def _find_marker(self, side: int) -> "Generator[int, None, int | None]":
        for _ in range(_HIDDEN_MS_MAX // LOOK_MS):
            marker = glance.marker(self._pixels(), side)
            if marker is not None or not glance.sides(self._pixels()):
                return marker
            yield LOOK_MS
        return None

    def _cursor(self) -> "int | None":
        rows = [row for row in range(ROWS) if glance.is_chosen(self._pixels(), row)]
        return rows[0] if rows else None

    def _chosen(self) -> str:
        """The ink of the cursor's row, from its first letter on."""
        cursor = self._cursor()
        return "" if cursor is None else glance.ink(self._pixels(), cursor).lstrip(glance.BLANK)

    def _choose(self, cursor: int, row: int, x: int) -> "Presses":
        """The list may scroll on the way, so the row is known again by its name."""
        ink, less, before = glance.ink(self._pixels(), row), glance.ink_of("<"), self._chosen()
        left_half = ink[: WIDTH // 2]  # the right may have a picture
        name = left_half.lstrip(glance.BLANK).split(_AFTER_NAME)[0]
        if not name:
            return
        is_on_less = less in ink and ink.find(name) + len(name) < x <= ink.find(less) + _SIGN_WIDTH
        there, back = ("down", "up") if row > cursor else ("up", "down")
        for _ in range(abs(row - cursor)):
            yield from self.tap(there)
        chosen = self._chosen()
        if chosen.startswith(name):
            yield from self.tap("left" if is_on_less else "right" if less in chosen else "a")
            return
        for _ in range(abs(row - cursor)):  # it was no choice, only words above the list
            if self._chosen() != before:
                yield from self.tap(back)

    def _take_offer(self, row: int, x: int) -> "Presses":
        """The last that starts in this half of the row, or before it."""
        ink = glance.ink(self._pixels(), row)
        end = WIDTH // 2 if x < WIDTH // 2 else WIDTH
        offers = [(ink.find(glance.ink_of(key + ":")), key) for key in _OFFERED]
        if offers := [offer for offer in offers if 0 <= offer[0] < end]:
            yield from self.tap(max(offers)[1].lower())

    def _spell(self, row: int, x: int) -> "Presses":
        """Up first and down last, which goes round the gap in the bottom row."""
        column = max(0, min((x - MARGIN) // _GRID_CELL_WIDTH, _GRID_COLUMNS - 1))
        for _ in range(len(_GRID_ROWS) + _GRID_COLUMNS):
            at_row, at_column = self._grid_cursor() or (row, column)
            if (at_row, at_column) == (row, column):
                yield from self.tap("a")
                return
            if at_row > row or at_column == column:
                yield from self.tap("up" if at_row > row else "down")
            else:
                yield from self.tap("left" if at_column > column else "right")

    def _grid_cursor(self) -> "tuple[int, int] | None":
        for row in _GRID_ROWS:
            for column in range(_GRID_COLUMNS):
                if glance.is_chosen(self._pixels(), row, MARGIN + column * _GRID_CELL_WIDTH):
                    return row, column
        return None
