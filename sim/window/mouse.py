"""The mouse, on what the scene last drew. Each console's host decides what a gesture means."""

from collections.abc import Mapping
from typing import TypeVar

import pygame

from firmware.hosted.host import AppHost
from firmware.input.pad import B
from sim.console import Console
from sim.window.bindings import Button
from sim.window.inputs import Inputs
from sim.window.scene import Scene

MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)
_Name = TypeVar("_Name")
_WHEEL_ROWS = {pygame.BUTTON_WHEELUP: -1, pygame.BUTTON_WHEELDOWN: 1}
_FINGER = 0  # a mouse has only the one


def _find(boxes: Mapping[_Name, pygame.FRect], scene: Scene, at: tuple[int, int]) -> _Name | None:
    point = scene.canvas.locate(at)
    return next((name for name, box in boxes.items() if box.collidepoint(point)), None)


def tool_at(scene: Scene, at: tuple[int, int]) -> int:
    """The function key that is named there, or 0."""
    return _find(scene.tools, scene, at) or 0


def answer_at(scene: Scene, at: tuple[int, int]) -> int:
    """The place of the key for the dialog's button there, or 0."""
    return _find(scene.answers, scene, at) or 0


def button_at(scene: Scene, at: tuple[int, int]) -> Button | None:
    return _find(scene.buttons, scene, at)


def _go_back(host: AppHost, time: int) -> None:
    if host.keyboard.name():
        host.stage.press(B, time)  # it rubs out a letter, where Esc would give up the name
    else:
        host.keyboard.escape()


class Mouse:
    def __init__(self, consoles: list[Console], inputs: Inputs) -> None:
        self._consoles, self._inputs = consoles, inputs
        self._pressed: int | None = None  # the screen on which the left button went down

    def handle(self, event: pygame.Event, scene: Scene) -> None:
        if not self._consoles:
            return
        if event.type == pygame.MOUSEMOTION:
            self._forward("move", event, scene)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event, scene)
        elif event.button == pygame.BUTTON_LEFT:
            self._inputs.hold("mouse", None)
            self._forward("up", event, scene)
            self._pressed = None

    def go_back(self) -> None:
        """On the console that was last clicked. At the table, that is to pause."""
        if self._consoles:
            self._inputs.wording.use_mouse(self._inputs.in_hand)
            self._consoles[self._inputs.in_hand].tell_host(_go_back)

    def cancel(self) -> None:
        if self._pressed is not None:
            self._consoles[self._pressed].tell_host(lambda host, time: host.pointer.cancel())
        self._pressed = None

    def _press(self, event: pygame.Event, scene: Scene) -> None:
        inputs, button = self._inputs, button_at(scene, event.pos)
        screen = _find(dict(enumerate(scene.screens)), scene, event.pos)
        if (index := button[0] if button else screen) is not None:
            inputs.take_in_hand(index)
        if event.button == pygame.BUTTON_RIGHT:
            self.go_back()
        elif event.button == pygame.BUTTON_LEFT and button:
            inputs.wording.use_buttons(button[0])
            inputs.hold("mouse", button)
        elif event.button == pygame.BUTTON_LEFT and screen is not None:
            inputs.wording.use_mouse(screen)
            self._pressed = screen
            self._forward("down", event, scene)
        elif event.button in _WHEEL_ROWS and screen is not None:
            rows = _WHEEL_ROWS[event.button]
            self._consoles[screen].tell_host(lambda host, time: host.pointer.scroll(rows))

    def _forward(self, what: str, event: pygame.Event, scene: Scene) -> None:
        """A drag stays with its own screen, even beyond the edge."""
        if self._pressed is None or not scene.screens:
            return
        (x, y), screen = scene.canvas.locate(event.pos), scene.screens[self._pressed]
        self._consoles[self._pressed].tell_host(
            lambda host, time: getattr(host.pointer, what)(
                _FINGER, x - screen.x, y - screen.y, time
            )
        )
