"""How colours look to colour-blind players, and how far apart."""

import math

from tools.art.brush import rgb

Colour = tuple[float, ...]

# On linear RGB, at full severity (Machado, Oliveira and Fernandes, 2009)
SIGHTS = {
    "full colour": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
_TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))  # white is 1, 1, 1
_GAMMA = 2.2


def _mix(matrix: tuple[Colour, ...], colour: Colour) -> Colour:
    mixed = (sum(a * b for a, b in zip(row, colour, strict=True)) for row in matrix)
    return tuple(min(1, max(0, level)) for level in mixed)


def _linear(colour: Colour, sight: str) -> Colour:
    return _mix(SIGHTS[sight], tuple((level / 255) ** _GAMMA for level in colour))


def lab(colour: Colour, sight: str = "full colour") -> Colour:
    """CIELAB: lightness from 0 to 100, then green to red, then blue to yellow."""
    x, y, z = (
        level ** (1 / 3) if level > 0.008856 else 7.787 * level + 16 / 116
        for level in _mix(_TO_XYZ, _linear(colour, sight))
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def distance(first: int, second: int, sight: str) -> float:
    """About 2 is just noticeable, side by side."""
    return math.dist(lab(rgb(first), sight), lab(rgb(second), sight))
