"""Cards in the rows, in each of their looks."""

from PIL import Image

from firmware.game.rules import EMPTY
from firmware.screens.table import places
from tools.art.brush import Picture, blank, box, lines, polygon, rgb
from tools.art.lettering import stroke
from tools.art.palette import (
    ALARM,
    BLUE,
    CARD_PAPERS,
    FELT,
    FELT_LINE,
    FELT_SHADE,
    GOLD,
    GREEN,
    INK,
    NUMERALS,
    PLAYER_COLOURS,
    WHITE,
)
from tools.art.sight import lab

CARDS = range(EMPTY + 1)
USUAL, MARKED, LOCKED, HINTED, LIFTED = range(5)
ARROWS = (
    [(-4, 0), (2, -3), (2, 3)],
    [(0, 2.5), (-5, -2.5), (5, -2.5)],
    [(0, -2.5), (-5, 2.5), (5, 2.5)],
    [(4, 0), (-2, -3), (-2, 3)],
)
_EDGES = (WHITE, GOLD, ALARM, GREEN, BLUE)  # by look
_BANDS = (WHITE, INK, ALARM, GREEN, BLUE)
_FACE_HEIGHT = places.CARD_SIZE[1] - places.FOOT_HEIGHT
_FLIP_WIDTHS = (0.3, 0.7)
_SHAKE_PIXELS = 4
_DARK = 56  # the lightness under which an arrow is white


def numeral(image: Picture, card: int, top: float, height: float, ink: int = 0) -> None:
    """6 is underlined and 9 is not, besides their colours."""
    ink = ink or NUMERALS[card]
    width, weight = height * 0.7, height * 0.19
    left = (image.width - width) / 2
    if card == 6:
        height -= weight * 0.9
        box(image, left, top + height + weight * 0.35, width, weight * 0.55, 1, ink)
    stroke(image, str(card), (left, top, width, height), weight, ink)


def body(size: tuple[int, int], card: int, paper: int = WHITE, edge: int = WHITE) -> Picture:
    image, rim = blank(size, FELT), 2 if size == places.CARD_SIZE else 1
    if card == EMPTY:
        paper, edge, rim = FELT_SHADE, FELT_LINE if edge == WHITE else edge, 1
    box(image, 0, 0, *size, min(3.5, size[0] / 7), edge)
    box(image, rim, rim, size[0] - 2 * rim, size[1] - 2 * rim, 2, paper)
    return image


def back_pattern(image: Picture, colour: int) -> None:
    x, y = image.width / 2, image.height / 2
    for scale, ink in ((0.62, WHITE), (0.42, colour), (0.2, WHITE)):
        polygon(
            image, x, y, [(-x * scale, 0), (0, -y * scale), (x * scale, 0), (0, y * scale)], ink
        )


def back(size: tuple[int, int], colour: int) -> Picture:
    image = body(size, 0, colour)
    back_pattern(image, colour)
    return image


def squeezed(image: Picture, width: int, left: int, ground: Picture) -> Picture:
    ground.paste(image.resize((width, image.height), Image.Resampling.BOX), (left, 0))
    return ground


def _still(card: int, look: int, near: bool, arrow: int | None, band: int | None = None) -> Picture:
    width, height = size = places.CARD_SIZE if near else places.FAR_CARD_SIZE
    tall, top = (27, 4) if near else (20, 2.5)
    image = body(size, card, CARD_PAPERS[look], _EDGES[look])
    if card != EMPTY:
        numeral(image, card, 1 if look == LIFTED else top, tall, INK if look == LOCKED else 0)
    # Each look has a shape of its own, for players who cannot tell the colours.
    if look == LOCKED and card != EMPTY:
        end = _FACE_HEIGHT - 1 if near else height
        polygon(image, 0, 0, [(width - 3, 1), (width - 1, 3), (3, end - 1), (1, end - 3)], ALARM)
    elif look == HINTED:
        for x, side in ((1, 1), (width - 1, -1)):
            polygon(image, x, top + tall / 2, [(0, -5), (width / 6 * side, 0), (0, 5)], INK)
    elif look == MARKED and not near:
        polygon(image, width / 2, height, [(-5, 0), (0, -4), (5, 0)], INK)
    if near and card != EMPTY:
        box(image, 0, _FACE_HEIGHT, width, places.FOOT_HEIGHT, 3, band or _BANDS[look])
        box(image, 0, _FACE_HEIGHT, width, 3, 0, band or _BANDS[look])
    if near and (arrow is not None or look == MARKED):
        dark = lab(rgb(band or _BANDS[look]))[0] < _DARK
        ink = FELT_LINE if card == EMPTY else GOLD if look == MARKED else WHITE if dark else INK
        polygon(image, width / 2, _FACE_HEIGHT + 3.5, ARROWS[2 if arrow is None else arrow], ink)
    return image


def _flipping(card: int, share: float, near: bool, arrow: int | None) -> Picture:
    """The next card turns over, among the streaks that the last one left."""
    new = _still(card, USUAL, near, arrow)
    image, width = blank(new.size, FELT), round(new.width * share)
    for x, length in ((0.07, 0.6), (0.23, 0.9), (0.5, 0.7), (0.77, 0.9), (0.93, 0.6)):
        reach = length * (1.1 - share) * new.height
        ends = (1, reach) if near else (new.height - 1, new.height - reach)
        lines(image, [[(x * new.width, y) for y in ends]], 1.5, WHITE)
    return image if card == EMPTY else squeezed(new, width, (new.width - width) // 2, image)


def _looks(card: int, near: bool, arrow: int | None = None) -> list[Picture]:
    """In the order of draw/table_view.py."""
    looks = [_still(card, look, near, arrow) for look in range(LIFTED)]
    looks += [_flipping(card, share, near, arrow) for share in _FLIP_WIDTHS]
    if near:
        locked = looks[LOCKED]
        looks.append(_still(card, LIFTED, near, arrow))
        for left in (0, _SHAKE_PIXELS):
            looks.append(
                squeezed(locked, locked.width - _SHAKE_PIXELS, left, blank(locked.size, FELT))
            )
    return looks


def faces() -> list[list[Picture]]:
    area = (0, 0, places.CARD_SIZE[0], _FACE_HEIGHT)
    return [[image.crop(area) for image in _looks(card, True)] for card in CARDS]


def far_cards() -> list[list[Picture]]:
    return [_looks(card, False) for card in CARDS]


def feet() -> list[list[Picture]]:
    def looks(arrow: int | None) -> list[Picture]:
        coloured = [_still(1, USUAL, True, arrow, colour) for colour in PLAYER_COLOURS]
        whole = [*_looks(1, True, arrow), _still(EMPTY, USUAL, True, arrow), *coloured]
        return [image.crop((0, _FACE_HEIGHT, *image.size)) for image in whole]

    return [looks(arrow) for arrow in (*range(len(ARROWS)), None)]
