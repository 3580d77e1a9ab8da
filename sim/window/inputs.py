"""Keyboard and gamepads, as the consoles' buttons."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from sim.console import Console
from sim.window.keyboard import KEYBOARD

_GAMEPAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "b",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
_AXIS_THRESHOLD = 16000

HELP = (
    ("To play", "Put a card one above or below a pile."),
    ("", "Hold its arrow, and tap B or A."),
    ("", "The first with no cards wins."),
    ("Gamepads", "D-pad or stick, with X or B, and A"),
    ("", ""),
    ("F1", "Close this help"),
    ("F2", "Pull the cable, or plug it in"),
    ("F3", "Damage the cable: 1%, 10%, none"),
    ("F4", "Break one wire, or mend it"),
    ("F5", "Skew the first clock: +5%, -5%, as it was"),
    ("F6", "Freeze time, or let it run"),
    ("F7", "Step one tick"),
    ("F8", "Save a screenshot"),
    ("F9", "Restart the first console"),
)


class Inputs:
    def __init__(self, consoles: list[Console]) -> None:
        self._consoles = consoles
        self._held: dict[object, tuple[int, str]] = {}  # by what holds it
        self._gamepads: dict[int, object] = {}  # by instance
        self._players: dict[int, int] = {}
        controller.init()

    def handle(self, event: pygame.Event) -> None:
        kind = event.type
        if kind in (pygame.KEYDOWN, pygame.KEYUP) and event.scancode in KEYBOARD:
            self._hold(event.scancode, KEYBOARD[event.scancode] if kind == pygame.KEYDOWN else None)
        elif kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            name = _GAMEPAD.get(event.button) if kind == pygame.CONTROLLERBUTTONDOWN else None
            self._hold_gamepad(event.instance_id, event.button, name)
        elif kind == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            name = (
                _AXES[event.axis][event.value > 0] if abs(event.value) > _AXIS_THRESHOLD else None
            )
            self._hold_gamepad(event.instance_id, _AXES[event.axis], name)
        elif kind == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # it has gone again already
                gamepad = controller.Controller(event.device_index)  # it sends only while open
                self._gamepads[gamepad.as_joystick().get_instance_id()] = gamepad
        elif kind == pygame.CONTROLLERDEVICEREMOVED:
            self._gamepads.pop(event.instance_id, None)
            self._players.pop(event.instance_id, None)
            self._release_all()
        elif kind == pygame.WINDOWFOCUSLOST:
            self._release_all()

    def _hold_gamepad(self, gamepad: int, control: object, name: str | None) -> None:
        """The first gamepad to be used takes the first console."""
        if name and gamepad not in self._players:
            self._players[gamepad] = int(0 in self._players.values())
        self._hold((gamepad, control), (self._players[gamepad], name) if name else None)

    def _hold(self, source: object, target: tuple[int, str] | None) -> None:
        self._held.pop(source, None)
        if target and self._consoles:
            self._held[source] = (target[0] % len(self._consoles), target[1])
        self._apply()

    def _release_all(self) -> None:
        self._held.clear()
        self._apply()

    def _apply(self) -> None:
        for index, console in enumerate(self._consoles):
            wanted = {name for player, name in self._held.values() if player == index}
            for name in sorted(console.held - wanted):
                console.release(name)
            for name in sorted(wanted - console.held):
                console.press(name)
