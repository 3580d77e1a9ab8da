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
from tools.art.lettering import stroke, write
from tools.art.table import numeral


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
    image = blank((layout.WIDTH, layout.HEIGHT), NIGHT)
    box(image, -10, -10, 180, 106, 0, FELT)
    for index, card in enumerate((8, 9, 0, 1, 2)):
        turn = index - 2
        tilted_card(image, card, 80 + 27 * turn, 68 + 2 * turn * turn, -9 * turn, 0.95)
    for grow, drop, ink in ((2, 1, INK), (0, 0, GOLD)):
        for sign, left, width in zip(
            "SPIT!", (25, 53, 79, 92, 121), (23, 23, 9, 25, 9), strict=True
        ):
            outline = (left - grow, 7 - grow + drop, width + 2 * grow, 34 + 2 * grow)
            stroke(image, sign, outline, 7 + 2 * grow, ink)
    write(image, "Shuffling...", 80, 108, GREY)
    return image


def fan(cards: tuple[int, int]) -> Picture:
    image = blank((40, 22), BAND)
    tilted_card(image, cards[0], 13, 11, 12, 0.44)
    tilted_card(image, cards[1], 26, 11, -12, 0.44)
    return image


def confetti(frame: int) -> Picture:
    image = blank((layout.WIDTH, 8), NIGHT)
    pen, scatter = ImageDraw.Draw(image), random.Random(1)
    for index in range(26):
        x, y = (
            2 + 6 * index + int(scatter.random() * 3),
            (int(scatter.random() * 8) + 2 * frame) % 8,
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
