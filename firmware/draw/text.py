"""Writes a line in the game's own lettering. A style is a font, painted in one ink on one paper."""

from micropython import const

from firmware.draw.art import Art
from firmware.draw.index import STYLES

_FIRST = const(32)
_UNKNOWN = const(63 - _FIRST)  # a question mark


def glyphs(text: str, style: int) -> "list[tuple[int, int]]":
    """Where each letter is in art.bin, and how wide."""
    start, _, height, edges = STYLES[style]
    found = []
    for code in text.encode():
        code -= _FIRST
        if not 0 <= code < len(edges) - 1:
            code = _UNKNOWN
        found.append((start + 2 * height * edges[code], edges[code + 1] - edges[code]))
    return found


def width_of(text: str, style: int) -> int:
    return sum(width for _, width in glyphs(text, style))


def write(
    art: Art, text: str, style: int, y: int, left: int, right: int, indent: int, under: int = -1
) -> None:
    """Cover a line from `left` to `right`. A negative `indent` centres the text.

    If the line is known to be blank, `under` is its colour, which may save filling it.
    """
    _, paper, height, _ = STYLES[style]
    x = left + (indent if indent >= 0 else max(0, (right - left - width_of(text, style)) // 2))
    if paper != under:
        art.fill(paper, left, y, x - left, height)
    for start, width in glyphs(text, style):
        if x + width > right:
            break
        art.send(x, y, width, height, art.read(start, 2 * width * height))
        x += width
    if paper != under:
        art.fill(paper, x, y, right - x, height)
