"""The 160x128 screen as bytes: big-endian RGB565, as the real panel is sent them."""

from PIL import Image

from firmware.draw.layout import HEIGHT, WIDTH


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


def to_image(pixels: bytes | bytearray) -> Image.Image:
    swapped = bytearray(len(pixels))
    swapped[0::2], swapped[1::2] = pixels[1::2], pixels[0::2]
    return Image.frombytes("RGB", (WIDTH, HEIGHT), bytes(swapped), "raw", "BGR;16")


def side_by_side(images: list[Image.Image], gap: int = 4) -> Image.Image:
    width = sum(image.width + gap for image in images) - gap
    result = Image.new("RGB", (width, images[0].height))
    for index, image in enumerate(images):
        result.paste(image, (index * (image.width + gap), 0))
    return result
