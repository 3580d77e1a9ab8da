"""A picture for each choice in the menu, and the champion's cup."""

import math

from tools.art.brush import Picture, Point, blank, box, lines, polygon
from tools.art.lettering import arc, stroke
from tools.art.pages import tilted_card
from tools.art.palette import (
    BLUE,
    BRONZE,
    COBALT,
    CREAM,
    FELT,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    ORANGE,
    RED,
    RUST,
    SILVER,
    SLATE,
    TAN,
    WHITE,
    WOOD,
)

SIZE = (44, 52)


def _disc(image: Picture, x: float, y: float, radius: float, ink: int) -> None:
    polygon(image, x, y, arc(0, 0, radius, radius, 0, 360), ink)


def _star(image: Picture, x: float, y: float, radius: float, ink: int, tips: int = 5) -> None:
    points = []
    for corner in range(2 * tips):
        angle, reach = math.pi * corner / tips, radius * (0.45 if corner % 2 else 1)
        points.append((reach * math.sin(angle), -reach * math.cos(angle)))
    polygon(image, x, y, points, ink)


def _handheld(image: Picture, x: int, y: int, ink: int) -> None:
    box(image, x, y, 32, 18, 6, ink)
    box(image, x + 10, y + 3, 13, 12, 1, INK)
    box(image, x + 12, y + 6, 4, 6, 1, WHITE)
    box(image, x + 17, y + 6, 4, 6, 1, WHITE)
    box(image, x + 2, y + 8, 6, 2, 0, INK)
    box(image, x + 4, y + 6, 2, 6, 0, INK)
    _disc(image, x + 26, y + 11.5, 1.8, INK)
    _disc(image, x + 28.5, y + 7, 1.8, INK)


def _person(image: Picture, x: int, y: int, ink: int) -> None:
    for grow, colour in ((1.5, NIGHT), (0, ink)):
        polygon(image, x, y + 20, arc(0, 0, 10 + grow, 12 + grow, 180, 360), colour)
        _disc(image, x, y, 8 + grow, colour)
    for left in (x - 4, x + 2):
        box(image, left, y - 3, 2, 3, 0.5, INK)
    lines(image, [arc(x, y + 1, 3.5, 3.5, 30, 150)], 1.4, INK)


def _play(image: Picture) -> None:
    lines(image, [[(4, 12), (13, 7)], [(9, 15), (14, 12)], [(31, 45), (40, 40)]], 2, GOLD)
    lines(image, [[(30, 40), (35, 37)]], 2, GOLD)
    tilted_card(image, 1, 15, 35, 14, 0.66)
    tilted_card(image, 2, 30, 17, -14, 0.66)


def _friend(image: Picture) -> None:
    cable = [*arc(33, 19, 8, 7, 270, 450), *arc(11, 33, 8, 7, 270, 90)]
    lines(image, [cable], 2.5, WHITE)
    _handheld(image, 1, 3, ORANGE)
    _handheld(image, 11, 31, BLUE)


def _ladder(image: Picture) -> None:
    rungs: list[list[Point]] = [[(14 - n, 25 + 9 * n), (30 + n, 25 + 9 * n)] for n in range(3)]
    lines(image, rungs, 4, CREAM)
    lines(image, [[(14, 19), (10, 49)], [(30, 19), (34, 49)]], 5, ORANGE)
    _star(image, 22, 12, 15, NIGHT)
    _star(image, 22, 12, 11.5, GOLD)


def _two(image: Picture) -> None:
    _person(image, 11, 13, BLUE)
    _person(image, 33, 13, ORANGE)
    box(image, 4, 27, 36, 22, 8, NIGHT)
    _handheld(image, 6, 29, SILVER)
    for x, ink in ((6, BLUE), (38, ORANGE)):
        _disc(image, x, 45, 5, NIGHT)
        _disc(image, x, 45, 4, ink)


def _learn(image: Picture) -> None:
    rays = [arc(22, 22, reach, reach, 180, 360)[::6] for reach in (17, 20)]
    lines(image, list(zip(*rays, strict=True)), 2.5, CREAM)
    _disc(image, 22, 22, 12.5, GOLD)
    polygon(image, 22, 29, [(-10, 0), (10, 0), (5.5, 10), (-5.5, 10)], GOLD)
    lines(image, [arc(22, 22, 8.5, 8.5, 195, 255)], 2.5, WHITE)
    lines(image, [[(18, 25), (22, 29), (26, 25)], [(22, 29), (22, 38)]], 2, RUST)
    box(image, 18, 44, 8, 6, 3, SLATE)
    box(image, 16, 39, 12, 4, 1.5, SILVER)
    box(image, 16, 44, 12, 3, 1.5, SILVER)


def _players(image: Picture) -> None:
    _person(image, 11, 13, RED)
    _person(image, 33, 13, GREEN)
    _person(image, 22, 29, GOLD)


def _records(image: Picture) -> None:
    polygon(image, 22, 2, [(17, 0), (6, 0), (-5, 22), (6, 22)], COBALT)
    polygon(image, 22, 2, [(-17, 0), (-6, 0), (5, 22), (-6, 22)], BLUE)
    _disc(image, 22, 35, 16, NIGHT)
    _disc(image, 22, 35, 15, GOLD)
    _disc(image, 22, 35, 11.5, BRONZE)
    _star(image, 22, 35.5, 10, CREAM)


def _cog(image: Picture, x: float, y: float, radius: float, teeth: int, ink: int) -> None:
    points = []
    for tooth in range(teeth):
        for turn, dip in ((-0.3, 4), (-0.17, 0), (0.17, 0), (0.3, 4)):
            angle = math.tau * (tooth + turn) / teeth
            points.append(((radius - dip) * math.cos(angle), (radius - dip) * math.sin(angle)))
    polygon(image, x, y, points, ink)
    _disc(image, x, y, radius / 3, NIGHT)


def _settings(image: Picture) -> None:
    _cog(image, 17, 18, 16, 8, SILVER)
    _cog(image, 31, 39, 12, 6, GOLD)


def _rules(image: Picture) -> None:
    box(image, 5, 3, 34, 45, 4, RUST)
    box(image, 11, 3, 28, 36, 3, RED)
    box(image, 8, 40, 31, 6, 2, WHITE)
    polygon(image, 14, 43, [(0, 0), (6, 0), (6, 9), (3, 6.5), (0, 9)], GOLD)
    stroke(image, "?", (17, 9, 16, 25), 4.5, WHITE)


def _checkup(image: Picture) -> None:
    box(image, 4, 6, 36, 44, 4, TAN)
    box(image, 7, 10, 30, 37, 2, WHITE)
    box(image, 18, 2, 8, 8, 4, SLATE)
    box(image, 13, 6, 18, 7, 2, SLATE)
    for y in (19, 29, 39):
        lines(image, [[(11, y + 1), (13.5, y + 3.5), (18, y - 2)]], 2.5, FELT)
        box(image, 22, y, 12, 3, 1.5, SILVER)


def _trophy(image: Picture) -> None:
    lines(image, [arc(11, 11, 8, 13, 90, 180), arc(33, 11, 8, 13, 0, 90)], 3, BRONZE)
    lines(image, [[(3, 10.5), (41, 10.5)]], 3, BRONZE)
    box(image, 19, 28, 6, 12, 0, BRONZE)
    polygon(image, 22, 42, arc(0, 0, 9, 6, 180, 360), GOLD)
    polygon(image, 22, 6, [(13, 0), *arc(0, 9, 13, 17, 0, 180), (-13, 0)], GOLD)
    box(image, 7, 3, 30, 4, 2, CREAM)
    lines(image, [[*arc(22, 15, 10, 13, 140, 180), (12, 10)]], 1.6, WHITE)
    _star(image, 22.5, 18, 7.5, RUST)
    box(image, 9, 42, 26, 9, 2, WOOD)
    box(image, 16, 45, 12, 3, 1, GOLD)
    _star(image, 5, 34, 4.5, WHITE, tips=4)
    _star(image, 39, 31, 3.5, WHITE, tips=4)


PAINTERS = {
    "play": _play,
    "link": _friend,
    "ladder": _ladder,
    "two": _two,
    "lesson": _learn,
    "players": _players,
    "records": _records,
    "settings": _settings,
    "rulebook": _rules,
    "checkup": _checkup,
    "trophy": _trophy,
}


def emblems() -> list[Picture]:
    pictures = [blank(SIZE, NIGHT) for _ in PAINTERS]
    for paint, image in zip(PAINTERS.values(), pictures, strict=True):
        paint(image)
    return pictures
