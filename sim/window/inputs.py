"""Keyboard and gamepads, as the consoles' buttons and as Enter, Esc and typing."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from sim.console import Console
from sim.window.bindings import Bindings, Button
from sim.window.keyboard import ENTER_PLACES
from sim.window.spelling import Spelling
from sim.window.wording import Wording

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
_SMALL_BUTTONS = ("start", "select")
_COMMAND_KEYS = (pygame.KSCAN_LGUI, pygame.KSCAN_RGUI)


class Inputs:
    def __init__(self, consoles: list[Console], bindings: Bindings) -> None:
        self._bindings = bindings
        self._consoles = consoles
        self._held: dict[object, Button] = {}  # by what holds it
        self._gamepads: dict[int, object] = {}  # by instance
        self._players: dict[int, int] = {}
        self._spelling = Spelling(consoles)
        self._untyped = 0  # the key that was last pressed, while it is down and is not for a name
        self.wording = Wording(consoles, bindings)
        self.in_hand = 0  # the console that was last clicked, which Space and Esc go to
        controller.init()

    def take_in_hand(self, index: int) -> None:
        self.in_hand = index
        self.wording.give_escape(index)
        self._spelling.follow(index)

    def follow_spelling(self) -> None:
        self._spelling.follow()

    def handle(self, event: pygame.Event) -> None:
        kind = event.type
        if kind == pygame.KEYDOWN and self._consoles:
            self._press_key(event.scancode)
        elif kind == pygame.KEYUP and event.scancode in _COMMAND_KEYS:
            self._release_keys()
        elif kind == pygame.TEXTINPUT and not self._untyped:
            self._spelling.type(event.text)
        elif kind == pygame.KEYUP:
            if event.scancode == self._untyped:
                self._untyped = 0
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
        bound, speller = self._bindings.button_at(place), self._spelling.index
        button = (bound[0] % len(self._consoles), bound[1]) if bound else None
        self._untyped = place
        if speller is not None and self._spelling.take(place, button):
            self._untyped = 0
            self.wording.use_keys(speller)
        elif place in ENTER_PLACES and (not button or button[1] in _SMALL_BUTTONS):
            self._press_enter(place, button or (self.in_hand, ""))
        elif button:
            self.wording.use_keys(button[0], bound)
            self.hold(place, button)
        elif place == pygame.KSCAN_ESCAPE:
            self.wording.use_keys(self.in_hand)
            self._consoles[self.in_hand].tell_host(lambda host, time: host.keyboard.escape())
        elif place == pygame.KSCAN_SPACE:
            index = self.in_hand if speller is None else speller
            if not self._consoles[index].read().table:
                self.wording.use_keys(index)
                self.hold(place, (index, "a"))

    def _press_enter(self, place: int, button: Button) -> None:
        """It chooses the marked row. Only where there is none is it a button, if it has one."""
        index, name = button
        self.wording.use_keys(index)
        console = self._consoles[index]
        if console.running_host and (not name or console.read().chosen):
            console.tell_host(lambda host, time: host.keyboard.enter())
        else:
            self.hold(place, (index, name or "a"))

    def _hold_gamepad(self, gamepad: int, control: object, name: str | None) -> None:
        """The first gamepad to be used takes the first console."""
        if name and gamepad not in self._players:
            self._players[gamepad] = int(0 in self._players.values())
        if name and self._consoles:
            self.wording.use_buttons(self._players[gamepad] % len(self._consoles))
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
        self._untyped = 0
        self._held.clear()
        self._apply()

    def _apply(self) -> None:
        for index, console in enumerate(self._consoles):
            wanted = {name for player, name in self._held.values() if player == index}
            for name in sorted(console.held - wanted):
                console.release(name)
            for name in sorted(wanted - console.held):
                console.press(name)
