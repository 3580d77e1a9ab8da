"""The box beside the piles, and the meter under it."""

from firmware.draw.palette import ALARM, FELT, FELT_SHADE, GOLD, GREEN, INK, RED, SLATE, WHITE
from tools.art.brush import Picture, blank, box, polygon
from tools.art.lettering import stroke, write

_SIZE = (36, 34)
_METER_STEPS = 8
_UP, _DOWN = -1, 1


def _bubble(words: str, colour: int, ink: int = INK, pointer: int = 0) -> Picture:
    image, lines = blank(_SIZE, FELT), words.split()
    box(image, 0, 4, 36, 26, 4, colour)
    for index, line in enumerate(lines):
        write(image, line, 18, 19 - 11 * len(lines) // 2 + 11 * index, ink)
    if pointer:
        polygon(image, 18, 17 + 12 * pointer, [(-6, 0), (0, 5 * pointer), (6, 0)], colour)
    return image


def _number(caption: str, number: int, colour: int, size: float, packs: int = 0) -> Picture:
    image, height = blank(_SIZE, FELT), size * 0.68
    write(image, caption, 18, 0, WHITE)
    for x in (0, 31)[:packs]:  # a card for each pack that can still spit
        box(image, x, 18, 5, 7, 1, WHITE)
    box(image, 18 - size / 2, 22 - size / 2, size, size, size / 2, colour)
    area = (18 - height * 0.34, 22 - height / 2, height * 0.68, height)
    stroke(image, str(number), area, height / 5, INK)
    return image


def _keys() -> Picture:
    """For two on one console: each side's keys, on its own side."""
    image = blank(_SIZE, FELT)
    for y, (pick, play) in ((0, "BA"), (18, "<>")):
        for x, key in ((1, pick), (19, play)):
            box(image, x, y + 1, 16, 14, 4, FELT_SHADE)
            write(image, key, x + 8, y + 4, WHITE if x == 1 else GOLD)
    return image


def messages() -> list[tuple[str, Picture]]:
    """Each with its name, which `console.read()` gives. A series stays together, in order."""
    pictures = [("", blank(_SIZE, FELT))]
    for name, caption, packs in (
        ("READY", "READY", 0),
        ("STUCK", "STUCK", 2),
        ("1 PACK", "STUCK", 1),
    ):
        for count, colour, size in ((1, GREEN, 24), (2, GOLD, 21), (3, RED, 18)):
            pictures.append((f"{name} {count}", _number(caption, count, colour, size, packs)))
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
    runs = [(f"RUN! {run}", _number("RUN!", run, GOLD, 15 + run)) for run in range(3, 10)]
    return [*pictures, *runs, ("", _keys())]


def meters() -> list[list[Picture]]:
    """A run builds in pips, and a lockout runs down as a bar."""

    def meter(steps: int, is_bar: bool) -> Picture:
        image = blank((4 * _METER_STEPS, 5), FELT)
        if is_bar and steps:
            box(image, 0, 0, image.width, 5, 2, INK)
            box(image, 0, 0, 4 * steps, 5, 2, RED)
        for step in range(0 if is_bar else steps):
            box(image, 4 * step, 3 - step // 2, 3, 2 + step // 2, 0, GOLD)
        return image

    return [[meter(steps, False), meter(steps, True)] for steps in range(_METER_STEPS + 1)]
