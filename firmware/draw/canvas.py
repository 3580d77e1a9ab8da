"""Draws lines of text and faces on the screen, and remembers them so as to draw only changes."""

from micropython import const

from firmware.draw import index, text
from firmware.draw.art import Art
from firmware.draw.layout import FACE_SIZE, FOOTER_Y, LINE_HEIGHT, MARGIN, ROWS_Y, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

NEUTRAL = const(0)  # the moods of a face
GLAD = const(1)
SAD = const(2)
PAPER = index.STYLES[index.PLAIN][1]
BAND = index.STYLES[index.NOTE][1]  # behind the heading and the footer


class Canvas:
    def __init__(self, art: Art, watch: "Callable[[], None]") -> None:
        """A push of the stick could come and go while a page is drawn, so `watch` reads it."""
        self.art = art
        self._watch = watch
        self.shown: dict[object, object] = {}

    def blank(self) -> None:
        self.art.fill(PAPER, 0, ROWS_Y - 1, WIDTH, FOOTER_Y - ROWS_Y + 1)
        self.blank_bands()

    def blank_bands(self) -> None:
        self.shown = {}
        self.art.fill(BAND, 0, 0, WIDTH, ROWS_Y - 1)
        self.art.fill(BAND, 0, FOOTER_Y, WIDTH, LINE_HEIGHT)
        self._watch()

    def changes(self, part: object, state: object) -> bool:
        """Whether a part of the screen must be drawn, to show this state."""
        changed = self.shown.get(part, "") != state
        self.shown[part] = state
        return changed

    def line(
        self,
        y: int,
        words: str,
        style: int,
        value: "str | None" = None,
        left: int = 0,
        right: int = WIDTH,
    ) -> None:
        """The words are centred, unless there is a `value`. Then each has one end of the line."""
        under = -1 if self.shown.get(y) else PAPER if ROWS_Y <= y < FOOTER_Y else BAND
        if not self.changes(y, (words, value, style) if words or value else ""):
            return
        if value is None:
            text.write(self.art, words, style, y, left, right, -1, under)
        else:
            split = right - (MARGIN + text.width_of(value, style) if value else 0)
            text.write(self.art, words, style, y, left, split, MARGIN, under)
            text.write(self.art, value, style, y, split, right, 0, under)
        self._watch()

    def portrait(self, face: int, colour: int, mood: int, x: int, y: int, scale: int = 1) -> None:
        """A face, in a frame whose corner is at `x` and `y`. `scale` is 1 or 2."""
        if not self.changes((x, y), (face, colour, mood)):
            return
        art, size = self.art, (FACE_SIZE + 2) * scale
        start, stride, _, _, faces = index.SHEETS[index.PORTRAIT]
        art.fill(index.PLAYER_COLOURS[colour], x, y, size, size)
        if scale == 1:
            art.show(index.PORTRAIT, mood * faces + face, x + 1, y + 1)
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
