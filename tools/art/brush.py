"""Smooth shapes. Colours are 0xRRGGBB, as in the palette."""

from collections.abc import Callable, Sequence

from PIL import Image, ImageDraw

Picture = Image.Image
Point = tuple[float, float]
OVERSAMPLE = 8


def rgb(colour: int) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 0xFF, colour & 0xFF


def blank(size: tuple[int, int], colour: int) -> Picture:
    return Image.new("RGB", size, rgb(colour))


def shape(image: Picture, ink: int, draw: Callable[[ImageDraw.ImageDraw], object]) -> None:
    """`draw` works at OVERSAMPLE times the size."""
    mask = Image.new("L", (image.width * OVERSAMPLE, image.height * OVERSAMPLE))
    draw(ImageDraw.Draw(mask))
    image.paste(rgb(ink), mask=mask.reduce(OVERSAMPLE))


def box(image: Picture, x: float, y: float, w: float, h: float, radius: float, ink: int) -> None:
    corners = [OVERSAMPLE * value for value in (x, y, x + w - 0.1, y + h - 0.1)]
    shape(image, ink, lambda pen: pen.rounded_rectangle(corners, radius * OVERSAMPLE, fill=255))


def polygon(image: Picture, x: float, y: float, points: Sequence[Point], ink: int) -> None:
    scaled = [((x + dx) * OVERSAMPLE, (y + dy) * OVERSAMPLE) for dx, dy in points]
    shape(image, ink, lambda pen: pen.polygon(scaled, fill=255))


def lines(image: Picture, paths: Sequence[Sequence[Point]], weight: float, ink: int) -> None:
    """With a round nib."""
    radius = weight * OVERSAMPLE / 2

    def draw(pen: ImageDraw.ImageDraw) -> None:
        for path in paths:
            points = [(x * OVERSAMPLE, y * OVERSAMPLE) for x, y in path]
            pen.line(points, fill=255, width=round(2 * radius))
            for x, y in points:
                pen.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), fill=255)

    shape(image, ink, draw)


def strips(image: Picture, height: int) -> list[Picture]:
    """Cut a picture up, to fit the firmware's buffer."""
    return [image.crop((0, y, image.width, y + height)) for y in range(0, image.height, height)]
