"""Ready-made pictures, read from art.bin through one card-sized buffer.

`python -m tools.paint` makes the file from the sheets listed here.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.display import Display

STRIPS = const(16)  # in a full-screen picture
STRIP_HEIGHT = const(8)

# Sheets: runs of pictures of one size.
SPLASH = const(0)
NO_FONT = const(1)
FELT = const(2)
PILE = const(3)  # by owner and card
FACE = const(4)  # the top of a near card, by style and card
FOOT = const(5)  # its bottom, by style and arrow
FAR_CARD = const(6)  # by style and card
DIGIT = const(7)  # by side and digit
MESSAGE = const(8)
FAN = const(9)
CONFETTI = const(10)
TROPHY = const(11)  # its top and its bottom
TEST_CARD = const(12)

SHEETS = (  # width, height, pictures
    (160, STRIP_HEIGHT, STRIPS),
    (160, STRIP_HEIGHT, 4),
    (160, STRIP_HEIGHT, STRIPS),
    (30, 40, 3 * 11),
    (30, 31, 7 * 11),
    (30, 9, 5 * 5),
    (24, 28, 7 * 11),
    (11, 16, 2 * 11),
    (36, 34, 27),
    (40, 24, 2),
    (160, 8, 4),
    (40, 32, 2),
    (64, 20, 1),
)

_SECTOR_BYTES = const(512)
_BUFFER_BYTES = const(2560)


def stride(sheet: int) -> int:
    """Bytes from one picture to the next. Each starts a sector, which is the quickest to read."""
    width, height, _ = SHEETS[sheet]
    return (2 * width * height + _SECTOR_BYTES - 1) // _SECTOR_BYTES * _SECTOR_BYTES


class Art:
    def __init__(self, display: "Display") -> None:
        self._display = display
        self._file = open(__file__[: -len("py")] + "bin", "rb")  # noqa: SIM115 (read in play)
        buffer = memoryview(bytearray(_BUFFER_BYTES))
        self._sheets = []
        start = 0
        for sheet, (width, height, count) in enumerate(SHEETS):
            # Slicing allocates, so every view is cut now.
            sectors, pixels = buffer[: stride(sheet)], buffer[: 2 * width * height]
            self._sheets.append((start, stride(sheet), sectors, width, height, pixels))
            start += count * stride(sheet)
        if self._file.seek(0, 2) != start:
            raise OSError("art.bin is damaged")

    def close(self) -> None:
        self._file.close()

    def draw(self, sheet: int, picture: int, x: int, y: int) -> None:
        start, step, sectors, width, height, pixels = self._sheets[sheet]
        self._file.seek(start + picture * step)
        self._file.readinto(sectors)
        self._display.send(x, y, width, height, pixels)

    def fill_screen(self, sheet: int, y: int = 0) -> None:
        for strip in range(SHEETS[sheet][2]):
            self.draw(sheet, strip, 0, y + strip * STRIP_HEIGHT)
