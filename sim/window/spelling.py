"""Lends the keyboard to the console on which a name is being spelt."""

import unicodedata

import pygame

from firmware.hosted.host import AppHost
from sim.console import Console
from sim.window.bindings import Button
from sim.window.keyboard import ARROW_PLACES, ENTER_PLACES, NAMES

_SHIFTS = (pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT)
_SILENT_KEYS = ("Insert", "Home", "End", "PageUp", "PageDown")


def _rub_out(host: AppHost, time: int) -> None:
    host.keyboard.set_name((host.keyboard.name() or "")[:-1])


class Spelling:
    def __init__(self, consoles: list[Console]) -> None:
        self._consoles = consoles
        self.index: int | None = None  # of the console that has the keyboard
        self._has_typed = False  # since the mark was last moved by hand

    def follow(self, first_choice: int | None = None) -> None:
        """If both are spelling, the keyboard stays where it is, unless there is a first choice."""
        spellers = [
            index
            for index, console in enumerate(self._consoles)
            if (host := console.running_host) and host.keyboard.name() is not None
        ]
        index = next((n for n in (first_choice, self.index, *spellers) if n in spellers), None)
        if index != self.index:
            self.index, self._has_typed = index, False
            # Only now, since an input method would take keys from a game.
            (pygame.key.stop_text_input if index is None else pygame.key.start_text_input)()

    def take(self, place: int, button: Button | None) -> bool:
        """Acts on a key if it is the speller's. `button` is what it would otherwise press."""
        if self.index is None or self._leaves_alone(place, button):
            return False
        console = self._consoles[self.index]
        if place in ARROW_PLACES or (place == pygame.KSCAN_SPACE and not self._has_typed):
            self._has_typed = False
            return False
        if place in ENTER_PLACES:
            console.tell_host(lambda host, time: host.keyboard.enter())
        elif place == pygame.KSCAN_ESCAPE:
            console.tell_host(lambda host, time: host.keyboard.escape())
        elif place == pygame.KSCAN_BACKSPACE:
            console.tell_host(_rub_out)
        return True  # a letter follows as text

    def type(self, text: str) -> None:
        if self.index is None or text.isspace():
            return
        self._has_typed, letters = True, unicodedata.normalize("NFKD", text)
        self._consoles[self.index].tell_host(
            lambda host, time: host.keyboard.set_name((host.keyboard.name() or "") + letters)
        )

    def _leaves_alone(self, place: int, button: Button | None) -> bool:
        """The other player keeps the keys that type nothing, and in a game keeps them all."""
        if button is None:
            return False
        if NAMES[place] in _SILENT_KEYS:
            return True
        if button[0] == self.index:
            return False
        host = self._consoles[button[0]].running_host
        return place in (*ARROW_PLACES, *_SHIFTS) or bool(host and host.is_in_a_game())
