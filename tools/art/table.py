"""The middle of the table: piles, packs and the countdown."""

from PIL import Image

from firmware.draw import places
from firmware.draw.palette import (
    FELT,
    FELT_SHADE,
    GOLD,
    GREEN,
    GREY,
    INK,
    PLAYER_COLOURS,
    RED,
    SLATE,
    WHITE,
)
from firmware.game.rules import EMPTY
from tools.art.brush import Picture, blank, box, lines, polygon, rgb, strips
from tools.art.cards import CARDS, back, body, numeral, squeezed
from tools.art.lettering import stroke, word, write

_WIDTH, _HEIGHT = places.CARD_SIZE
_GAP_WIDTH = places.PILES_AT[1][0] - places.PILES_AT[0][0] - _WIDTH
_BANNER_SIZE = (2 * _WIDTH + 2 * places.EDGE_WIDTH + _GAP_WIDTH, _HEIGHT)
_LAYERS = range(5)
_IMPACT = range(3)  # at rest, and two frames


def piles() -> list[Picture]:
    pictures = []
    for card in CARDS:
        image = body(places.CARD_SIZE, card)
        if card != EMPTY:
            numeral(image, card, 6, 28)
        pictures.append(image.crop((0, places.CAP_HEIGHT, _WIDTH, _HEIGHT - places.CAP_HEIGHT)))
    return pictures


def caps(near: bool) -> list[list[Picture]]:
    """A played card wears its player's colour, on their side."""

    def cap(card: int, colour: int | None, frame: int) -> Picture:
        image = body(places.CARD_SIZE, card)
        if colour:
            box(image, 0, 0, _WIDTH, 12, 3.5, GOLD if frame == 1 else colour)
            for side in (0, _WIDTH):
                polygon(image, 0, 0, [(side, 2 + frame), (15, 5.5), (side, 5.5)], WHITE)
        image = image.crop((0, 0, _WIDTH, places.CAP_HEIGHT))
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if near else image

    subjects = [*((0, colour) for colour in PLAYER_COLOURS), (0, None), (EMPTY, None)]
    return [[cap(*subject, frame) for frame in _IMPACT] for subject in subjects]


def _sparks(image: Picture, frame: int) -> Picture:
    for y, slant in ((5, -2), (15, -0.7), (25, 0.7), (35, 2)) if frame else ():
        path = [(0, y + slant * frame), (image.width, y + slant * (frame - 1))]
        lines(image, [path], 3 - frame, GOLD)
    return image


def edges(left: bool) -> list[list[Picture]]:
    """The cards under the top one stick out further as the pile grows."""

    def edge(layers: int, frame: int) -> Picture:
        image = blank((places.EDGE_WIDTH, _HEIGHT), FELT)
        for x, top, bottom, ink in (
            (2, 4, 38, GREY),
            (1, 2, 30, WHITE),
            (1, 14, 39, WHITE),
            (0, 7, 35, GREY),
        )[:layers]:
            image.paste(rgb(ink), (x, top, x + 1, bottom))
        image = _sparks(image, frame)
        return image if left else image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)

    return [[edge(layers, frame) for frame in _IMPACT] for layers in _LAYERS]


def gap() -> list[list[Picture]]:
    return [[_sparks(blank((_GAP_WIDTH, _HEIGHT), FELT), frame) for frame in _IMPACT]]


def packs() -> list[Picture]:
    size = places.PACK_SIZE
    return [*(back(size, colour) for colour in PLAYER_COLOURS), body(size, EMPTY)]


def depths() -> list[Picture]:
    pictures = [blank((places.PACK_SIZE[0], 5), FELT) for _ in _LAYERS]
    for layers, image in enumerate(pictures):
        for y in range(layers):
            image.paste(rgb(WHITE if y % 2 else SLATE), (1, y, image.width - 1, y + 1))
        if layers:
            image.paste(rgb(FELT_SHADE), (2, layers, image.width, layers + 1))
    return pictures


def digits() -> list[Picture]:
    pictures = [blank(places.DIGIT_SIZE, INK) for _ in CARDS]
    for value in range(EMPTY):
        stroke(pictures[value], str(value), (1, 1.5, 7, 11), 1.9, WHITE)
    return pictures


def labels() -> list[Picture]:
    pictures = [blank((8, 13), FELT) for _ in "BA"]
    for image, letter in zip(pictures, "BA", strict=True):
        box(image, 0, 0, 8, 13, 3, INK)
        write(image, letter, 3, 2, WHITE)
    return pictures


def _count(number: int, colour: int, size: float) -> Picture:
    image = blank(_BANNER_SIZE, FELT)
    x, y = image.width / 2, image.height / 2
    for radius, ink in ((size / 2, INK), (size / 2 - 1.5, colour)):
        box(image, x - 1.4 * radius, y - radius, 2.8 * radius, 2 * radius, radius, ink)
    height = size * 0.74
    stroke(
        image,
        str(number),
        (x - height * 0.36, y - height / 2, height * 0.72, height),
        height / 4.6,
        INK,
    )
    return image


def _call(scale: float) -> Picture:
    image = blank(_BANNER_SIZE, FELT)
    word(image, "SPIT!", (image.width / 2, image.height / 2), 28 * scale, 0.62, GOLD)
    return image


def _turning(width: int) -> Picture:
    image = blank(_BANNER_SIZE, FELT)
    for x, _ in places.PILES_AT:
        left = x - places.BANNER_AT[0] + (_WIDTH - width) // 2
        squeezed(back(places.CARD_SIZE, SLATE), width, left, image)
    return image


def banners() -> list[Picture]:
    """SPIT!, 1, 2 and 3, each small and then large; and two cards turning. All in strips."""
    pictures = [_call(0.7), _call(1)]
    pictures += [
        _count(n, ink, size) for n, ink in enumerate((GREEN, GOLD, RED), 1) for size in (28, 40)
    ]
    pictures += [_turning(_WIDTH), _turning(_WIDTH // 3)]
    return [strip for image in pictures for strip in strips(image, _HEIGHT // 4)]
