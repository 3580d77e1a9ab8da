"""A simulated console with a host, and fingers on its screen."""

from firmware.draw.layout import FOOTER_Y, LINE_HEIGHT, ROWS, ROWS_Y
from firmware.hosted.host import AppHost
from firmware.screens.table import places
from sim.scripted.reader import _read_line
from spit import Simulation
from tests.helpers import stored

KEYS = ("A", "S", "W", "D", "J", "K", "Enter", "Space")


def middles(corners, size):
    return [(x + size[0] / 2, y + size[1] / 2) for x, y in corners]


CARDS = middles(places.ROW_AT, places.CARD_SIZE)
FAR_CARDS = middles(places.FAR_ROW_AT, places.FAR_CARD_SIZE)
PILES = middles(places.PILES_AT, places.CARD_SIZE)


class Hands:
    def __init__(self, kept=None, by_keys=False, **choices):
        self.simulation = Simulation(1, board="pybadge")
        self.console = self.simulation.consoles[0]
        self.console.saved = (kept or stored(**choices)).to_bytes()
        self.console.host = self.host = AppHost()
        self.host.use_keys(KEYS) if by_keys else self.host.use_pointer("Touch")
        self.wait, self.read = self.simulation.advance, self.console.read
        self.wait(500)

    def do(self, what, at, finger=0):
        getattr(self.host.pointer, what)(finger, *at, self.console.parts.clock.ticks_ms())

    def tap(self, at, wait_ms=100):
        self.do("down", at)
        self.do("up", at)
        self.wait(wait_ms)

    def drag(self, start, end, rest_ms=0):
        self.do("down", start)
        self.wait(30)
        self.do("move", end)
        self.wait(rest_ms)
        self.do("up", end)
        self.wait(100)

    def find(self, words):
        """Where they are on a page, going by its pixels."""
        for y in (*range(ROWS_Y, ROWS_Y + ROWS * LINE_HEIGHT, LINE_HEIGHT), FOOTER_Y):
            line = _read_line(self.console.parts.panel.pixels, y, 0)
            if y == FOOTER_Y and words in line:
                return (20 if line.startswith(words) else 140), y + 6
            if line.startswith(words):
                return 70, y + 6
        return None

    def touch(self, words):
        """Scrolls down to them, or waits for them, if need be."""
        for _ in range(30):
            if at := self.find(words):
                return self.tap(at)
            self.host.pointer.scroll(1)
            self.wait(100)
        raise LookupError(f"{words!r} is not on {self.read()}")

    def key(self, *names):
        for name in names:
            getattr(self.host.keyboard, name)()
            self.wait(100)

    def wait_for_the_spit(self):
        self.simulation.wait_for(lambda: (table := self.read().table) and None not in table.piles)
        self.wait(100)
