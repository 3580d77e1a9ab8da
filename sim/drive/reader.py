"""Reads a screen from its pixels alone, as a player would. It also works on the emulator's."""

import functools
import itertools
import operator
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from firmware.draw import index, layout
from firmware.draw import table_view as view
from firmware.draw.layout import WIDTH
from firmware.game.rules import EMPTY

Pixels = bytes | bytearray
Cards = tuple[int | None, ...]
Trie = dict[bytes | None, Any]  # by column of pixels; None gives the letter that ends there

_LOOKS = ("plain", "marked", "locked", "hinted", "lifted", "sliding", "sliding", "sliding")
_ROW_YS = tuple(layout.ROWS_Y + row * layout.LINE_HEIGHT for row in range(layout.ROWS))
_SPACE_COLUMNS = 3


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
def _art() -> bytes:
    return Path(index.__file__).with_name("art.bin").read_bytes()


@functools.cache
def _pictures(sheet: int) -> dict[bytes, int]:
    """Each picture's number. Of two that are alike, the first."""
    start, stride, width, height, count = index.SHEETS[sheet]
    starts = {number: start + number * stride for number in reversed(range(count))}
    return {_art()[at : at + 2 * width * height]: number for number, at in starts.items()}


def read_spot(pixels: Pixels, spot: int) -> int | None:
    """Which picture a spot of the table shows, if it shows a whole one."""
    sheet, x, y = view.SPOTS[spot]
    return _pictures(sheet).get(_crop(pixels, x, y, *index.SHEETS[sheet][2:4]))


def read_table(pixels: Pixels) -> TableReading | None:
    if read_spot(pixels, view.PILES) is None and read_spot(pixels, view.PILES + 1) is None:
        return None
    found = [read_spot(pixels, spot) for spot in range(len(view.SPOTS))]
    pairs = [divmod(EMPTY if at is None else at, view.PICTURES_A_LOOK) for at in found]
    cards = tuple(None if card == EMPTY else card for _, card in pairs)
    near, far = slice(view.FACES, view.FAR_CARDS), slice(view.FAR_CARDS, view.FEET)
    tens, units, far_tens, far_units = (digit or 0 for digit in cards[view.DIGITS :])
    return TableReading(
        piles=cards[: view.FACES],
        row=cards[near],
        far_row=cards[far],
        styles=tuple(_LOOKS[look] for look, _ in pairs[near]),
        cards_left=(10 * tens + units, 10 * far_tens + far_units),
        message=index.MESSAGES[found[view.NEWS] or 0],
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
        if pixels.startswith(_art()[space : space + 2], 2 * WIDTH * y):
            return _read_line(pixels, y, index.CHOSEN)
    return ""


def read_screen(pixels: Pixels) -> Reading:
    table = read_table(pixels)
    heading = "" if table else _read_line(pixels, layout.HEADING_Y, index.TITLE)
    ys = (() if heading else layout.CAPTION_YS) + (() if table else (*_ROW_YS, layout.FOOTER_Y))
    lines = (_read_line(pixels, y, index.PLAIN) for y in ys)
    return Reading(heading, tuple(line for line in lines if line), table)
