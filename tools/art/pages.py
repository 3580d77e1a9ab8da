"""Pictures for the screens that are not the table."""

import random

from PIL import Image, ImageDraw

from firmware.draw import layout
from firmware.draw.palette import (
    BAND,
    FELT,
    GOLD,
    GREY,
    INK,
    NIGHT,
    PLAYER_COLOURS,
    TEST_COLOURS,
    WHITE,
)
from tools.art.brush import Picture, blank, box, rgb
from tools.art.cards import numeral
from tools.art.lettering import word, write


def tilted_card(image: Picture, card: int, x: int, y: int, degrees: float, scale: float) -> None:
    """Centred on x and y, with a dark rim to part it from the card below."""
    big = Image.new("RGBA", (128, 168))
    box(big, 0, 0, 128, 168, 18, INK)
    box(big, 5, 5, 118, 158, 14, WHITE)
    numeral(big, card, 30, 108)
    big = big.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    small = big.resize([round(side * scale / 4) for side in big.size], Image.Resampling.BOX)
    image.paste(small, (x - small.width // 2, y - small.height // 2), small)


def splash() -> Picture:
    image = blank((layout.WIDTH, layout.HEIGHT), FELT)
    box(image, -10, 104, 180, 40, 0, NIGHT)
    word(image, "SPIT!", (80, 28), 36, 1, GOLD)
    write(image, "The fastest hands win", 80, 112, GREY)
    return image


def title_cards() -> list[Picture]:
    """They are dealt across the splash as the game loads."""
    pictures = [blank((32, 42), FELT) for _ in range(5)]
    for turn, image in enumerate(pictures, -2):
        tilted_card(image, turn % 10, 16, 21, -4 * turn, 0.85)
    return pictures


def fans() -> list[Picture]:
    """Beside the menu's heading, one card is played on another."""
    pictures = []
    for away in (0, 1, 0.7, 0.45, 0.25, 0.1):
        pictures.append(blank((40, 22), BAND))
        tilted_card(pictures[-1], 7, 13, 11, 12, 0.44)
        tilted_card(pictures[-1], 8, 26, round(11 - 16 * away), -12 - 70 * away, 0.44)
    return pictures


def confetti(frame: int) -> Picture:
    image = blank((52, 13), NIGHT)
    pen, scatter = ImageDraw.Draw(image), random.Random(1)
    for index in range(9):
        x, y = (
            2 + 6 * index + int(scatter.random() * 3),
            (int(scatter.random() * 13) + 2 * frame) % 12,
        )
        wide = (index + frame) % 2
        pen.rectangle((x, y, x + 1 + wide, y + 2 - wide), rgb(PLAYER_COLOURS[index % 7]))
    return image


def test_card() -> Picture:
    """Red, green, blue and white bars, then an arrow to the top right."""
    image = blank((64, 20), TEST_COLOURS[4])
    pen = ImageDraw.Draw(image)
    for bar in range(4):
        pen.rectangle((11 * bar, 0, 11 * bar + 10, 19), rgb(TEST_COLOURS[bar]))
    arrow = [(61, 2), (52, 2), (55, 5), (46, 14), (49, 17), (58, 8), (61, 11)]
    pen.polygon(arrow, rgb(TEST_COLOURS[3]))
    return image
