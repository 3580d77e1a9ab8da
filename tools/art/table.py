"""The table and its cards."""

from firmware.draw import layout
from firmware.draw.palette import (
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
    ORANGE,
    RED,
    SLATE,
    WHITE,
)
from firmware.game.rules import EMPTY
from tools.art.brush import Picture, blank, box, polygon
from tools.art.lettering import stroke, write

CARDS = range(EMPTY + 1)
USUAL, MARKED, LOCKED, HINTED, LIFTED = LOOKS = range(5)
OURS, THEIRS, SPAT = range(3)
_MESSAGE_SIZE = (36, 34)
_EDGES = (WHITE, GOLD, ALARM, GREEN, BLUE)  # by look
_FACE_HEIGHT = layout.CARD_SIZE[1] - layout.FOOT_HEIGHT
ARROWS = (
    [(-4, 0), (2, -3.5), (2, 3.5)],
    [(0, 3), (-5, -3), (5, -3)],
    [(0, -3), (-5, 3), (5, 3)],
    [(4, 0), (-2, -3.5), (-2, 3.5)],
)


def numeral(image: Picture, card: int, top: float, height: float) -> None:
    """6 is underlined and 9 is not, besides their colours."""
    width, weight = height * 0.7, height * 0.19
    left = (image.width - width) / 2
    if card == 6:
        height -= weight * 0.9
        box(image, left, top + height + weight * 0.35, width, weight * 0.55, 1, NUMERALS[card])
    stroke(image, str(card), (left, top, width, height), weight, NUMERALS[card])


def card_body(width: int, height: int, card: int, paper: int, edge: int) -> Picture:
    image = blank((width, height), FELT)
    if card == EMPTY:
        paper, edge = FELT_SHADE, FELT_LINE if edge == WHITE else edge
    box(image, 0, 0, width, height, 3.5, edge)
    rim = 1 if card == EMPTY else 2
    box(image, rim, rim, width - 2 * rim, height - 2 * rim, 2, paper)
    return image


def row_card(card: int, look: int, near: bool) -> Picture:
    width, height, numeral_top, numeral_height = (
        (*layout.CARD_SIZE, 4, 25) if near else (*layout.FAR_CARD_SIZE, 4, 20)
    )
    image = card_body(width, height, card, CARD_PAPERS[look], _EDGES[look])
    if card != EMPTY:
        numeral(image, card, numeral_top - 3 * (look == LIFTED), numeral_height)
    # Each look has a shape of its own, for players who cannot tell the colours.
    if look == LOCKED and card != EMPTY:
        end = height - 10 if near else height
        polygon(image, 0, 0, [(width - 3, 1), (width - 1, 3), (3, end - 1), (1, end - 3)], ALARM)
    elif look == HINTED:
        for x, side in ((1, 1), (width - 1, -1)):
            polygon(
                image, x, numeral_top + numeral_height / 2, [(0, -5), (5 * side, 0), (0, 5)], INK
            )
    elif look == MARKED and not near:
        polygon(image, width / 2, height, [(-5, 0), (0, -4), (5, 0)], INK)
    return image


def sliding(card: int, frame: int, near: bool) -> Picture:
    """The played card leaves towards the piles, and the next one follows it in."""
    new = row_card(card, USUAL, near)
    image = card_body(*new.size, EMPTY, WHITE, WHITE)
    way = 1 if near else -1
    to_go = round(new.height * (0.55, 0.3, 0.1)[frame])
    image.paste(card_body(*new.size, 0, WHITE, WHITE), (0, way * (to_go - new.height - 3)))
    if card != EMPTY:
        image.paste(new, (0, way * to_go))
    return image


def row_cards(near: bool) -> list[Picture]:
    still = [row_card(card, look, near) for look in LOOKS for card in CARDS]
    return still + [sliding(card, frame, near) for frame in range(3) for card in CARDS]


def feet() -> list[Picture]:
    pictures = []
    for look in (*LOOKS, None):
        for arrow in (*ARROWS, None):
            image = row_card(EMPTY if look is None else 0, look or USUAL, near=True)
            ink = FELT_LINE if look is None else GOLD if look == MARKED else INK
            if look is not None:
                band = {MARKED: INK, LOCKED: SLATE}.get(look, BLUE)
                box(image, 2, 31, 26, 7, 2, band)
            if arrow or look == MARKED:
                polygon(image, 15, 34.5, [(x, y * 0.85) for x, y in arrow or ARROWS[2]], ink)
            pictures.append(image.crop((0, _FACE_HEIGHT, *image.size)))
    return pictures


def pile(card: int, owner: int) -> Picture:
    """A played card has its player's colour, and a tab on their side."""
    edge = (BLUE, ORANGE, WHITE)[owner]
    image = card_body(*layout.PILE_SIZE, card, WHITE, edge if card != EMPTY else WHITE)
    if card != EMPTY:
        numeral(image, card, (5, 8, 6)[owner], 27)
        if owner != SPAT:
            y, way = (38, -1) if owner == OURS else (2, 1)
            polygon(
                image, 15, y, [(-13, 0), (-13, 2 * way), (0, 5 * way), (13, 2 * way), (13, 0)], edge
            )
    return image


def digit(value: int, side: int) -> Picture:
    image = blank((11, 16), FELT_SHADE)
    if value != EMPTY:
        stroke(image, str(value), (1, 1, 9, 14), 2.4, (BLUE, ORANGE)[side])
    return image


def bubble(colour: int, *lines: str, ink: int = INK, pointer: int | None = None) -> Picture:
    image = blank(_MESSAGE_SIZE, FELT)
    box(image, 0, 4, 35, 26, 4, colour)
    for index, line in enumerate(lines):
        write(image, line, 18, 19 - 11 * len(lines) // 2 + 11 * index, ink)
    if pointer is not None:
        y, way = (29, 1) if pointer == OURS else (5, -1)
        polygon(image, 17.5, y, [(-6, 0), (0, 5 * way), (6, 0)], colour)
    return image


def captioned_number(caption: str, number: int, colour: int, size: float) -> Picture:
    image = blank(_MESSAGE_SIZE, FELT)
    write(image, caption, 18, 0, WHITE)
    box(image, 17.5 - size / 2, 21.5 - size / 2, size, size, size / 2, colour)
    height = size * 0.68
    stroke(
        image,
        str(number),
        (17.5 - height * 0.34, 21.5 - height / 2, height * 0.68, height),
        height / 5,
        INK,
    )
    return image


def messages() -> dict[str, Picture]:
    """By their words. A series stays together, in order."""
    pictures = {"": blank(_MESSAGE_SIZE, FELT)}
    for caption in ("READY", "STUCK", "1 PACK"):
        for count, colour, size in ((1, GREEN, 25), (2, GOLD, 21), (3, RED, 18)):
            pictures[f"{caption} {count}"] = captioned_number(caption, count, colour, size)
    for words, colour, ink, pointer in (
        ("SPIT!", WHITE, INK, None),
        ("WRONG CARD", ALARM, WHITE, None),
        ("TOO LATE", ORANGE, INK, None),
        ("NO FIT", FELT_SHADE, WHITE, None),
        ("YOUR MOVE", BLUE, INK, OURS),
        ("THEIR MOVE", ORANGE, INK, THEIRS),
        ("USE ARROW", GOLD, INK, OURS),
        ("SLOW LINK", FELT_SHADE, WHITE, None),
        ("ALL OUT!", GOLD, INK, None),
        ("NO MOVES", GOLD, INK, None),
    ):
        pictures[words] = bubble(colour, *words.split(), ink=ink, pointer=pointer)
    return pictures | {
        f"RUN! {run}": captioned_number("RUN!", run, BLUE, 22) for run in range(3, 10)
    }


def back(size: tuple[int, int], colour: int) -> Picture:
    image = card_body(*size, 0, colour, WHITE)
    width, height = size
    polygon(image, width / 2, height / 2, [(-7, 0), (0, -10), (7, 0), (0, 10)], WHITE)
    return image


def felt() -> Picture:
    image = blank((layout.WIDTH, layout.HEIGHT), FELT)
    for y, colour in ((33, ORANGE), (53, BLUE)):
        box(image, 2, y, 34, 18, 3, FELT_SHADE)
        box(image, 6, y + 3, 7, 10, 1, SLATE)
        box(image, 4, y + 5, 7, 10, 1, colour)
    for x, letter in ((37, "B"), (114, "A")):
        box(image, x, 46, 9, 13, 4, INK)
        write(image, letter, x + 4, 49, WHITE)
    return image


def faces() -> list[Picture]:
    return [image.crop((0, 0, image.width, _FACE_HEIGHT)) for image in row_cards(near=True)]
