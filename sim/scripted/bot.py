"""A player who has only eyes and thumbs. The demo, the tests and the benchmark all use it."""

import random

from firmware.game.rules import fits
from sim.scripted.reader import Pixels, TableReading, read_table
from sim.scripted.timeline import Script, Thumbs

ARROWS = ("left", "down", "up", "right")  # by slot
BUTTONS = ("b", "a")  # by pile

_LOOK_MS = 40
_AIM_MS = 30
_HOLD_MS = 35
_MENU_TAP_MS = 300


def moves(table: TableReading) -> list[tuple[int, int]]:
    """Each slot and pile that the bottom player could play now, by the printed rules."""
    if "locked" in table.styles or table.message[:-2] in ("READY", "STUCK", "1 PACK"):
        return []
    return [
        (slot, pile)
        for slot, card in enumerate(table.row)
        for pile, top in enumerate(table.piles)
        if card is not None and top is not None and fits(card, top)
    ]


class Bot:
    """Its methods are scripts: each yields the milliseconds that it wants to wait."""

    def __init__(
        self, thumbs: Thumbs, pixels: Pixels, rng: random.Random, card_ms: tuple[float, float]
    ) -> None:
        """`pixels` is the live screen, and `card_ms` the least and most that a card takes."""
        self._thumbs = thumbs
        self._pixels = pixels
        self._rng = rng
        self._card_ms = card_ms

    def tap(self, key: str) -> Script:
        self._thumbs.press(key)
        yield _HOLD_MS
        self._thumbs.release(key)

    def play_card(self, slot: int, pile: int) -> Script:
        self._thumbs.press(ARROWS[slot])
        yield _AIM_MS
        yield from self.tap(BUTTONS[pile])
        self._thumbs.release(ARROWS[slot])

    def play_game(self) -> Script:
        """Tap A until the cards are dealt, and then play until they are gone from the screen."""
        while read_table(self._pixels) is None:
            yield from self.tap("a")
            yield _MENU_TAP_MS
        yield from self.play_cards()

    def play_cards(self) -> Script:
        while table := read_table(self._pixels):
            if not moves(table):
                yield _LOOK_MS
                continue
            yield max(0.0, self._rng.uniform(*self._card_ms) - _AIM_MS - _HOLD_MS)
            table = read_table(self._pixels)
            if table and (choices := moves(table)):
                yield from self.play_card(*self._rng.choice(choices))
