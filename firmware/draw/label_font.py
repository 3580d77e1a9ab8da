"""The game's lettering as a font for `adafruit_display_text`."""

from collections import namedtuple

import displayio

from firmware.draw import text
from firmware.draw.index import PLAIN
from firmware.draw.layout import LINE_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.art import Art

Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x")


class LabelFont:
    ascent = LINE_HEIGHT
    descent = 0

    def __init__(self, art: "Art") -> None:
        self._art = art
        self._glyphs: dict[int, Glyph] = {}

    def get_bounding_box(self) -> "tuple[int, int]":
        return LINE_HEIGHT, LINE_HEIGHT

    def get_glyph(self, code: int) -> Glyph:
        if code not in self._glyphs:
            start, width = text.glyphs(chr(code), PLAIN)[0]
            pixels = self._art.read(start, 2 * width * LINE_HEIGHT)
            bitmap, paper = displayio.Bitmap(width, LINE_HEIGHT, 2), pixels[0]
            for at in range(width * LINE_HEIGHT):
                if pixels[2 * at] != paper:
                    bitmap[at] = 1
            self._glyphs[code] = Glyph(bitmap, 0, width, LINE_HEIGHT, 0, 0, width)
        return self._glyphs[code]
