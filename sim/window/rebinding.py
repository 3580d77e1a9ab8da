"""Asks for each button's key in turn."""

import pygame

from sim.window.bindings import CONSOLES, USUAL, Bindings, Button
from sim.window.keyboard import NAMES


class Rebinding:
    def __init__(self, bindings: Bindings, consoles: int) -> None:
        self._bindings = bindings
        self._order = [button for button in USUAL if button[0] < consoles]
        self._is_refused = False
        self.button: Button | None = None  # that is being asked about

    def toggle(self) -> None:
        self.ask(None if self.button else self._order[0])
        if self.button:
            self._bindings.load()  # an editor or another window may have changed it

    def ask(self, button: Button | None) -> None:
        self.button, self._is_refused = button, False

    def press(self, place: int) -> None:
        assert self.button
        following = [*self._order, None][self._order.index(self.button) + 1]
        if place == pygame.KSCAN_ESCAPE:
            self.ask(None)
        elif place == pygame.KSCAN_DELETE:
            self._bindings.reset()
        elif place == pygame.KSCAN_TAB:
            self.ask(following)
        elif place in NAMES:
            self._bindings.bind(self.button, place)
            self.ask(following)
        else:
            self._is_refused = True

    def prompt(self) -> str:
        if not self.button:
            return ""
        console, name = self.button
        start = "Not that one. Press another key" if self._is_refused else "Press a key"
        return (
            f"{start} for the {CONSOLES[console]} console's {name.title()}."
            "     Tab: skip     Delete: usual keys     Esc: done"
        )
