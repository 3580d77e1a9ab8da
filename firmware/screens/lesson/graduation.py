"""The end of the lesson: keep a control scheme, and take on the gentlest opponent."""

from firmware.draw.canvas import GLAD
from firmware.game.roster import SCHEME
from firmware.input.pad import A, B
from firmware.opponents.computer import face_of
from firmware.opponents.levels import LEVELS
from firmware.pages.engine import PageScreen
from firmware.pages.page import Offer, Page, Row
from firmware.screen import Parts
from firmware.screens.fanfares import WIN
from firmware.screens.schemes import scheme_words


class Graduation(PageScreen):
    guard_ticks = 50

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._player = parts.store.player()
        self.cursor = self._player.data[SCHEME]
        parts.cues.play(WIN)

    def describe(self) -> Page:
        rows = [Row(name, "", how) for name, how in scheme_words(self.parts)]
        offers = Offer(A, "play " + LEVELS[0][0], self._play), Offer(B, "menu", self._finish)
        page = Page("WELL DONE!", ("Which controls", "will you keep?"), rows, offers)
        if self.parts.host.how:
            page.lines, page.rows = (
                ("", "Here is a tip:", "you can also flick", "a card at its pile."),
                (),
            )
        page.face = face_of(0), 1, GLAD
        return page

    def _finish(self, way: str = "back") -> None:
        self._player.data[SCHEME] = self.cursor
        self.leave(way)

    def _play(self) -> None:
        self._player.choose_level(0)
        self.parts.seats.play_computer(0)
        self._finish("play")
