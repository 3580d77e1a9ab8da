"""The 160x128 screen as bytes: big-endian RGB565, as the real panel is sent them."""

from array import array

from PIL import Image

from firmware.draw.layout import HEIGHT, WIDTH

_GAP_PIXELS = 4


class Panel:
    def __init__(self) -> None:
        self.pixels = bytearray(2 * WIDTH * HEIGHT)
        self.pixels_sent = 0

    def send(self, x: int, y: int, width: int, height: int, data: bytes | memoryview) -> None:
        if not (0 <= x < x + width <= WIDTH and 0 <= y < y + height <= HEIGHT):
            raise ValueError(f"{width}x{height} at {x},{y} is not on the screen")
        if len(data) != 2 * width * height:
            raise ValueError(f"{len(data)} bytes do not fill {width}x{height} pixels")
        size = 2 * width
        for row in range(height):
            start = 2 * ((y + row) * WIDTH + x)
            self.pixels[start : start + size] = data[row * size : (row + 1) * size]
        self.pixels_sent += width * height


def little_endian(pixels: bytes | bytearray) -> bytes:
    words = array("H", pixels)
    words.byteswap()
    return words.tobytes()


def to_image(pixels: bytes | bytearray) -> Image.Image:
    return Image.frombytes("RGB", (WIDTH, HEIGHT), little_endian(pixels), "raw", "BGR;16")


def side_by_side(images: list[Image.Image]) -> Image.Image:
    width = sum(image.width + _GAP_PIXELS for image in images) - _GAP_PIXELS
    result = Image.new("RGB", (width, images[0].height))
    for index, image in enumerate(images):
        result.paste(image, (index * (image.width + _GAP_PIXELS), 0))
    return result
