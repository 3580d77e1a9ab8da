"""As much of `displayio` as the firmware and the label library use."""

from firmware.draw.layout import HEIGHT, WIDTH


class Bitmap:
    def __init__(self, width: int, height: int, value_count: int) -> None:
        self.width, self.height = width, height
        self.values = bytearray(width * height)

    def __setitem__(self, at: int, value: int) -> None:
        self.values[at] = value

    def fill(self, value: int) -> None:
        self.values = bytearray([value] * len(self.values))


class Palette:
    def __init__(self, color_count: int) -> None:
        self.rgb565 = [0] * color_count
        self.opaque = [True] * color_count

    def __len__(self) -> int:
        return len(self.rgb565)

    def __setitem__(self, at: int, rgb: int) -> None:
        self.rgb565[at] = rgb >> 8 & 0xF800 | rgb >> 5 & 0x07E0 | rgb >> 3 & 0x001F

    def make_transparent(self, at: int) -> None:
        self.opaque[at] = False

    def make_opaque(self, at: int) -> None:
        self.opaque[at] = True


class TileGrid:
    """One tile, which is the whole bitmap, repeated `height` times downwards."""

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        if tile_width not in (0, bitmap.width) or tile_height not in (0, bitmap.height):
            raise NotImplementedError("the stand-in TileGrid cannot cut a bitmap into tiles")
        self._bitmap, self._palette = bitmap, pixel_shader
        self._height = height * bitmap.height
        self.x, self.y = x, y

    def paint(self, pixels: bytearray, left: int, top: int) -> None:
        bitmap, palette = self._bitmap, self._palette
        values, opaque, rgb565 = bitmap.values, palette.opaque, palette.rgb565
        left, top = left + self.x, top + self.y
        for y in range(max(0, top), min(HEIGHT, top + self._height)):
            start = (y - top) % bitmap.height * bitmap.width - left
            for x in range(max(0, left), min(WIDTH, left + bitmap.width)):
                value = values[start + x]
                if opaque[value]:
                    at = 2 * (y * WIDTH + x)
                    pixels[at], pixels[at + 1] = rgb565[value] >> 8, rgb565[value] & 0xFF


class Group:
    scale = 1

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        if scale != 1:
            raise NotImplementedError("the stand-in Group cannot scale")
        self.x, self.y = x, y
        self._layers: list[Group | TileGrid] = []

    def __len__(self) -> int:
        return len(self._layers)

    def append(self, layer: "Group | TileGrid") -> None:
        self._layers.append(layer)

    def pop(self) -> "Group | TileGrid":
        return self._layers.pop()

    def paint(self, pixels: bytearray, left: int, top: int) -> None:
        for layer in self._layers:
            layer.paint(pixels, left + self.x, top + self.y)
