"""What the mouse, Space and Esc do to one console. spit/web/pointing works out the presses."""

from collections.abc import Callable, Generator, Iterable

import pygame

from firmware.screens.table import places
from sim.console import Console
from sim.scripted.timeline import Timeline
from spit.web.pointing import glance
from spit.web.pointing.fingers import ARROWS, BUTTONS, GAP_MS, HOLD_MS, LOOK_MS, NEAR, Fingers

_Script = Generator[float, None, None]  # one that can be called off


class Pointer:
    def __init__(
        self, console: Console, timeline: Timeline, hold: Callable[[str, bool], None]
    ) -> None:
        self._console = console
        self._timeline = timeline
        self._hold = hold
        self._fingers = Fingers(self._pixels, hold)
        self._script: _Script | None = None
        self._pile: int | None = None

    def stop(self) -> None:
        if self._script:
            self._script.close()

    def go_back(self) -> None:
        """At the table, that is to pause."""
        self._start(self._fingers.tap("start" if glance.sides(self._pixels()) else "b"))

    def go_on(self) -> None:
        if not glance.sides(self._pixels()):
            self._start(self._fingers.tap("a"))

    def scroll(self, key: str) -> None:
        if self._console.read().chosen:
            self._start(self._fingers.tap(key))

    def click(self, x: int, y: int) -> None:
        sides, slot = glance.sides(self._pixels()), _card_at(places.ROW_AT, x, y)
        if not sides:
            self._start(self._fingers.point_at(x, y))
        elif slot is None:
            self.drop(x, y)
        elif sides == 1:  # one mouse cannot serve two players
            self._pile = None
            self._start(self._pick(slot))

    def drop(self, x: int, y: int) -> None:
        """Play the picked card, if this is a pile."""
        if self._pile is None:
            self._pile = _card_at(places.PILES_AT, x, y)

    def _pixels(self) -> bytearray:
        return self._console.parts.panel.pixels

    def _start(self, script: _Script) -> None:
        self.stop()
        self._script = script
        self._timeline.start(script)

    def _pick(self, slot: int) -> _Script:
        """Keep a card marked until a pile is clicked."""
        yield GAP_MS  # for the mark of any card picked before to go
        table = self._console.read().table
        if not table or (card := table.row[slot]) is None:
            return
        if glance.shows_arrows(self._pixels()):
            self._hold(ARROWS[slot], True)  # which, with One-touch, plays it
        elif not (yield from self._fingers.move_marker(NEAR, slot)):
            return
        try:
            yield HOLD_MS
            while self._still_has(slot, card):
                if self._pile is not None:
                    yield from self._fingers.tap(BUTTONS[self._pile])
                    return
                yield LOOK_MS
        finally:
            self._hold(ARROWS[slot], False)

    def _still_has(self, slot: int, card: int) -> bool:
        table = self._console.read().table
        return bool(table and table.row[slot] == card and table.styles[slot] != "locked")


def _card_at(corners: Iterable[tuple[int, int]], x: int, y: int) -> int | None:
    cards = (pygame.Rect(corner, places.CARD_SIZE) for corner in corners)
    return next((number for number, card in enumerate(cards) if card.collidepoint(x, y)), None)
