"""The game's own letters: bold strokes for numerals and headings, and letters.txt for the rest."""

import functools
import math

from PIL import Image

from firmware.draw.layout import LINE_HEIGHT
from tools.art.brush import Picture, Point, blank, lines, rgb
from tools.art.drawings import paragraphs
from tools.art.palette import INK

HEADING_HEIGHT = 18
_CAPITAL_HEIGHT = 15
_WEIGHT = 3
_TEXT_TOP = 2
_SPACE_WIDTH = 3


def arc(x: float, y: float, rx: float, ry: float, start: int, end: int) -> list[Point]:
    """Degrees run clockwise from three o'clock."""
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


_STEM: list[Point] = [(0, 0), (0, 1)]
_RING = arc(0.5, 0.5, 0.5, 0.5, 0, 360)
_BOWL = [(0, 1), (0, 0), *arc(0.5, 0.29, 0.5, 0.29, 270, 450), (0, 0.58)]
_DOT: list[Point] = [(0.5, 0.99), (0.5, 1)]
_SIX = [arc(0.5, 0.69, 0.5, 0.31, 0, 360), [(0.66, 0), (0.07, 0.54)]]
_STROKES: dict[str, list[list[Point]]] = {  # in a box from 0 to 1
    "0": [[*arc(0.5, 0.3, 0.5, 0.3, 180, 360), *arc(0.5, 0.7, 0.5, 0.3, 0, 180), (0, 0.3)]],
    "1": [[(0.15, 0.2), (0.6, 0), (0.6, 1)]],
    "2": [[*arc(0.5, 0.26, 0.48, 0.26, 190, 395), (0, 1), (1, 1)]],
    "3": [arc(0.48, 0.24, 0.46, 0.24, 205, 450), arc(0.48, 0.74, 0.52, 0.26, 270, 515)],
    "4": [[(0.4, 0), (0, 0.7), (1.05, 0.7)], [(0.78, 0.36), (0.78, 1)]],
    "5": [[(0.9, 0), (0.15, 0), (0.08, 0.44), *arc(0.46, 0.69, 0.54, 0.31, 240, 510)]],
    "6": _SIX,
    "7": [[(0, 0), (1, 0), (0.35, 1)]],
    "8": [arc(0.5, 0.23, 0.43, 0.23, 0, 360), arc(0.5, 0.73, 0.52, 0.27, 0, 360)],
    "9": [[(1 - x, 1 - y) for x, y in stroke] for stroke in _SIX],
    "A": [[(0, 1), (0.5, 0), (1, 1)], [(0.2, 0.72), (0.8, 0.72)]],
    "B": [
        [(0, 1), (0, 0), *arc(0.45, 0.23, 0.45, 0.23, 270, 450), (0, 0.46)],
        [*arc(0.5, 0.73, 0.5, 0.27, 270, 450), (0, 1)],
    ],
    "C": [arc(0.58, 0.5, 0.58, 0.5, 45, 315)],
    "D": [[(0, 1), (0, 0), *arc(0.35, 0.5, 0.65, 0.5, 270, 450), (0, 1)]],
    "E": [[(1, 0), *_STEM, (1, 1)], [(0, 0.5), (0.8, 0.5)]],
    "F": [[(1, 0), *_STEM], [(0, 0.5), (0.8, 0.5)]],
    "G": [[(0.6, 0.58), *arc(0.52, 0.5, 0.52, 0.5, 10, 310)]],
    "H": [_STEM, [(1, 0), (1, 1)], [(0, 0.5), (1, 0.5)]],
    "I": [[(0.5, 0), (0.5, 1)]],
    "J": [[(1, 0), *arc(0.5, 0.72, 0.5, 0.28, 0, 170)]],
    "K": [_STEM, [(0.95, 0), (0.15, 0.5), (1, 1)]],
    "L": [[*_STEM, (1, 1)]],
    "M": [[(0, 1), (0, 0), (0.5, 0.65), (1, 0), (1, 1)]],
    "N": [[(0, 1), (0, 0), (1, 1), (1, 0)]],
    "O": [_RING],
    "P": [_BOWL],
    "Q": [_RING, [(0.6, 0.7), (1, 1.05)]],
    "R": [_BOWL, [(0.5, 0.58), (1, 1)]],
    "S": [[*arc(0.5, 0.25, 0.48, 0.25, 335, 100), *arc(0.5, 0.75, 0.5, 0.25, 280, 515)]],
    "T": [[(0, 0), (1, 0)], [(0.5, 0), (0.5, 1)]],
    "U": [[(1, 0), *arc(0.5, 0.68, 0.5, 0.32, 0, 180), (0, 0)]],
    "V": [[(0, 0), (0.5, 1), (1, 0)]],
    "W": [[(0, 0), (0.22, 1), (0.5, 0.3), (0.78, 1), (1, 0)]],
    "X": [[(0, 0), (1, 1)], [(1, 0), (0, 1)]],
    "Y": [[(0, 0), (0.5, 0.55), (1, 0)], [(0.5, 0.55), (0.5, 1)]],
    "Z": [[(0, 0), (1, 0), (0, 1), (1, 1)]],
    "!": [[(0.5, 0), (0.5, 0.58)], _DOT],
    "?": [[*arc(0.5, 0.24, 0.5, 0.24, 190, 440), (0.5, 0.62)], _DOT],
    "-": [[(0, 0.55), (1, 0.55)]],
}
_WIDTHS = {"I": 3, "!": 3, "M": 13, "W": 15, "-": 7, "1": 7} | dict.fromkeys("EFLJ", 9)
_WIDTHS |= dict.fromkeys("AGOQVY", 12)


def stroke(image: Picture, sign: str, area: tuple[float, ...], weight: float, ink: int) -> None:
    """Draw a smooth bold sign that just fills `area`: left, top, width and height."""
    left, top, width, height = area
    paths = [
        [
            (left + weight / 2 + x * (width - weight), top + weight / 2 + y * (height - weight))
            for x, y in path
        ]
        for path in _STROKES[sign]
    ]
    lines(image, paths, weight, ink)


def word(image: Picture, text: str, centre: Point, height: float, squeeze: float, ink: int) -> None:
    """Big letters with a dark outline."""
    unit, weight = height / _CAPITAL_HEIGHT, height / 5
    widths = [max(weight, _WIDTHS.get(sign, 10) * unit * squeeze) for sign in text]
    gap = 1.7 * unit
    for grow, drop, colour in ((unit * 0.8, 1, INK), (0, 0, ink)):
        left, top = centre[0] - (sum(widths) + gap * (len(text) - 1)) / 2, centre[1] - height / 2
        for sign, width in zip(text, widths, strict=True):
            area = (left - grow, top - grow + drop, width + 2 * grow, height + 2 * grow)
            stroke(image, sign, area, weight + 2 * grow, colour)
            left += width + gap


@functools.cache
def _small_letters() -> dict[str, Picture]:
    """Masks, each with the gap that follows it."""
    masks = {" ": Image.new("1", (_SPACE_WIDTH, LINE_HEIGHT))}
    for block in paragraphs("letters.txt"):
        for letter, *rows in zip(*(line.split() for line in block), strict=True):
            masks[letter] = mask = Image.new("1", (len(rows[0]) + 1, LINE_HEIGHT))
            for y, row in enumerate(rows, _TEXT_TOP):
                for x, mark in enumerate(row):
                    mask.putpixel((x, y), mark == "#")
    return masks


def write(image: Picture, text: str, centre: int, top: int, ink: int) -> None:
    """One line, with its capitals starting at `top`."""
    masks = [_small_letters()[letter] for letter in text]
    left = centre - (sum(mask.width for mask in masks) - 1) // 2
    for mask in masks:
        image.paste(rgb(ink), (left, top - _TEXT_TOP), mask)
        left += mask.width


def text_font(ink: int, paper: int) -> list[Picture]:
    """From the space to z."""
    glyphs = []
    for _, mask in sorted(_small_letters().items()):
        glyphs.append(blank(mask.size, paper))
        glyphs[-1].paste(rgb(ink), mask=mask)
    return glyphs


def heading_font(ink: int, paper: int) -> list[Picture]:
    """From the space to Z. Signs that it lacks are a thin gap."""
    glyphs = [blank((5, HEADING_HEIGHT), paper)]
    for sign in map(chr, range(ord("!"), ord("Z") + 1)):
        width = _WIDTHS.get(sign, 10) if sign in _STROKES else 0
        glyphs.append(blank((width + 2 if width else 1, HEADING_HEIGHT), paper))
        for drop, colour in ((2, INK), (0, ink)) if width else ():
            stroke(glyphs[-1], sign, (1, 1 + drop, width, _CAPITAL_HEIGHT), _WEIGHT, colour)
    return glyphs
