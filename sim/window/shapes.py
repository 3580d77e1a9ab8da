"""Where the parts of a drawn handheld are, in console pixels from its top left."""

from dataclasses import dataclass

from pygame import FRect

WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_ARM, _DIRECTION_SIZE = 16, (16, 16)
_ROUND_SIZE, _PILL_SIZE = (29, 29), (54, 15)

Point = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    size: tuple[int, int]
    screen: tuple[int, int]
    # The centres of:
    lights: Point
    directions: Point
    b: Point
    a: Point
    select: Point
    start: Point

    def buttons(self) -> dict[str, FRect]:
        x, y = self.directions
        boxes = {
            name: centred((x + _ARM * across, y + _ARM * down), _DIRECTION_SIZE)
            for name, (across, down) in WAYS.items()
        }
        return boxes | {
            "b": centred(self.b, _ROUND_SIZE),
            "a": centred(self.a, _ROUND_SIZE),
            "select": centred(self.select, _PILL_SIZE),
            "start": centred(self.start, _PILL_SIZE),
        }


def centred(centre: Point, size: Point) -> FRect:
    return FRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)


TALL = Shape(
    (192, 204), (16, 10), (94, 151), (35, 173), (140, 182), (170, 165), (94, 167), (94, 186)
)
WIDE = Shape(
    (300, 160), (70, 10), (150, 151), (33, 60), (254, 74), (278, 48), (33, 120), (267, 120)
)
