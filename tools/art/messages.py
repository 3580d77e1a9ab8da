"""The box beside the piles, and the meter under it."""

from tools.art.brush import Picture, blank, box, polygon
from tools.art.lettering import stroke, write
from tools.art.palette import (
    ALARM,
    FELT,
    FELT_LINE,
    FELT_SHADE,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    RED,
    SLATE,
    WHITE,
)

_SIZE = (36, 27)
_CENTRE = _SIZE[0] // 2
_METER_STEPS = 8
_UP, _DOWN = -1, 1


def _bubble(words: str, colour: int, ink: int = INK, pointer: int = 0) -> Picture:
    image, lines = blank(_SIZE, FELT), words.split()
    middle = 13 - 2 * pointer
    box(image, 0, middle - 11, image.width, 23, 4, colour)
    for index, line in enumerate(lines):
        write(image, line, _CENTRE, middle + 2 - 5 * len(lines) + 10 * index, ink)
    if pointer:
        tip = [(-6, 0), (0, 5 * pointer), (6, 0)]
        polygon(image, _CENTRE, middle + 0.5 + 11 * pointer, tip, colour)
    return image


def _number(caption: str, number: int, paper: int, ink: int, packs: int = 0) -> Picture:
    image = blank(_SIZE, FELT)
    box(image, 0, 0, *_SIZE, 4, paper)
    write(image, caption, _CENTRE, 2, WHITE if paper == NIGHT else ink)
    for x in (3, 27)[:packs]:  # a card for each pack that can still spit
        box(image, x, 15, 6, 8, 1, WHITE)
        box(image, x + 1, 16, 4, 6, 0, SLATE)
    stroke(image, str(number), (_CENTRE - 5.5, 11, 11, 14.5), 3.2, ink)
    return image


def _keys() -> Picture:
    """For two on one console: both players' keys, and what they do."""
    image = blank(_SIZE, FELT)
    box(image, 0, 0, *_SIZE, 4, NIGHT)
    for y, keys, deed in ((3, "<B", "pick"), (15, ">A", "play")):
        for x, key in zip((2, 8), keys, strict=True):
            write(image, key, x, y, GOLD)
        write(image, deed, 24, y, WHITE)
    return image


def messages() -> list[tuple[str, Picture]]:
    """Each with its name, which `console.read()` gives. A series stays together, in order."""
    pictures = [("", blank(_SIZE, FELT))]
    for name, caption, packs in (
        ("READY", "READY", 0),
        ("STUCK", "STUCK", 2),
        ("1 PACK", "STUCK", 1),
    ):
        for count, colour in enumerate((GREEN, GOLD, RED), 1):
            pictures.append((f"{name} {count}", _number(caption, count, NIGHT, colour, packs)))
    for words, colour, ink, pointer in (
        ("SPIT!", GOLD, INK, 0),
        ("WRONG CARD", ALARM, WHITE, 0),
        ("TOO LATE", WHITE, INK, 0),
        ("NO FIT", FELT_SHADE, WHITE, 0),
        ("YOUR MOVE", WHITE, INK, _DOWN),
        ("THEIR MOVE", SLATE, WHITE, _UP),
        ("USE ARROW", GOLD, INK, _DOWN),
        ("SLOW LINK", FELT_SHADE, WHITE, 0),
        ("ALL OUT!", GOLD, INK, 0),
        ("NO MOVES", GOLD, INK, 0),
        ("MATCH POINT", GOLD, INK, 0),
    ):
        pictures.append((words, _bubble(words, colour, ink, pointer)))
    runs = [(f"RUN! {run}", _number("RUN!", run, GOLD, INK)) for run in range(3, 10)]
    return [*pictures, *runs, ("", _keys())]


def meters() -> list[list[Picture]]:
    """A run climbs a flight of steps, and a lockout runs down as a bar."""

    def meter(steps: int, is_bar: bool) -> Picture:
        image = blank((4 * _METER_STEPS, 7), FELT)
        if is_bar and steps:
            box(image, 0, 0, image.width, 7, 3, INK)
            box(image, 0, 0, 4 * steps, 7, 3, WHITE)
        elif steps:
            for step in range(_METER_STEPS):
                height = 3 + (step + 1) // 2
                box(image, 4 * step, 7 - height, 3, height, 0, GOLD if step < steps else FELT_LINE)
        return image

    return [[meter(steps, False), meter(steps, True)] for steps in range(_METER_STEPS + 1)]
