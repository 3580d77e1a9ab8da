"""Pictures for the screens that are not the table."""

import math
import random

from PIL import Image, ImageDraw

from firmware.draw import layout
from tools.art.brush import Picture, blank, box, polygon, rgb
from tools.art.cards import back_pattern, numeral
from tools.art.lettering import word, write
from tools.art.palette import (
    BAND,
    BRONZE,
    FELT,
    FELT_LIGHT,
    GOLD,
    INK,
    NIGHT,
    PLAYER_COLOURS,
    TEST_COLOURS,
    WHITE,
)

_TITLE_CARDS = range(5)
_TITLE_CARD_SIZE, _TITLE_CARDS_Y = (32, 40), 56  # main.py puts them here
CONFETTI_FRAMES = 3


def tilted_card(
    image: Picture, card: int | None, x: int, y: int, degrees: float, scale: float
) -> None:
    """Centred on x and y, with a dark rim to part it from the card below. None is face down."""
    big = Image.new("RGBA", (128, 168))
    box(big, 0, 0, 128, 168, 18, INK)
    box(big, 5, 5, 118, 158, 14, WHITE)
    if card is None:
        box(big, 14, 14, 100, 140, 8, PLAYER_COLOURS[x > image.width // 2])
        back_pattern(big, PLAYER_COLOURS[x > image.width // 2])
    else:
        numeral(big, card, 30, 108)
    big = big.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    small = big.resize([round(side * scale / 4) for side in big.size], Image.Resampling.BOX)
    image.paste(small, (x - small.width // 2, y - small.height // 2), small)


def _title(face_up: bool) -> Picture:
    image = blank((layout.WIDTH, layout.HEIGHT), FELT)
    for ray in range(0, 360, 24):
        angles = (math.radians(ray), math.radians(ray + 12))
        ends = [(200 * math.sin(angle), 200 * math.cos(angle)) for angle in angles]
        polygon(image, 80, 30, [(0, 0), *ends], FELT_LIGHT)
    for drop, ink in ((4, BRONZE), (0, GOLD)):
        word(image, "SPIT!", (80 + drop / 2, 25 + drop), 36, 1.05, ink)
    for at in _TITLE_CARDS:
        card = (at - 2) % 10 if face_up else None
        tilted_card(image, card, 16 + 32 * at, _TITLE_CARDS_Y + 20, 8 - 4 * at, 0.84)
    for top, ink in ((102, GOLD), (104, NIGHT)):
        polygon(image, 0, top, [(0, 4), (160, 0), (160, 30), (0, 30)], ink)
    write(image, "The fastest hands win", 80, 113, WHITE)
    return image


def splash() -> Picture:
    return _title(face_up=False)


def title_cards() -> list[Picture]:
    """They turn over on the splash as the game loads."""
    image, (width, height) = _title(face_up=True), _TITLE_CARD_SIZE
    top, bottom = _TITLE_CARDS_Y, _TITLE_CARDS_Y + height
    return [image.crop((width * at, top, width * (at + 1), bottom)) for at in _TITLE_CARDS]


def fans() -> list[Picture]:
    """Beside the menu's heading, one card is played on another."""
    pictures = []
    for away in (0, 1, 0.65, 0.35, 0.12):
        pictures.append(blank((40, 22), BAND))
        tilted_card(pictures[-1], 7, 13, 11, 12, 0.44)
        tilted_card(pictures[-1], 8, 26, round(11 - 16 * away), -12 - 70 * away, 0.44)
    return pictures


def confetti(frame: int) -> Picture:
    image = blank((52, 13), NIGHT)
    pen, scatter = ImageDraw.Draw(image), random.Random(1)
    for index in range(9):
        x = 2 + 6 * index + int(scatter.random() * 3)
        y = (int(scatter.random() * 13) + 4 * frame) % 12
        wide = (index + frame) % 3 % 2
        pen.rectangle((x, y, x + 1 + wide, y + 2 - wide), rgb(PLAYER_COLOURS[index % 7]))
    return image


def test_pattern() -> Picture:
    """Red, green, blue and white bars, then an arrow to the top right."""
    image = blank((64, 20), TEST_COLOURS[4])
    pen = ImageDraw.Draw(image)
    for bar in range(4):
        pen.rectangle((11 * bar, 0, 11 * bar + 10, 19), rgb(TEST_COLOURS[bar]))
    arrow = [(61, 2), (52, 2), (55, 5), (46, 14), (49, 17), (58, 8), (61, 11)]
    pen.polygon(arrow, rgb(TEST_COLOURS[3]))
    return image
