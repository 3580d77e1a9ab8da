"""Keyboard and gamepads, as the consoles' buttons."""

from contextlib import suppress
from functools import partial

import pygame
from pygame._sdl2 import controller

from sim.console import Console
from sim.scripted.timeline import Timeline
from sim.window.bindings import Bindings, Button
from sim.window.pointing import Pointer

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
_COMMAND_KEYS = (pygame.KSCAN_LGUI, pygame.KSCAN_RGUI)


class Inputs:
    def __init__(self, consoles: list[Console], timeline: Timeline, bindings: Bindings) -> None:
        self._bindings = bindings
        self._consoles = consoles
        self._held: dict[object, Button] = {}  # by what holds it
        self._gamepads: dict[int, object] = {}  # by instance
        self._players: dict[int, int] = {}
        self.pointers = [
            Pointer(console, timeline, partial(self._hold_for_pointer, index))
            for index, console in enumerate(consoles)
        ]
        self.in_hand = 0  # the console that was last clicked, which Space and Esc go to
        controller.init()

    def handle(self, event: pygame.Event) -> None:
        kind = event.type
        if kind == pygame.KEYDOWN and self._consoles:
            self._press_key(event.scancode)
        elif kind == pygame.KEYUP and event.scancode in _COMMAND_KEYS:
            self._release_keys()
        elif kind == pygame.KEYUP:
            self.hold(event.scancode, None)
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
            self.release_all()

    def _press_key(self, place: int) -> None:
        if button := self._bindings.button_at(place):
            index, name = button[0] % len(self._consoles), button[1]
            if place == pygame.KSCAN_RETURN and name == "start":
                # Enter chooses a marked row, unless the page gives Start another job.
                reading = self._consoles[index].read()
                name = "a" if reading.chosen and "Start: " not in reading.text else name
            self._take_over(index)
            self.hold(place, (index, name))
        elif place in (pygame.KSCAN_SPACE, pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER):
            self.pointers[self.in_hand].go_on()
        elif place == pygame.KSCAN_ESCAPE:
            self.pointers[self.in_hand].go_back()

    def _take_over(self, index: int) -> None:
        """Or a direction held for a clicked card would make the player's own a diagonal."""
        if self.pointers:
            self.pointers[index % len(self.pointers)].stop()

    def _hold_for_pointer(self, index: int, name: str, is_down: bool) -> None:
        self.hold(("pointer", index, name), (index, name) if is_down else None)

    def _hold_gamepad(self, gamepad: int, control: object, name: str | None) -> None:
        """The first gamepad to be used takes the first console."""
        if name and gamepad not in self._players:
            self._players[gamepad] = int(0 in self._players.values())
        if name:
            self._take_over(self._players[gamepad])
        self.hold((gamepad, control), (self._players[gamepad], name) if name else None)

    def hold(self, source: object, target: Button | None) -> None:
        self._held.pop(source, None)
        if target and self._consoles:
            self._held[source] = (target[0] % len(self._consoles), target[1])
        self._apply()

    def _release_keys(self) -> None:
        """macOS sends no key-up for a key that is let go while Cmd is down."""
        for place in [source for source in self._held if isinstance(source, int)]:
            self.hold(place, None)

    def release_all(self) -> None:
        for pointer in self.pointers:
            pointer.stop()
        self._held.clear()
        self._apply()

    def _apply(self) -> None:
        for index, console in enumerate(self._consoles):
            wanted = {name for player, name in self._held.values() if player == index}
            for name in sorted(console.held - wanted):
                console.release(name)
            for name in sorted(wanted - console.held):
                console.press(name)
