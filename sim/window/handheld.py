"""Draws one console's body and controls, with each key written on its button."""

import textwrap

import pygame
from pygame import FRect

from firmware.draw.layout import HEIGHT, WIDTH
from sim.boards import BOARDS
from sim.console import Console
from sim.hardware.parts import STICK_CENTRE
from sim.window.canvas import DARK, LIT, PALE, TEXT, Canvas
from sim.window.shapes import WAYS, Point, Shape, centred

_BEZEL, _CORNER = 5, 14
_LIGHT_GAIN = 16  # NeoPixels are bright at a sixteenth of their power
_TRACEBACK_COLUMNS, _TRACEBACK_LINES = 56, 7


class Handheld:
    def __init__(
        self, canvas: Canvas, console: Console, shape: Shape, corner: Point, colour: str
    ) -> None:
        self._canvas = canvas
        self._console = console
        self._shape = shape
        self._colour = colour
        self.body = FRect(corner, shape.size)
        self.screen = FRect(shape.screen, (WIDTH, HEIGHT)).move(corner)
        self.buttons = {name: box.move(corner) for name, box in shape.buttons().items()}

    def draw_body(self) -> None:
        self._canvas.box(DARK, self.body.move(1, 2), _CORNER)
        self._canvas.box(self._colour, self.body, _CORNER)
        self._canvas.box(DARK, self.screen.inflate(2 * _BEZEL, 2 * _BEZEL), _BEZEL)

    def draw_lights(self) -> pygame.Rect:
        row = centred(self._shape.lights, (56, 5)).move(self.body.topleft)
        for number, colour in enumerate(self._console.parts.lights):
            glow = [min(255, 40 + _LIGHT_GAIN * level) for level in colour]
            self._canvas.box(glow, (row.x + 12 * number, row.y, 8, row.height), 2)
        return self._canvas.rect(row.inflate(1, 1))

    def draw_buttons(self, labels: dict[str, str], lit: set[str]) -> pygame.Rect:
        self._draw_directions_base()
        for name, box in self.buttons.items():
            if name in WAYS:
                cap = centred(box.center, (12, 12))
            elif name in ("a", "b"):
                self._canvas.box(self._colour, box.inflate(1, 1), box.width)
                self._canvas.disc(DARK, *box.center, box.width / 2)
                self._canvas.text(name.upper(), box.centerx, box.y + 8, 15, TEXT)
                cap = centred(
                    (box.centerx, box.y + 19.5), (12 if len(labels[name]) < 2 else 19, 11)
                )
            else:
                self._canvas.box(DARK, box, 4)
                self._canvas.text(name.upper(), box.x + 15, box.centery + 0.5, 8.5, TEXT)
                cap = FRect(box.right - 24, box.y + 2, 22, 11)
            self._draw_key(labels[name], cap, name in lit)
        return self._canvas.rect(self.body)

    def draw_traceback(self) -> None:
        """Its end, which names the fault, over the controls. The terminal has all of it."""
        top = self.screen.bottom + _BEZEL + 1
        area = FRect(self.body.x + 4, top, self.body.width - 8, self.body.bottom - top - 4)
        self._canvas.box(DARK, area, 8)
        lines = [line for line in self._console.failure.splitlines() if line.strip(" ^~")]
        wrapped = [part for line in lines for part in textwrap.wrap(line, _TRACEBACK_COLUMNS)]
        for row, line in enumerate(wrapped[-_TRACEBACK_LINES:]):
            self._canvas.text(line, area.x + 5, area.y + 3 + 7.3 * row, 8.5, "#f89080", "topleft")

    def _draw_directions_base(self) -> None:
        canvas, parts = self._canvas, self._console.parts
        x, y = self.buttons["up"].centerx, self.buttons["left"].centery
        if BOARDS[parts.board].STICK_PINS:
            across, down = (3 * (value / STICK_CENTRE - 1) for value in parts.stick)
            canvas.box(self._colour, centred((x, y), (53, 53)), 26)
            canvas.disc(DARK, x, y, 26)
            canvas.disc("#586070", x + across, y + down, 6.5)
        else:
            canvas.box(DARK, centred((x, y), (50, 18)), 3)
            canvas.box(DARK, centred((x, y), (18, 50)), 3)

    def _draw_key(self, label: str, cap: FRect, is_lit: bool) -> None:
        self._canvas.box(LIT if is_lit else PALE, cap, 2)
        x, y = cap.center
        if way := WAYS.get(label.lower()):  # the font has no arrows
            across, down = (3 * step for step in way)
            back_x, back_y = x - 0.7 * across, y - 0.7 * down
            base = [(back_x + down, back_y + across), (back_x - down, back_y - across)]
            self._canvas.polygon(DARK, [(x + across, y + down), *base])
        else:
            size = 12 if len(label) == 1 else 10
            self._canvas.text(label, x, y + 0.5, size, DARK, width_max=cap.width - 2)
