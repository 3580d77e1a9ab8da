"""Reads a screen from its pixels alone, as a player would. It also works on the emulator's."""

import functools
import operator
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from firmware.game.rules import EMPTY
from firmware.ui import art, page, text
from firmware.ui import table_view as view
from sim.hardware import blinka
from sim.hardware.blinka import GLYPH_HEIGHT, GLYPH_WIDTH
from sim.hardware.panel import WIDTH

Pixels = bytes | bytearray
Cards = tuple[int | None, ...]

_STYLES = ("plain", "marked", "locked", "hinted", "sliding", "sliding", "sliding")
_MESSAGES = (
    "",
    *(f"{reason} {count}" for reason in ("READY", "STUCK", "1 PACK") for count in (1, 2, 3)),
    "SPIT!", "WRONG CARD", "TOO LATE", "NO FIT", "YOUR MOVE", "THEIR MOVE", "USE ARROW",
    "SLOW LINK", "ALL OUT!", "NO MOVES",
    *(f"RUN! {run}" for run in range(view.RUN_MIN, view.RUN_MAX + 1)),
)  # fmt: skip
_CAPTION_YS = (3, 16)
_ROW_YS = tuple(page.ROWS_Y + row * text.LINE_HEIGHT for row in range(page.ROWS))
_HEADING_Y = 1


@dataclass(frozen=True)
class TableReading:
    """None stands for no card."""

    piles: Cards
    row: Cards  # at the bottom
    far_row: Cards
    styles: tuple[str, ...]  # of `row`
    cards_left: tuple[int, int]  # bottom player first
    message: str


@dataclass(frozen=True)
class Reading:
    heading: str
    lines: tuple[str, ...]  # top to bottom, with the footer and without blank ones
    table: TableReading | None

    @property
    def text(self) -> str:
        return "\n".join((self.heading, *self.lines)).strip()


@functools.cache
def _rows(x: int, y: int, width: int, height: int) -> Callable[[Pixels], tuple[Pixels, ...]]:
    starts = range(2 * (y * WIDTH + x), 2 * (y + height) * WIDTH, 2 * WIDTH)
    return operator.itemgetter(*(slice(start, start + 2 * width) for start in starts))


def _crop(pixels: Pixels, x: int, y: int, width: int, height: int) -> bytes:
    return b"".join(_rows(x, y, width, height)(pixels))


@functools.cache
def _pictures() -> list[dict[bytes, int]]:
    """For each sheet, each picture's number."""
    data, start, sheets = Path(art.__file__).with_suffix(".bin").read_bytes(), 0, []
    for sheet, (width, height, count) in enumerate(art.SHEETS):
        starts = [start + index * art.stride(sheet) for index in range(count + 1)]
        pictures = [data[at : at + 2 * width * height] for at in starts[:-1]]
        sheets.append({picture: pictures.index(picture) for picture in pictures})
        start = starts[-1]
    return sheets


def read_spot(pixels: Pixels, spot: int) -> int | None:
    """Which picture a spot of the table shows, if it shows a whole one."""
    sheet, x, y = view.SPOTS[spot]
    return _pictures()[sheet].get(_crop(pixels, x, y, *art.SHEETS[sheet][:2]))


def read_table(pixels: Pixels) -> TableReading | None:
    if read_spot(pixels, view.PILES) is None and read_spot(pixels, view.PILES + 1) is None:
        return None
    found = [read_spot(pixels, spot) for spot in range(len(view.SPOTS))]
    pairs = [divmod(EMPTY if at is None else at, view.PICTURES_A_STYLE) for at in found]
    cards = tuple(None if card == EMPTY else card for _, card in pairs)
    near, far = slice(view.FACES, view.FAR_CARDS), slice(view.FAR_CARDS, view.FEET)
    tens, units, far_tens, far_units = (digit or 0 for digit in cards[view.DIGITS :])
    return TableReading(
        piles=cards[: view.FACES],
        row=cards[near],
        far_row=cards[far],
        styles=tuple(_STYLES[style] for style, _ in pairs[near]),
        cards_left=(10 * tens + units, 10 * far_tens + far_units),
        message=_MESSAGES[found[view.MESSAGE] or 0],
    )


@functools.cache
def _letters() -> dict[tuple[bool, ...], str]:
    bitmap = blinka.font().bitmap
    cell = [(x, y) for y in range(GLYPH_HEIGHT) for x in range(GLYPH_WIDTH)]
    return {
        tuple(bool(bitmap[tile * GLYPH_WIDTH + x, y]) for x, y in cell): chr(code)
        for tile, code in enumerate(blinka.PRINTABLE)
    }


@functools.lru_cache(maxsize=4096)
def _read_line(band: bytes, left: int, scale: int) -> str:
    """The letters in a band of the screen. Anything else, such as a picture, reads as a space."""
    colours = memoryview(band).cast("H")
    cell = [scale * (y * WIDTH + x) for y in range(GLYPH_HEIGHT) for x in range(GLYPH_WIDTH)]
    line, step = "", scale * GLYPH_WIDTH
    for x in range(left, WIDTH - step + 1, step):
        paper = colours[x + step - 1]
        line += _letters().get(tuple(colours[x + at] != paper for at in cell), " ")
    return " ".join(line.split()) if any(letter.isalnum() for letter in line) else ""


def read_screen(pixels: Pixels) -> Reading:
    table = read_table(pixels)
    band = _crop(pixels, 0, _HEADING_Y, WIDTH, 2 * GLYPH_HEIGHT)
    # A centred heading starts half a letter further along when its length is even.
    heading = "" if table else max((_read_line(band, left, 2) for left in (2, 8)), key=len)
    ys = (() if heading else _CAPTION_YS) + (() if table else (*_ROW_YS, page.FOOTER_Y))
    lines = (_read_line(_crop(pixels, 0, y, WIDTH, GLYPH_HEIGHT), text.MARGIN, 1) for y in ys)
    return Reading(heading, tuple(line for line in lines if line), table)
