"""The screen, as `board.DISPLAY` and its bus."""

from io import BytesIO

from firmware.draw.layout import HEIGHT, WIDTH
from spit.web.standins.displayio import TileGrid

_SET_COLUMNS = 0x2A
_SET_ROWS = 0x2B
_WRITE_PIXELS = 0x2C


class Display:
    def __init__(self) -> None:
        self.pixels = bytearray(2 * WIDTH * HEIGHT)  # big-endian RGB565
        self.brightness = 1.0
        self.has_changed = False  # whoever shows the pixels clears it
        self.root_group: list[TileGrid] | None = None
        self.bus = self
        self._columns = [0, 0]  # the first, and one past the last
        self._rows = [0, 0]
        self._spans = {_SET_COLUMNS: self._columns, _SET_ROWS: self._rows}
        # Slicing what is sent would allocate, so it is read back a row at a time.
        self._sent = BytesIO(bytearray(len(self.pixels)))
        row = memoryview(bytearray(2 * WIDTH))
        self._row_by_width = [row[: 2 * width] for width in range(WIDTH + 1)]

    def send(self, command: int, data: memoryview) -> None:
        if command == _WRITE_PIXELS:
            self._write(data)
        else:
            span = self._spans[command]
            span[0], span[1] = data[1], data[3] + 1

    def refresh(self) -> None:
        """Pixels that no layer covers are left alone."""
        for layer in self.root_group or ():
            layer.paint(self.pixels)
        self.has_changed = True

    def _write(self, data: memoryview) -> None:
        (left, right), (top, bottom) = self._columns, self._rows
        if right > WIDTH or bottom > HEIGHT or len(data) != 2 * (right - left) * (bottom - top):
            raise ValueError(f"{len(data)} bytes do not fit {left},{top} to {right},{bottom}")
        self.has_changed = True
        if right - left == WIDTH:
            self.pixels[2 * WIDTH * top : 2 * WIDTH * bottom] = data
            return
        sent, row = self._sent, self._row_by_width[right - left]
        sent.seek(0)
        sent.write(data)
        sent.seek(0)
        pixels, start = self.pixels, 2 * (top * WIDTH + left)
        for _ in range(bottom - top):
            pixels[start : start + sent.readinto(row)] = row
            start += 2 * WIDTH
