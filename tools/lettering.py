"""The game's own letters: bold stroked numerals, and a small pixel font for messages."""

import math

from PIL import Image, ImageDraw

Point = tuple[float, float]
OVERSAMPLE = 8


def _arc(x: float, y: float, rx: float, ry: float, start: int, end: int) -> list[Point]:
    """Degrees run clockwise from three o'clock."""
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


_SIX = [_arc(0.5, 0.69, 0.5, 0.31, 0, 360), [(0.66, 0), (0.07, 0.54)]]
_STROKES: dict[str, list[list[Point]]] = {  # in a box from 0 to 1
    "0": [[*_arc(0.5, 0.3, 0.5, 0.3, 180, 360), *_arc(0.5, 0.7, 0.5, 0.3, 0, 180), (0, 0.3)]],
    "1": [[(0.15, 0.2), (0.6, 0), (0.6, 1)]],
    "2": [[*_arc(0.5, 0.26, 0.48, 0.26, 190, 395), (0, 1), (1, 1)]],
    "3": [_arc(0.48, 0.24, 0.46, 0.24, 205, 450), _arc(0.48, 0.74, 0.52, 0.26, 270, 515)],
    "4": [[(0.4, 0), (0, 0.7), (1.05, 0.7)], [(0.78, 0.36), (0.78, 1)]],
    "5": [[(0.9, 0), (0.15, 0), (0.08, 0.44), *_arc(0.46, 0.69, 0.54, 0.31, 240, 510)]],
    "6": _SIX,
    "7": [[(0, 0), (1, 0), (0.35, 1)]],
    "8": [_arc(0.5, 0.23, 0.43, 0.23, 0, 360), _arc(0.5, 0.73, 0.52, 0.27, 0, 360)],
    "9": [[(1 - x, 1 - y) for x, y in stroke] for stroke in _SIX],
    "S": [[*_arc(0.5, 0.25, 0.48, 0.25, 335, 100), *_arc(0.5, 0.75, 0.5, 0.25, 280, 515)]],
    "P": [[(0, 1), (0, 0), *_arc(0.5, 0.29, 0.5, 0.29, 270, 450), (0, 0.58)]],
    "I": [[(0.5, 0), (0.5, 1)]],
    "T": [[(0, 0), (1, 0)], [(0.5, 0), (0.5, 1)]],
    "!": [[(0.5, 0), (0.5, 0.58)], [(0.5, 0.99), (0.5, 1)]],
}

# Seven rows a letter, each five bits in one base-32 digit.
_PIXELS = {
    "A": "ehhvhhh", "B": "uhhuhhu", "C": "ehggghe", "D": "uhhhhhu", "E": "vgguggv", "F": "vgguggg",
    "G": "ehgnhhf", "H": "hhhvhhh", "I": "e44444e", "K": "hikokih", "L": "ggggggv", "M": "hrllhhh",
    "N": "hhpljhh", "O": "ehhhhhe", "P": "uhhuggg", "R": "uhhukih", "S": "fgge11u", "T": "v444444",
    "U": "hhhhhhe", "V": "hhhhha4", "W": "hhhllrh", "X": "hha4ahh", "Y": "hha4444", "0": "ehjlphe",
    "1": "4c4444e", "2": "eh1248v", "!": "4444404", ".": "0000004", " ": "0000000",
}  # fmt: skip
_TALL_ROWS = (0, 1, 1, 2, 3, 4, 5, 5, 6)


def stroke(image: Image.Image, sign: str, box: tuple[float, ...], weight: float, ink: str) -> None:
    """Draw a smooth bold sign that just fills `box`: left, top, width and height."""
    left, top, width, height = box
    mask = Image.new("L", (image.width * OVERSAMPLE, image.height * OVERSAMPLE))
    pen, radius = ImageDraw.Draw(mask), weight * OVERSAMPLE / 2
    for path in _STROKES[sign]:
        points = [
            (
                (left + x * (width - weight)) * OVERSAMPLE + radius,
                (top + y * (height - weight)) * OVERSAMPLE + radius,
            )
            for x, y in path
        ]
        pen.line(points, fill=255, width=round(2 * radius))
        for x, y in points:
            pen.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), fill=255)
    image.paste(ink, mask=mask.reduce(OVERSAMPLE))


def write(
    image: Image.Image, text: str, centre: int, top: int, ink: str, tall: bool = True
) -> None:
    """Draw one line of capitals, 9 pixels high or 7."""
    pen = ImageDraw.Draw(image)
    left = centre - sum(_advance(letter) for letter in text) // 2
    for letter in text:
        for y, row in enumerate(_TALL_ROWS if tall else range(7)):
            for x in range(5):
                if int(_PIXELS[letter][row], 32) >> (4 - x) & 1:
                    pen.point((left + x, top + y), ink)
        left += _advance(letter)


def _advance(letter: str) -> int:
    return 3 if letter == " " else 6
