"""The middle of the table: piles, packs and the countdown."""

import math

from PIL import Image

from firmware.game.rules import EMPTY
from firmware.screens.table import places
from tools.art.brush import Picture, blank, box, polygon, rgb, strips
from tools.art.cards import CARDS, back, body, numeral, squeezed
from tools.art.lettering import stroke, word, write
from tools.art.palette import (
    FELT,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PLAYER_COLOURS,
    RED,
    SLATE,
    WHITE,
)

_WIDTH, _HEIGHT = places.CARD_SIZE
_GAP_WIDTH = places.PILES_AT[1][0] - places.PILES_AT[0][0] - _WIDTH
_BANNER_SIZE = (2 * _WIDTH + 2 * places.EDGE_WIDTH + _GAP_WIDTH, _HEIGHT)
_COUNT_WIDTH = 20  # of a pack
_LAYERS = range(5)
_IMPACT = range(3)  # at rest, and two frames


def piles() -> list[Picture]:
    pictures = []
    for card in CARDS:
        image = body(places.CARD_SIZE, card)
        if card != EMPTY:
            numeral(image, card, 5.5, 29)
        pictures.append(image.crop((0, places.CAP_HEIGHT, _WIDTH, _HEIGHT - places.CAP_HEIGHT)))
    return pictures


def caps(near: bool) -> list[list[Picture]]:
    """A played card wears its player's colour, on their side."""

    def cap(card: int, colour: int | None, frame: int) -> Picture:
        image = body(places.CARD_SIZE, card)
        if colour:
            box(image, 0, 0, _WIDTH, 12, 3.5, GOLD if frame == 1 else colour)
        image = image.crop((0, 0, _WIDTH, places.CAP_HEIGHT))
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if near else image

    subjects = [*((0, colour) for colour in PLAYER_COLOURS), (0, None), (EMPTY, None)]
    return [[cap(*subject, frame) for frame in _IMPACT] for subject in subjects]


def _sparks(image: Picture, frame: int, base: float, tips: tuple[float, ...]) -> Picture:
    """Spikes from x = `base` to each of `tips`: broad and gold, and then thin and white."""
    for y, slant in ((4, -3), (12, -2), (20, 0), (28, 2), (36, 3)) if frame else ():
        half = 4 if frame == 1 else 1.8
        for tip in tips:
            spike = [(base, -half), (tip, slant), (base, half)]
            polygon(image, 0, y, spike, GOLD if frame == 1 else WHITE)
    return image


def edges(left: bool) -> list[list[Picture]]:
    """The cards under the top one stick out further, and more askew, as the pile grows."""

    def edge(layers: int, frame: int) -> Picture:
        image = blank((places.EDGE_WIDTH, _HEIGHT), FELT)
        for x, top, bottom, degrees in reversed(
            ((2.6, 2, 38, 2), (1.8, 12, 39.5, -4), (1, 1, 27, 3), (0.2, 8, 35, 0))[:layers]
        ):
            lean = (bottom - top) / 2 * math.tan(math.radians(degrees))
            for inset, ink in ((-0.8, NIGHT), (0, WHITE)):
                side = [(x + inset - lean, top + inset), (x + inset + lean, bottom - inset)]
                polygon(image, 0, 0, [*side, (9, bottom - inset), (9, top + inset)], ink)
        if layers:
            box(image, image.width - 1, 2, 1, _HEIGHT - 4, 0, SLATE)  # the top card's shadow
        image = _sparks(image, frame, image.width, (-1.5,))
        return image if left else image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)

    return [[edge(layers, frame) for frame in _IMPACT] for layers in _LAYERS]


def gap() -> list[list[Picture]]:
    size = (_GAP_WIDTH, _HEIGHT)
    return [[_sparks(blank(size, FELT), at, _GAP_WIDTH / 2, (0, _GAP_WIDTH)) for at in _IMPACT]]


def packs() -> list[Picture]:
    """Each has a tab beside it, where the digits go."""
    size, pictures = (places.PACK_SIZE[0] - _COUNT_WIDTH, places.PACK_SIZE[1]), []
    for cards in (*(back(size, colour) for colour in PLAYER_COLOURS), body(size, EMPTY)):
        pictures.append(blank(places.PACK_SIZE, FELT))
        box(pictures[-1], 0, 3, places.PACK_SIZE[0], 15, 4, NIGHT)
        pictures[-1].paste(cards, (_COUNT_WIDTH, 0))
    return pictures


def depths() -> list[Picture]:
    pictures = [blank((places.PACK_SIZE[0], len(_LAYERS) + 1), FELT) for _ in _LAYERS]
    for layers, image in enumerate(pictures):
        rows = (0, 0, 2, 4, 6)[layers]
        for y in range(rows):
            area = (_COUNT_WIDTH + (y % 2 == 0), y, image.width - (y % 2 == 0), y + 1)
            image.paste(rgb(WHITE if y % 2 else SLATE), area)
    return pictures


def digits() -> list[Picture]:
    pictures = [blank(places.DIGIT_SIZE, NIGHT) for _ in CARDS]
    for value in range(EMPTY):
        stroke(pictures[value], str(value), (0, 0, 7.5, 11), 2, WHITE)
    return pictures


def labels() -> list[Picture]:
    """Each button's name, on a tag that points up to its pile."""
    pictures = [blank((7, 12), FELT) for _ in "BA"]
    for image, letter, corner in zip(pictures, "BA", (3, 0), strict=True):
        box(image, 0, 0, 7, 12, 3, GOLD)
        box(image, corner, 0, 4, 6, 0, GOLD)
        write(image, letter, 3, 2, INK)
    return pictures


def _count(number: int, colour: int, size: float) -> Picture:
    """As many arrowheads close in on each side as there are beats to go."""
    image = blank(_BANNER_SIZE, FELT)
    x, y = image.width / 2, image.height / 2
    box(image, x - 0.95 * size, y - size / 2, 1.9 * size, size, size / 4, INK)
    for side in (-1, 1):
        for beat in range(number):
            head = [(0, 0), (side * size * 0.13, -size / 5), (side * size * 0.13, size / 5)]
            polygon(image, x + side * size * (0.44 + 0.15 * beat), y, head, WHITE)
    area = (x - size * 0.35, y - size * 0.44, size * 0.7, size * 0.88)
    stroke(image, str(number), area, size / 4.4, colour)
    return image


def _call(scale: float) -> Picture:
    image = blank(_BANNER_SIZE, FELT)
    word(image, "SPIT!", (image.width / 2, image.height / 2), 31 * scale, 0.58, GOLD)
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
        _count(n, ink, size) for n, ink in enumerate((GREEN, GOLD, RED), 1) for size in (30, 40)
    ]
    pictures += [_turning(_WIDTH), _turning(_WIDTH // 3)]
    return [strip for image in pictures for strip in strips(image, _HEIGHT // 4)]
