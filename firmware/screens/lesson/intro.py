"""The point of the game, before the lesson."""

from micropython import const

from firmware.input.pad import START, A, B
from firmware.pages.engine import PageScreen
from firmware.pages.page import Offer, Page

_LINES = ("", "Be first to play", "all your cards.", "", "A card goes on one", "higher or lower.")
_READING_TICKS = const(400)


class Intro(PageScreen):
    allows_reload = True

    def describe(self) -> Page:
        offers = (
            Offer(A, "try it", self._go_on),
            Offer(B, "back", self.leave),
            Offer(START, "", self.leave),
        )
        page = Page("THE IDEA", _LINES, (), offers)
        page.emblem = "play"
        return page

    def update(self, now: int) -> None:
        if self.ticks >= _READING_TICKS:
            self._go_on()

    def _go_on(self) -> None:
        self.leave("on")
