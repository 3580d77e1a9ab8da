"""A window under SDL's dummy drivers, with the events that a keyboard and a mouse would send."""

import pygame

from firmware.draw import layout
from sim.saves import Saves
from sim.scripted.reader import _read_line
from sim.window.keyboard import PLACES
from sim.window.play import Window
from spit import Simulation
from tools import tour

_PLACES = PLACES | {"Esc": pygame.KSCAN_ESCAPE}


class Desk:
    def __init__(self, consoles=1):
        self.simulation, saves = Simulation(consoles), Saves()
        self.consoles = self.simulation.consoles
        self.console = self.consoles[0]
        for number, console in enumerate(self.consoles, 1):
            saves.attach(console, number)
        self.window = Window(self.simulation, saves)
        tour.wait_for_text(self.simulation, self.console, tour.ON_THE_MENU)
        self.window.draw()

    def close(self):
        self.post(pygame.QUIT)
        assert not self.window.is_open
        self.window.run()

    def wait_for(self, condition, ms=12_000):
        self.simulation.wait_for(condition, ms)
        self.window.advance(200)

    def wait_for_text(self, words):
        self.wait_for(lambda: words in self.console.read().text)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.window.advance(0)

    def key(self, kind, name):
        """By its name in keys.ini, or Esc, or a function key's."""
        key = pygame.K_ESCAPE if name == "Esc" else getattr(pygame, f"K_{name}", 0)
        place = _PLACES.get(name) or getattr(pygame, f"KSCAN_{name}")
        self.post(kind, key=key, scancode=place, mod=0)

    def hit(self, *names, text=None, ms=250):
        for name in names:
            self.key(pygame.KEYDOWN, name)
            if typed := text or (" " if name == "Space" else name.lower() * (len(name) == 1)):
                self.post(pygame.TEXTINPUT, text=typed)
            self.window.advance(50)
            self.key(pygame.KEYUP, name)
            self.window.advance(ms)

    def pick(self, words, down="S", choose="Enter", index=0):
        for _ in range(20):
            if self.consoles[index].read().chosen.startswith(words):
                return self.hit(choose)
            self.hit(down)
        raise LookupError(f"no row is called {words!r}: {self.consoles[index].read()}")

    def mouse(self, kind, point, button=pygame.BUTTON_LEFT):
        self.post(kind, button=button, pos=self.window._scene.canvas.point(*point))

    def on_screen(self, x, y, index=0):
        screen = self.window._scene.screens[index]
        return screen.x + x, screen.y + y

    def click(self, x, y, ms=300, button=pygame.BUTTON_LEFT, index=0):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, self.on_screen(x, y, index), button)
        self.window.advance(ms)

    def click_tool(self, tool):
        self.window.draw()
        self.mouse(pygame.MOUSEBUTTONDOWN, self.window._scene.tools[tool].center)
        self.window.advance(300)
        self.window.draw()

    def click_row(self, row, x=40, ms=300):
        self.click(x, layout.ROWS_Y + row * layout.LINE_HEIGHT + 6, ms)
        return self.console.read()

    def click_words(self, words, index=0):
        """Finds them in the pixels, turning the wheel if need be."""
        pixels = self.consoles[index].parts.panel.pixels
        rows = [layout.ROWS_Y + row * layout.LINE_HEIGHT for row in range(layout.ROWS)]
        for _ in range(20):
            for y in (*rows, layout.FOOTER_Y):
                if (line := _read_line(pixels, y, 0)).startswith(words):
                    return self.click(30, y + 6, index=index)
                if y == layout.FOOTER_Y and words in line:
                    return self.click(140, y + 6, index=index)
            self.click(80, 60, 100, pygame.BUTTON_WHEELDOWN, index)
        raise LookupError(f"{words!r} is not on {self.consoles[index].read()}")
