"""Reads a screen from its pixels alone, as a player would. It also works on the emulator's."""

import functools
import itertools
import operator
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from firmware.draw import index, layout
from firmware.draw.layout import WIDTH
from firmware.game.rules import EMPTY
from firmware.screens.table import places, spots

Pixels = bytes | bytearray
Cards = tuple[int | None, ...]
Trie = dict[bytes | None, Any]  # by column of pixels; None gives the letter that ends there

_LOOKS = ("plain", "marked", "locked", "hinted", "sliding", "sliding", "lifted", "locked", "locked")
_ROW_YS = tuple(layout.ROWS_Y + row * layout.LINE_HEIGHT for row in range(layout.ROWS))
_SPACE_COLUMNS = 3
_SPOTS = places.of_the_spots()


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
    chosen: str = ""  # the row that the cursor is on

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
def _art() -> bytes:
    return Path(index.__file__).with_name("art.bin").read_bytes()


@functools.cache
def _pictures(sheet: int) -> dict[bytes, int]:
    """Each picture's number. Of two that are alike, the first."""
    start, stride, width, height, _ = index.SHEETS[sheet]
    starts = list(enumerate(range(start, index.SHEETS[sheet + 1][0], stride)))
    return {_art()[at : at + 2 * width * height]: number for number, at in reversed(starts)}


def read_spot(pixels: Pixels, spot: int) -> int | None:
    """Which picture a spot of the table shows, if it shows a whole one."""
    sheet, x, y = _SPOTS[spot]
    return _pictures(sheet).get(_crop(pixels, x, y, *index.SHEETS[sheet][2:4]))


def _read_cards(pixels: Pixels, first_spot: int, count: int) -> tuple[Cards, tuple[str, ...]]:
    found = (read_spot(pixels, first_spot + at) for at in range(count))
    pairs = [divmod(EMPTY if at is None else at, EMPTY + 1) for at in found]
    cards = tuple(None if card == EMPTY else card for _, card in pairs)
    return cards, tuple(_LOOKS[look] for look, _ in pairs)


def _read_message(pixels: Pixels, piles: Cards) -> str:
    message = index.MESSAGES[read_spot(pixels, spots.NEWS) or 0]
    if message not in ("", "MATCH POINT") or piles != (None, None):
        return message
    # The first countdown is a banner. Its call and its turning cards are the end of "1".
    banner = read_spot(pixels, spots.BANNER + 1)
    count = 0 if banner is None else banner // 8
    return f"READY {count if count in (2, 3) else 1}" if banner is not None else ""


def read_table(pixels: Pixels) -> TableReading | None:
    # A banner may hide the piles, and the lesson has no face.
    if read_spot(pixels, spots.PORTRAIT) is None and read_spot(pixels, spots.PILES) is None:
        return None
    piles, _ = _read_cards(pixels, spots.PILES, 2)
    row, styles = _read_cards(pixels, spots.NEAR_CARDS, 4)
    digits = [digit or 0 for digit in _read_cards(pixels, spots.DIGITS, 4)[0]]
    return TableReading(
        piles=piles,
        row=row,
        far_row=_read_cards(pixels, spots.FAR_CARDS, 4)[0],
        styles=styles,
        cards_left=(10 * digits[0] + digits[1], 10 * digits[2] + digits[3]),
        message=_read_message(pixels, piles),
    )


def _columns(pixels: bytes, width: int) -> list[bytes]:
    colours = memoryview(pixels).cast("H")
    return [colours[x::width].tobytes() for x in range(width)]


@functools.cache
def _letters(height: int) -> Trie:
    """Every letter of this height, in every style."""
    trie: Trie = {}
    for start, _, tall, edges in index.STYLES:
        for code, (left, right) in enumerate(itertools.pairwise(edges), ord(" ")):
            glyph = _art()[start + 2 * tall * left : start + 2 * tall * right]
            if tall == height and glyph != glyph[:2] * (len(glyph) // 2):
                node = trie
                for column in _columns(glyph, right - left):
                    node = node.setdefault(column, {})
                node[None] = chr(code)
    return trie


@functools.lru_cache(maxsize=4096)
def _read_band(band: bytes) -> str:
    """Anything that is not a letter, such as a picture, reads as a space."""
    columns, trie = _columns(band, WIDTH), _letters(len(band) // 2 // WIDTH)
    line, x, last_end = "", 0, 0
    while x < WIDTH:
        node, letter, end = trie, "", x + 1
        for at in range(x, WIDTH):
            if not (node := node.get(columns[at], {})):
                break
            if None in node:
                letter, end = node[None], at + 1
        if letter:
            line += " " * (x - last_end >= _SPACE_COLUMNS) + letter
            last_end = end
        x = end
    return line.strip() if any(letter.isalnum() for letter in line) else ""


def _read_line(pixels: Pixels, y: int, style: int) -> str:
    return _read_band(bytes(pixels[2 * WIDTH * y : 2 * WIDTH * (y + index.STYLES[style][2])]))


def read_chosen(pixels: Pixels) -> str:
    """The row that the cursor is on, known by its paper."""
    space = index.STYLES[index.CHOSEN][0]
    for y in _ROW_YS:
        if pixels.startswith(_art()[space : space + 2], 2 * (WIDTH * y + WIDTH // 2)):
            return _read_line(pixels, y, index.CHOSEN)
    return ""


def read_screen(pixels: Pixels) -> Reading:
    table = read_table(pixels)
    heading = "" if table else _read_line(pixels, layout.HEADING_Y, index.TITLE)
    ys = (*places.CAPTION_YS, places.NAME_AT[1]) if table else (*_ROW_YS, layout.FOOTER_Y)
    lines = (_read_line(pixels, y, index.PLAIN) for y in ys)
    chosen = "" if table else read_chosen(pixels)
    return Reading(heading, tuple(line for line in lines if line), table, chosen)
