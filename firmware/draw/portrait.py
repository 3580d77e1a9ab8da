"""A player's face, framed in their colour."""

from micropython import const

from firmware.draw.index import PLAYER_COLOURS, PORTRAIT, SHEETS
from firmware.draw.layout import FACE_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.page import Page

NEUTRAL = const(0)
GLAD = const(1)
SAD = const(2)


def portrait(
    page: "Page", face: int, colour: int, mood: int, x: int, y: int, scale: int = 1
) -> None:
    """`x` and `y` are the frame's corner. It is as thick as `scale`, which is 1 or 2."""
    if not page.changes((x, y), (face, colour, mood)):
        return
    art, size = page.art, (FACE_SIZE + 2) * scale
    start, stride, _, _, faces = SHEETS[PORTRAIT]
    art.fill(PLAYER_COLOURS[colour], x, y, size, size)
    if scale == 1:
        art.show(PORTRAIT, mood * faces + face, x + 1, y + 1)
        return
    pixels = art.read(start + (mood * faces + face) * stride, stride)
    rows = bytearray(8 * FACE_SIZE)  # one row, twice as wide and twice over
    for row in range(FACE_SIZE):
        for column in range(FACE_SIZE):
            source, at = 2 * (row * FACE_SIZE + column), 4 * column
            rows[at] = rows[at + 2] = pixels[source]
            rows[at + 1] = rows[at + 3] = pixels[source + 1]
        rows[4 * FACE_SIZE :] = rows[: 4 * FACE_SIZE]
        art.send(x + 2, y + 2 + 2 * row, 2 * FACE_SIZE, 2, memoryview(rows))
