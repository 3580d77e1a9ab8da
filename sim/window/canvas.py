"""A resizable window that is drawn in console pixels, at whatever scale fills it."""

import functools
import math
import os
from collections.abc import Sequence

import pygame

from firmware.draw.layout import HEIGHT, WIDTH
from sim import SimulatorError
from sim.hardware.panel import little_endian

BACKDROP = "#20242c"
DARK, PALE, LIT, TEXT, FAINT = "#12151a", "#e4e8ec", "#f8d030", "#e8ecf0", "#98a0ac"
_NO_DISPLAY = (
    "no display to open a window on: try spit demo --headless, or spit replay FILE --result"
)
_UNSEEN_DRIVERS = ("offscreen", "dummy")  # what SDL falls back on
_NOT_IN_FONT = "\ue000"
_PROBE_PIXELS = 200  # so large that no letter has the measurements of the box
_RGB565 = (0xF800, 0x07E0, 0x001F, 0)
_OPENING_SCALE_MAX = 4
_EVEN_SCALE = 4  # from here up, nobody sees that some pixels are one dot wider than others

Box = tuple[float, float, float, float] | pygame.FRect


def open_window(size: tuple[int, int]) -> None:
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise SimulatorError(_NO_DISPLAY)
        width, height = pygame.display.get_desktop_sizes()[0]
        room = (0.95 * width, 0.9 * height)  # less the title bar and the desktop's own bars
        scale = max(1, min(_OPENING_SCALE_MAX, int(scale_to_fit(size, room))))
        pygame.display.set_mode((scale * size[0], scale * size[1]), pygame.RESIZABLE)
    except pygame.error as error:
        raise SimulatorError(f"{_NO_DISPLAY} ({error})") from error
    pygame.display.set_caption("Spit!")
    pygame.key.stop_text_input()  # or an input method takes keys, and a held one offers accents


def scale_to_fit(size: tuple[int, int], room: tuple[float, float]) -> float:
    return min(room[0] / size[0], room[1] / size[1])


@functools.lru_cache(maxsize=64)
def _font(pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(None, max(2, pixels))


def can_write(character: str) -> bool:
    """The font draws one and the same box for all that it lacks."""
    font = _font(_PROBE_PIXELS)
    return font.metrics(character) != font.metrics(_NOT_IN_FONT)


class Canvas:
    def __init__(self, surface: pygame.Surface, size: tuple[int, int]) -> None:
        self.surface = surface
        self.scale = scale_to_fit(size, surface.size)
        self._left = (surface.width - self.scale * size[0]) // 2
        self._top = (surface.height - self.scale * size[1]) // 2

    def point(self, x: float, y: float) -> tuple[int, int]:
        return round(self._left + self.scale * x), round(self._top + self.scale * y)

    def locate(self, dot: tuple[int, int]) -> tuple[float, float]:
        """The opposite of `point`."""
        return (dot[0] - self._left) / self.scale, (dot[1] - self._top) / self.scale

    def rect(self, box: Box) -> pygame.Rect:
        x, y, width, height = box
        return pygame.Rect(
            self.point(x, y), (round(self.scale * width), round(self.scale * height))
        )

    def box(self, colour: pygame.typing.ColorLike, box: Box, radius: float = 0) -> pygame.Rect:
        rect = self.rect(box)
        return pygame.draw.rect(
            self.surface, colour, rect, border_radius=round(self.scale * radius)
        )

    def disc(self, colour: pygame.typing.ColorLike, x: float, y: float, radius: float) -> None:
        pygame.draw.aacircle(self.surface, colour, self.point(x, y), self.scale * radius)

    def line(self, colour: str, points: Sequence[tuple[float, float]], width: float) -> None:
        scaled = [self.point(*point) for point in points]
        pygame.draw.lines(self.surface, colour, False, scaled, max(1, round(self.scale * width)))

    def polygon(self, colour: str, points: Sequence[tuple[float, float]]) -> None:
        pygame.draw.polygon(self.surface, colour, [self.point(*point) for point in points])

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str,
        anchor: str = "center",
        width_max: float = math.inf,
    ) -> None:
        """It shrinks to fit `width_max`."""
        pixels = round(self.scale * size)
        while pixels > 1 and _font(pixels).size(text)[0] > self.scale * width_max:
            pixels -= 1
        image = _font(pixels).render(text, True, colour)
        self.surface.blit(image, image.get_rect(**{anchor: self.point(x, y)}))

    def screen(
        self, pixels: bytes | bytearray, x: float, y: float, brightness: float = 1
    ) -> pygame.Rect:
        raw = pygame.Surface((WIDTH, HEIGHT), 0, 16, _RGB565)
        raw.get_buffer().write(little_endian(pixels))
        image = raw.convert(self.surface)
        if brightness < 1:
            level = round(255 * brightness**0.45)  # roughly as an eye sees it
            image.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
        rect = self.rect((x, y, WIDTH, HEIGHT))
        if self.scale % 1 and self.scale < _EVEN_SCALE:  # blend only the edges between pixels
            sharp = pygame.transform.scale_by(image.convert(32), math.ceil(self.scale))
            return self.surface.blit(pygame.transform.smoothscale(sharp, rect.size), rect)
        return self.surface.blit(pygame.transform.scale(image, rect.size), rect)
