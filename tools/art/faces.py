"""Portraits of the players and the computer's ladder, drawn from faces.txt."""

from tools.art import palette
from tools.art.brush import Picture, blank, rgb
from tools.art.drawings import paragraphs

SIZE = 24
MOODS = ("calm", "delighted", "dismayed")
_CLEAR = "."
_INKS = {
    "#": palette.INK,
    "W": palette.WHITE,
    "S": palette.SILVER,
    "s": palette.SLATE,
    "x": palette.CHARCOAL,
    "Y": palette.GOLD,
    "y": palette.BRONZE,
    "O": palette.ORANGE,
    "o": palette.RUST,
    "R": palette.RED,
    "r": palette.ALARM,
    "G": palette.GREEN,
    "g": palette.LEAF,
    "B": palette.BLUE,
    "b": palette.COBALT,
    "V": palette.VIOLET,
    "P": palette.PINK,
    "C": palette.CREAM,
    "F": palette.PEACH,
    "T": palette.TAN,
    "t": palette.COCOA,
    "w": palette.WOOD,
    "u": palette.UMBER,
    "<": palette.WHITE,
    ">": palette.INK,
}
_SWAP_GLINT = str.maketrans("<>", "><")  # so that both eyes are lit from the left
_NEIGHBOURS = ((-1, 0), (1, 0), (0, -1), (0, 1))

Pixels = dict[tuple[int, int], int]


def _blocks(kind: str) -> dict[str, list[str]]:
    """The lines under each heading of this kind, by name."""
    blocks = paragraphs("faces.txt")
    return {heading.split()[1]: lines for heading, *lines in blocks if heading.startswith(kind)}


_PARTS = _blocks("part")
_FACES = _blocks("face")
NAMES = tuple(_FACES)


def _mirrored(row: str) -> str:
    return row[::-1].translate(_SWAP_GLINT)


def _pixels(rows: list[str], left: int = 0, top: int = 0) -> Pixels:
    return {
        (x, y): _INKS[mark]
        for y, row in enumerate(rows, top)
        for x, mark in enumerate(row, left)
        if mark != _CLEAR
    }


def _features(placings: str, mood: int) -> Pixels:
    pixels: Pixels = {}
    for name, *numbers in map(str.split, placings.split(",")):
        top, left, *twins = map(int, numbers)
        rows = [line.split()[mood] for line in _PARTS[name]]
        pixels |= _pixels(rows, left, top)
        for twin in twins:
            pixels |= _pixels([_mirrored(row) for row in rows], twin, top)
    return pixels


def _portrait(name: str, mood: int) -> Picture:
    placings, *rows = _FACES[name]
    head = _pixels([row if len(row) == SIZE else row + _mirrored(row) for row in rows])
    outline = {(x + dx, y + dy): palette.INK for x, y in head for dx, dy in _NEIGHBOURS}
    image = blank((SIZE, SIZE), palette.BAND)
    for (x, y), ink in (outline | head | _features(placings, mood)).items():
        if 0 <= x < SIZE and 0 <= y < SIZE:
            image.putpixel((x, y), rgb(ink))
    return image


def faces() -> list[Picture]:
    """Every face calm, then every face delighted, then every face dismayed."""
    return [_portrait(name, mood) for mood in range(len(MOODS)) for name in NAMES]
