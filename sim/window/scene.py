"""Fits the handhelds, their cable and the help to the window. Only changes are drawn again."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from firmware.draw.layout import HEIGHT, WIDTH
from sim.console import Console
from sim.window.bindings import BUTTONS, USUAL, Button
from sim.window.canvas import BACKDROP, FAINT, LIT, PALE, TEXT, Canvas, scale_to_fit
from sim.window.dialog import DIALOG_SIZE, Dialog, draw_dialog
from sim.window.handheld import Handheld
from sim.window.help_page import HELP_SIZE, draw_help
from sim.window.keyboard import ctrl_label, labels
from sim.window.shapes import TALL, WIDE, Shape, centred

_MARGIN, _TOP = 4, 16  # beside each body, and above for the cable
_BAR_HEIGHT, _TIPS_HEIGHT = 15, 24
_SCREEN_GAP, _THIN_BAR_HEIGHT = 2, 7  # with the screens alone
_BODIES = ("#2d5f8f", "#a85a20")
_WIRES = ("#f0c030", "#40b060", "#808890")
_TIPS = (
    "The white keys are your keyboard's. You can also click a row, or a card and then a pile.",
    "Space chooses. Esc or a right click goes back, or pauses a game.",
)
BACK_TOOL = -2  # it does what a right click does
_THIN_BAR = {BACK_TOOL: "Right click: back or pause", pygame.K_F11: "Esc: leave full screen"}
RECORDS_TOOL = -1  # it has a shortcut in place of a function key
_BAR = {
    pygame.K_F1: "F1 Help",
    pygame.K_F2: "F2 Pull the cable",
    pygame.K_F11: "F11 Full screen",
    pygame.K_F12: "F12 Change keys",
    RECORDS_TOOL: "Records",
}
_BAR_PITCH = 64


@dataclass(frozen=True)
class Overview:
    """What the window shows besides the consoles."""

    cable: str = "in"  # "in", "out" or "none"
    status: str = ""
    help: bool = False
    screens_alone: bool = False
    keys: tuple[tuple[Button, int], ...] = tuple(USUAL.items())
    asking: Button | None = None  # for its new key
    dialog: Dialog | None = None


def _size(shape: Shape, consoles: int) -> tuple[int, int]:
    return consoles * (shape.size[0] + 2 * _MARGIN), _TOP + shape.size[1] + _BAR_HEIGHT


def scene_size(consoles: int) -> tuple[int, int]:
    """That a window opens with, which leaves room for the tips."""
    width, height = _size(WIDE if consoles == 1 else TALL, consoles)
    return width, height + _TIPS_HEIGHT


class Scene:
    def __init__(self, surface: pygame.Surface, consoles: list[Console]) -> None:
        self._surface = surface
        self._consoles = consoles
        self._drawn: dict[object, object] = {}
        self._labels: dict[Button, str] = {}
        self._handhelds: list[Handheld] = []
        # What can be clicked, as last drawn, in the canvas's units:
        self.canvas = Canvas(surface, surface.size)
        self.screens: list[FRect] = []
        self.buttons: dict[Button, FRect] = {}
        self.tools: dict[int, FRect] = {}  # by function key
        self.answers: dict[int, FRect] = {}  # a dialog's buttons, by the place of their key

    def draw(self, overview: Overview) -> list[pygame.Rect]:
        """Returns the parts of the surface that changed."""
        dirty: list[pygame.Rect] = []

        def part(name: object, state: object, draw: Callable[[], pygame.Rect]) -> None:
            if self._drawn.get(name) != state:
                dirty.append(draw())
                self._drawn[name] = state

        failures = [console.failure for console in self._consoles]
        part("all", (overview, failures), partial(self._draw_all, overview))
        for n, (console, box) in enumerate(zip(self._consoles, self.screens, strict=False)):
            pixels, light = bytes(console.parts.panel.pixels), console.brightness
            draw = partial(self.canvas.screen, pixels, box.x, box.y, light)
            part((n, "screen"), (pixels, light), draw)
            if self._handhelds and not console.failure:
                handheld = self._handhelds[n]
                names = {name: self._labels[n, name] for name in BUTTONS}
                lit = console.held | {name for name in BUTTONS if (n, name) == overview.asking}
                draw = partial(handheld.draw_buttons, names, lit)
                part((n, "buttons"), (lit, console.parts.stick), draw)
                part((n, "lights"), list(console.parts.lights), handheld.draw_lights)
        return dirty

    def _draw_all(self, overview: Overview) -> pygame.Rect:
        self._drawn.clear()
        self._handhelds, self.screens, self.buttons, self.tools = [], [], {}, {}
        self.answers = {}
        self._surface.fill(BACKDROP)
        has_failure = any(console.failure for console in self._consoles)
        if overview.dialog:
            self.canvas = Canvas(self._surface, DIALOG_SIZE)
            self.answers = draw_dialog(self.canvas, overview.dialog)
        elif overview.help:
            self.canvas = Canvas(self._surface, HELP_SIZE)
            draw_help(self.canvas)
        elif overview.screens_alone and not overview.asking and not has_failure:
            self._draw_screens_alone(overview.status)
        else:  # only the tall shape has room for a traceback
            self._draw_handhelds(overview, (TALL,) if has_failure else (TALL, WIDE))
        return self._surface.get_rect()

    def _draw_screens_alone(self, status: str) -> None:
        count, pitch = len(self._consoles), WIDTH + _SCREEN_GAP
        width = count * pitch - _SCREEN_GAP
        self.canvas = Canvas(self._surface, (width, HEIGHT + _THIN_BAR_HEIGHT))
        self.screens = [FRect(n * pitch, 0, WIDTH, HEIGHT) for n in range(count)]
        self._surface.fill("black")
        if status:
            self.canvas.text(status, width / 2, HEIGHT + 4, 5, LIT, width_max=width)
            return
        for side, (tool, words) in enumerate(_THIN_BAR.items()):
            self.tools[tool] = box = FRect(side * width / 2, HEIGHT, width / 2, _THIN_BAR_HEIGHT)
            self.canvas.text(words, box.centerx, HEIGHT + 4, 5, FAINT)

    def _draw_handhelds(self, overview: Overview, shapes: tuple[Shape, ...]) -> None:
        count, room = len(self._consoles), self._surface.size
        shape = max(shapes, key=lambda shape: scale_to_fit(_size(shape, count), room))
        width, height = size = _size(shape, count)
        has_tips = scale_to_fit((width, height + _TIPS_HEIGHT), room) == scale_to_fit(size, room)
        full_height = height + _TIPS_HEIGHT if has_tips else height
        self.canvas = Canvas(self._surface, (width, full_height))
        keys = dict(overview.keys)
        self._labels = dict(zip(keys, labels(keys.values()), strict=True))
        for n, console in enumerate(self._consoles):
            corner = (n * width / count + _MARGIN, _TOP)
            handheld = Handheld(self.canvas, console, shape, corner, _BODIES[n])
            handheld.draw_body()
            if console.failure:
                handheld.draw_traceback()
            self._handhelds.append(handheld)
            self.screens.append(handheld.screen)
            self.buttons |= {(n, name): box for name, box in handheld.buttons.items()}
        if overview.cable != "none":
            self._draw_cable(overview.cable == "in")
        for row, tip in enumerate(_TIPS if has_tips else ()):
            self.canvas.text(tip, width / 2, height - 3 + 10 * row, 9, TEXT, width_max=width - 8)
        self._draw_bar(overview, width, full_height - 6)

    def _draw_bar(self, overview: Overview, width: int, y: int) -> None:
        if overview.status:
            self.canvas.text(overview.status, width / 2, y, 10, LIT, width_max=width - 8)
            if overview.cable == "out" and not overview.asking:  # the status says how to plug it in
                self.tools[pygame.K_F2] = centred((width / 2, y), (width, 12))
            return
        keys = [key for key in _BAR if key != pygame.K_F2 or overview.cable != "none"]
        pitch = min(_BAR_PITCH, width / len(keys))
        for number, key in enumerate(keys):
            x = width / 2 + pitch * (number - (len(keys) - 1) / 2)
            self.tools[key] = centred((x, y), (pitch, 12))
            words = f"{ctrl_label('R')} {_BAR[key]}" if key == RECORDS_TOOL else _BAR[key]
            self.canvas.text(words, x, y, 9, FAINT, width_max=pitch - 4)

    def _draw_cable(self, plugged: bool) -> None:
        bodies = [handheld.body for handheld in self._handhelds]
        start = bodies[0].right - 50
        off_the_edge = self.canvas.locate(self._surface.size)[0] + 20
        end = bodies[1].left + 50 if len(bodies) > 1 else off_the_edge
        middle, gap = start + (54 if len(bodies) > 1 else 30), 0 if plugged else 14
        for number, colour in enumerate(_WIRES):
            inset, y = 2.5 * number, 4 + 2.5 * number
            for x, way in ((start + inset, 1), (end - inset, -1)):
                points = [(x, _TOP), (x, y + 4), (x + 4 * way, y), (middle - way * gap, y)]
                self.canvas.line(colour, points, 1.7)
        for left in (middle - gap - 7, middle + gap):
            self.canvas.box(PALE if plugged else "#f86050", (left, 1.5, 7, 10), 1)
