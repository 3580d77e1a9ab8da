"""Draws the handhelds, their cable and the help. Only what has changed is drawn again."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from firmware.draw.layout import HEIGHT, WIDTH
from sim.boards import BOARDS
from sim.console import Console
from sim.window.canvas import BACKDROP, Canvas
from sim.window.inputs import HELP
from sim.window.keyboard import legends, quit_label

_BODY_WIDTH, _BODY_HEIGHT = 196, 228
_MARGIN, _TOP = 10, 24
_SCREEN_X, _SCREEN_Y = 18, 14
_CONTROLS_Y = _SCREEN_Y + HEIGHT + 7
_BODIES = ("#2d5f8f", "#a85a20")
_DARK, _KEY, _LIT, _TEXT, _FAINT = "#12151a", "#d8dce0", "#f8d030", "#e8ecf0", "#98a0ac"
_WIRES = ("#f0c030", "#40b060", "#808890")
_DPAD = {"left": (-12, 0), "right": (12, 0), "up": (0, -12), "down": (0, 12)}
_LIGHT_GAIN = 16  # NeoPixels are bright at a sixteenth of their power
_TRACEBACK_COLUMNS, _TRACEBACK_LINES = 56, 9


@dataclass(frozen=True)
class Overview:
    """What the window shows besides the consoles."""

    cable: str = "in"  # "in", "out" or "none"
    status: str = ""
    help: bool = False


def scene_size(consoles: int) -> tuple[int, int]:
    return max(consoles * (_BODY_WIDTH + 2 * _MARGIN), 250), _TOP + _BODY_HEIGHT + 42


class Scene:
    def __init__(self, surface: pygame.Surface, consoles: list[Console]) -> None:
        self._size = scene_size(len(consoles))
        self._canvas = Canvas(surface, self._size)
        self._consoles = consoles
        pitch = self._size[0] // len(consoles)
        self._lefts = [pitch * n + (pitch - _BODY_WIDTH) // 2 for n in range(len(consoles))]
        self._drawn: dict[object, object] = {}

    def draw(self, overview: Overview) -> list[pygame.Rect]:
        """Returns the parts of the surface that changed."""
        dirty: list[pygame.Rect] = []

        def part(name: object, state: object, draw: Callable[[], pygame.Rect]) -> None:
            if self._drawn.get(name) != state:
                dirty.append(draw())
                self._drawn[name] = state

        failures = [console.failure for console in self._consoles]
        part("all", (overview, failures), partial(self._draw_all, overview))
        for n, console in enumerate(() if overview.help else self._consoles):
            pixels, light = bytes(console.parts.panel.pixels), console.brightness
            place = (self._lefts[n] + _SCREEN_X, _TOP + _SCREEN_Y)
            part(
                (n, "screen"), (pixels, light), partial(self._canvas.screen, pixels, *place, light)
            )
            state = (set(console.held), console.parts.stick, console.parts.lights)
            part((n, "controls"), state, partial(self._draw_controls, n))
        return dirty

    def _draw_all(self, overview: Overview) -> pygame.Rect:
        canvas, (width, height) = self._canvas, self._size
        self._drawn.clear()
        canvas.surface.fill(BACKDROP)
        if overview.help:
            self._draw_help()
            return canvas.surface.get_rect()
        if overview.cable != "none":
            self._draw_cable(overview.cable == "in")
        for n, left in enumerate(self._lefts):
            canvas.box(_DARK, (left + 1, _TOP + 3, _BODY_WIDTH, _BODY_HEIGHT), 18)
            canvas.box(_BODIES[n], (left, _TOP, _BODY_WIDTH, _BODY_HEIGHT), 18)
            canvas.box(
                _DARK, (left + _SCREEN_X - 6, _TOP + _SCREEN_Y - 6, WIDTH + 12, HEIGHT + 12), 5
            )
            for row, legend in enumerate(legends(n)):
                y = _TOP + _BODY_HEIGHT + 11 + 10 * row
                canvas.text(legend, left + _BODY_WIDTH / 2, y, 11, _FAINT if row else _TEXT)
        hint = "F1 help" + "     F2 pull the cable" * (overview.cable != "none")
        canvas.text(
            overview.status or hint, width / 2, height - 7, 10, _LIT if overview.status else _FAINT
        )
        return canvas.surface.get_rect()

    def _draw_cable(self, plugged: bool) -> None:
        start = self._lefts[0] + _BODY_WIDTH - 40
        end = self._lefts[1] + 40 if len(self._lefts) > 1 else self._size[0] + 20
        middle, gap = (start + end) / 2, 0 if plugged else 14
        for index, colour in enumerate(_WIRES):
            inset, y = 3 * index, 7 + 3 * index
            for x, way in ((start + inset, 1), (end - inset, -1)):
                points = [(x, _TOP), (x, y + 5), (x + 5 * way, y), (middle - way * gap, y)]
                self._canvas.line(colour, points, 2)
        for left in (middle - gap - 7, middle + gap):
            self._canvas.box(_KEY if plugged else "#f86050", (left, 4, 7, 13), 1)

    def _draw_controls(self, n: int) -> pygame.Rect:
        canvas, console, left, top = (
            self._canvas,
            self._consoles[n],
            self._lefts[n],
            _TOP + _CONTROLS_Y,
        )
        area = (left + 6, top, _BODY_WIDTH - 12, _BODY_HEIGHT - _CONTROLS_Y - 7)
        rect = canvas.box(_BODIES[n], area)
        if console.failure:
            self._draw_traceback(console.failure, area)
            return rect
        for index, colour in enumerate(console.parts.lights):
            glow = [min(255, 40 + _LIGHT_GAIN * level) for level in colour]
            canvas.box(glow, (left + 70 + 12 * index, top + 4, 8, 6), 2)
        self._draw_directions(console, left + 40, top + 37)
        for key, x, y in (("b", 140, 44), ("a", 167, 29)):
            canvas.disc(_DARK, left + x, top + y + 1.5, 12.5)
            drop = 1.5 * (key in console.held)
            canvas.disc(_LIT if drop else _KEY, left + x, top + y + drop, 11.5)
            canvas.text(key.upper(), left + x, top + y + drop + 0.5, 17, _DARK)
        for key, x in (("select", 82), ("start", 111)):
            canvas.box(
                _LIT if key in console.held else _DARK, (left + x - 10, top + 53, 20, 7), 3.5
            )
            canvas.text(key.upper(), left + x, top + 66, 8.5, _TEXT)
        return rect

    def _draw_directions(self, console: Console, x: float, y: float) -> None:
        canvas = self._canvas
        if BOARDS[console.parts.board].STICK_PINS:
            across, down = (9 * (value / 32768 - 1) for value in console.parts.stick)
            canvas.disc(_DARK, x, y, 24)
            canvas.disc(_LIT if console.held & set(_DPAD) else _KEY, x + across, y + down, 12)
            return
        canvas.box(_DARK, (x - 21, y - 8, 42, 16), 3)
        canvas.box(_DARK, (x - 8, y - 21, 16, 42), 3)
        for key, (across, down) in _DPAD.items():
            canvas.box(
                _LIT if key in console.held else _KEY, (x + across - 6, y + down - 6, 12, 12), 2
            )

    def _draw_traceback(self, traceback: str, area: tuple[int, int, int, int]) -> None:
        """Its end, which names the fault. The terminal has all of it."""
        self._canvas.box(_DARK, area, 3)
        lines = [line for line in traceback.splitlines() if line.strip(" ^~")]
        wrapped = [part for line in lines for part in textwrap.wrap(line, _TRACEBACK_COLUMNS)]
        for row, line in enumerate(wrapped[-_TRACEBACK_LINES:]):
            self._canvas.text(line, area[0] + 3, area[1] + 3 + 7.5 * row, 8.5, "#f89080", "topleft")

    def _draw_help(self) -> None:
        middle = self._size[0] / 2
        self._canvas.text("Spit!", middle, 22, 28, _LIT)
        for row, (key, meaning) in enumerate((*HELP, (quit_label(), "Quit"))):
            self._canvas.text(key, middle - 62, 48 + 15 * row, 12, _LIT, "midright")
            self._canvas.text(meaning, middle - 54, 48 + 15 * row, 12, _TEXT, "midleft")
