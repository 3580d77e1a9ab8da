"""Rows of text as tile grids, which take a tenth of the memory that labels would."""

import displayio
from micropython import const

from firmware.ui.colours import BACKGROUND, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

COLUMNS = const(25)
MARGIN = const(5)
LINE_HEIGHT = const(12)
_GLYPH_WIDTH = const(6)
_FIRST_GLYPH = const(32)
_LAST_GLYPH = const(126)
_UNKNOWN_GLYPH = const(63)  # a question mark


def spread(left: str, right: str) -> str:
    """One row, with text at each end."""
    return left + " " * (COLUMNS - len(left) - len(right)) + right


def seconds(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10} s"


def panel(colour: int, y: int, height: int) -> displayio.TileGrid:
    """A band of colour across the screen. `height` must be even."""
    palette = displayio.Palette(1)
    palette[0] = colour
    tile = displayio.Bitmap(160, 2, 1)
    return displayio.TileGrid(tile, pixel_shader=palette, height=height // 2, y=y)


class Row:
    def __init__(self, font: "Any", y: int, paper: int = BACKGROUND) -> None:
        self._palette = displayio.Palette(2)
        self._paper = paper
        self._text = ""
        self._colours = (0, 0)
        self.grid = displayio.TileGrid(
            font.bitmap,
            pixel_shader=self._palette,
            width=COLUMNS,
            tile_width=_GLYPH_WIDTH,
            tile_height=LINE_HEIGHT,
            x=MARGIN,
            y=y,
        )
        self.write("")

    def write(self, text: str, ink: int = WHITE, inverse: bool = False) -> bool:
        """Centre `text` on the row. Returns whether anything changed."""
        colours = (ink, self._paper) if inverse else (self._paper, ink)
        if text == self._text and colours == self._colours:
            return False
        self._text, self._colours = text, colours
        self._palette[0], self._palette[1] = colours
        codes = (" " * ((COLUMNS - len(text)) // 2) + text + " " * COLUMNS).encode()
        for column in range(COLUMNS):
            code = codes[column] if _FIRST_GLYPH <= codes[column] <= _LAST_GLYPH else _UNKNOWN_GLYPH
            if self.grid[column] != code - _FIRST_GLYPH:  # even an equal tile would be redrawn
                self.grid[column] = code - _FIRST_GLYPH
        return True
