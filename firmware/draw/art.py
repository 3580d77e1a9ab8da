"""Ready-made pictures and letters, read from art.bin through one card-sized buffer."""

from firmware.draw.index import ART_BYTES, BUFFER_BYTES, SHEETS, SWATCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.display import Display


class Art:
    def __init__(self, display: "Display") -> None:
        self._send = display.send
        self._file = open(__file__.rpartition(".")[0] + ".bin", "rb")  # noqa: SIM115 (read in play)
        if self._file.seek(0, 2) != ART_BYTES:
            raise OSError("art.bin is damaged: run spit deploy again")
        self._buffer = buffer = memoryview(bytearray(BUFFER_BYTES))
        # Slicing allocates, so the views for play are cut now: one to read, and one to send.
        self._views = [(buffer[: sheet[1]], buffer[: 2 * sheet[2] * sheet[3]]) for sheet in SHEETS]

    def close(self) -> None:
        self._file.close()

    def draw(self, sheet: int, picture: int, x: int, y: int) -> None:
        """This alone is for play, as it allocates nothing."""
        start, stride, width, height, _ = SHEETS[sheet]
        sectors, pixels = self._views[sheet]
        self._file.seek(start + picture * stride)
        self._file.readinto(sectors)
        self._send(x, y, width, height, pixels)

    def draw_strips(self, sheet: int, x: int = 0, y: int = 0) -> None:
        """Draw a sheet that is one large picture, cut up to fit the buffer."""
        for strip in range(SHEETS[sheet][4]):
            self.draw(sheet, strip, x, y + strip * SHEETS[sheet][3])

    def read(self, start: int, size: int) -> memoryview:
        pixels = self._buffer[:size]
        self._file.seek(start)
        self._file.readinto(pixels)
        return pixels

    def copy(self, start: int, x: int, y: int, width: int, height: int) -> None:
        self._send(x, y, width, height, self.read(start, 2 * width * height))

    def fill(self, swatch: int, x: int, y: int, width: int, height: int) -> None:
        while width > 0 and height:
            rows = min(height, BUFFER_BYTES // 2 // width)
            self.copy(SHEETS[SWATCH][0] + swatch * SHEETS[SWATCH][1], x, y, width, rows)
            y += rows
            height -= rows
