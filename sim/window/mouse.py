"""The mouse, on what the scene last drew."""

from collections.abc import Mapping
from typing import TypeVar

import pygame

from sim.window.bindings import Button
from sim.window.inputs import Inputs
from sim.window.scene import Scene

_Name = TypeVar("_Name")
_WHEEL = {pygame.BUTTON_WHEELUP: "up", pygame.BUTTON_WHEELDOWN: "down"}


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


def handle_click(event: pygame.Event, scene: Scene, inputs: Inputs) -> None:
    is_down, is_left = event.type == pygame.MOUSEBUTTONDOWN, event.button == pygame.BUTTON_LEFT
    if is_left:
        button = button_at(scene, event.pos) if is_down else None
        inputs.hold("mouse", button)
        if button:
            inputs.in_hand = button[0]
    x, y = scene.canvas.locate(event.pos)
    for number, (pointer, screen) in enumerate(zip(inputs.pointers, scene.screens, strict=False)):
        if not screen.collidepoint(x, y):
            continue
        pixel = int(x - screen.x), int(y - screen.y)
        if is_down:
            inputs.in_hand = number
        if is_left:
            (pointer.click if is_down else pointer.drop)(*pixel)
        elif is_down and event.button == pygame.BUTTON_RIGHT:
            pointer.go_back()
        elif is_down and event.button in _WHEEL:
            pointer.scroll(_WHEEL[event.button])
