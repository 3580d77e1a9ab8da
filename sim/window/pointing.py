"""Turns a click on a console's screen into the presses that a player would make.

It goes by what the screen shows, so the firmware needs to know nothing of a mouse.
"""

import re
from collections.abc import Callable, Generator, Iterable

import pygame

from firmware.draw import layout, places
from firmware.draw.layout import LINE_HEIGHT, ROWS, ROWS_Y, WIDTH
from sim.console import Console
from sim.drive.bot import ARROWS, BUTTONS
from sim.drive.reader import Reading, read_screen
from sim.drive.timeline import Timeline
from sim.hardware.parts import KEYS

Presses = Generator[float, None, None]  # a script that can be called off

_HOLD_MS = 45  # a direction needs 25 to settle
_GAP_MS = 65  # any sooner, and the opposite direction looks like the stick springing back
_LOOK_MS = 20
_SIGN_WIDTH = 8  # of the < before a value, with room for a near miss
_SPELLING = "Spell a name"
_GRID_ROWS, _GRID_COLUMNS, _GRID_CELL_WIDTH = range(2, 6), 10, 15
_OFFER = re.compile(r"(\w+): ")  # as in "B: back"


class Pointer:
    def __init__(
        self, console: Console, timeline: Timeline, hold: Callable[[str, bool], None]
    ) -> None:
        self._console = console
        self._timeline = timeline
        self._hold = hold
        self._script: Presses | None = None
        self._pile: int | None = None

    def stop(self) -> None:
        if self._script:
            self._script.close()

    def tap(self, key: str) -> None:
        self._start(self._tap(key))

    def go_back(self) -> None:
        """At the table, that is to pause."""
        self.tap("start" if self._console.read().table else "b")

    def go_on(self) -> None:
        if not self._console.read().table:
            self.tap("a")

    def scroll(self, key: str) -> None:
        if self._console.read().chosen:
            self.tap(key)

    def click(self, x: int, y: int) -> None:
        reading, row = self._console.read(), (y - ROWS_Y) // LINE_HEIGHT
        if reading.table:
            slot = _card_at(places.ROW_AT, x, y)
            if slot is None:
                self.drop(x, y)
            elif not self._console.loop.seats.opponent.shares_console:
                self._pile = None
                self._start(self._play(slot))
        elif _SPELLING in reading.lines and row in _GRID_ROWS:
            self._start(self._spell(row, (x - layout.MARGIN) // _GRID_CELL_WIDTH))
        elif reading.chosen and 0 <= row < ROWS - 1:  # the last row only explains
            self._start(self._choose(row, x))
        elif row >= 0 and (offers := _OFFER.findall(self._read_row(row).text)):
            key = offers[0 if x < WIDTH // 2 else -1].lower()
            if key in KEYS:
                self.tap(key)

    def drop(self, x: int, y: int) -> None:
        """Play the picked card, if this is a pile."""
        if self._pile is None:
            self._pile = _card_at(places.PILES_AT, x, y)

    def _start(self, script: Presses) -> None:
        self.stop()
        self._script = script
        self._timeline.start(script)

    def _tap(self, *keys: str) -> Presses:
        for key in keys:
            self._hold(key, True)
            try:
                yield _HOLD_MS
            finally:
                self._hold(key, False)
            yield _GAP_MS

    def _read_row(self, row: int, from_x: int = 0) -> Reading:
        """As if the rest of the screen were blank. The footer is the row after the last."""
        pixels = self._console.parts.panel.pixels
        alone = bytearray(len(pixels))
        top = ROWS_Y + row * LINE_HEIGHT if row < ROWS else layout.FOOTER_Y
        for y in range(top, top + LINE_HEIGHT):
            part = slice(2 * (y * WIDTH + from_x), 2 * (y + 1) * WIDTH)
            alone[part] = pixels[part]
        return read_screen(alone)

    def _choose(self, row: int, x: int) -> Presses:
        wanted, before = _letters(self._read_row(row).text), self._console.read().chosen
        cursor = next((at for at in range(ROWS) if self._read_row(at).chosen), None)
        if not wanted or cursor is None:
            return
        is_on_less = self._read_row(row, max(0, x - _SIGN_WIDTH)).text.startswith("<")
        there, back = ("down", "up") if row > cursor else ("up", "down")
        yield from self._tap(*[there] * abs(row - cursor))
        chosen = self._console.read().chosen
        if _letters(chosen) == wanted:
            yield from self._tap("left" if is_on_less else "right" if "<" in chosen else "a")
            return
        for _ in range(abs(row - cursor)):  # it was no choice, only words above the list
            if self._console.read().chosen != before:
                yield from self._tap(back)

    def _spell(self, row: int, column: int) -> Presses:
        """Up first and down last, which goes round the gap in the bottom row."""
        for _ in range(len(_GRID_ROWS) + _GRID_COLUMNS):
            at_row, at_column = self._grid_cursor() or (row, column)
            if (at_row, at_column) == (row, column):
                yield from self._tap("a")
                return
            if at_row > row or at_column == column:
                yield from self._tap("up" if at_row > row else "down")
            else:
                yield from self._tap("left" if at_column > column else "right")

    def _grid_cursor(self) -> tuple[int, int] | None:
        """The one cell whose paper is not the margin's."""
        image = self._console.image()
        for row in _GRID_ROWS:
            for column in range(_GRID_COLUMNS):
                x, y = layout.MARGIN + column * _GRID_CELL_WIDTH, ROWS_Y + row * LINE_HEIGHT
                if image.getpixel((x, y)) != image.getpixel((0, y)):
                    return row, column
        return None

    def _play(self, slot: int) -> Presses:
        yield _GAP_MS  # for the mark of any card picked before to go
        table = self._console.read().table
        if not table or (card := table.row[slot]) is None:
            return
        has_cursor = "marked" in table.styles
        if has_cursor:
            for _ in ARROWS:
                if (table := self._console.read().table) and table.styles[slot] != "marked":
                    yield from self._tap("right")
        else:
            self._hold(ARROWS[slot], True)  # which, with One-touch, plays it
        try:
            yield _HOLD_MS
            while self._still_has(slot, card):
                if self._pile is not None:
                    yield from self._tap(BUTTONS[self._pile])
                    return
                yield _LOOK_MS
        finally:
            self._hold(ARROWS[slot], False)

    def _still_has(self, slot: int, card: int) -> bool:
        table = self._console.read().table
        return bool(table and table.row[slot] == card and table.styles[slot] != "locked")


def _card_at(corners: Iterable[tuple[int, int]], x: int, y: int) -> int | None:
    cards = (pygame.Rect(corner, places.CARD_SIZE) for corner in corners)
    return next((number for number, card in enumerate(cards) if card.collidepoint(x, y)), None)


def _letters(row: str) -> str:
    """The same whether or not the cursor is on it, which adds < and >."""
    return "".join(filter(str.isalnum, row))
