"""Ready-made pictures and letters, read from art.bin through one card-sized buffer."""

from firmware.draw.index import ART_BYTES, BUFFER_BYTES, SHEETS, SPLASH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.core import Display


# A sheet is a set of pictures of one size, such as every card. index.py says where each is.
class Art:
    def __init__(self, display: "Display") -> None:
        self.send = display.send
        self._file = open(__file__.rpartition(".")[0] + ".bin", "rb")  # noqa: SIM115 (read in play)
        if self._file.seek(0, 2) != ART_BYTES:
            raise OSError("art.bin is damaged: run spit deploy again")
        self._buffer = buffer = memoryview(bytearray(BUFFER_BYTES))
        # Slicing allocates, so the views for play are cut now: one to read, and one to send.
        self._sectors = [buffer[: s[1]] for s in SHEETS[:SPLASH]]
        self._pixels = [buffer[: 2 * s[2] * s[3]] for s in SHEETS[:SPLASH]]

    def close(self) -> None:
        self._file.close()

    def draw(self, sheet: int, picture: int, x: int, y: int) -> None:
        """Draw a picture from one of the table's sheets. Unlike `show`, it allocates nothing."""
        start, stride, width, height, _ = SHEETS[sheet]
        self._file.seek(start + picture * stride)
        self._file.readinto(self._sectors[sheet])
        self.send(x, y, width, height, self._pixels[sheet])

    def show(self, sheet: int, picture: int, x: int, y: int) -> None:
        """Draw a picture of any size."""
        start, stride, width, height, _ = SHEETS[sheet]
        rows = BUFFER_BYTES // 2 // width
        for top in range(0, height, rows):
            part = min(rows, height - top)
            pixels = self.read(start + picture * stride + 2 * width * top, 2 * width * part)
            self.send(x, y + top, width, part, pixels)

    def read(self, start: int, size: int) -> memoryview:
        pixels = self._buffer[:size]
        self._file.seek(start)
        self._file.readinto(pixels)
        return pixels

    def fill(self, colour: int, x: int, y: int, width: int, height: int) -> None:
        if width <= 0:
            return
        rows = min(height, BUFFER_BYTES // 2 // width)
        buffer, filled = self._buffer, 2
        buffer[0] = colour >> 16 & 0xF8 | colour >> 13 & 7  # RGB565
        buffer[1] = colour >> 5 & 0xE0 | colour >> 3 & 0x1F
        while filled < 2 * width * rows:
            more = min(filled, BUFFER_BYTES - filled)
            buffer[filled : filled + more] = buffer[:more]
            filled += more
        for top in range(0, height, rows):
            part = min(rows, height - top)
            self.send(x, y + top, width, part, buffer[: 2 * width * part])
