"""As much of `displayio` as the check-up uses."""

from firmware.draw.layout import WIDTH


class Bitmap:
    def __init__(self, width: int, height: int, value_count: int) -> None:
        self.width = width
        self.values = bytearray(width * height)

    def __setitem__(self, at: int, value: int) -> None:
        self.values[at] = value

    def fill(self, value: int) -> None:
        self.values = bytearray([value] * len(self.values))


class Palette:
    def __init__(self, color_count: int) -> None:
        self.rgb565 = [0] * color_count

    def __len__(self) -> int:
        return len(self.rgb565)

    def __setitem__(self, at: int, rgb: int) -> None:
        self.rgb565[at] = rgb >> 8 & 0xF800 | rgb >> 5 & 0x07E0 | rgb >> 3 & 0x001F


class TileGrid:
    """One tile, which is the whole bitmap, repeated `height` times downwards."""

    def __init__(
        self, bitmap: Bitmap, *, pixel_shader: Palette, height: int = 1, x: int = 0, y: int = 0
    ) -> None:
        self._bitmap, self._palette, self._height = bitmap, pixel_shader, height
        self._x, self._y = x, y

    def paint(self, pixels: bytearray) -> None:
        values, width = self._bitmap.values, self._bitmap.width
        for step in range(self._height * len(values)):
            colour = self._palette.rgb565[values[step % len(values)]]
            at = 2 * ((self._y + step // width) * WIDTH + self._x + step % width)
            pixels[at], pixels[at + 1] = colour >> 8, colour & 0xFF


Group = list  # of TileGrids, from the bottom up
