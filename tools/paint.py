"""Paints firmware/ui/art.bin. Run `python -m tools.paint` after changing it."""

import random
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw

from firmware.game.rules import EMPTY
from firmware.ui import art, colours
from firmware.ui import table_view as view
from firmware.ui.screens.checkup import TEST_COLOURS, test_card_colour
from tools.lettering import OVERSAMPLE, Point, stroke, write

Picture = Image.Image


def _css(colour: int) -> str:
    return f"#{colour:06x}"


FELT, SHADE, LINE = "#106040", "#084830", "#288058"
PAPER, INK, SLATE = "#f8f8f0", "#101820", "#687078"
NEAR, FAR, GOLD, RED, GREEN = map(
    _css, (colours.NEAR, colours.FAR, colours.GOLD, colours.RED, colours.GREEN)
)
NUMERALS = (  # neighbours differ, and so do 6 and 9
    "#182030", "#c81828", "#1048c0", "#087830", "#b04800",
    "#7020b0", "#006878", "#c01070", "#584018", "#a01010",
)  # fmt: skip
CARDS = range(EMPTY + 1)
STYLES = {  # paper, edge
    view.PLAIN: (PAPER, PAPER),
    view.MARKED: ("#f8f0a0", GOLD),
    view.LOCKED: ("#a0a0a8", "#c02020"),
    view.HINTED: ("#d0f8d0", GREEN),
}
ARROWS = (
    [(-4, 0), (2, -3.5), (2, 3.5)],
    [(0, 3), (-5, -3), (5, -3)],
    [(0, -3), (-5, 3), (5, 3)],
    [(4, 0), (-2, -3.5), (-2, 3.5)],
)


def blank(sheet: int, colour: str = FELT) -> Picture:
    return Image.new("RGB", art.SHEETS[sheet][:2], colour)


def shape(image: Picture, ink: str, draw: Callable[[ImageDraw.ImageDraw], object]) -> None:
    """Draw with smooth edges. `draw` works at OVERSAMPLE times the size."""
    mask = Image.new("L", (image.width * OVERSAMPLE, image.height * OVERSAMPLE))
    draw(ImageDraw.Draw(mask))
    image.paste(ink, mask=mask.reduce(OVERSAMPLE))


def box(image: Picture, x: float, y: float, w: float, h: float, radius: float, ink: str) -> None:
    corners = [OVERSAMPLE * value for value in (x, y, x + w - 0.1, y + h - 0.1)]
    shape(image, ink, lambda pen: pen.rounded_rectangle(corners, radius * OVERSAMPLE, fill=255))


def polygon(image: Picture, x: float, y: float, points: list[Point], ink: str) -> None:
    scaled = [((x + dx) * OVERSAMPLE, (y + dy) * OVERSAMPLE) for dx, dy in points]
    shape(image, ink, lambda pen: pen.polygon(scaled, fill=255))


def numeral(image: Picture, card: int, top: float, height: float) -> None:
    """6 is underlined and 9 is not, besides their colours."""
    width, weight = height * 0.7, height * 0.19
    left = (image.width - width) / 2
    if card == 6:
        height -= weight * 0.9
        box(image, left, top + height + weight * 0.35, width, weight * 0.55, 1, NUMERALS[card])
    stroke(image, str(card), (left, top, width, height), weight, NUMERALS[card])


def card_body(width: int, height: int, card: int, paper: str, edge: str) -> Picture:
    image = Image.new("RGB", (width, height), FELT)
    if card == EMPTY:
        paper, edge = SHADE, LINE if edge == PAPER else edge
    box(image, 0, 0, width, height, 3.5, edge)
    rim = 1 if card == EMPTY else 2
    box(image, rim, rim, width - 2 * rim, height - 2 * rim, 2, paper)
    return image


def row_card(card: int, style: int, near: bool) -> Picture:
    width, height, numeral_top, numeral_height = (30, 40, 4, 25) if near else (24, 28, 4, 20)
    image = card_body(width, height, card, *STYLES[style])
    if card != EMPTY:
        numeral(image, card, numeral_top, numeral_height)
    # Each style has a shape of its own, for players who cannot tell the colours.
    if style == view.LOCKED and card != EMPTY:
        end = height - 10 if near else height
        polygon(
            image, 0, 0, [(width - 3, 1), (width - 1, 3), (3, end - 1), (1, end - 3)], "#c02020"
        )
    elif style == view.HINTED:
        for x, side in ((1, 1), (width - 1, -1)):
            polygon(
                image, x, numeral_top + numeral_height / 2, [(0, -5), (5 * side, 0), (0, 5)], INK
            )
    elif style == view.MARKED and not near:
        polygon(image, width / 2, height, [(-5, 0), (0, -4), (5, 0)], INK)
    return image


def sliding(card: int, frame: int, near: bool) -> Picture:
    """The played card leaves towards the piles, and the next one follows it in."""
    new = row_card(card, view.PLAIN, near)
    image = card_body(*new.size, EMPTY, PAPER, PAPER)
    way = 1 if near else -1
    to_go = round(new.height * (0.55, 0.3, 0.1)[frame])
    image.paste(card_body(*new.size, 0, PAPER, PAPER), (0, way * (to_go - new.height - 3)))
    if card != EMPTY:
        image.paste(new, (0, way * to_go))
    return image


def row_cards(near: bool) -> list[Picture]:
    still = [row_card(card, style, near) for style in STYLES for card in CARDS]
    return still + [sliding(card, frame, near) for frame in range(3) for card in CARDS]


def feet() -> list[Picture]:
    pictures = []
    for style in (*STYLES, None):
        for arrow in (*ARROWS, None):
            image = row_card(EMPTY if style is None else 0, style or view.PLAIN, near=True)
            ink = LINE if style is None else GOLD if style == view.MARKED else INK
            if style is not None:
                band = {view.MARKED: INK, view.LOCKED: SLATE}.get(style, NEAR)
                box(image, 2, 31, 26, 7, 2, band)
            if arrow or style == view.MARKED:
                polygon(image, 15, 34.5, [(x, y * 0.85) for x, y in arrow or ARROWS[2]], ink)
            pictures.append(image.crop((0, 31, 30, 40)))
    return pictures


def pile(card: int, owner: int) -> Picture:
    """A played card has its player's colour, and a tab on their side."""
    edge = (NEAR, FAR, PAPER)[owner]
    image = card_body(30, 40, card, PAPER, edge if card != EMPTY else PAPER)
    if card != EMPTY:
        numeral(image, card, (5, 8, 6)[owner], 27)
        if owner != view.NEUTRAL:
            y, way = (38, -1) if owner == view.NEAR else (2, 1)
            polygon(
                image, 15, y, [(-13, 0), (-13, 2 * way), (0, 5 * way), (13, 2 * way), (13, 0)], edge
            )
    return image


def digit(value: int, side: int) -> Picture:
    image = blank(art.DIGIT, SHADE)
    if value != EMPTY:
        stroke(image, str(value), (1, 1, 9, 14), 2.4, (NEAR, FAR)[side])
    return image


def bubble(colour: str, *lines: str, ink: str = INK, pointer: int | None = None) -> Picture:
    image = blank(art.MESSAGE)
    box(image, 0, 4, 35, 26, 4, colour)
    for index, line in enumerate(lines):
        write(image, line, 18, 18 - 11 * len(lines) // 2 + 11 * index, ink)
    if pointer is not None:
        y, way = (29, 1) if pointer == view.NEAR else (5, -1)
        polygon(image, 17.5, y, [(-6, 0), (0, 5 * way), (6, 0)], colour)
    return image


def captioned_number(caption: str, number: int, colour: str, size: float) -> Picture:
    image = blank(art.MESSAGE)
    write(image, caption, 18, 0, PAPER, tall=False)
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


def messages() -> list[Picture]:
    pictures = {
        view.QUIET: blank(art.MESSAGE),
        view.SPIT: bubble(PAPER, "SPIT!"),
        view.FUMBLE: bubble("#c02020", "WRONG", "CARD", ink=PAPER),
        view.BEATEN: bubble(FAR, "TOO", "LATE"),
        view.NO_FIT: bubble(SHADE, "NO", "FIT", ink=PAPER),
        view.YOUR_MOVE: bubble(NEAR, "YOUR", "MOVE", pointer=view.NEAR),
        view.THEIR_MOVE: bubble(FAR, "THEIR", "MOVE", pointer=view.FAR),
        view.HOLD_ARROW: bubble(GOLD, "USE", "ARROW", pointer=view.NEAR),
        view.SLOW_LINK: bubble(SHADE, "SLOW", "LINK", ink=PAPER),
        view.ALL_OUT: bubble(GOLD, "ALL", "OUT!"),
        view.NO_MOVES: bubble(GOLD, "NO", "MOVES"),
    }
    captions = {view.COUNT_READY: "READY", view.COUNT_STUCK: "STUCK", view.COUNT_ONE_PACK: "1 PACK"}
    for first, caption in captions.items():
        for count, colour, size in ((3, RED, 18), (2, GOLD, 21), (1, GREEN, 25)):
            pictures[first + count] = captioned_number(caption, count, colour, size)
    for run in range(view.RUN_MIN, view.RUN_MAX + 1):
        pictures[view.RUN + run] = captioned_number("RUN!", run, NEAR, 22)
    return [pictures[index] for index in range(len(pictures))]


def felt() -> Picture:
    image = Image.new("RGB", (160, 128), FELT)
    for y, colour in ((33, FAR), (53, NEAR)):
        box(image, 2, y, 34, 18, 3, SHADE)
        box(image, 6, y + 3, 7, 10, 1, SLATE)
        box(image, 4, y + 5, 7, 10, 1, colour)
    for x, letter in ((37, "B"), (114, "A")):
        box(image, x, 46, 9, 13, 4, INK)
        write(image, letter, x + 5, 48, PAPER)
    return image


def tilted_card(image: Picture, card: int, x: int, y: int, degrees: float, scale: float) -> None:
    """Centred on x and y, with a dark rim to part it from the card below."""
    big = Image.new("RGBA", (128, 168))
    box(big, 0, 0, 128, 168, 18, INK)
    box(big, 5, 5, 118, 158, 14, PAPER)
    numeral(big, card, 30, 108)
    big = big.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    small = big.resize([round(side * scale / 4) for side in big.size], Image.Resampling.BOX)
    image.paste(small, (x - small.width // 2, y - small.height // 2), small)


def splash() -> Picture:
    image = Image.new("RGB", (160, 128), _css(colours.BACKGROUND))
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
    write(image, "SHUFFLING...", 80, 108, _css(colours.GREY))
    return image


def no_font() -> Picture:
    image = Image.new("RGB", (160, 32), _css(colours.BACKGROUND))
    write(image, "THIS FIRMWARE HAS NO FONT.", 80, 2, RED, tall=False)
    write(image, "INSTALL CIRCUITPYTHON 10.2", 80, 12, PAPER, tall=False)
    write(image, "OR LATER IN ENGLISH.", 80, 22, PAPER, tall=False)
    return image


def fan(cards: tuple[int, int]) -> Picture:
    image = blank(art.FAN, _css(colours.BAND))
    tilted_card(image, cards[0], 13, 12, 12, 0.48)
    tilted_card(image, cards[1], 26, 12, -12, 0.48)
    return image


def confetti(frame: int) -> Picture:
    image = blank(art.CONFETTI, _css(colours.BACKGROUND))
    pen, scatter = ImageDraw.Draw(image), random.Random(1)
    for index in range(26):
        x, y = (
            2 + 6 * index + int(scatter.random() * 3),
            (int(scatter.random() * 8) + 2 * frame) % 8,
        )
        wide = (index + frame) % 2
        pen.rectangle((x, y, x + 1 + wide, y + 2 - wide), _css(colours.PLAYERS[index % 7][1]))
    return image


def trophy() -> Picture:
    background, dark = _css(colours.BACKGROUND), "#c09010"
    image = Image.new("RGB", (40, 64), background)
    box(image, 0, 8, 40, 20, 9, dark)
    box(image, 3, 11, 34, 14, 6, background)
    polygon(image, 20, 34, [(-3, 0), (3, 0), (3, 12), (9, 18), (-9, 18), (-3, 12)], dark)
    box(image, 7, 2, 26, 36, 13, GOLD)
    box(image, 7, 2, 26, 16, 1, GOLD)
    box(image, 10, 6, 2, 18, 1, PAPER)
    stroke(image, "1", (15, 10, 10, 18), 3.5, INK)
    box(image, 6, 52, 28, 10, 2, "#805028")
    box(image, 13, 55, 14, 4, 1, GOLD)
    return image


def test_card() -> Picture:
    image = blank(art.TEST_CARD)
    for y in range(image.height):
        for x in range(image.width):
            image.paste(_css(TEST_COLOURS[test_card_colour(x, y)]), (x, y, x + 1, y + 1))
    return image


def cut(image: Picture, sheet: int) -> list[Picture]:
    width, height, _ = art.SHEETS[sheet]
    return [image.crop((0, y, width, y + height)) for y in range(0, image.height, height)]


def paint_sheets() -> dict[int, list[Picture]]:
    return {
        art.SPLASH: cut(splash(), art.SPLASH),
        art.NO_FONT: cut(no_font(), art.NO_FONT),
        art.FELT: cut(felt(), art.FELT),
        art.PILE: [pile(card, owner) for owner in range(3) for card in CARDS],
        art.FACE: [cut(image, art.FACE)[0] for image in row_cards(near=True)],
        art.FOOT: feet(),
        art.FAR_CARD: row_cards(near=False),
        art.DIGIT: [digit(value, side) for side in range(2) for value in CARDS],
        art.MESSAGE: messages(),
        art.FAN: [fan((9, 0)), fan((1, 2))],
        art.CONFETTI: [confetti(frame) for frame in range(4)],
        art.TROPHY: cut(trophy(), art.TROPHY),
        art.TEST_CARD: [test_card()],
    }


def rgb565(image: Picture) -> bytes:
    data = image.tobytes()
    pixels = zip(data[0::3], data[1::3], data[2::3], strict=True)
    return b"".join((r >> 3 << 11 | g >> 2 << 5 | b >> 3).to_bytes(2, "big") for r, g, b in pixels)


def paint() -> bytes:
    sheets, parts = paint_sheets(), []
    for sheet, (width, height, count) in enumerate(art.SHEETS):
        if [image.size for image in sheets[sheet]] != [(width, height)] * count:
            raise ValueError(f"sheet {sheet} is not as firmware/ui/art.py lists it")
        parts += [rgb565(image).ljust(art.stride(sheet), b"\0") for image in sheets[sheet]]
    return b"".join(parts)


if __name__ == "__main__":
    Path(art.__file__).with_suffix(".bin").write_bytes(paint())
