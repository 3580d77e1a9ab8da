"""The little that pointing needs to see on a screen, by matching it with art.bin."""

from firmware.draw import index
from firmware.draw.layout import FOOTER_Y, LINE_HEIGHT, ROWS, ROWS_Y, WIDTH
from firmware.draw.text import glyphs
from firmware.screens.table import places

BLANK = "\0"  # a column of `ink` that has none
_ART = index.__file__.rpartition("index")[0] + "art.bin"
_ROWS_OF_CARDS = ((index.NEAR_CARD, places.ROW_AT), (index.FAR_CARD, places.FAR_ROW_AT))  # by side
_FOOT_DOWN = places.CARD_SIZE[1] - places.FOOT_HEIGHT
_MARKED = 1  # a card's look
_NO_ARROW = 4  # a foot's subject

_sheets: "dict[int, dict[bytes, int]]" = {}


def _read_art(start: int, size: int) -> bytes:
    with open(_ART, "rb") as file:
        file.seek(start)
        return file.read(size)


_CHOSEN_PAPER = _read_art(index.STYLES[index.CHOSEN][0], 2)  # a pixel of its space


def _crop(pixels: bytearray, x: int, y: int, width: int, height: int) -> bytes:
    starts = range(2 * (y * WIDTH + x), 2 * (y + height) * WIDTH, 2 * WIDTH)
    return b"".join([bytes(pixels[start : start + 2 * width]) for start in starts])


def _picture(pixels: bytearray, sheet: int, x: int, y: int) -> "tuple[int, int] | None":
    """The look and the subject of the picture that is there. Of two that are alike, the last."""
    first, stride, width, height, subjects = index.SHEETS[sheet]
    if sheet not in _sheets:
        art = _read_art(first, index.SHEETS[sheet + 1][0] - first)
        starts = range(0, len(art), stride)
        _sheets[sheet] = {art[at : at + 2 * width * height]: at // stride for at in starts}
    number = _sheets[sheet].get(_crop(pixels, x, y, width, height))
    return None if number is None else divmod(number, subjects)


def _feet(pixels: bytearray) -> "list[int]":
    feet = [_picture(pixels, index.FOOT, x, y + _FOOT_DOWN) for x, y in places.ROW_AT]
    return [foot[1] for foot in feet if foot]


def shows_arrows(pixels: bytearray) -> bool:
    """Whether each card has a direction of its own. If not, a marker picks one."""
    return any(subject != _NO_ARROW for subject in _feet(pixels))


def names_piles(pixels: bytearray) -> bool:
    """Whether the piles are labelled B and A."""
    return _picture(pixels, index.LABEL, *places.LABELS_AT[0]) is not None


def sides(pixels: bytearray) -> int:
    """How many sides of the table this console plays: 0 if the table is not up."""
    if not _feet(pixels):
        return 0
    return 1 if names_piles(pixels) or shows_arrows(pixels) else 2


def marker(pixels: bytearray, side: int) -> "int | None":
    """The marked slot. It cannot be seen while its card is moving or locked."""
    sheet, corners = _ROWS_OF_CARDS[side]
    for slot, (x, y) in enumerate(corners):
        card = _picture(pixels, sheet, x, y)
        if card and card[0] == _MARKED:
            return slot
    return None


def _row_y(row: int) -> int:
    """The footer is the row after the last."""
    return ROWS_Y + row * LINE_HEIGHT if row < ROWS else FOOTER_Y


def is_chosen(pixels: bytearray, row: int, x: int = WIDTH // 2) -> bool:
    """Whether the cursor is there, which is known by its paper."""
    return _crop(pixels, x, _row_y(row), 1, 1) == _CHOSEN_PAPER


def _ink(line: bytes) -> str:
    """A character for each column of a line of text, which is the same in any colours.

    It has a bit for each pixel that is not paper, as the top one always is.
    """
    row_bytes, columns = len(line) // LINE_HEIGHT, []
    for top in range(0, row_bytes, 2):
        bits = 0
        for at in range(top, len(line), row_bytes):
            bits = 2 * bits + (line[at] != line[top] or line[at + 1] != line[top + 1])
        columns.append(chr(bits))
    return "".join(columns)


def ink(pixels: bytearray, row: int) -> str:
    return _ink(_crop(pixels, 0, _row_y(row), WIDTH, LINE_HEIGHT))


def ink_of(words: str) -> str:
    """To `find` in a row's `ink`, which gives their x."""
    letters = glyphs(words, index.PLAIN)
    return "".join([_ink(_read_art(start, 2 * width * LINE_HEIGHT)) for start, width in letters])
